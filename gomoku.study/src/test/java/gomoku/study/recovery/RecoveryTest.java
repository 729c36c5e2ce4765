package gomoku.study.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.format.RecordFile;
import gomoku.study.WithStudy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecoveryTest extends WithStudy {
    private Recovery recovery;

    @BeforeEach
    void createRecovery() {
        recovery = new Recovery(study, engine.settings().home(), () -> Optional.of(records), ui, messages);
    }

    @AfterEach
    void closeRecovery() {
        recovery.close();
    }

    @Test
    void unsavedEditsOutliveTheRunAndAreStillUnsaved() {
        open("renju", "h8 i9");
        tryMoves("j10");
        await("the copy", () -> copies().size() == 1);
        study.notebook().comment("Typed at the last moment.");
        runAgain();

        answerOffer("Open it");
        assertThat(line()).isEqualTo("h8 i9 j10");
        assertThat(study.notebook().position().ruleId()).isEqualTo("renju");
        assertThat(study.notebook().cursor().node().comment()).isEqualTo("Typed at the last moment.");
        assertThat(study.notebook().hasUnsavedEdits()).isTrue();

        study.whenSaved().accept(RecordFile.of(Path.of("mine.sgf")));
        await("the copy to go", () -> files().isEmpty());
    }

    @Test
    void aStudyStaysUntilTheUserDiscardsIt() {
        open("freestyle", "h8");
        tryMoves("i9");
        runAgain();
        await("the offer", () -> !message().isEmpty());
        runAgain();
        answerOffer("Discard");
        await("the copy to go", () -> files().isEmpty());
    }

    @Test
    void editsThatWereGivenUpOnClosingLeaveNothing() {
        open("freestyle", "h8");
        tryMoves("i9");
        await("the copy", () -> copies().size() == 1);
        study.discarding(recovery::close);
        assertThat(files()).isEmpty();
    }

    @Test
    void theCopyOfAnOpenWindowIsNotOnOffer() throws IOException {
        open("freestyle", "h8");
        tryMoves("i9");
        await("the copy", () -> copies().size() == 1);
        assertThat(RecoveryFile.leftOverIn(folder())).isEmpty();
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() throws IOException {
        Files.writeString(folder(), "in the way");
        open("freestyle", "h8");
        tryMoves("i9");
        await("the warning", () -> message().startsWith("The study is not autosaved."));
        assertThat(message()).contains(folder().toString());

        Files.delete(folder());
        recovery.close();
        assertThat(copies()).hasSize(1);
    }

    @Test
    void aCopyThatIsRemovedWithItsFolderIsMadeAnew() throws IOException {
        open("freestyle", "h8");
        tryMoves("i9");
        await("the copy", () -> copies().size() == 1);
        for (String name : files()) {
            Files.delete(folder().resolve(name));
        }
        Files.delete(folder());
        runAgain();

        answerOffer("Open it");
        assertThat(line()).isEqualTo("h8 i9");
    }

    @Test
    void theGamesResultOutlivesThePromotionOfAnotherLine() {
        Outcome five = Outcome.win(Colour.BLACK, Outcome.Reason.LINE, "five in a row");
        open(record("freestyle", "h8 a1 i8 a2 j8 a3 k8 a4 l8").toBuilder()
                .result(Optional.of(five))
                .build());
        study.notebook().goTo(List.of(0));
        tryMoves("g7");
        study.notebook().promote();
        runAgain();

        answerOffer("Open it");
        assertThat(line()).isEqualTo("h8 g7");
        assertThat(study.recordToSave().result().orElseThrow()).hasToString("Black wins: five in a row");
    }

    private void runAgain() {
        recovery.close();
        assertThat(message()).isEmpty();
        study = newStudy();
        createRecovery();
        recovery.offerLeftOver(() -> {});
    }

    private void answerOffer(String label) {
        await("the offer", () -> message().equals("A study was left unsaved last time."));
        messages.current().orElseThrow().replies().stream()
                .filter(reply -> reply.label().equals(label))
                .findFirst()
                .orElseThrow()
                .action()
                .run();
    }

    private Path folder() {
        return engine.settings().home().resolve(Recovery.FOLDER);
    }

    private List<String> files() {
        return Stream.ofNullable(folder().toFile().list()).flatMap(Stream::of).toList();
    }

    private List<String> copies() {
        return files().stream().filter(name -> name.endsWith(".sgf")).toList();
    }
}
