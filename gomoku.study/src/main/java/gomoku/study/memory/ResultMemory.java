package gomoku.study.memory;

import static gomoku.study.RuledPosition.lawfulMoves;

import gomoku.api.ai.Thought;
import gomoku.api.analysis.StoredResult;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionHasher;
import gomoku.api.board.PositionKey;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.Referee;
import gomoku.api.study.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Results by position and source. A source sees its own results and the solver's proofs, and never another's, so that
 * no engine's claim or imported label passes for a proof of ours. Calls may wait for the disk, on any thread. Under
 * rules that have no position keys, nothing is remembered.
 *
 * <p>A line is kept as the result of the position after its first move, where every transposition finds it.
 */
public final class ResultMemory {
    /** A shallower estimate is found again sooner than it is read. */
    private static final int LEAST_DEPTH = 2;

    /** The solver asks this often whether to stop, at most, when it rules out the moves that were never analysed. */
    private static final int SOLVER_POLLS = 3000;

    private final ResultStorage storage;
    private final Supplier<Optional<Solver>> solver;

    public ResultMemory(ResultStorage storage, Supplier<Optional<Solver>> solver) {
        this.storage = storage;
        this.solver = solver;
    }

    public ResultStorage storage() {
        return storage;
    }

    public Recollection recall(Referee referee, Position position, String source) {
        if (!isKeyed(referee, position)) {
            return Recollection.NONE;
        }
        Colour mover = position.toMove();
        PositionHasher hasher = new PositionHasher(referee.rules().id(), position.board());
        PositionKey key = hasher.key(mover);
        Map<Point, PositionKey> children = new LinkedHashMap<>();
        for (Point point : lawfulMoves(referee, position)) {
            hasher.toggle(point, mover);
            children.put(point, hasher.key(mover.other()));
            hasher.toggle(point, mover);
        }
        Map<Long, StoredResult> known = find(Stream.concat(Stream.of(key), children.values().stream()), source);
        List<Thought> moves = new ArrayList<>();
        children.forEach((point, child) ->
                read(known, child, position).ifPresent(thought -> moves.add(Valuations.before(point, thought))));
        moves.sort(Valuations.BEST_FIRST);
        return new Recollection(read(known, key, position), List.copyOf(moves));
    }

    /** What the solver has proved of the position itself, which is far cheaper to ask than {@link #recall}. */
    public Optional<Thought> solved(Referee referee, Position position) {
        if (!isKeyed(referee, position)) {
            return Optional.empty();
        }
        PositionKey key = PositionKey.of(referee.rules().id(), position);
        return read(find(Stream.of(key), StoredResult.SOLVER), key, position);
    }

    /**
     * Keeps an AI's lines, and carries any proof among them back.
     *
     * @param complete whether it chose among all moves but those known to lose, so that its best stands for the position
     */
    public void remember(Referee referee, Position position, String source, List<Thought> heard, boolean complete) {
        if (!isKeyed(referee, position)) {
            return;
        }
        // An AI that is left nothing but fouls may "win" with one.
        List<Point> lawful = lawfulMoves(referee, position);
        List<Thought> lines = heard.stream()
                .filter(line -> !line.line().isEmpty() && lawful.contains(Valuations.move(line)))
                .toList();
        List<StoredResult> results = new ArrayList<>();
        for (Thought line : lines) {
            if (isWorthKeeping(line) && Valuations.plies(line) != 1) {
                Position next = position.after(Move.at(position.toMove(), Valuations.move(line)));
                results.add(stored(referee, next, source, Valuations.after(line)));
            }
        }
        lines.stream()
                .min(Valuations.BEST_FIRST)
                .filter(best ->
                        isWorthKeeping(best) && ((complete && lines.size() == heard.size()) || Valuations.isWin(best)))
                .map(best -> Valuations.isLoss(best) ? mostStubborn(best, recall(referee, position, source)) : best)
                .ifPresent(best -> results.add(stored(referee, position, source, best)));
        storage.put(results);
        if (lines.stream().anyMatch(line -> line.winIn().isPresent())) {
            backUp(referee, position, source);
        }
    }

