package gomoku.ui.swt.board;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BoardLayoutProperties {
    @Property(tries = 200)
    void theBoardFitsItsRoomAndAClickOnAStoneHitsItsPoint(
            @ForAll @IntRange(min = 300, max = 4000) int width,
            @ForAll @IntRange(min = 300, max = 4000) int height,
            @ForAll @IntRange(min = 5, max = 25) int size,
            @ForAll boolean coordinates) {
        BoardLayout geometry = BoardLayout.fitting(width, height, size, coordinates);
        assertThat(geometry.pictureSide()).isLessThanOrEqualTo(Math.min(width, height));
        int reach = (geometry.cell() - 1) / 2;
        assertThat(Board.empty(size).vacantPoints())
                .allMatch(point -> geometry.pointAt(geometry.x(point) - reach, geometry.y(point) + reach)
                        .equals(Optional.of(point)));
        assertThat(geometry.pointAt(geometry.left() - geometry.cell(), geometry.top()))
                .isEmpty();
        assertThat(Board.empty(size).starPoints())
                .allMatch(Board.empty(size)::contains)
                .doesNotHaveDuplicates();
    }
}
