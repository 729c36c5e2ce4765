package gomoku.ui.swt.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.graphics.Color;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaletteTest {
    /** Level AA of the Web Content Accessibility Guidelines, for small text. */
    private static final double READABLE = 4.5;

    @AfterEach
    void restoreLight() {
        Palette.setDark(false);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyInkIsReadableOnEveryGround(boolean dark) {
        Palette.setDark(dark);
        List<Color> grounds = List.of(
                Palette.table(),
                Palette.paper(),
                Palette.card(),
                Palette.wash(),
                Palette.accentWash(),
                Palette.alarmWash());
        for (Color ink : List.of(Palette.ink(), Palette.faintInk(), Palette.accent(), Palette.alarm())) {
            assertThat(grounds)
                    .allSatisfy(ground -> assertThat(contrast(ink, ground))
                            .as("%s on %s", ink, ground)
                            .isGreaterThan(READABLE));
        }
        assertThat(contrast(Palette.onAccent(), Palette.accent())).isGreaterThan(READABLE);
    }

    private static double contrast(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(int channel) {
        double part = channel / 255.0;
        return part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
    }
}
