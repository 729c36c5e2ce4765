package gomoku.ui.swt.play;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.Reply;
import java.util.Comparator;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CasualPlayTest extends WithPlay {
    /** It plays up the first column, and so wins with its fifth stone. */
    private record Climber(String id, int strength) implements AiProvider {
        @Override
        public String name() {
            return "Climber " + strength;
        }

        @Override
        public OptionalInt rating() {
            return OptionalInt.of(50 * strength);
        }

        @Override
        public AiPlayer create(AiOptions options) {
            return turn -> turn.position().board().vacantPoints().stream()
                    .filter(point -> point.column() == 0)
                    .min(Comparator.comparingInt(Point::row))
                    .orElseThrow();
        }
    }

    @BeforeEach
    void seatTheMiddleLevel() {
        engine.add(new Climber("climber:1", 20), new Climber("climber:2", 30), new Climber("climber:3", 40));
        starter.begin(game -> game.player(Seat.SECOND, "climber:2").takeBackLimit(OptionalInt.of(1)));
    }

    @Test
    void aWinLeadsUpTheLadderAndGivesARating() {
        playAgainstIt("h8 i8 j8 k8 l8");
        assertThat(guidance().tone()).isEqualTo(Guidance.Tone.WON);
        assertThat(guidance().headline()).isEqualTo("You win!");
        advisers.progress().follow(session.ownSnapshot());
        await("the rating", () -> guidance().footnote().startsWith("Your first rating: 1"));

        press("Next level");
        assertThat(game().settings().player(Seat.SECOND)).isEqualTo("climber:3");
    }

    @Test
    void aLossLeadsDownIt() {
        playAgainstIt("h8 j8 l8 h10 j10");
        assertThat(guidance().tone()).isEqualTo(Guidance.Tone.LOST);
        assertThat(guidance().replies()).map(Reply::label).containsExactly("Rematch", "Easier level");

        press("Easier level");
        assertThat(game().settings().player(Seat.SECOND)).isEqualTo("climber:1");
    }

    @Test
    void theCoachHoldsAMoveBackOnceAndThatCountsAsHelp() {
        coach.setOn(true);
        playAgainstIt("h8 j8 l8 h10");
        advisers.coaching().act(game(), Action.place(Point.of("j10")));
        assertThat(guidance().headline()).isEqualTo("Watch out: four!");
        assertThat(advisers.coaching().overlays())
                .contains(Overlay.line(Point.of("a1"), Point.of("a4"), Overlay.Tone.BAD));
        assertThat(session.game().orElseThrow().snapshot().state().actionCount())
                .isEqualTo(8);

        press("Play j10 anyway");
        await("the end", () -> guidance().headline().equals("You lose"));
        advisers.progress().follow(session.ownSnapshot());
        await("the mark", () -> guidance().footnote().startsWith("With help"));
    }

    @Test
    void whatCannotBeUsedIsNotOfferedAndTheKeySaysWhy() {
        assertThat(actions().pause().isEnabled()).isFalse();
        playAgainstIt("h8 j8");
        actions().takeBack().action().run();
        await("the take-back", () -> game().state().actionCount() == 2);

        assertThat(actions().takeBack().isEnabled()).isFalse();
        assertThat(actions().takeBackByKey().isEnabled()).isTrue();
        actions().takeBackByKey().action().run();
        await("the reason", () -> message().contains("no take-backs left"));
    }

    private void playAgainstIt(String points) {
        for (String point : points.split(" ", -1)) {
            play(point);
            await(
                    "the answer",
                    () -> game().outcome().isPresent() || game().personToAct().isPresent());
        }
    }

    private void press(String label) {
        guidance().replies().stream()
                .filter(reply -> reply.label().equals(label))
                .findAny()
                .orElseThrow()
                .action()
                .run();
    }
}
