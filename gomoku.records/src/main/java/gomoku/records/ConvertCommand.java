package gomoku.records;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.format.FileType;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.MoveList;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.format.SetUpText;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Text;
import gomoku.records.picture.PictureOptions;
import gomoku.records.text.Words;
import gomoku.records.tree.Limits;
import gomoku.support.Links;
import gomoku.support.Printable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku convert IN OUT}. */
@Component
public final class ConvertCommand implements Command {
    private static final CommandOption GAME = new CommandOption(
            "game", "N", Text.of("Which game of a file that holds several (default: as many as the output can hold)."));

    private final Records records;
    private final BoardService boards;

    @Activate
    public ConvertCommand(@Reference Records records, @Reference BoardService boards) {
        this.boards = boards;
        this.records = records;
    }

    @Override
    public String name() {
        return "convert";
    }

    @Override
    public String summary() {
        return tr("Convert a game file to another format, or to a picture.");
    }

    @Override
    public String arguments() {
        return "IN OUT";
    }

    @Override
    public String details() {
        return tr(
                "IN is a file, whose content tells its format, a move list such as h8i9j10, or a set-up such as"
                        + " h8i9/g7/w. The extension of OUT chooses the format to write. What that format cannot hold is listed."
                        + "\n\nReads {0}. Writes {1}.",
                extensions(FileType::canRead), extensions(FileType::canWrite));
    }

    @Override
    public List<CommandOption> options() {
        return Stream.concat(Stream.of(GAME), PictureOptions.ALL.stream()).toList();
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException {
        if (call.arguments().size() != 2) {
            throw new UsageException(tr("convert takes two files: the one to read and the one to write."));
        }
        String input = call.arguments().get(0);
        String output = call.arguments().get(1);
        if (records.types().stream().noneMatch(type -> type.canWrite() && type.suits(output))) {
            throw new UsageException(tr(
                    "The extension of {0} names no format that can be written. Those are {1}.",
                    Printable.words(output), extensions(FileType::canWrite)));
        }
        Path target = path(output);
        OptionalInt chosen = call.number(GAME.name(), 1, Limits.GAMES);
        Ruling<List<LoadedGame>> games = read(input, readOptions(call))
                .flatMap(all -> isSameFile(input, target) ? unlessHarmed(all, chosen, target) : Ruling.accepted(all))
                .flatMap(all -> choose(all, chosen, input));
        PictureOptions picture = new PictureOptions(call);
        Ruling<List<String>> leftOut = games.isAccepted() && picture.areGiven()
                ? picture.write(games.value().get(0).record(), boards, target)
                : games.flatMap(all -> records.write(recordsOf(all), target));
        if (leftOut.isRefused()) {
            call.err().println(leftOut.refusal());
            printJson(call, Map.of("error", leftOut.refusal()));
            return INPUT_FAILED;
        }
        boolean all =
                records.types().stream().anyMatch(type -> type.holdsSeveral() && type.canWrite() && type.suits(output));
        List<String> warnings = warnings(all ? games.value() : games.value().subList(0, 1));
        warnings.forEach(warning -> call.err().println(Printable.words(input + ": " + warning)));
        leftOut.value().forEach(loss -> call.err().println(Printable.words(output + ": " + loss)));
        printJson(call, Map.of("output", output, "warnings", warnings, "leftOut", leftOut.value()));
        return SUCCESS;
    }

    private Ruling<List<LoadedGame>> read(String input, ReadOptions options) throws UsageException {
        boolean typed = MoveList.parse(input).isAccepted()
                || Links.isLink(input)
                || SetUpText.parse(input).filter(Ruling::isAccepted).isPresent();
        return typed && !new File(input).exists()
                ? records.readText(input, options)
                : records.read(path(input), options);
    }

    private static ReadOptions readOptions(Invocation call) throws UsageException {
        GameSettings settings = call.settings();
        ReadOptions options =
                call.has("rule") ? ReadOptions.DEFAULTS.withRule(settings.ruleId()) : ReadOptions.DEFAULTS;
        return call.has("size") ? options.withSize(settings.size()) : options;
    }

    private static Ruling<List<LoadedGame>> choose(List<LoadedGame> games, OptionalInt chosen, String input) {
        if (chosen.isEmpty()) {
            return Ruling.accepted(games);
        }
        int number = chosen.getAsInt();
        return number <= games.size()
                ? Ruling.accepted(List.of(games.get(number - 1)))
                : Ruling.refused(trn(
                        games.size(),
                        "{1}: There is no game {2}; it holds {0} game.",
                        "{1}: There is no game {2}; it holds {0} games.",
                        Printable.words(input),
                        number));
    }

    /** A file that is converted in place is the only copy of whatever the conversion would drop. */
    private Ruling<List<LoadedGame>> unlessHarmed(List<LoadedGame> games, OptionalInt chosen, Path file) {
        boolean whole = chosen.isEmpty() && warnings(games).isEmpty();
        return records.leftOut(recordsOf(games), file)
                .flatMap(leftOut -> whole && leftOut.isEmpty()
                        ? Ruling.accepted(games)
                        : Ruling.refused(tr(
                                "{0}: Converting it in place could lose part of it. Give the output another name.",
                                Printable.words(file.toString()))));
    }

    private static boolean isSameFile(String input, Path target) {
        try {
            return Files.exists(target) && Files.isSameFile(Path.of(input), target);
        } catch (IOException | InvalidPathException notAFile) {
            return false;
        }
    }

    /** A view that replays each game as it is written, so that a collection is never in memory whole. */
    private static List<GameRecord> recordsOf(List<LoadedGame> games) {
        return new AbstractList<>() {
            @Override
            public GameRecord get(int index) {
                return games.get(index).record();
            }

            @Override
            public int size() {
                return games.size();
            }
        };
    }

    /** What is said of every game is said once. */
    private static List<String> warnings(List<LoadedGame> games) {
        List<String> common = new ArrayList<>(games.get(0).warnings());
        games.forEach(game -> common.retainAll(game.warnings()));
        List<String> all = new ArrayList<>(common);
        for (int i = 0; i < games.size(); i++) {
            for (String warning : games.get(i).warnings()) {
                if (!common.contains(warning)) {
                    all.add(tr("Game {0}: {1}", i + 1, warning));
                }
            }
        }
        return all;
    }

    private static void printJson(Invocation call, Map<String, Object> fields) {
        if (call.has("json")) {
            Map<String, Object> line = new TreeMap<>(fields);
            line.put("input", call.arguments().get(0));
            call.printJson(line);
        }
    }

    private static Path path(String name) throws UsageException {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new UsageException(
                    tr("{0} cannot be the name of a file: {1}.", Printable.words(name), e.getReason()));
        }
    }

    private String extensions(Predicate<FileType> able) {
        return Words.extensions(records.types(), able);
    }
}
