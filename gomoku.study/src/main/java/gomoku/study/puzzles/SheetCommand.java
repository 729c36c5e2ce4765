package gomoku.study.puzzles;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.format.Records;
import gomoku.api.picture.Pictures;
import gomoku.api.rules.BoardService;
import gomoku.api.study.Solver;
import gomoku.api.text.Text;
import gomoku.study.GameInputs;
import gomoku.study.GameInputs.GameInput;
import gomoku.support.Printable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** {@code gomoku sheet}: diagrams and puzzles to print. */
@Component(service = Command.class)
public final class SheetCommand implements Command {
    private final GameInputs inputs;
    private final BoardService boards;
    private final Pictures pictures;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Solver solver;

    @Activate
    public SheetCommand(
            @Reference PositionInputs positions,
            @Reference Records records,
            @Reference BoardService boards,
            @Reference Pictures pictures) {
        inputs = new GameInputs(positions, records);
        this.boards = boards;
        this.pictures = pictures;
    }

    @Override
    public String name() {
        return "sheet";
    }

    @Override
    public String summary() {
        return tr("Print diagrams and puzzles as a PDF file, with the answers on their own pages.");
    }

    @Override
    public String arguments() {
        return "IN... --out OUT.pdf";
    }

    @Override
    public String details() {
        return tr("IN is a position, a file or a folder. A study gives the positions that were chosen in it, and any"
                + " other game its set-up or its last position. Where the side to move has a forced win, that is the"
                + " answer.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption("out", "FILE", tr("The PDF file to write.")),
                new CommandOption("title", "TEXT", tr("The heading of each page.")),
                CommandOption.flag("mistakes", tr("Print the missed wins, and the mistakes that a review has marked.")),
                new CommandOption("only", "NUMBERS", tr("Which of the games that are given, such as 1-6,9.")),
                new CommandOption(
                        "per-page", "N", tr("How many diagrams a page has (default {0}).", Worksheet.USUAL_PER_PAGE)),
                CommandOption.flag("crop", tr("Show only the part of each board that matters.")),
                PositionInputs.GAME);
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        Path out = out(call);
        Worksheet sheet = new Worksheet(
                call.value("title").orElse(tr("Puzzles")),
                call.number("per-page", 1, Worksheet.MOST_PER_PAGE).orElse(Worksheet.USUAL_PER_PAGE),
                call.has("crop"));
        List<GameInput> games = new ArrayList<>();
        int status = inputs.forEach(call, true, file -> false, game -> {
            games.add(game);
            return Optional.empty();
        });
        if (games.isEmpty() && status != SUCCESS) {
            return status;
        }
        List<GameInput> chosen = UsageException.unlessAccepted(
                Worksheet.choose(games, call.value("only").orElse("")));
        chosen.stream()
                .limit(ExerciseFinder.MOST)
                .flatMap(game -> game.warnings().stream().map(warning -> tr("{0}: {1}", game.text(), warning)))
                .distinct()
                .forEach(warning -> call.err().println(Printable.line(warning)));
        Ruling<List<Exercise>> exercises = exercises(chosen, call.has("mistakes"));
        Ruling<List<String>> written = exercises.flatMap(all -> sheet.write(all, out, boards, pictures));
        if (written.isRefused()) {
            call.err().println(written.refusal());
            printJson(call, Map.of("output", out, "error", written.refusal()));
            return INPUT_FAILED;
        }
        report(call, out, exercises.value(), written.value());
        return status;
    }

    private Ruling<List<Exercise>> exercises(List<GameInput> games, boolean mistakes) {
        if (games.size() > ExerciseFinder.MOST) {
            return Ruling.refused(tr("{0} Choose some with --only.", Worksheet.tooMany()));
        }
        ExerciseFinder finder = new ExerciseFinder(boards, Optional.ofNullable(solver), () -> false);
        List<Exercise> exercises = new ArrayList<>();
        for (GameInput game : games) {
            Text name = Text.verbatim(nameOf(game));
            exercises.addAll(mistakes ? finder.mistakesIn(name, game.record()) : finder.in(name, game.record()));
        }
        if (exercises.isEmpty()) {
            return Ruling.refused(
                    mistakes
                            ? tr("No missed win was found, and no review has marked a mistake.")
                            : tr("There is no position to print."));
        }
        // A folder may hold a game twice: as it was played, and reviewed.
        return Ruling.accepted(mistakes ? Exercise.distinct(exercises) : exercises);
    }

    /** A file's own name says where a position is from. A list of moves says nothing. */
    private static String nameOf(GameInput game) {
        File file = new File(game.text());
        if (!file.isFile()) {
            return "";
        }
        return game.number().isPresent()
                ? tr("{0}, game {1}", file.getName(), game.number().getAsInt())
                : file.getName();
    }

    private static void report(Invocation call, Path out, List<Exercise> exercises, List<String> warnings) {
        long answers =
                exercises.stream().filter(each -> !each.answer().isEmpty()).count();
        warnings.forEach(call.err()::println);
        call.err().println(tr("Saved {0}. Diagrams: {1}; answers: {2}.", out, exercises.size(), answers));
        printJson(call, Map.of("output", out, "diagrams", exercises.size(), "answers", answers, "warnings", warnings));
    }

    private static void printJson(Invocation call, Map<String, Object> fields) {
        if (call.has("json")) {
            call.printJson(new TreeMap<>(fields));
        }
    }

    /** A name that cannot be written is refused before the work, not after it. */
    private static Path out(Invocation call) throws UsageException {
        String name = call.value("out").orElse("");
        if (!name.toLowerCase(Locale.ROOT).endsWith(".pdf")) {
            throw new UsageException(tr("Name the PDF file to write, as in --out puzzles.pdf."));
        }
        return GameInputs.output(name);
    }
}
