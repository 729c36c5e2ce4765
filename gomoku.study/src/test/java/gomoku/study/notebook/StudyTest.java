package gomoku.study.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.format.RecordFile;
import gomoku.study.WithStudy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class StudyTest extends WithStudy {
    @Test
    void unsavedEditsAreDroppedOnlyWithLeave() {
        List<Runnable> asked = new ArrayList<>();
        askBeforeDiscarding = asked::add;
        open("freestyle", "h8");
        tryMoves("i9");

        open("freestyle", "a1");
        assertThat(line()).isEqualTo("h8 i9");
        asked.remove(0).run();
        assertThat(line()).isEqualTo("a1");

        tryMoves("b2");
        study.whenSaved().accept(RecordFile.of(Path.of("mine.sgf")));
        assertThat(study.file().map(RecordFile::name)).contains("mine.sgf");
        open("freestyle", "c3");
        assertThat(asked).isEmpty();
    }

    @Test
    void aSaveThatEndsLateTiesNoOtherStudyToItsFile() {
        open("freestyle", "h8");
        Consumer<RecordFile> saved = study.whenSaved();
        open("freestyle", "a1");
        saved.accept(RecordFile.of(Path.of("first.sgf")));
        assertThat(study.file()).isEmpty();
    }

    @Test
    void onlyTheSameGamesStudyIsTakenUpAgain() {
        study.openGame(record("freestyle", "h8 i9"), 1, Optional.empty(), () -> {});
        assertThat(line()).isEqualTo("h8");
        assertThat(study.hasOwnWork()).isFalse();
        tryMoves("g7");

        study.openGame(record("freestyle", "h8 i9"), 2, Optional.empty(), () -> {});
        assertThat(line()).isEqualTo("h8 g7");
        assertThat(study.hasOwnWork()).isTrue();

        study.openGame(record("freestyle", "h8 a1"), 2, Optional.empty(), () -> {});
        assertThat(line()).isEqualTo("h8 a1");
    }
}
