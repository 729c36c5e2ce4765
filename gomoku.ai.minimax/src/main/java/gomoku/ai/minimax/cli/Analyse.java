package gomoku.ai.minimax.cli;

import static gomoku.api.text.Text.tr;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.play.Searchers;
import gomoku.ai.minimax.play.Thoughts;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.search.Searcher;
import gomoku.ai.minimax.time.TimeManager;
import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.Thought;
import gomoku.api.analysis.DistinctMoves;
import gomoku.api.analysis.FirstMoves;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.PositionInputs.Input;
import gomoku.api.cli.UsageException;
import gomoku.api.format.MoveList;
import gomoku.api.rules.Action;
import gomoku.api.rules.RuleSet;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku analyse}: the best moves of a position, at full strength. */
@Component(service = Command.class)
public final class Analyse implements Command {
    private static final Duration USUAL_TIME = Duration.ofSeconds(1);
    private static final int MOST_LINES = 32;
    private static final int MOST_DEPTH = 99;

    private final PositionInputs inputs;

    @Activate
    public Analyse(@Reference PositionInputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public String name() {
        return "analyse";
    }

    @Override
    public String summary() {
        return tr("Show the best moves of a position, with the play that is expected after them.");
    }

    @Override
    public String arguments() {
        return "POSITION...";
    }

    @Override
    public String details() {
        return tr("Win rates are for the side to move. Each position gets --move-time (default 1s). With --depth or"
                + " --nodes and no --move-time there is no time limit, and one thread always gives the same result.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption("lines", "N", tr("How many of the best moves to show (default 1).")),
                new CommandOption("depth", "N", tr("Stop at this depth.")),
                new CommandOption("nodes", "N", tr("Stop after this many positions.")),
                new CommandOption("only", "POINTS", tr("Consider only these first moves, such as h8,i9.")),
                new CommandOption("exclude", "POINTS", tr("Leave these first moves out.")),
                PositionInputs.GAME);
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        int lines = call.number("lines", 1, MOST_LINES).orElse(1);
        OptionalInt depth = call.number("depth", 1, MOST_DEPTH);
        OptionalInt nodes = call.number("nodes", 1, Integer.MAX_VALUE);
        boolean timed = call.has("move-time") || (depth.isEmpty() && nodes.isEmpty());
        long nanos = TimeLimits.time(call, USUAL_TIME).toNanos();
        AiOptions options = call.settings().aiOptions();
        FirstMoves firstMoves = new FirstMoves(points(call, "only"), points(call, "exclude"));
        var told = new HashSet<String>();
        return inputs.forEach(call, input -> {
            Position position = input.state().position();
            if (position.outcome().isPresent()) {
                return Optional.of(
                        tr("The game is over. {0}.", position.outcome().get()));
            }
            RuleSet rules = input.referee().rules();
            Ruling<List<Point>> among = firstMoves.in(input.referee(), position);
            if (among.isRefused()) {
                return Optional.of(among.refusal());
            }
            Networks.USUAL.problem(rules).filter(told::add).ifPresent(call.err()::println);
            if (timed && nanos >= USUAL_TIME.toNanos()) {
                // Only a caller who asks for less time is in too great a hurry to wait for the network.
                Evaluations.of(rules)
                        .ifPresent(evaluation -> Networks.USUAL.awaitReady(
                                evaluation, position.board().size()));
            }
            long start = System.nanoTime();
            SearchRequest request = request(rules, position, among.value(), lines);
            depth.ifPresent(request::depth);
            nodes.ifPresent(request::nodes);
            if (timed) {
                request.time(TimeManager.fixed(nanos));
            }
            Searcher searcher = Searchers.of(rules, position.board().size(), options);
            List<PvLine> found = ranked(rules, position, searcher.search(position, request), lines);
            List<Thought> thoughts = Thoughts.of(found, searcher.caveat());
            thoughts.get(0)
                    .caveat()
                    .map(caveat -> OutputText.heading(input) + ": " + caveat)
                    .ifPresent(call.err()::println);
            long millis = Math.round(TimeLimits.millisSince(start));
            if (call.has("json")) {
                printJson(call, input, thoughts, millis);
            } else {
                printText(call.out(), input, thoughts, millis);
            }
            return Optional.empty();
        });
    }

    private static Set<Point> points(Invocation call, String option) throws UsageException {
        Set<Point> points = new HashSet<>();
        for (String text : call.values(option)) {
            Ruling<List<Action>> read = MoveList.parse(text);
            if (read.isRefused()
                    || read.value().isEmpty()
                    || read.value().stream().anyMatch(action -> action.point().isEmpty())) {
                throw new UsageException(tr("--{0} takes points such as h8,i9, not \"{1}\".", option, text));
            }
            read.value().forEach(action -> action.point().ifPresent(points::add));
        }
        return points;
    }

    /** No line is spent on a mirror image. */
    private static SearchRequest request(RuleSet rules, Position position, List<Point> among, int lines) {
        List<Point> allowed = among.isEmpty() ? position.board().vacantPoints() : among;
        List<Point> distinct = lines == 1 ? allowed : DistinctMoves.of(rules, position, allowed);
        return new SearchRequest()
                .lines(DistinctMoves.linesToSearch(rules, position, lines))
                .among(distinct.size() == allowed.size() ? among : distinct);
    }

    private static List<PvLine> ranked(RuleSet rules, Position position, List<PvLine> found, int lines) {
        List<Point> moves = DistinctMoves.ranked(
                rules,
                position,
                found.stream().map(line -> Cells.point(line.move())).toList());
        return found.stream()
                .filter(line -> moves.contains(Cells.point(line.move())))
                .limit(lines)
                .toList();
    }

    private static void printJson(Invocation call, Input input, List<Thought> thoughts, long millis) {
        var fields = new LinkedHashMap<String, @Nullable Object>();
        fields.put("input", input.text());
        fields.putAll(fields(thoughts.get(0)));
        fields.put("nodes", thoughts.get(0).nodes());
        fields.put("millis", millis);
        fields.put("toMove", input.state().position().toMove().id());
        fields.put("lines", thoughts.stream().map(Analyse::fields).toList());
        fields.put(
                "warnings",
                Stream.concat(input.warnings().stream(), thoughts.get(0).caveat().stream())
                        .toList());
        call.printJson(fields);
    }

    private static Map<String, @Nullable Object> fields(Thought thought) {
        var fields = new LinkedHashMap<String, @Nullable Object>();
        fields.put("best", thought.line().get(0));
        fields.put("winRate", Math.round(thought.winRate().orElseThrow() * 1000) / 1000.0);
        fields.put("winIn", thought.winIn().isPresent() ? thought.winIn().getAsInt() : null);
        fields.put("depth", thought.depth());
        fields.put("line", thought.line());
        return fields;
    }

    private static void printText(PrintStream out, Input input, List<Thought> thoughts, long millis) {
        out.println(tr(
                "{0}: {1} to move (depth {2}, {3} nodes, {4} ms)",
                OutputText.heading(input),
                input.state().position().toMove().title(),
                thoughts.get(0).depth(),
                String.format(Locale.ROOT, "%,d", thoughts.get(0).nodes()),
                millis));
        for (Thought thought : thoughts) {
            out.printf(
                    Locale.ROOT,
                    "%3d. %-12s %s%n",
                    thought.rank(),
                    prospect(thought),
                    OutputText.line(input.referee(), input.state().position(), thought.line()));
        }
    }

    private static String prospect(Thought thought) {
        if (thought.winIn().isEmpty()) {
            return String.format(Locale.ROOT, "%.1f%%", 100 * thought.winRate().orElseThrow());
        }
        int plies = thought.winIn().getAsInt();
        return plies > 0 ? tr("wins in {0}", plies) : tr("loses in {0}", -plies);
    }
}
