package gomoku.study.threats;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.study.WithStudy;
import gomoku.study.notebook.Notebook;
import gomoku.support.play.Threats;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreatsTest extends WithStudy {
    private BoardThreats shown;

    @BeforeEach
    void followTheCursor() {
        shown = new BoardThreats(engine.boards(), () -> {});
        study.subscribe(() -> shown.follow(Optional.of(study.notebook().position())));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            freestyle | h8 i8 j8             |          | Black: open three h8–j8
            freestyle | h8 i8 k8             |          | Black: split three h8–k8
            freestyle | h8 i8 j8             | g8       | Neither side has a four or an open three.
            freestyle | h8 i8 j8             | f8 l8    | Neither side has a four or an open three.
            freestyle | h8 i8 j8 k8          |          | Black: open four h8–k8
            freestyle | h8 i8 j8 k8 m8       |          | Black: open four h8–k8
            standard  | h8 i8 j8 k8 m8       |          | Black: four h8–k8
            freestyle |                      | a1 b2 d4 e5 | White: four a1–e5
            freestyle | h8 i8 j8 k8 k9 k10   | g8       | Black: four h8–k8, open three k8–k10
            freestyle | d8 e8 g8 h8 f6 f7 f9 f10 |      | Black: four d8–h8, four f6–f10
            renju     | h8 i8 k8 j5 j6 j7    | j4       | Neither side has a four or an open three.
            freestyle | h8 i8 k8 j5 j6 j7    | j4       | Black: split three h8–k8
            """)
    void threatsAreNamed(String rule, String black, String white, String words) {
        SetUp stones = new SetUp(
                points(Objects.toString(black, "")), points(Objects.toString(white, "")), List.of(), Optional.empty());
        open(GameRecord.builder(15, rule).root(Node.EMPTY.withSetUp(stones)).build());
        shown.toggle();

        assertThat(Threats.inWords(shown.threats().orElseThrow().value())).isEqualTo(words);
    }

    @Test
    void nothingIsSaidOfThreatsOnceTheGameIsOver() {
        Notebook notebook = open("freestyle", "h8 a1 i8 a3 j8 a5 k8 a7 l8");
        shown.toggle();
        assertThat(shown.threats()).isEmpty();

        notebook.back();
        assertThat(Threats.inWords(shown.threats().orElseThrow().value())).isEqualTo("Black: open four h8–k8");
    }
}
