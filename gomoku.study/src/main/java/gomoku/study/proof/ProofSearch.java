package gomoku.study.proof;

import gomoku.api.Ruling;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.analysis.DistinctMoves;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.study.Solver;
import gomoku.api.study.Solver.Means;
import gomoku.study.RuledPosition;
import gomoku.study.StopSignals;
import gomoku.study.analysis.Analyser;
import gomoku.study.analysis.AnalysisResult;
import gomoku.study.memory.ResultMemory;
import gomoku.study.memory.Valuations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Grows a proof best first, as a player does by hand: the most promising attack, and against it the most stubborn
 * defence. The AI only suggests moves. A position counts as won only when the solver says so, or all its branches are.
 */
final class ProofSearch {
    static final int MOST_NODES = 500_000;

    private static final int CANDIDATES = 3;
    private static final double HOPELESS = 0.25;

    /** What an attack must lose in promise before the next is tried. Without it the search would never go deep. */
    private static final double LOYALTY = 0.15;

    /** The promise of the attacks that the AI has not been asked for, where a file or the solver has named one. */
    private static final double UNASKED = 0.5;

    /** The solver is worth more time here than anywhere below, since a win by threats spares all guessing. */
    private static final int TIMES_AT_ROOT = 5;

    /** When no attack is left, the search starts again so many times, with more time for each position. */
    private static final int RETRIES = 2;

    private static final int TIME_GROWTH = 4;

    /** With worse chances than this, more time will not help. */
    private static final double LOST = 0.05;

    private record Stones(Board board, Colour toMove) {}

    /** What the search works with. At first each question has the time. It ends early at the stop. */
    record Tools(
            Referee referee, Solver solver, Analyser ai, ResultMemory memory, Duration time, BooleanSupplier stop) {}

    private final Tools tools;
    private final Referee referee;
    private final Colour attacker;
    private final Map<Stones, ProofNode> nodes = new HashMap<>();
    private ProofNode root;
    private Duration time;
    private int retries;
    private int worked;

    ProofSearch(Tools tools, Position position, Colour attacker) {
        this.tools = tools;
        this.attacker = attacker;
        referee = tools.referee();
        time = tools.time();
        root = new ProofNode(position, attacker, false, 1);
    }

    ProofNode root() {
        return root;
    }

    ProofProgress progress() {
        List<Point> line = new ArrayList<>();
        for (var move = root.best();
                move.isPresent();
                move = move.get().getValue().best()) {
            line.add(move.get().getKey());
        }
        return new ProofProgress(attacker, state(), worked, root.share(), root.value(), line);
    }

    ProofProgress.State state() {
        if (root.isProved()) {
            return ProofProgress.State.PROVED;
        }
        if (root.value() < HOPELESS) {
            return ProofProgress.State.NOT_FOUND;
        }
        return nodes.size() > MOST_NODES ? ProofProgress.State.TOO_LARGE : ProofProgress.State.OPEN;
    }

    /** Works on one position. Refused if the AI fails. */
    Ruling<Boolean> step() throws InterruptedException {
        Ruling<Boolean> done = step(root);
        if (root.value() < HOPELESS && root.value() > LOST && retries < RETRIES) {
            retries++;
            time = time.multipliedBy(TIME_GROWTH);
            nodes.values().removeIf(node -> !node.isProved());
            root = new ProofNode(root.position, attacker, false, 1);
        }
        return done;
    }

    private Ruling<Boolean> step(ProofNode node) throws InterruptedException {
        // Another way to the same children may have changed them.
        update(node);
        if (node.isProved() || node.value() < HOPELESS) {
            return Ruling.accepted(true);
        }
        Optional<Map.Entry<Point, ProofNode>> next = node.next();
        Ruling<Boolean> done = next.isPresent() ? step(next.get().getValue()) : expand(node);
        update(node);
        return done;
    }

