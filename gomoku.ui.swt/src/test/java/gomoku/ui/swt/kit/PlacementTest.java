package gomoku.ui.swt.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static final Rectangle LAPTOP = new Rectangle(0, 30, 1024, 670);
    private static final Rectangle TO_THE_LEFT = new Rectangle(-1920, 0, 1920, 1080);

    @Test
    void aWindowStaysWhereItWasOnWhicheverScreen() {
        Rectangle place = Placement.parse("-1800,100,1100,900").orElseThrow();
        assertThat(Placement.fit(place, List.of(LAPTOP, TO_THE_LEFT))).isEqualTo(new Rectangle(-1800, 100, 1100, 900));
    }

    @Test
    void aWindowFromAScreenThatIsGoneShrinksOntoTheFirst() {
        assertThat(Placement.fit(new Rectangle(5000, 100, 1100, 900), List.of(LAPTOP, TO_THE_LEFT)))
                .isEqualTo(LAPTOP);
    }

    @Test
    void aWindowThatHangsOverTheEdgeIsPulledIn() {
        assertThat(Placement.fit(new Rectangle(500, 0, 800, 600), List.of(LAPTOP)))
                .isEqualTo(new Rectangle(224, 30, 800, 600));
    }

    @Test
    void aDamagedSettingCountsAsNone() {
        assertThat(List.of("", "1,2,3", "1,2,-3,4", "1,2,3,99999999999", "a,b,c,d"))
                .allMatch(text -> Placement.parse(text).isEmpty());
    }
}
