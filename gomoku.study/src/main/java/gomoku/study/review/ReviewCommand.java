package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.PositionInputs.Input;
import gomoku.api.cli.UsageException;
import gomoku.api.clock.Durations;
import gomoku.api.format.Records;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku review}: a game's mistakes. */
@Component(service = Command.class)
public final class ReviewCommand implements Command {
    private static final int REPORTS = 10;

    private final PositionInputs inputs;
    private final Reviewer reviewer;
    private final Records records;

    @Activate
    public ReviewCommand(@Reference PositionInputs inputs, @Reference Reviewer reviewer, @Reference Records records) {
        this.inputs = inputs;
        this.reviewer = reviewer;
        this.records = records;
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
                "A move list will do in place of a file. Each position gets about --move-time (default {0}).",
                Durations.format(Reviewer.USUAL_TIME));
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption(
                        "threshold",
                        "PERCENT",
                        tr("The fall of the win rate that makes a mistake (default {0}).", Reviewer.USUAL_THRESHOLD)),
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
        Duration time = call.settings().thinkingTime().orElse(Reviewer.USUAL_TIME);
        Optional<Path> out = out(call);
        List<GameRecord> reviewed = new ArrayList<>();
        int status = inputs.forEach(call, input -> {
            Ruling<Review> review = reviewer.review(input.record(), time, progress(call), () -> false);
            if (review.isRefused()) {
                return Optional.of(review.refusal());
            }
            print(call, input, review.value(), threshold);
            out.ifPresent(file -> reviewed.add(review.value().writeInto(input.record(), threshold)));
            return Optional.empty();
        });
        return reviewed.isEmpty() || save(call, reviewed, out.orElseThrow()) ? status : INPUT_FAILED;
    }

    /** A name that cannot be written is refused before the work, not after it. */
    private Optional<Path> out(Invocation call) throws UsageException {
        Optional<String> name = call.value("out");
        if (name.isEmpty()) {
            return Optional.empty();
        }
        try {
            Path file = Path.of(name.get());
            GameRecord empty = GameRecord.builder(GameSettings.DEFAULT.size(), GameSettings.DEFAULT.ruleId())
                    .build();
            UsageException.unlessAccepted(records.leftOut(List.of(empty), file));
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null || !Files.isDirectory(folder)) {
                throw new UsageException(tr("--out: there is no folder {0}.", folder));
            }
            return Optional.of(file);
        } catch (InvalidPathException e) {
            throw new UsageException("--out: " + e.getMessage() + ".");
        }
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
            if (reported.getAndSet(due) < due) {
                call.err()
                        .print((due == 1 ? tr("Reviewing: ") : "")
                                + due * 100 / REPORTS
                                + (due < REPORTS ? "% " : "%\n"));
                call.err().flush();
            }
        };
    }

    private static void print(Invocation call, Input input, Review review, int threshold) {
        ReviewReport report = new ReviewReport(input, review, threshold);
        if (call.has("json")) {
            call.printJson(report.fields());
        } else {
            report.lines().forEach(call.out()::println);
        }
    }
}
