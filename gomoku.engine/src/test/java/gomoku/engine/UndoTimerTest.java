package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Outcome;
import gomoku.api.clock.Clocks;
import gomoku.api.clock.Durations;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import gomoku.api.timer.TimedTurn;
import gomoku.api.timer.TurnEvent;
import gomoku.api.timer.UndoTimer;
import gomoku.testkit.Await;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class UndoTimerTest extends EngineFixture {
    private static final Map<String, ?> FIRST = Map.of("service.id", 1L, "service.ranking", 10);
    private static final Map<String, ?> BETTER = Map.of("service.id", 2L, "service.ranking", 20);

    /** The first five seconds of each turn are free. */
    private static final class Delay implements UndoTimer {
        @Override
        public Duration allowance(TimedTurn turn) {
            return UndoTimer.super.allowance(turn).plusSeconds(5);
        }

        @Override
        public Clocks charge(TimedTurn turn, Duration spent, boolean handsOver) {
            Duration late = spent.minusSeconds(5);
            return UndoTimer.super.charge(turn, late.isNegative() ? Duration.ZERO : late, handsOver);
        }
    }

    @Test
    void aListenerHearsEveryTurnClockAndTakeBackInOrder() {
        List<TurnEvent> events = new CopyOnWriteArrayList<>();
        engine.undoTimer().subscribe(event -> {
            throw new IllegalStateException("expected");
        });
        engine.undoTimer().subscribe(events::add);
        Game game = start(against("puppet").timeControl(clock("60s")));
        time.advance("10s");
        play(game, "h8");
        time.advance("3s");
        done(game.pause());
        done(game.resume());
        done(game.takeBack(Seat.FIRST));
        done(game.redo());
        done(game.resign(Seat.FIRST));
        game.close();
        Await.until(() -> events.get(events.size() - 1).kind() == TurnEvent.Kind.CLOSED);

        assertThat(events)
                .map(event -> event.kind()
                        + event.seat()
                                .map(seat -> " " + seat + " " + Durations.format(event.spent()))
                                .orElse("")
                        + " [" + moves(event.snapshot()) + "]")
                .containsExactly(
                        "OPENED []",
                        "CLOCK_STARTED FIRST 0s []",
                        "CLOCK_STOPPED FIRST 10s [h8]",
                        "PLAYED FIRST 10s [h8]",
                        "CLOCK_STARTED SECOND 0s [h8]",
                        "CLOCK_STOPPED SECOND 3s [h8]",
                        "CLOCK_STARTED SECOND 3s [h8]",
                        "CLOCK_STOPPED SECOND 3s []",
                        "TAKEN_BACK FIRST 0s []",
                        "CLOCK_STARTED FIRST 0s []",
                        "CLOCK_STOPPED FIRST 0s [h8]",
                        "REDONE [h8]",
                        "CLOCK_STARTED SECOND 0s [h8]",
                        "CLOCK_STOPPED SECOND 0s [h8]",
                        "OVER [h8]",
                        "CLOSED [h8]");
        assertThat(events).map(TurnEvent::gameId).containsOnly(events.get(0).gameId());
    }

    @Test
    void aSuppliedServiceTimesTheNextTurnsAndLeavesTheRunningClockAlone() {
        Game game = start(twoPeople().timeControl(clock("60s")));
        time.advance("10s");
        engine.undoTimer().addSupplied(new Delay(), FIRST);
        assertThat(clocks(game.snapshot())).isEqualTo("50s 1m");

        assertThat(clocks(play(game, "h8"))).isEqualTo("1m 65s");
        time.advance("3s");
        done(game.pause());
        done(game.resume());
        time.advance("4s");
        assertThat(play(game, "h9").record().clocks())
                .isEqualTo(new Clocks(Duration.ofSeconds(55), Duration.ofSeconds(58)));

        engine.undoTimer().removeSupplied(FIRST);
        time.advance("59s");
        assertThat(clocks(game.snapshot())).isEqualTo("1s 63s");
        time.advance("1s");
        assertThat(await(game, Snapshot.Status.OVER).outcome().map(Outcome::reason))
                .contains(Outcome.Reason.TIME);
    }

    @Test
    void aSuppliedServiceMayRefuseATakeBackOrKeepTheTimeThatWasUsed() {
        engine.undoTimer()
                .addSupplied(
                        new UndoTimer() {
                            @Override
                            public Ruling<Clocks> takeBack(TimedTurn turn, GameRecord target) {
                                return target.head() == 0
                                        ? Ruling.refused("The opening stands.")
                                        : Ruling.accepted(turn.clocks());
                            }
                        },
                        FIRST);
        Game game = start(against("puppet").timeControl(clock("60s")));
        play(game, "h8");
        Puppet.Call call = puppet.nextCall();

        assertRefused(game.takeBack(Seat.FIRST), "The opening stands.");
        assertThat(call.turn().isStopped()).isFalse();
        call.answer("a1");
        awaitMoves(game, "h8 a1");
        time.advance("10s");
        play(game, "h9");
        time.advance("7s");
        assertThat(clocks(done(game.takeBack(Seat.FIRST)))).isEqualTo("50s 53s");
    }

    @Test
    void aServiceThatThrowsIsNamedOnceAndTheNextInRankAnswers() {
        engine.undoTimer().addSupplied(new Delay(), FIRST);
        engine.undoTimer()
                .addSupplied(
                        new UndoTimer() {
                            @Override
                            public Clocks charge(TimedTurn turn, Duration spent, boolean handsOver) {
                                throw new NoClassDefFoundError("my/Helper");
                            }
                        },
                        BETTER);
        Game game = start(twoPeople().timeControl(clock("60s")));
        assertThat(clocks(game.snapshot())).isEqualTo("1m 1m");
        time.advance("10s");

        assertThat(clocks(play(game, "h8 h9"))).isEqualTo("1m 65s");
        assertThat(problems).singleElement().asString().contains("undo/timer service", "my/Helper", "set aside");
    }

    @Test
    void timesThatNoFileCanHoldAreBroughtIntoRange() {
        engine.undoTimer()
                .addSupplied(
                        new UndoTimer() {
                            @Override
                            public Clocks charge(TimedTurn turn, Duration spent, boolean handsOver) {
                                return new Clocks(Duration.ofSeconds(-1), Duration.ofSeconds(Long.MAX_VALUE));
                            }
                        },
                        FIRST);

        assertThat(play(start(twoPeople().timeControl(clock("60s"))), "h8")
                        .record()
                        .clocks())
                .isEqualTo(new Clocks(Duration.ZERO, Duration.ofDays(10_000)));
    }

    @Test
    void aServiceWhoseRankingIsNoIntegerIsNotUsedAndItsAuthorIsTold() {
        engine.undoTimer().addSupplied(new Delay(), Map.of("service.id", 1L, "service.ranking", "10"));

        assertThat(clocks(start(twoPeople().timeControl(clock("60s"))).snapshot()))
                .isEqualTo("1m 1m");
        assertThat(problems).singleElement().asString().contains("service.ranking");
    }
}
