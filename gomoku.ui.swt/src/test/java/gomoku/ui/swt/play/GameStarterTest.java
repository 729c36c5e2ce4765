package gomoku.ui.swt.play;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.rules.openings.Rif;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class GameStarterTest extends WithPlay {
    @Test
    void theConditionsThatTheUserChoseComeBack() {
        GameSettings chosen = GameSettings.builder()
                .rule("renju")
                .size(19)
                .name(Seat.FIRST, "小明 & co")
                .player(Seat.SECOND, "blocker")
                .timeControl(TimeControl.parse("5m+3s,30s/move").value())
                .thinkingTime(Optional.of(Duration.ofMillis(250)))
                .takeBackLimit(OptionalInt.empty())
                .build();
        assertThat(starter.start(chosen)).isEmpty();
        restart();
        GameSettings back = game().settings();
        assertThat(List.of(back.ruleId(), back.size(), back.name(Seat.FIRST), back.player(Seat.SECOND)))
                .isEqualTo(List.of("renju", 19, "小明 & co", "blocker"));
        assertThat(back.timeControl()).isEqualTo(chosen.timeControl());
        assertThat(back.thinkingTime()).isEqualTo(chosen.thinkingTime());
        assertThat(back.takeBackLimit()).isEmpty();
    }

    @Test
    void anAisOptionsAreRememberedForEachSeatWhileOthersPlayThere() {
        Map<String, String> values = Map.of("threads", "2", "book", "a=b 五");
        starter.begin(UnaryOperator.identity());
        starter.seat(Seat.SECOND, "blocker", values);
        starter.seat(Seat.SECOND, GameSettings.HUMAN);
        restart();

        starter.seat(Seat.SECOND, "blocker");
        restart();

        assertThat(game().settings().playerOptions(Seat.SECOND)).isEqualTo(values);
        assertThat(starter.playerOptions(Seat.FIRST, "blocker")).isEmpty();
    }

    @Test
    void anOptionOfTheCommandLineDoesNotOutlastItsRun() {
        starter.begin(game -> game.size(9));
        starter.startWith(game -> game.rule("renju"));
        assertThat(game().settings().size()).isEqualTo(9);
        restart();
        assertThat(game().settings().size()).isEqualTo(15);
        assertThat(game().settings().ruleId()).isEqualTo("renju");
    }

    @Test
    void anOpeningThatAChangeRulesOutIsNamedAndStaysAway() {
        engine.add(new Rif());
        starter.startWith(game -> game.rule("renju").opening(Optional.of("rif")));
        assertThat(message()).isEmpty();
        starter.startWith(game -> game.size(7));
        assertThat(message()).startsWith("Free opening stands in for RIF");
        starter.startWith(game -> game.size(15));
        assertThat(game().settings().openingId()).isEmpty();
    }

    @Test
    void whatIsMissingOrUnreadableGetsAStandIn() {
        Map.of(
                        "rule",
                        "gone",
                        "opening",
                        "gone",
                        "second.player",
                        "gone",
                        "size",
                        "99",
                        "clock",
                        "soon",
                        "takeBacks",
                        "-1")
                .forEach((key, value) -> engine.settings().put("window.game." + key, value));
        restart();
        GameSettings game = game().settings();
        assertThat(List.of(
                        game.ruleId(),
                        game.size(),
                        game.player(Seat.SECOND),
                        game.timeControl(),
                        game.openingId(),
                        game.takeBackLimit()))
                .isEqualTo(
                        List.of("freestyle", 15, "blocker", TimeControl.UNTIMED, Optional.empty(), OptionalInt.of(5)));
    }

    @Test
    void aComputerWithBlackWaitsUntilTheOfferOfTheLastGameIsAnswered() {
        starter.begin(UnaryOperator.identity());
        starter.startWith(game -> game.player(Seat.FIRST, "blocker")
                .player(Seat.SECOND, GameSettings.HUMAN)
                .timeControl(TimeControl.parse("5m").value()));
        await("the first move", () -> game().personToAct().isPresent());
        play("a1");
        await("the reply", () -> game().state().actionCount() == 3);

        for (int start = 0; start < 2; start++) {
            restart();
            recentGames.offerUnfinished();
            await(
                    "the offer",
                    () -> recentGames.offer().isPresent() && !game().settings().isHuman(Seat.FIRST));
            assertThat(recentGames.offer().orElseThrow().summary()).contains("3 moves");
            assertThat(game().runningClock()).isEmpty();
            assertThat(game().state().actionCount()).isZero();
        }

        recentGames.answerOffer(false);
        await("the computer's move", () -> game().state().actionCount() == 1);
    }
}
