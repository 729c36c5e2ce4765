package gomoku.study.analysis;

import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.analysis.DistinctMoves;
import gomoku.api.analysis.StoredResult;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import gomoku.study.memory.Recollection;
import gomoku.study.memory.Valuations;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One question about a position, in the light of what is remembered: what is left to search, and the lines to show. */
final class SearchPlan {
    /** An AI sees a shorter loss at once, and searches best when it is left all its moves. */
    private static final int EVIDENT_LOSS = 6;

    private final RuleSet rules;
    private final Position position;
    private final Budget asked;
    private final Recollection known;
    private final List<Point> allowed;

    SearchPlan(RuleSet rules, Position position, Budget asked, Recollection known) {
        this.rules = rules;
        this.position = position;
        this.asked = asked;
        this.known = known;
        List<Point> vacant = position.board().vacantPoints();
        List<Point> wanted =
                vacant.stream().filter(asked.searchMoves()::contains).toList();
        allowed = wanted.isEmpty() ? vacant : wanted;
    }

    /** Whether the best line will stand for the position. */
    boolean isComplete() {
        return allowed.size() == position.board().vacantPoints().size();
    }

    /** Leaves out the moves that are known to lose, and spends no line on a mirror image. */
    Budget budget() {
        Set<Point> lost = known.moves().stream()
                .filter(move -> Valuations.isLoss(move) && Valuations.plies(move) > EVIDENT_LOSS)
                .map(Valuations::move)
                .collect(Collectors.toSet());
        List<Point> open =
                allowed.stream().filter(point -> !lost.contains(point)).toList();
        List<Point> moves = open.isEmpty() || lostIn().isPresent() ? allowed : open;
        List<Point> searched = asked.lines() > 1 ? DistinctMoves.of(rules, position, moves) : moves;
        Budget budget = asked.withLines(linesToSearch());
        return searched.size() == allowed.size() ? budget : budget.withSearchMoves(searched);
    }

    int linesToSearch() {
        return DistinctMoves.linesToSearch(rules, position, asked.lines());
    }

    /** The AI's lines and the remembered ones together, the best first. For each move the weightier counts. */
    List<Thought> merge(List<Thought> heard) {
        Map<Point, Thought> byMove = new LinkedHashMap<>();
        heard.stream()
                .filter(line -> !line.line().isEmpty())
                .forEach(line -> byMove.putIfAbsent(Valuations.move(line), line));
        int depth = heard.stream().mapToInt(Thought::depth).max().orElse(0);
        boolean answered = !byMove.isEmpty();
        Stream.concat(
                        known.moves().stream(),
                        known.proof().filter(proof -> !proof.line().isEmpty()).stream())
                .filter(line -> isStillTelling(line, depth, answered))
                .forEach(line -> byMove.merge(Valuations.move(line), line, SearchPlan::weightier));
        List<Thought> lines = byMove.values().stream()
                .filter(line -> allowed.contains(Valuations.move(line)))
                .map(this::knowingTheLoss)
                .sorted(Valuations.BEST_FIRST)
                .toList();
        List<Thought> ranked = new ArrayList<>();
        for (Thought line : Valuations.distinct(rules, position, lines)) {
            if (ranked.size() < asked.lines()) {
                ranked.add(Valuations.copy(line, line.line())
                        .rank(ranked.size() + 1)
                        .build());
            }
        }
        return List.copyOf(ranked);
    }

    /** An estimate is overtaken by any deeper search of the position. A loss alone would pass for the best move. */
    private boolean isStillTelling(Thought line, int searchedDepth, boolean answered) {
        if (line.winIn().isPresent()) {
            return Valuations.isWin(line) || answered || lostIn().isPresent();
        }
        // The lines of a search that was stopped may be a depth apart.
        return line.depth() > searchedDepth
                && line.depth() + 1 >= known.own().map(Thought::depth).orElse(0);
    }

    /** In a lost position every move loses, whatever a search that is still shallow says of it. */
    private Thought knowingTheLoss(Thought line) {
        return line.winIn().isPresent()
                ? line
                : lostIn().map(winIn -> Valuations.copy(line, List.of(Valuations.move(line)))
                                .winIn(winIn)
                                .winRate(0)
                                .build())
                        .orElse(line);
    }

    private Optional<Integer> lostIn() {
        return known.proof().filter(Valuations::isLoss).map(loss -> loss.winIn().getAsInt());
    }

    private static Thought weightier(Thought fresh, Thought remembered) {
        return StoredResult.weight(remembered) > StoredResult.weight(fresh) ? remembered : fresh;
    }
}
