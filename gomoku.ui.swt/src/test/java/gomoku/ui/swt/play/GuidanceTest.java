package gomoku.ui.swt.play;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Subscription;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.SavedGame;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.ui.Reply;
import gomoku.rules.openings.Centre;
import gomoku.rules.openings.LongPro;
import gomoku.rules.openings.Pro;
import gomoku.rules.openings.Rif;
import gomoku.rules.openings.Soosyrv8;
import gomoku.rules.openings.Swap;
import gomoku.rules.openings.Swap1;
import gomoku.rules.openings.Swap2;
import gomoku.rules.openings.Taraguchi10;
import gomoku.rules.openings.Yamaguchi;
import gomoku.ui.swt.board.Rendering;
import gomoku.ui.swt.preferences.WindowOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GuidanceTest extends WithPlay {
    static List<OpeningProtocol> protocols() {
        return List.of(
                new Centre(),
                new Swap1(),
                new Swap(),
                new Swap2(),
                new Pro(),
                new LongPro(),
                new Rif(),
                new Yamaguchi(),
                new Soosyrv8(),
                new Taraguchi10());
    }

    @ParameterizedTest
    @MethodSource("protocols")
    void whatIsShownIsEnoughToGetThroughTheOpening(OpeningProtocol protocol) {
        engine.add(protocol);
        beginBetweenPeople(game ->
                game.rule(protocol.suits(renju, 15) ? "renju" : "freestyle").opening(Optional.of(protocol.id())));
        assertThat(game().settings().openingId()).contains(protocol.id());
        Random random = new Random(3);
        while (!game().decision().orElseThrow().isOrdinary()) {
            Snapshot before = game();
            assertThat(guidance().sentence())
                    .endsWith(before.decision().orElseThrow().prompt());
            List<Reply> buttons = guidance().replies();
            if (buttons.isEmpty()) {
                List<Point> points = scene().playable().stream().sorted().toList();
                Point point = points.get(random.nextInt(points.size()));
                session.act(
                        before,
                        before.decision()
                                .orElseThrow()
                                .actionAt(scene().board(), point)
                                .value());
            } else {
                buttons.get(random.nextInt(buttons.size())).action().run();
            }
            await("the next step", () -> game().token() > before.token());
        }
        assertThat(guidance().headline()).endsWith("to move");
        assertThat(scene().area()).isEmpty();
        assertThat(MoveRows.of(session.steps()).cells()).hasSize(game().state().actionCount());
    }

    @Test
    void theChooserIsToldTheNumberOfOffersAndBothPlayersOfTheSwap() {
        engine.add(new Yamaguchi());
        beginBetweenPeople(game -> game.rule("renju").opening(Optional.of("yamaguchi")));
        play("h8 h9 i9");
        guidance().replies().get(2).action().run();
        await("the number", () -> guidance().sentence().contains("Black must offer 3 fifth moves"));
        guidance().replies().get(1).action().run();
        await("the swap", () -> guidance().sentence().startsWith("The colours were swapped: Player 1 now has White."));
        play("g7");
        assertThat(guidance().sentence()).startsWith("The colours were swapped: Player 2 now has Black.");
    }

    @Test
    void aMoveRedrawsItsStoneTheLastMarkerAndNewFoulsOnly() {
        beginBetweenPeople(game -> game.rule("renju"));
        play("h8 a1 i8 a3 g9 a5 g10");
        Rendering before = scene();
        play("a7");
        assertThat(scene().changesSince(before)).contains(List.of(Point.of("a7"), Point.of("g8"), Point.of("g10")));
        engine.options().set(WindowOptions.COORDINATES, false);
        assertThat(scene().changesSince(before)).isEmpty();
    }

    @Test
    void theShadingOfProLeavesOutTheCentralSquareAndItsStones() {
        engine.add(new Pro());
        beginBetweenPeople(game -> game.opening(Optional.of("pro")));
        play("h8 h9");
        assertThat(scene().area()).hasSize(225 - 25).doesNotContain(Point.of("h8"), Point.of("h9"));
    }

    @Test
    void aSuspendedGameSaysWhyAndGoesOnWhenItsRulesAreBack() {
        beginBetweenPeople(game -> game.rule("renju"));
        play("h8");
        engine.remove(renju);
        await("the suspension", () -> guidance().headline().equals("Game suspended"));
        assertThat(guidance().sentence()).containsIgnoringCase("renju");
        assertThat(scene().playable()).isEmpty();
        assertThat(scene().board().stoneCount()).isEqualTo(1);
        engine.add(renju);
        await("the game", () -> guidance().headline().equals("White to move"));
    }

    @Test
    void resigningWaitsForConfirmationAndTheRematchKeepsTheScore() {
        beginBetweenPeople(UnaryOperator.identity());
        play("h8");
        List<Reply> asked = new ArrayList<>();
        actions().resign((text, reply) -> asked.add(reply)).action().run();
        assertThat(game().outcome()).isEmpty();
        asked.get(0).action().run();
        await("the end", () -> guidance().headline().equals("Black wins"));
        assertThat(guidance().sentence()).isEqualTo("White resigned.");

        guidance().replies().get(0).action().run();
        await("the offer", () -> game().proposal().isPresent());
        guidance().replies().get(0).action().run();
        await("the rematch", () -> game().gameNumber() == 2);
        assertThat(PlayerLine.of(game(), Colour.WHITE).status()).isEqualTo("White · score 1");
        assertThat(PlayerLine.of(game(), Colour.BLACK).status()).isEqualTo("Black · to play · score 0");
    }

    @Test
    void nobodyCanActInAWatchedGame() {
        beginBetweenPeople(UnaryOperator.identity());
        play("h8");
        try (Game other = engine.games().start(GameSettings.DEFAULT).value()) {
            Subscription watching = session.watch(other, "Round 1");
            assertThat(guidance().sentence()).isEqualTo("Round 1");
            assertThat(scene().board().stoneCount()).isZero();
            assertThat(scene().playable()).isEmpty();
            assertThat(actions().pause().isEnabled()).isFalse();
            watching.close();
            await("the own game", () -> scene().board().stoneCount() == 1);
        }
    }

    @Test
    void theOfferOfAnUnfinishedGameLapsesWithTheFirstMoveAndTheGameIsKept() {
        beginBetweenPeople(UnaryOperator.identity());
        play("h8 h9 i8");
        restart();
        await("the game to be let go", () -> !engine.autosaves().unfinished().isEmpty());
        recentGames.offerUnfinished();
        await("the offer", () -> guidance().headline().equals("Continue your last game?"));
        play("a1");
        assertThat(recentGames.offer()).isEmpty();
        List<SavedGame> listed = new ArrayList<>();
        recentGames.list(listed::addAll);
        await("the list", () -> !listed.isEmpty());
        assertThat(listed).anyMatch(game -> game.summary().contains("3 moves"));
    }
}
