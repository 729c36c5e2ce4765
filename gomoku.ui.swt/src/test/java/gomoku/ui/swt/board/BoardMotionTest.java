package gomoku.ui.swt.board;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BoardMotionTest {
    private long now;
    private final BoardMotion motion = new BoardMotion(() -> now);

    @Test
    void anInstantReplyLandsAfterTheMoveAndThenAllComesToRest() {
        motion.follow(after(), after("h8", "h9"));
        now = 100;
        assertThat(motion.landed(Point.of("h8"))).isStrictlyBetween(0.0, 1.0);
        assertThat(motion.landed(Point.of("h9"))).isZero();
        now = 500;
        assertThat(motion.nextFrame(List.of())).hasSize(2);
        assertThat(motion.landed(Point.of("h9"))).isOne();
        assertThat(motion.nextFrame(List.of())).isEmpty();
    }

    @Test
    void aJumpOrAStepBackShowsAtOnce() {
        motion.follow(after(), after("h8"));
        motion.follow(after("h8"), after("h8", "h9", "i8", "i9"));
        motion.follow(after("h8", "h9", "i8", "i9"), after("h8", "h9", "i8"));
        assertThat(motion.nextFrame(List.of())).isEmpty();
    }

    private static Rendering after(String... points) {
        Position position = Position.empty(15);
        for (String point : points) {
            position = position.after(new Move(position.toMove(), Optional.of(Point.of(point))));
        }
        return new Rendering(
                position, Optional.empty(), Map.of(), List.of(), List.of(), Map.of(), Set.of(), Set.of(), true);
    }
}
