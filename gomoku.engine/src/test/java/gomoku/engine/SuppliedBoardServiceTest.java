package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SuppliedBoardServiceTest extends EngineFixture {
    private static final Map<String, ?> FIRST = Map.of("service.id", 1L, "service.ranking", 10);
    private static final Map<String, ?> BETTER = Map.of("service.id", 2L, "service.ranking", Integer.MAX_VALUE);

    /** Wraps the service that every consumer gets, and has its own answer to a move on one point. */
    private BoardService answering(String point, Supplier<Ruling<?>> answer) {
        BoardService next = engine.boards();
        Action special = Action.place(Point.of(point));
        return new BoardService() {
            @Override
            public List<Integer> presetSizes() {
                return List.of(next.presetSizes().size(), 9, 99);
            }

            @Override
            public Ruling<Referee> referee(String ruleId, Optional<String> openingId, int size) {
                return next.referee(ruleId, openingId, size).map(inner -> (Referee) Proxy.newProxyInstance(
                        getClass().getClassLoader(), new Class<?>[] {Referee.class}, (self, method, arguments) -> {
                            if (arguments != null && List.of(arguments).contains(special)) {
                                return answer.get();
                            }
                            try {
                                return method.invoke(inner, arguments);
                            } catch (InvocationTargetException e) {
                                throw e.getCause();
                            }
                        }));
            }

            @Override
            public Referee plainReferee(int size) {
                return next.plainReferee(size);
            }
        };
    }

    private BoardService barring(String point) {
        return answering(point, () -> Ruling.refused(point + " is barred."));
    }

    private static String refusal(Referee referee, String point) {
        return referee.apply(referee.start(), Action.place(Point.of(point))).refusal();
    }

    @Test
    void wrappersStackByRankingAndARefereeThatIsKeptFollowsThem() {
        engine.boards().addSupplied(barring("a1"), FIRST);
        engine.boards().addSupplied(barring("b2"), BETTER);
        Referee referee = engine.boards().referee("freestyle", 15).value();
        assertThat(List.of(refusal(referee, "a1"), refusal(referee, "b2"), refusal(referee, "c3")))
                .containsExactly("a1 is barred.", "b2 is barred.", "");
        assertThat(engine.boards().presetSizes()).containsExactly(9);

        engine.boards().removeSupplied(FIRST);

        assertThat(List.of(refusal(referee, "a1"), refusal(referee, "b2"))).containsExactly("", "b2 is barred.");
    }

    @Test
    void anAiThinksOnUndisturbedWhileTheServiceComesAndGoes() {
        Game game = start(against("puppet").timeControl(clock("60s")));
        play(game, "h8");
        Puppet.Call call = puppet.nextCall();
        time.advance("7s");

        engine.boards().addSupplied(barring("a1"), FIRST);
        engine.boards().addSupplied(barring("b2"), BETTER);
        engine.boards().removeSupplied(FIRST);
        call.answer("c3");

        Snapshot answered = awaitMoves(game, "h8 c3");
        assertThat(clocks(answered)).isEqualTo("1m 53s");
        assertThat(puppet.created).hasValue(1);
        assertRefused(game.act(Seat.FIRST, answered.token(), Action.place(Point.of("b2"))), "b2 is barred.");
    }

    @Test
    void aGameWaitsWhileTheServiceDisagreesWithItsMoves() {
        Game game = start(twoPeople());
        play(game, "h8");

        engine.boards().addSupplied(barring("h8"), FIRST);
        assertThat(await(game, Snapshot.Status.SUSPENDED).problem().orElseThrow())
                .contains("h8 is barred.");

        engine.boards().removeSupplied(FIRST);
        assertThat(moves(play(game, "h9"))).isEqualTo("h8 h9");
    }

    @Test
    void aRefereeThatThrowsHasItsServiceSetAsideAndTheMoveStands() {
        Supplier<Ruling<?>> bug = () -> {
            throw new IllegalStateException("off by one");
        };
        engine.boards().addSupplied(answering("h9", bug), FIRST);

        assertThat(moves(play(start(twoPeople()), "h8 h9 h10"))).isEqualTo("h8 h9 h10");
        assertThat(problems).singleElement().asString().contains("board service", "off by one", "set aside");
        assertThat(engine.boards().presetSizes()).containsExactly(15, 19);
    }

    @Test
    void aCallersMistakeIsNotBlamedOnTheService() {
        engine.boards().addSupplied(barring("a1"), FIRST);

        assertThatNullPointerException().isThrownBy(() -> engine.boards().referee("freestyle", null, 15));

        assertThat(problems).isEmpty();
        assertThat(engine.boards().presetSizes()).containsExactly(9);
    }
}