    /** Takes over the moves of a saved proof. Its claims count for nothing: every branch is checked again. */
    void restore(Node saved, Consumer<ProofProgress> listener) {
        restore(
                root,
                saved,
                () -> listener.accept(
                        new ProofProgress(attacker, ProofProgress.State.CHECKING, worked, 0, 0, List.of())));
    }

    private void restore(ProofNode node, Node saved, Runnable report) {
        if (node.expanded || saved.children().isEmpty() || tools.stop().getAsBoolean()) {
            return;
        }
        report.run();
        if (node.attacking) {
            boolean isLine =
                    saved.mainLine().stream().allMatch(step -> step.children().size() < 2);
            if (!solve(node, Means.FOURS) && !(node.afterQuietMove && isLine && solve(node, Means.THREATS))) {
                moveOf(saved.children().get(0)).ifPresent(move -> adopt(node, move));
            }
        } else {
            listDefences(node);
            // What was begun was the most stubborn, and goes first.
            saved.children().stream()
                    .flatMap(child -> moveOf(child).map(node.children::get).stream())
                    .forEach(defence -> defence.estimate = Math.min(defence.estimate, 1 - LOYALTY));
        }
        for (Node child : saved.children()) {
            moveOf(child).map(node.children::get).ifPresent(next -> {
                restore(next, child, report);
                update(next);
            });
        }
        update(node);
    }

    private Ruling<Boolean> expand(ProofNode node) throws InterruptedException {
        if (!node.attacking) {
            listDefences(node);
            return node.expanded && node.line.isEmpty() ? rankDefences(node) : Ruling.accepted(true);
        }
        if (!node.expanded && (solve(node, Means.FOURS) || solve(node, Means.THREATS))) {
            return Ruling.accepted(true);
        }
        return listAttacks(node);
    }

    /** A win by threats is spelt out defence by defence, except among the many replies to a quiet move. */
    private boolean solve(ProofNode node, Means means) {
        List<Point> win = means == Means.THREATS ? remembered(node) : List.of();
        if (win.isEmpty()) {
            Duration limit = node.equals(root) ? time.multipliedBy(TIMES_AT_ROOT) : time;
            BooleanSupplier stop = means == Means.FOURS ? tools.stop() : StopSignals.after(limit, tools.stop());
            win = tools.solver()
                    .attack(referee.rules(), node.position, means, stop)
                    .line();
        }
        if (win.isEmpty()) {
            return false;
        }
        if (means == Means.FOURS || node.afterQuietMove) {
            node.line = win;
            markExpanded(node);
        } else {
            adopt(node, win.get(0));
        }
        return true;
    }

    /** A whole line, and not just the first move of a win that takes more than threats. */
    private List<Point> remembered(ProofNode node) {
        return tools.memory()
                .solved(referee, node.position)
                .filter(proof -> Valuations.isWin(proof) && proof.line().size() == Valuations.plies(proof))
                .map(Thought::line)
                .orElse(List.of());
    }

    private void adopt(ProofNode node, Point attack) {
        addChild(node, attack, 1);
        node.estimate = UNASKED;
        markExpanded(node);
    }

    private Ruling<Boolean> listAttacks(ProofNode node) throws InterruptedException {
        List<Point> unlisted = lawfulMoves(node).stream()
                .filter(point -> !node.children.containsKey(point))
                .toList();
        Budget budget = Budget.of(time).withLines(CANDIDATES);
        Ruling<List<Thought>> asked = unlisted.isEmpty()
                ? Ruling.accepted(List.of())
                : ask(node, node.children.isEmpty() ? budget : budget.withSearchMoves(unlisted));
        return asked.map(lines -> {
            if (!tools.stop().getAsBoolean()) {
                node.estimate = 0;
                double handicap = 0;
                for (Thought line : lines) {
                    if (unlisted.contains(Valuations.move(line))) {
                        double promise = Valuations.winRate(line).orElse(UNASKED) - handicap;
                        addChild(node, Valuations.move(line), promise);
                        node.estimate = Math.max(0, promise - LOYALTY);
                        handicap = LOYALTY;
                    }
                }
                markExpanded(node);
            }
            return true;
        });
    }

