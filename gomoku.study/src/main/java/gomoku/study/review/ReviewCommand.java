package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.clock.Durations;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import gomoku.study.GameFolder;
import gomoku.study.GameInputs;
import gomoku.study.GameInputs.GameInput;
import gomoku.study.StudyOptions;
import gomoku.support.Threads;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku review}: a game's mistakes. */
@Component(service = Command.class)
public final class ReviewCommand implements Command {
    private static final int REPORTS = 10;

    private static final Duration TIME_TO_SAVE = Duration.ofSeconds(5);

    private final GameInputs inputs;
    private final Reviewer reviewer;
    private final Records records;
    private final BoardService boards;
    private volatile CompletableFuture<Void> running = CompletableFuture.completedFuture(null);
    private volatile boolean stopping;

    @Activate
    public ReviewCommand(
            @Reference PositionInputs positions,
            @Reference Reviewer reviewer,
            @Reference Records records,
            @Reference BoardService boards) {
        inputs = new GameInputs(positions, records);
        this.reviewer = reviewer;
        this.records = records;
        this.boards = boards;
    }

    /** At Ctrl+C, lets the run print and save what it has. */
    @Deactivate
    void stop() {
        stopping = true;
        Threads.await(List.of(running), TIME_TO_SAVE);
    }

    @Override
    public String name() {
        return "review";
    }

    @Override
    public String summary() {
        return tr("Go through a game, and name its mistakes, missed wins and losing move.");
    }

    @Override
    public String arguments() {
        return "FILE...";
    }

    @Override
    public String details() {
        return tr(
                "A move list will do in place of a file, and a folder gives all its games. --move-time (default"
                        + " {0}) is the measure of each search: a quiet move gets less, and one where the game turned"
                        + " many times as much.",
                Durations.format(Reviewer.USUAL_TIME));
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption(
                        "threshold",
                        "PERCENT",
                        tr("The fall of the win rate that makes a mistake (default {0}).", Reviewer.USUAL_THRESHOLD)),
                CommandOption.flag(
                        "thorough", tr("The same as --move-time {0}.", Durations.format(StudyOptions.THOROUGH_TIME))),
                new CommandOption(
                        "out",
                        "FILE",
                        tr("Save the game with the remarks and the better lines, such as reviewed.sgf.")),
                PositionInputs.GAME);
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        int threshold = call.number("threshold", 1, 100).orElse(Reviewer.USUAL_THRESHOLD);
        Duration time = call.settings()
                .thinkingTime()
                .orElse(call.has("thorough") ? StudyOptions.THOROUGH_TIME : Reviewer.USUAL_TIME);
        Optional<Path> out = out(call);
        Predicate<Path> isOutput = file -> out.map(ReviewCommand::whole).equals(Optional.of(whole(file)));
        List<GameRecord> reviewed = new ArrayList<>();
        running = new CompletableFuture<>();
        try {
            int status = inputs.forEach(call, false, isOutput, input -> {
                if (stopping) {
                    return Optional.empty();
                }
                Ruling<Review> review = reviewer.reviewUntil(input.record(), time, progress(call), () -> stopping);
                if (review.isRefused()) {
                    return Optional.of(review.refusal());
                }
                print(call, input, review.value(), threshold);
                out.ifPresent(file -> reviewed.add(review.value().writeInto(input.record(), threshold)));
                return Optional.empty();
            });
            return reviewed.isEmpty() || save(call, reviewed, out.orElseThrow()) ? status : INPUT_FAILED;
        } finally {
            running.complete(null);
        }
    }

    private static Path whole(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /** A name that cannot be written is refused before the work, not after it. */
    private Optional<Path> out(Invocation call) throws UsageException {
        Optional<String> name = call.value("out");
        if (name.isEmpty()) {
            return Optional.empty();
        }
        Path file = GameInputs.output(name.get());
        GameRecord empty = GameRecord.builder(GameSettings.DEFAULT.size(), GameSettings.DEFAULT.ruleId())
                .build();
        UsageException.unlessAccepted(records.leftOut(List.of(empty), file));
        if (isCollectionAmong(call.arguments(), file)) {
            throw new UsageException(
                    tr("--out: {0} holds other games, which would be lost. Choose another name.", file));
        }
        return Optional.of(file);
    }

    /** Only one game of a file that is named is reviewed, and only that would be written back. */
    private boolean isCollectionAmong(List<String> arguments, Path file) {
        boolean isInput = arguments.stream()
                .map(File::new)
                .anyMatch(input -> input.isFile() && whole(input.toPath()).equals(whole(file)));
        return isInput
                && GameFolder.of(List.of(file), records, ReadOptions.DEFAULTS)
                                .games()
                                .size()
                        > 1;
    }

    private boolean save(Invocation call, List<GameRecord> games, Path file) {
        Ruling<List<String>> written = records.write(games, file);
        if (written.isRefused()) {
            call.err().println(written.refusal());
        } else {
            written.value().forEach(call.err()::println);
            call.err().println(tr("Saved {0}.", file));
        }
        return written.isAccepted();
    }

    private static DoubleConsumer progress(Invocation call) {
        AtomicInteger reported = new AtomicInteger();
        return part -> {
            int due = (int) (part * REPORTS);
            int before = reported.getAndSet(due);
            if (before < due) {
                call.err()
                        .print((before == 0 ? tr("Reviewing: ") : "")
                                + due * 100 / REPORTS
                                + (due < REPORTS ? "% " : "%\n"));
                call.err().flush();
            }
        };
    }

    private void print(Invocation call, GameInput input, Review review, int threshold) {
        GameRecord game = input.record();
        Referee referee =
                boards.referee(game.ruleId(), game.openingId(), game.size()).value();
        ReviewReport report = new ReviewReport(input, referee, review, threshold);
        if (call.has("json")) {
            call.printJson(report.fields());
        } else {
            report.lines().forEach(call.out()::println);
        }
    }
}
