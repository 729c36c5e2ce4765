package gomoku.study.proof;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Position;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.clock.Durations;
import gomoku.api.game.GameSettings;
import gomoku.study.RuledPosition;
import gomoku.study.StopSignals;
import gomoku.support.Printable;
import gomoku.support.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku prove}: expands a position into a winning library, for as long as it takes. */
@Component(service = Command.class)
public final class ProveCommand implements Command {
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(5);
    private static final Duration TIME_TO_SAVE = Duration.ofSeconds(10);

    private final PositionInputs inputs;
    private final Prover prover;
    private volatile CompletableFuture<Void> ended = CompletableFuture.completedFuture(null);
    private volatile boolean closing;
    private long reportedAt;

    @Activate
    public ProveCommand(@Reference PositionInputs inputs, @Reference Prover prover) {
        this.inputs = inputs;
        this.prover = prover;
    }

    @Override
    public String name() {
        return "prove";
    }

    @Override
    public String summary() {
        return tr("Prove a win against every defence, and save the tree as a library.");
    }

    @Override
    public String arguments() {
        return "[POSITION]";
    }

    @Override
    public String details() {
        return tr("The file is saved every half minute and when the work is stopped. The same command goes on from"
                + " there, and then needs no POSITION. Each position gets --move-time (default 2s).");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption("out", "FILE", tr("The .sgf or .lib file to save the proof in, or to go on with.")),
                new CommandOption("winner", "black|white", tr("Whose win to prove (default: the side to move).")),
                new CommandOption("time", "TIME", tr("Stop after this long, such as 8h (default: no limit).")),
                PositionInputs.GAME);
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        Path file = file(call);
        Optional<Colour> winner = winner(call);
        BooleanSupplier stop = stop(call);
        GameSettings settings = call.settings();
        Function<ProofGoal, Prover.ProofJob> job = goal -> new Prover.ProofJob(
                goal, file, settings.thinkingTime().orElse(Prover.USUAL_TIME), settings.aiOptions());
        if (call.arguments().size() > 1) {
            throw new UsageException(tr("prove takes one position. Write its moves as one word, such as h8i9i7."));
        }
        if (call.arguments().isEmpty() && Files.exists(file)) {
            Ruling<ProofGoal> saved = prover.goalOf(file);
            Optional<String> failure = saved.isRefused()
                    ? Optional.of(saved.refusal())
                    : prove(call, file.toString(), job.apply(saved.value()), stop);
            failure.ifPresent(cause -> {
                if (call.has("json")) {
                    call.printJson(Map.of("input", file.toString(), "error", cause));
                }
                call.err().println(Printable.line(cause));
            });
            return failure.isPresent() ? INPUT_FAILED : SUCCESS;
        }
        return inputs.forEach(call, input -> {
            Position position = input.state().position();
            RuledPosition subject = new RuledPosition(input.referee().rules().id(), position);
            return prove(call, input.text(), job.apply(new ProofGoal(subject, winner.orElse(position.toMove()))), stop);
        });
    }

    private Optional<String> prove(Invocation call, String input, Prover.ProofJob job, BooleanSupplier stop) {
        ended = new CompletableFuture<>();
        reportedAt = System.nanoTime();
        try {
            Ruling<ProofProgress> result = prover.prove(job, progress -> report(call, progress), stop);
            if (result.isRefused()) {
                return Optional.of(result.refusal());
            }
            print(call, input, job.file(), result.value());
            return Optional.empty();
        } finally {
            ended.complete(null);
        }
    }

    private void report(Invocation call, ProofProgress progress) {
        if (System.nanoTime() - reportedAt > BETWEEN_REPORTS.toNanos()) {
            reportedAt = System.nanoTime();
            call.err().println(progress.sentence());
        }
    }

    private static void print(Invocation call, String input, Path file, ProofProgress progress) {
        if (call.has("json")) {
            var fields = new LinkedHashMap<String, Object>();
            fields.put("input", input);
            fields.put("winner", progress.winner().id());
            fields.put(
                    "verdict", progress.state().name().toLowerCase(Locale.ROOT).replace('_', '-'));
            fields.put("positions", progress.positions());
            fields.put("line", progress.line());
            fields.put("out", file.toString());
            call.printJson(fields);
        } else {
            call.out().println(progress.sentence());
            call.out()
                    .println(Printable.line(
                            progress.state() == ProofProgress.State.OPEN
                                    ? tr("Saved in {0}. The same command goes on from here.", file)
                                    : tr("Saved in {0}.", file)));
        }
        call.out().flush();
    }

    private static Path file(Invocation call) throws UsageException {
        String name = call.value("out").orElseThrow(() -> new UsageException(tr("prove needs --out FILE.")));
        try {
            return Path.of(name);
        } catch (InvalidPathException notAName) {
            throw new UsageException(tr("\"{0}\" cannot be the name of a file.", name));
        }
    }

    private static Optional<Colour> winner(Invocation call) throws UsageException {
        Optional<String> given = call.value("winner");
        Optional<Colour> winner = Stream.of(Colour.values())
                .filter(colour -> given.filter(colour.id()::equalsIgnoreCase).isPresent())
                .findAny();
        if (given.isPresent() && winner.isEmpty()) {
            throw new UsageException(tr("--winner takes black or white, not \"{0}\".", given.get()));
        }
        return winner;
    }

    private BooleanSupplier stop(Invocation call) throws UsageException {
        Ruling<Duration> limit = Durations.parse(call.value("time").orElse("0"));
        if (limit.isRefused()) {
            throw new UsageException(limit.refusal());
        }
        return limit.value().isZero() ? () -> closing : StopSignals.after(limit.value(), () -> closing);
    }

    /** Ctrl-C ends here. It waits, so that the tree is saved while the formats are still there. */
    @Deactivate
    void close() {
        closing = true;
        Threads.await(List.of(ended), TIME_TO_SAVE);
    }
}
