package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Outcome;
import gomoku.api.game.Game;
import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.rules.Seat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProposalsTest extends EngineFixture {
    @Test
    void aTakeBackBetweenPeopleWaitsForConsent() {
        Game game = start(twoPeople());
        play(game, "h8 i9 j10 k11");
        Snapshot asked = done(game.takeBack(Seat.FIRST));
        Proposal request = asked.proposal().orElseThrow();

        assertThat(moves(asked)).isEqualTo("h8 i9 j10 k11");
        assertRefused(game.answer(Seat.FIRST, request, true), "other player");
        Snapshot back = done(game.answer(Seat.SECOND, request, true));
        assertThat(moves(back)).isEqualTo("h8 i9");
        assertThat(back.notice()).isEmpty();
        assertThat(moves(done(game.redo()))).isEqualTo("h8 i9 j10 k11");
    }

    @Test
    void anAcceptedDrawEndsTheGame() {
        Game game = start(twoPeople());
        Snapshot drawn = done(game.answer(Seat.SECOND, propose(game, Proposal.Kind.DRAW), true));

        assertThat(drawn.outcome().orElseThrow()).hasToString("Draw: the players agreed");
        assertThat(drawn.score(Seat.FIRST)).isEqualTo(0.5);
    }

    @Test
    void twoDrawOffersAreAnAgreement() {
        Game game = start(twoPeople());
        propose(game, Proposal.Kind.DRAW);

        assertThat(done(game.offerDraw(Seat.SECOND)).status()).isEqualTo(Status.OVER);
    }

    @ParameterizedTest
    @EnumSource(Proposal.Kind.class)
    void aRefusalChangesNothing(Proposal.Kind kind) {
        Game game = start(twoPeople());
        Proposal proposal = propose(game, kind);
        Snapshot before = game.snapshot();
        Snapshot after = done(game.answer(Seat.SECOND, proposal, false));

        assertThat(after.record()).isSameAs(before.record());
        assertThat(after.token()).isEqualTo(before.token());
        assertThat(after.proposal()).isEmpty();
        assertThat(after.notice().orElseThrow()).startsWith("White declined");
    }

    @ParameterizedTest
    @EnumSource(names = {"DRAW", "TAKE_BACK"})
    void anOfferThatIsOvertakenByAMoveLapses(Proposal.Kind kind) {
        Game game = start(twoPeople());
        Proposal proposal = propose(game, kind);
        Snapshot moved = play(game, "a1");

        assertThat(moved.proposal()).isEmpty();
        assertThat(moved.notice().orElseThrow()).contains("lapsed");
        assertRefused(game.answer(Seat.SECOND, proposal, true), "no longer stands");
    }

    @Test
    void aRematchOfferLapsesWhenTheEndingIsTakenBack() {
        Game game = start(twoPeople());
        Proposal rematch = propose(game, Proposal.Kind.REMATCH);
        Proposal takeBack = done(game.takeBack(Seat.FIRST)).proposal().orElseThrow();
        done(game.answer(Seat.SECOND, takeBack, true));

        assertRefused(game.answer(Seat.SECOND, rematch, true), "no longer stands");
    }

    @Test
    void aRematchExchangesColoursAndKeepsTheScore() {
        Game game = start(twoPeople().name(Seat.FIRST, "Ann").timeControl(clock("1m")));
        time.advance("10s");
        assertRefused(game.offerRematch(Seat.FIRST), "once this game is over");
        Proposal offer = propose(game, Proposal.Kind.REMATCH);
        long token = game.snapshot().token();
        Snapshot second = done(game.answer(Seat.SECOND, offer, true));

        assertThat(List.of(second.name(Seat.FIRST), second.name(Seat.SECOND))).containsExactly("Player 2", "Ann");
        assertThat(second.gameNumber()).isEqualTo(2);
        assertThat(second.token()).isGreaterThan(token);
        assertThat(clocks(second)).isEqualTo("1m 1m");
        Snapshot resigned = done(game.resign(Seat.FIRST));
        assertThat(resigned.outcome().orElseThrow()).hasToString("White wins: Black resigned");
        assertThat(List.of(resigned.score(Seat.FIRST), resigned.score(Seat.SECOND)))
                .containsExactly(0.0, 2.0);
    }

    @Test
    void theComputerAlwaysTakesARematchAndThenMovesFirst() {
        Game game = start(against("hasty"));
        play(game, "h8");
        done(game.takeBack(Seat.FIRST));
        done(game.resign(Seat.FIRST));
        done(game.offerRematch(Seat.FIRST));

        Snapshot next = awaitMoves(game, "a1");
        assertThat(next.name(Seat.FIRST)).isEqualTo("The hasty");
        assertThat(next.takeBacksLeft()).hasValue(5);
    }

    @Test
    void theComputerAnswersADrawOfferOnceInEachPosition() {
        Game game = start(against("puppet"));
        done(game.offerDraw(Seat.FIRST));
        await(game, now -> now.proposal().isEmpty());
        assertRefused(game.offerDraw(Seat.FIRST), "already been declined");

        play(game, "h8");
        puppet.nextCall().answer("a1");
        awaitMoves(game, "h8 a1");
        puppet.takesDraws = true;
        done(game.offerDraw(Seat.FIRST));
        assertThat(await(game, Status.OVER).outcome().orElseThrow().reason()).isEqualTo(Outcome.Reason.AGREEMENT);
    }

    @Test
    void aComputerThatIsInterruptedByAnOfferThinksAfresh() {
        Game game = start(against("puppet"));
        play(game, "h8");
        Puppet.Call cutShort = puppet.nextCall();
        done(game.offerDraw(Seat.FIRST));
        cutShort.answer("a1");
        puppet.nextCall().answer("h9");

        assertThat(awaitMoves(game, "h8 h9").proposal()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOfferLapsesWhenTheComputerCanNoLongerAnswer(boolean losesItsRules) {
        Game game = start(against("puppet").rule("renju"));
        play(game, "h8");
        // It is stuck in its move, so it has not got to the offer.
        puppet.nextCall();
        done(game.offerDraw(Seat.FIRST));

        engine.remove(losesItsRules ? renju : puppet);

        assertThat(await(game, now -> now.problem().isPresent()).proposal()).isEmpty();
    }

    private static Proposal propose(Game game, Proposal.Kind kind) {
        play(game, kind == Proposal.Kind.REMATCH ? BLACK_WINS : "h8 i9 j10");
        Snapshot asked = done(
                switch (kind) {
                    case DRAW -> game.offerDraw(Seat.FIRST);
                    case TAKE_BACK -> game.takeBack(Seat.FIRST);
                    case REMATCH -> game.offerRematch(Seat.FIRST);
                });
        return asked.proposal().orElseThrow();
    }
}
