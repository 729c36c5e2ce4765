package gomoku.ai.minimax.cli;

import static gomoku.api.text.Text.tr;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Histories;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.play.Searchers;
import gomoku.ai.minimax.solver.DefenceSearch;
import gomoku.ai.minimax.solver.Solution;
import gomoku.ai.minimax.solver.ThreatSolver;
import gomoku.ai.minimax.time.NodeCounter;
import gomoku.ai.minimax.time.TimeManager;
import gomoku.api.ai.AiOptions;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.PositionInputs.Input;
import gomoku.api.cli.UsageException;
import gomoku.api.rules.RuleSet;
import gomoku.api.study.ForcedFoul;
import gomoku.api.study.Solver.DefenceList;
import gomoku.api.study.Solver.Means;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku solve}: is there a forced win for the side to move? */
@Component(service = Command.class)
public final class Solve implements Command {
    private static final Duration USUAL_TIME = Duration.ofSeconds(10);

    private static final long MOST_MEMORY = 512 << 20;

    private final PositionInputs inputs;

    @Activate
    public Solve(@Reference PositionInputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public String name() {
        return "solve";
    }

    @Override
    public String summary() {
        return tr("Look for a forced win for the side to move.");
    }

    @Override
    public String arguments() {
        return "POSITION...";
    }

    @Override
    public String details() {
        return tr("The verdict is \"win\", with both sides' moves through to the five; \"none\", when the search was"
                + " exhaustive; or \"unknown\", when --move-time (default 10s a position) ran out.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption(
                        "kind",
                        "vcf|vct",
                        tr(
                                "A win by continuous fours (vcf), or by fours, threes and other threats (vct, the default).")),
                CommandOption.flag(
                        "defences", tr("Show the win that the other side threatens, and every move that stops it.")),
                PositionInputs.GAME);
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        String given = call.value("kind").orElse("vct");
        String kind = given.toLowerCase(Locale.ROOT);
        if (!kind.equals("vcf") && !kind.equals("vct")) {
            throw new UsageException(tr("--kind takes vcf or vct, not \"{0}\".", given));
        }
        Duration time = TimeLimits.time(call, USUAL_TIME);
        long memory = Searchers.memory(AiOptions.DEFAULT.withMemory(MOST_MEMORY));
        return inputs.forEach(call, input -> solve(call, input, kind, time, memory));
    }

    private static Optional<String> solve(Invocation call, Input input, String kind, Duration time, long memory) {
        Position position = input.state().position();
        if (position.outcome().isPresent()) {
            return Optional.of(tr("The game is over. {0}.", position.outcome().get()));
        }
        RuleSet rules = input.referee().rules();
        Optional<Evaluation> evaluation = Evaluations.of(rules);
        if (evaluation.isEmpty()) {
            return Optional.of(tr("The solver has no pattern tables for {0}. Try analyse.", rules.name()));
        }
        long start = System.nanoTime();
        TimeManager limit = TimeManager.fixed(time.toNanos());
        var board = new PatternBoard(position.board().size(), evaluation.get().patterns());
        board.load(Histories.of(position));
        if (call.has("defences")) {
            Function<Means, DefenceList> search =
                    means -> new DefenceSearch(board, evaluation.get(), memory, means, limit::isUp).replies();
            defend(call, input, kind, search, start);
            return Optional.empty();
        }
        var counter = new NodeCounter();
        counter.start(nodes -> limit.isUp());
        var solver = new ThreatSolver(board, evaluation.get(), counter, memory);
        Solution solution = kind.equals("vcf")
                ? solver.byFours()
                : solver.byThreats(() -> Networks.USUAL.ready(evaluation.get(), board.size()));
        print(call, input, kind, solution, TimeLimits.millisSince(start));
        return Optional.empty();
    }

    /** Unless a kind is named, a win by fours is the threat to answer, and failing that one by threats. */
    private static void defend(
            Invocation call, Input input, String kind, Function<Means, DefenceList> search, long start) {
        boolean byFours = kind.equals("vcf") || !call.has("kind");
        DefenceList replies = search.apply(byFours ? Means.FOURS : Means.THREATS);
        if (!call.has("kind") && !replies.threat().isWin()) {
            byFours = false;
            replies = search.apply(Means.THREATS);
        }
        var report = new DefenceReport(input, byFours ? "vcf" : "vct", replies, TimeLimits.millisSince(start));
        if (call.has("json")) {
            call.printJson(report.fields());
        } else {
            report.print(call.out());
        }
    }

    private static void print(Invocation call, Input input, String kind, Solution solution, double millis) {
        List<Point> line = solution.line().stream().map(Cells::point).toList();
        Position position = input.state().position();
        Colour side = position.toMove();
        if (call.has("json")) {
            var fields = new LinkedHashMap<String, @Nullable Object>();
            fields.put("input", input.text());
            fields.put("verdict", solution.verdict().name().toLowerCase(Locale.ROOT));
            fields.put("line", line);
            fields.put("foul", OutputText.fields(ForcedFoul.in(input.referee(), position, line)));
            fields.put("millis", Math.round(millis));
            fields.put("kind", kind);
            fields.put("toMove", side.id());
            fields.put("warnings", input.warnings());
            call.printJson(fields);
            return;
        }
        String name = kind.toUpperCase(Locale.ROOT);
        String finding = switch (solution.verdict()) {
            case WIN ->
                tr("win for {0} by {1}: {2}", side.title(), name, OutputText.line(input.referee(), position, line));
            case NONE -> tr("none: {0} has no {1}", side.title(), name);
            case UNKNOWN -> tr("unknown: time ran out; --move-time allows more");
        };
        call.out().println(OutputText.heading(input) + ": " + finding + " (" + Math.round(millis) + " ms)");
    }
}
