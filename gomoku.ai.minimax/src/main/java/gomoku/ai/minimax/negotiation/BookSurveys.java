package gomoku.ai.minimax.negotiation;

import gomoku.ai.minimax.book.BookEntry;
import gomoku.ai.minimax.book.PositionBook;
import gomoku.ai.minimax.book.PositionBook.KnownMove;
import gomoku.ai.minimax.negotiation.Survey.RatedMove;
import gomoku.api.analysis.DistinctMoves;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What one player knows of the book. It is kept, since each of the first decisions looks through most of the book again. */
public final class BookSurveys {
    /** The book's nodes went where they matter, so a search needs so many times as many to be worth more. */
    private static final long WEIGHT = 2;

    private final PositionBook book;
    private final RuleSet rules;
    private final int mostStones;
    private final Map<Position, Survey> surveys = new HashMap<>();

    /** @param mostStones the player knows the positions of up to so many stones */
    public BookSurveys(PositionBook book, RuleSet rules, int mostStones) {
        this.book = book;
        this.rules = rules;
        this.mostStones = mostStones;
    }

    Optional<Survey> recall(Position position) {
        if (position.board().stoneCount() > mostStones) {
            return Optional.empty();
        }
        return Optional.ofNullable(surveys.computeIfAbsent(
                position,
                at -> book.find(rules.id(), at).map(entry -> survey(at, entry)).orElse(null)));
    }

    /** The moves that lead to a known position, mirror images too, the best first. */
    List<Point> points(Position position) {
        return moves(position).stream().map(KnownMove::point).toList();
    }

    private List<KnownMove> moves(Position position) {
        return position.board().stoneCount() < mostStones ? book.moves(rules.id(), position) : List.of();
    }

    private Survey survey(Position position, BookEntry entry) {
        List<KnownMove> known = moves(position);
        boolean ranked = entry.rankedMoves() > 0 && !known.isEmpty();
        Set<Point> distinct = new HashSet<>(DistinctMoves.ranked(
                rules, position, known.stream().map(KnownMove::point).toList()));
        List<RatedMove> moves = known.stream()
                .filter(move -> distinct.contains(move.point()))
                .limit(ranked ? entry.rankedMoves() : known.size())
                .map(move -> new RatedMove(move.point(), appraisal(move.entry())))
                .toList();
        return new Survey(position, appraisal(entry), WEIGHT * entry.nodes(), moves, ranked);
    }

    private static Appraisal appraisal(BookEntry entry) {
        return Appraisal.of(Colour.BLACK, entry.score(), entry.nodes());
    }
}
