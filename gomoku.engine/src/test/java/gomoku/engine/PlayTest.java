package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.format.MoveList;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.Seat;
import gomoku.testkit.Await;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest extends EngineFixture {
    @Test
    void aLineEndsTheGameAndIsNamed() {
        Game game = start(twoPeople());
        Snapshot end = play(game, BLACK_WINS);

        assertThat(end.outcome().orElseThrow()).hasToString("Black wins: five in a row");
        assertThat(end.record().result()).isEqualTo(end.outcome());
        assertThat(end.decision()).isEmpty();
        assertRefused(game.act(Seat.SECOND, end.token(), Action.place(Point.of("a5"))), "over");
    }

    @ParameterizedTest
    @CsvSource({
        "SECOND,h8,occupied",
        "SECOND,p1,off the 15x15",
        "SECOND,pass,pass",
        "SECOND,swap,not possible",
        "FIRST,a1,White's turn"
    })
    void anIllegalActionIsRefusedWithItsCauseAndChangesNothing(Seat seat, String action, String cause) {
        Game game = start(twoPeople());
        Snapshot before = play(game, "h8");

        assertRefused(game.act(seat, before.token(), Action.parse(action).orElseThrow()), cause);
        assertThat(game.snapshot()).isSameAs(before);
    }

    @Test
    void aClickOnAnOldSnapshotIsDropped() {
        Game game = start(against("hasty"));
        long old = game.snapshot().token();
        play(game, "h8");
        awaitMoves(game, "h8 a1");

        assertRefused(game.act(Seat.FIRST, old, Action.place(Point.of("h9"))), "moved on");
    }

    @Test
    void nobodyMovesForTheComputer() {
        Game game = start(against("puppet"));
        Snapshot thinking = play(game, "h8");

        assertRefused(game.act(Seat.SECOND, thinking.token(), Action.place(Point.of("h9"))), "computer");
    }

    @Test
    void renjuShowsItsFoulsAndTwoPassesDraw() {
        Game game = start(twoPeople().rule("renju"));
        Snapshot now = play(game, "f8 a1 g8 a3 h6 a5 h7 a7");

        assertThat(now.forbidden()).containsOnlyKeys(Point.of("h8"));
        assertThat(now.decision().orElseThrow().choices())
                .map(Decision.Choice::action)
                .containsExactly(Action.PASS);
        assertThat(play(game, "pass pass").outcome().orElseThrow().reason()).isEqualTo(Outcome.Reason.PASSES);
    }

    @Test
    void aGameThatCannotStartSaysWhy() {
        assertThat(refusalOf(twoPeople().rule("go"))).contains("\"go\"", "freestyle, renju, standard");
        assertThat(refusalOf(twoPeople().size(26))).contains("5 to 25");
        assertThat(refusalOf(twoPeople().size(5).opening(Optional.of("pie")))).contains("does not suit");
        assertThat(refusalOf(against("ghost"))).contains("ghost", "not installed");
    }

    @Test
    void newRulesTakeOverWhenTheMovesAreLegalUnderThem() {
        Game game = start(twoPeople());
        play(game, "f8 a1 g8 a3 h6 a5 h7 a7");

        assertThat(game.objectionTo("renju")).isEmpty();
        Snapshot changed = done(game.change(settings -> settings.rule("renju")));
        assertThat(changed.record().ruleId()).isEqualTo("renju");
        assertThat(changed.forbidden()).containsOnlyKeys(Point.of("h8"));
    }

    @ParameterizedTest
    @CsvSource({
        "freestyle, f8 a1 g8 a3 h6 a5 h7 a7 h8, renju, Move 9 (h8)",
        "standard, a8 a1 b8 a3 c8 a5 e8 c1 f8 c3 d8 c5, freestyle, Move 11 (d8)",
        "renju, h8 a1 h9 pass, freestyle, Move 4 (pass)"
    })
    void newRulesAreRefusedWithTheMoveThatTheyObjectTo(String rule, String moves, String other, String cause) {
        Game game = start(twoPeople().rule(rule));
        play(game, moves);

        assertThat(game.objectionTo(other).orElseThrow()).contains(cause);
        assertRefused(game.change(settings -> settings.rule(other)), cause);
        assertThat(game.snapshot().settings().ruleId()).isEqualTo(rule);
    }

    @Test
    void aGameWaitsForItsRulesAndGoesOnWhenTheyReturn() {
        Game game = start(twoPeople().rule("renju").timeControl(clock("1m")));
        play(game, "h8 i9");
        engine.remove(renju);

        Snapshot suspended = await(game, Status.SUSPENDED);
        time.advance("1h");
        assertThat(suspended.problem().orElseThrow()).contains("renju");
        assertThat(moves(suspended)).isEqualTo("h8 i9");
        assertRefused(game.takeBack(Seat.FIRST), "renju");

        engine.add(renju);
        assertThat(clocks(play(game, "j10"))).isEqualTo("1m 1m");
    }

    @Test
    void aRecordOpensAtItsHeadAndCanBePlayedForwards() {
        GameRecord record = GameRecord.builder(19, "standard")
                .name(Seat.FIRST, "小明")
                .actions(MoveList.parse("h8 i9 j10").value())
                .head(1)
                .build();
        Game game = engine.games().open(record, GameSettings.DEFAULT).value();

        assertThat(game.snapshot().name(Seat.FIRST)).isEqualTo("小明");
        assertThat(game.snapshot().settings().size()).isEqualTo(19);
        assertThat(moves(done(game.redo()))).isEqualTo("h8 i9");
    }

    @Test
    void aRecordWithAnIllegalMoveIsRefusedButOneWithUnknownRulesIsShown() {
        List<Action> twice = MoveList.parse("h8 i9 h8").value();

        assertThat(engine.games()
                        .open(GameRecord.builder(15, "freestyle").actions(twice).build(), GameSettings.DEFAULT)
                        .refusal())
                .contains("Move 3 (h8)", "occupied");
        Game shown = engine.games()
                .open(GameRecord.builder(15, "captures").actions(twice).build(), GameSettings.DEFAULT)
                .value();
        assertThat(shown.snapshot().status()).isEqualTo(Status.SUSPENDED);
        assertThat(moves(shown.snapshot())).isEqualTo("h8 i9 h8");
    }

    @Test
    void aListenerThatThrowsHarmsNobodyElse() {
        Game game = start(twoPeople());
        List<String> heard = new CopyOnWriteArrayList<>();
        game.subscribe(snapshot -> {
            throw new IllegalStateException("a listener's bug");
        });
        game.subscribe(snapshot -> heard.add(moves(snapshot)));
        play(game, "h8 i9");

        assertThat(heard).containsExactly("", "h8", "h8 i9");
    }

    @Test
    void aClosedGameRefusesRequestsAndEndsItsPlayers() {
        Game game = start(against("puppet"));
        Await.until(() -> puppet.created.get() == 1);
        game.close();

        assertRefused(game.pause(), "closed");
        Await.until(() -> puppet.closed.get() == 1);
    }

    private String refusalOf(GameSettings.Builder settings) {
        return engine.games().start(settings.build()).refusal();
    }
}
