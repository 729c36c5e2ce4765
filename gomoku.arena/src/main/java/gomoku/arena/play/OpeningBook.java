package gomoku.arena.play;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.rules.Referee;
import gomoku.arena.openings.OpeningGenerator;
import gomoku.arena.plan.Plan;
import gomoku.arena.plan.Schedule;
import gomoku.arena.results.PlayedGame;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Gives all games of a round one opening. A generated one is kept only until its round is complete. */
final class OpeningBook {
    private record Round(List<Point> opening, int played) {}

    private final Plan plan;
    private final Schedule schedule;
    private final Arena arena;
    private final Map<Integer, Round> unfinished = new ConcurrentHashMap<>();
    private @Nullable OpeningGenerator generator;

    OpeningBook(Plan plan, Arena arena) {
        this.plan = plan;
        this.arena = arena;
        schedule = new Schedule(plan);
    }

    Ruling<List<Point>> opening(int round) throws InterruptedException {
        List<List<Point>> listed = plan.openings().listed();
        return switch (plan.openings().source()) {
            case NONE -> Ruling.accepted(List.of());
            case LIST -> Ruling.accepted(listed.get(round % listed.size()));
            case BALANCED -> balanced(round);
        };
    }

    /** A stored game fixes its round's opening, so that a pair is still a pair if another AI is installed later. */
    void played(PlayedGame game) {
        int round = game.fixture().round();
        unfinished.compute(round, (key, known) -> {
            int played = known == null ? 1 : known.played + 1;
            return played == schedule.gamesIn(round) ? null : new Round(game.opening(), played);
        });
    }

    private synchronized Ruling<List<Point>> balanced(int round) throws InterruptedException {
        Round known = unfinished.get(round);
        if (known != null) {
            return Ruling.accepted(known.opening);
        }
        Ruling<Referee> referee = arena.referee(plan.conditions());
        if (referee.isRefused()) {
            return Ruling.refused(referee.refusal());
        }
        if (generator == null) {
            generator = new OpeningGenerator(arena.evaluator(plan.conditions()));
        }
        List<Point> opening = generator.generate(referee.value(), plan.openingSeed(round));
        unfinished.put(round, new Round(opening, 0));
        return Ruling.accepted(opening);
    }
}
