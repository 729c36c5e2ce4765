package gomoku.ai.minimax.negotiation;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.negotiation.Survey.RatedMove;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.analysis.DistinctMoves;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import java.util.Comparator;
import java.util.List;

/** Makes {@link Survey}s: from the book, unless a search can be afforded that goes well beyond it. */
final class Surveyor {
    /** Points further than this from every stone are not among the best dozen. */
    private static final int REACH = 3;

    private final RuleSet rules;
    private final Searcher searcher;
    private final BookSurveys book;
    private final Effort effort;

    Surveyor(RuleSet rules, Searcher searcher, BookSurveys book, Effort effort) {
        this.rules = rules;
        this.searcher = searcher;
        this.book = book;
        this.effort = effort;
    }

    BookSurveys book() {
        return book;
    }

    /** All that is needed to judge the position at that stage, for no more than so many nodes. */
    Survey survey(Position position, Stage stage, long nodes) {
        int offers = stage.offers();
        if (offers > 0) {
            return ranking(position, position.board().vacantPoints(), offers, nodes);
        }
        return book.recall(position)
                .filter(known -> known.nodes() >= nodes
                        || (stage.addsStones() && !known.moves().isEmpty()))
                .orElseGet(() -> {
                    PvLine best = searcher.search(position, effort.request().nodes(nodes))
                            .get(0);
                    Appraisal appraisal = Appraisal.of(position.toMove(), best.score(), best.nodes());
                    return new Survey(position, appraisal, best.nodes(), List.of(), false);
                });
    }

    /** At least so many of the best distinct moves among the allowed points, if there are that many. */
    Survey ranking(Position position, List<Point> allowed, int count, long nodes) {
        return book.recall(position)
                .filter(known -> known.ranked() && known.nodes() >= nodes)
                .filter(known -> known.moves().stream()
                                .filter(move -> allowed.contains(move.point()))
                                .count()
                        >= count)
                .orElseGet(() -> search(position, allowed, count, nodes));
    }

    private Survey search(Position position, List<Point> allowed, int count, long nodes) {
        List<Point> near = DistinctMoves.ranked(rules, position, Nearness.within(REACH, position.board(), allowed));
        List<Point> among = near.size() >= count ? near : allowed;
        List<PvLine> lines = searcher.search(
                position, effort.request().nodes(nodes).among(among).lines(count));
        long spent = lines.get(0).nodes();
        List<RatedMove> moves = lines.stream()
                .sorted(Comparator.comparingInt(line -> -line.score()))
                .map(line -> new RatedMove(
                        Cells.point(line.move()), Appraisal.of(position.toMove(), line.score(), spent / count)))
                .toList();
        return new Survey(position, moves.get(0).appraisal(), spent, moves, true);
    }
}
