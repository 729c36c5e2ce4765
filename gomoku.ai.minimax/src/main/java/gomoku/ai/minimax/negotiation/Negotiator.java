package gomoku.ai.minimax.negotiation;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.ai.Turn;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** One player's part in an opening protocol. It knows none by name. */
public final class Negotiator {
    /** Even full strength proposes any position that is nearly as level as the best, so that its games differ. */
    private static final int VARIETY = Evaluation.UNIT / 10;

    /** For so much noise, a player considers one more move for its offers than it needs. */
    private static final int NOISE_PER_SPARE_OFFER = 100;

    /** All the offers for one stone, in the order in which they will be made. */
    private record OfferPlan(Position position, List<Point> points) {}

    private final Searcher searcher;
    private final BookSurveys book;
    private Optional<OfferPlan> plan = Optional.empty();

    public Negotiator(Searcher searcher, BookSurveys book) {
        this.book = book;
        this.searcher = searcher;
    }

    /** The answer, or none if there is nothing to bargain for, and the book does not know the strongest move. */
    public Optional<Action> answer(Turn turn, Effort effort, Random random) {
        Stage stage = StageReader.read(turn.referee(), turn.state());
        var surveyor = new Surveyor(turn.rules(), searcher, book, effort);
        if (stage instanceof Stage.Choosing choosing) {
            return Optional.of(choose(choosing, turn.position(), surveyor, effort, random));
        }
        if (stage instanceof Stage.Offering offering) {
            return offer(offering.count(), turn, surveyor, effort, random).map(Action::offer);
        }
        Action.Kind kind = turn.decision().pointKind().orElse(Action.Kind.PLACE);
        if (stage instanceof Stage.Placing placing
                && (placing.bargains() || placing.placer() != turn.position().toMove() || kind == Action.Kind.PICK)) {
            int noise = Math.max(effort.noise(), kind == Action.Kind.PICK ? 0 : VARIETY);
            return new PlacementSearch(turn, placing, surveyor, effort, random)
                    .best(kind, noise)
                    .map(point -> Action.at(kind, point));
        }
        return prepared(turn, effort).map(Action::place);
    }

    /** The book's best move, unless a search can be afforded that goes well beyond it. */
    private Optional<Point> prepared(Turn turn, Effort effort) {
        return book.recall(turn.position())
                .filter(known -> known.ranked() && known.nodes() >= effort.nodes(1))
                .map(known -> known.moves().get(0).point())
                .filter(turn.allowedPoints()::contains);
    }

    private static Action choose(
            Stage.Choosing stage, Position position, Surveyor surveyor, Effort effort, Random random) {
        Survey survey = surveyor.survey(position, stage, effort.nodes(1));
        var lookahead = new Lookahead(surveyor.book(), effort);
        var values = new IdentityHashMap<Stage, Integer>();
        Map<Action, Integer> options = new LinkedHashMap<>();
        stage.options().forEach((action, next) -> {
            int value = values.computeIfAbsent(
                    next, key -> lookahead.value(next, survey).scoreFor(stage.chooser()));
            options.put(action, action.equals(Action.SWAP) ? -value : value);
        });
        return best(options, 1, effort, random).get(0);
    }

    /** One search ranks all offers. They are then made in random order, which tells the opponent nothing. */
    private Optional<Point> offer(int left, Turn turn, Surveyor surveyor, Effort effort, Random random) {
        Position position = turn.position();
        List<Point> allowed = turn.decision().allowedPoints(position.board());
        List<Point> points = plan.filter(made -> made.position().equals(position))
                .map(made -> made.points().stream().filter(allowed::contains).toList())
                .orElse(List.of());
        if (points.size() != left) {
            int count = left + effort.noise() / NOISE_PER_SPARE_OFFER;
            Map<Point, Integer> scores = new LinkedHashMap<>();
            surveyor.ranking(position, allowed, count, effort.nodes(1)).moves().stream()
                    .filter(move -> allowed.contains(move.point()))
                    .forEach(move -> scores.put(move.point(), move.appraisal().scoreFor(position.toMove())));
            points = new ArrayList<>(best(scores, left, effort, random));
            Collections.shuffle(points, random);
            plan = Optional.of(new OfferPlan(position, points));
        }
        return points.stream().findFirst();
    }

    /** Those that seem best to a player who misjudges each score a little. */
    private static <T> List<T> best(Map<T, Integer> scores, int count, Effort effort, Random random) {
        Map<T, Integer> seen = new LinkedHashMap<>(scores);
        seen.replaceAll((option, score) -> score + random.nextInt(effort.noise() + 1));
        return seen.entrySet().stream()
                .sorted(Collections.reverseOrder(Map.Entry.comparingByValue()))
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }
}