    /** Against a threat of fours, the moves that stop or delay it. Otherwise every move. */
    private void listDefences(ProofNode node) {
        Solver.DefenceList found = tools.solver().defences(referee.rules(), node.position, Means.FOURS, tools.stop());
        if (tools.stop().getAsBoolean()) {
            return;
        }
        node.line = found.threat().line();
        List<Point> lawful = lawfulMoves(node);
        List<Point> defences = lawful;
        if (found.threat().isWin()) {
            defences = Stream.of(found.defences(), found.unknown(), found.delays())
                    .flatMap(List::stream)
                    .toList();
        }
        if (defences.isEmpty()) {
            // One hopeless reply shows how the game ends.
            defences = Stream.concat(node.line.stream(), lawful.stream())
                    .filter(lawful::contains)
                    .limit(1)
                    .toList();
        }
        List<Point> distinct = DistinctMoves.of(referee.rules(), node.position, defences);
        distinct.forEach(point -> addChild(node, point, 1));
        if (node.children.size() < distinct.size()) {
            // The rule set has failed, and a defence that went missing must not count as refuted.
            node.children.clear();
        }
        node.estimate = 0;
        markExpanded(node);
    }

    /** The strongest defences go first, so that an unsound attack is given up before the easy ones are worked through. */
    private Ruling<Boolean> rankDefences(ProofNode node) throws InterruptedException {
        return ask(node, Budget.of(time).withLines(CANDIDATES)).map(lines -> {
            for (Thought line : lines) {
                Optional.ofNullable(node.children.get(Valuations.move(line))).ifPresent(defence -> {
                    if (!defence.expanded) {
                        defence.estimate = 1 - Valuations.winRate(line).orElse(UNASKED);
                        defence.update();
                    }
                });
            }
            return true;
        });
    }

    private Ruling<List<Thought>> ask(ProofNode node, Budget budget) throws InterruptedException {
        return tools.ai()
                .analyseUntil(
                        referee,
                        referee.start(node.position),
                        budget,
                        lines -> lines.get(0).winIn().isPresent())
                .await(tools.stop())
                .map(answer -> answer.map(AnalysisResult::lines))
                .orElse(Ruling.accepted(List.of()));
    }

    private void addChild(ProofNode node, Point move, double estimate) {
        Ruling<GameState> played = referee.apply(GameState.of(node.position), Action.place(move));
        if (played.isAccepted()) {
            Position next = played.value().position();
            boolean quiet = !node.attacking && node.line.isEmpty();
            node.children.put(
                    move,
                    nodes.computeIfAbsent(
                            new Stones(next.board(), next.toMove()),
                            stones -> new ProofNode(next, attacker, quiet, estimate)));
        }
    }

    /** Those nearest to the last move first. */
    private List<Point> lawfulMoves(ProofNode node) {
        Point last = node.position
                .lastMove()
                .flatMap(Move::point)
                .orElse(node.position.board().centre());
        return RuledPosition.lawfulMoves(referee, node.position).stream()
                .sorted(Comparator.comparingInt(last::distanceTo))
                .toList();
    }

    private void markExpanded(ProofNode node) {
        worked += node.expanded ? 0 : 1;
        node.expanded = true;
    }

    private void update(ProofNode node) {
        boolean wasProved = node.isProved();
        node.update();
        if (node.isProved() && !wasProved) {
            List<Point> line = !node.attacking
                    ? List.of()
                    : node.best().map(move -> List.of(move.getKey())).orElse(node.line);
            tools.memory()
                    .note(
                            referee,
                            node.position,
                            Valuations.proof(line, node.attacking ? node.plies() : -node.plies()));
        }
    }

    private static Optional<Point> moveOf(Node saved) {
        return saved.action().flatMap(Action::point);
    }
}
