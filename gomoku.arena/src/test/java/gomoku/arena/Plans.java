package gomoku.arena;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.clock.TimeControl;
import gomoku.api.format.MoveList;
import gomoku.arena.plan.Entrant;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.OpeningSuite;
import gomoku.arena.plan.Plan;
import gomoku.arena.plan.Schedule;
import gomoku.arena.results.PlayedGame;
import gomoku.arena.results.TimeUsed;
import gomoku.arena.stats.Sprt;
import gomoku.testkit.Await;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Small plans and made-up games. */
public final class Plans {
    /** A small board for short games, and a move time that no test player needs, even on a busy machine. */
    public static final MatchConditions QUICK = conditions("freestyle", 9, Optional.empty(), OptionalInt.empty());

    private Plans() {}

    public static MatchConditions conditions(String rule, int size, Optional<String> protocol, OptionalInt maxMoves) {
        return new MatchConditions(
                rule,
                size,
                protocol,
                Optional.of(Duration.ofMillis(200)),
                TimeControl.UNTIMED,
                Await.PATIENCE,
                1,
                maxMoves);
    }

    public static List<Entrant> entrants(String... ids) {
        return Entrant.withDistinctNames(
                Stream.of(ids).map(id -> new Entrant(id, id)).toList());
    }

    public static Plan of(int games, String... ids) {
        return of(games, QUICK, OpeningSuite.NONE, ids);
    }

    public static Plan of(int games, MatchConditions conditions, OpeningSuite openings, String... ids) {
        return new Plan(entrants(ids), false, games, conditions, openings, 7, Optional.empty());
    }

    public static Plan sequential(int games, String test, String... ids) {
        return new Plan(
                entrants(ids),
                false,
                games,
                QUICK,
                OpeningSuite.NONE,
                7,
                Optional.of(Sprt.parse(test).value()));
    }

    public static List<Point> points(String moves) {
        return MoveList.parse(moves).value().stream()
                .flatMap(action -> action.point().stream())
                .toList();
    }

    /** The game with this number, in which the first seat spent 3 ms on two moves and the second 5 ms on one. */
    public static PlayedGame game(Plan plan, int number, String moves, Outcome outcome) {
        return new PlayedGame(
                new Schedule(plan).fixture(number),
                MoveList.parse(moves).value(),
                0,
                outcome,
                new TimeUsed(2, 3),
                new TimeUsed(1, 5));
    }

    public static PlayedGame wonBy(Colour winner, Plan plan, int number) {
        return game(plan, number, "e5 e6 f5", Outcome.win(winner, Outcome.Reason.LINE, "five in a row"));
    }
}
