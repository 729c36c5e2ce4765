package gomoku.ai.minimax.cli;

import static gomoku.api.text.Text.tr;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.KernelSelector;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.network.NeuralNetwork;
import gomoku.ai.minimax.play.Searchers;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.format.MoveList;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.RuleSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku bench}: a fixed search whose node count identifies the engine's play, and whose time its speed. */
@Component(service = Command.class)
public final class Bench implements Command {
    private static final int USUAL_DEPTH = 14;
    private static final int MOST_DEPTH = 30;
    private static final int WARM_UP_NODES = 150_000;
    private static final long MEMORY = 16 << 20;
    private static final int SIZE = 15;

    /** Level positions from the engine's own games, early and late. */
    private static final List<String> POSITIONS = List.of(
            "d13e10g13d10g11f10",
            "f11f8g9h11j8f9i8g10e8",
            "f11d10h8e11f12f10e10d9d8c9f9d11",
            "h9g9l13f8h10h8f10g8e8g10g7g11g12h7i8",
            "h6i6l8i5k9g5i7j8j7j5h5h7g8k6i4m7k5g6",
            "d4d7e5e6f5f6g5d5g6g4e4h7h5i5i7g8f7e8h6f4f9",
            "j12h13i11h11h12i12j13j10j11h10i10k12k11i13i8g10g8i9f9j8k7e10h7f11",
            "i12j13j11k10k13i10h10k11k8l11m10j12j9j8l10l9h12i9g11h11l13i7i8g7h8h7f7g8g5f9",
            "k3h3k5k4l4m5j4j6i5h6h5l5j3g5i3l6l2m1i6i4m3l3j5j2g4j7j8m6k6l7m7k8j9k7n4k9l9",
            "j12j10k8i4j5j4h4k5i3l4j6k4m4k3k2l6k7i5l2l5l8m5m9n10n6j2i1j3i2n5o5k9j7l7l3j8h6i6i7h7k12l12k11l10");

    private final BoardService boards;

    @Activate
    public Bench(@Reference BoardService boards) {
        this.boards = boards;
    }

    @Override
    public String name() {
        return "bench";
    }

    @Override
    public String summary() {
        return tr("Run a fixed search, and show the node count and the speed.");
    }

    @Override
    public String details() {
        return tr("On one thread the node count is the same on every run and every machine. The time leaves out a"
                + " warm-up, in which Java compiles the search. --rule and --threads apply.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(new CommandOption("depth", "N", tr("The depth of each search (default {0}).", USUAL_DEPTH)));
    }

    @Override
    public int run(Invocation call) throws UsageException {
        int depth = call.number("depth", 1, MOST_DEPTH).orElse(USUAL_DEPTH);
        GameSettings settings = call.settings();
        RuleSet rules = UsageException.unlessAccepted(boards.referee(settings.ruleId(), SIZE))
                .rules();
        Evaluation evaluation = Evaluations.of(rules)
                .orElseThrow(() -> new UsageException(tr("Minimax has no pattern tables for {0}.", rules.name())));
        Networks.USUAL.problem(rules).ifPresent(call.err()::println);
        Evaluator.Factory evaluators = Networks.USUAL.strongest(evaluation, SIZE);
        String kind = evaluators instanceof NeuralNetwork ? "network" : "classical";
        String arithmetic = evaluators instanceof NeuralNetwork && KernelSelector.choose() ? "vector" : "scalar";
        int threads = Searchers.threads(settings.aiOptions());
        search(
                new SearchEngine(evaluation, evaluators, SIZE, threads, MEMORY),
                new SearchRequest().depth(depth).nodes(WARM_UP_NODES));
        long start = System.nanoTime();
        long nodes = search(
                new SearchEngine(evaluation, evaluators, SIZE, threads, MEMORY), new SearchRequest().depth(depth));
        double millis = Math.max(1, TimeLimits.millisSince(start));
        long speed = Math.round(nodes * 1000 / millis);
        if (call.has("json")) {
            var fields = new LinkedHashMap<String, Object>();
            fields.put("rule", rules.id());
            fields.put("depth", depth);
            fields.put("threads", threads);
            fields.put("evaluation", kind);
            fields.put("arithmetic", arithmetic);
            fields.put("nodes", nodes);
            fields.put("millis", Math.round(millis));
            fields.put("nodesPerSecond", speed);
            call.printJson(fields);
        } else {
            call.out().printf(Locale.ROOT, "%d nodes in %.0f ms: %d nodes per second%n", nodes, millis, speed);
            call.out().printf("Evaluation: %s, on %s instructions%n", kind, arithmetic);
        }
        return SUCCESS;
    }

    private static long search(SearchEngine engine, SearchRequest request) {
        long nodes = 0;
        for (String moves : POSITIONS) {
            int[] history = MoveList.parse(moves).value().stream()
                    .mapToInt(action -> Cells.of(action.point().orElseThrow()))
                    .toArray();
            nodes += engine.search(history, request).get(0).nodes();
        }
        return nodes;
    }
}
