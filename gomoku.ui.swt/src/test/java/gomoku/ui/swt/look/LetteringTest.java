package gomoku.ui.swt.look;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LetteringTest {
    @Test
    void aKeyIsUnderlinedAtTheStartOfAWordIfItCanBe() {
        assertThat(Lettering.label("Save as…", 'a')).isEqualTo("Save &as…");
        assertThat(Lettering.label("Open", 'o')).isEqualTo("&Open");
        assertThat(Lettering.label("Resign", 'g')).isEqualTo("Resi&gn");
    }

    @Test
    void aKeyThatTheLabelLacksFollowsItInBrackets() {
        assertThat(Lettering.label("保存", 's')).isEqualTo("保存(&S)");
        assertThat(Lettering.label("打开…", 'o')).isEqualTo("打开(&O)…");
    }

    @Test
    void aNamesOwnAmpersandStaysText() {
        assertThat(Lettering.label("Tom & Jerry", 'j')).isEqualTo("Tom && &Jerry");
    }
}
