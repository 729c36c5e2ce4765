package gomoku.ui.swt.kit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LabelsTest {
    @Test
    void aKeyIsUnderlinedAtTheStartOfAWordIfItCanBe() {
        assertThat(Labels.label("Save as…", 'a')).isEqualTo("Save &as…");
        assertThat(Labels.label("Open", 'o')).isEqualTo("&Open");
        assertThat(Labels.label("Resign", 'g')).isEqualTo("Resi&gn");
    }

    @Test
    void aKeyThatTheLabelLacksFollowsItInBrackets() {
        assertThat(Labels.label("保存", 's')).isEqualTo("保存(&S)");
        assertThat(Labels.label("打开…", 'o')).isEqualTo("打开(&O)…");
    }

    @Test
    void aNamesOwnAmpersandStaysText() {
        assertThat(Labels.label("Tom & Jerry", 'j')).isEqualTo("Tom && &Jerry");
    }
}