    /** Keeps the solver's win for the side to move, with every position on its way to the five, and carries it back. */
    public void rememberWin(Referee referee, Position position, List<Point> line) {
        if (!isKeyed(referee, position)) {
            return;
        }
        List<StoredResult> results = new ArrayList<>();
        Position at = position;
        for (Thought rest = Valuations.proof(line, line.size());
                !rest.line().isEmpty();
                rest = Valuations.after(rest)) {
            results.add(stored(referee, at, StoredResult.SOLVER, rest));
            at = at.after(Move.at(at.toMove(), Valuations.move(rest)));
        }
        storage.put(results);
        backUp(referee, position, StoredResult.SOLVER);
    }

    /** Keeps a strict proof of this one position, and carries nothing back. */
    public void note(Referee referee, Position position, Thought proof) {
        if (isKeyed(referee, position)) {
            storage.put(List.of(stored(referee, position, StoredResult.SOLVER, proof)));
        }
    }

    /** Proves what follows from the moves that are proved: of this position, and while that works, of those before it. */
    public void backUp(Referee referee, Position position, String source) {
        Optional<Position> at = Optional.of(position);
        while (at.isPresent() && settle(referee, at.get(), source)) {
            at = at.get().previous();
        }
    }

    private boolean settle(Referee referee, Position position, String source) {
        Recollection known = recall(referee, position, source);
        Optional<Thought> proof = known.proof().or(() -> lossOfEveryMove(referee, position, known));
        proof.filter(found -> !known.own().map(Thought::winIn).equals(Optional.of(found.winIn())))
                .ifPresent(found -> storage.put(List.of(stored(referee, position, source, found))));
        return proof.isPresent();
    }

    /** Each move must be known to lose, or else leave the other side a win by fours. */
    private Optional<Thought> lossOfEveryMove(Referee referee, Position position, Recollection known) {
        List<Thought> losses = known.moves().stream().filter(Valuations::isLoss).toList();
        if (losses.isEmpty()) {
            return Optional.empty();
        }
        Set<Point> open = new HashSet<>(lawfulMoves(referee, position));
        losses.forEach(loss -> open.remove(Valuations.move(loss)));
        if (open.isEmpty()) {
            return Optional.of(losses.get(0));
        }
        AtomicInteger polls = new AtomicInteger();
        return solver.get()
                .map(found -> found.defences(
                        referee.rules(), position, Solver.Means.FOURS, () -> polls.incrementAndGet() > SOLVER_POLLS))
                .filter(replies -> replies.threat().isWin()
                        && Stream.of(replies.defences(), replies.delays(), replies.unknown())
                                .allMatch(points -> Collections.disjoint(points, open)))
                .map(replies -> Valuations.proof(
                        losses.get(0).line(),
                        -Math.max(
                                Valuations.plies(losses.get(0)),
                                replies.threat().line().size() + 1)));
    }

    private static Thought mostStubborn(Thought loss, Recollection known) {
        return Stream.concat(Stream.of(loss), known.moves().stream().filter(Valuations::isLoss))
                .min(Valuations.BEST_FIRST)
                .orElseThrow();
    }

    private Map<Long, StoredResult> find(Stream<PositionKey> keys, String source) {
        boolean withSolver = !source.equals(StoredResult.IMPORTED);
        return storage.find(keys.map(PositionKey::hash).collect(Collectors.toSet())).stream()
                .filter(result -> result.source().equals(source)
                        || (withSolver && result.source().equals(StoredResult.SOLVER)))
                .collect(Collectors.toMap(
                        StoredResult::position,
                        result -> result,
                        BinaryOperator.maxBy(Comparator.comparingInt(StoredResult::weight))));
    }

    private static Optional<Thought> read(Map<Long, StoredResult> known, PositionKey key, Position near) {
        return Optional.ofNullable(known.get(key.hash()))
                .map(result -> Valuations.turned(
                        result.thought(), key.symmetry().inverse(), near.board().size()));
    }

    private static StoredResult stored(Referee referee, Position position, String source, Thought thought) {
        PositionKey key = PositionKey.of(referee.rules().id(), position);
        return new StoredResult(
                key.hash(),
                source,
                Valuations.turned(thought, key.symmetry(), position.board().size()));
    }

    private static boolean isWorthKeeping(Thought line) {
        boolean valued = line.winRate().isPresent() || line.score().isPresent();
        return line.winIn().isPresent() ? Valuations.plies(line) > 0 : valued && line.depth() >= LEAST_DEPTH;
    }

    private static boolean isKeyed(Referee referee, Position position) {
        return position.outcome().isEmpty() && FoulRules.of(referee.rules()).isPresent();
    }
}
