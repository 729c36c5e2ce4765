package gomoku.study.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.PendingSave;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.study.WithStudy;
import gomoku.study.trees.Nodes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void aRecoveredStudyGoesBackIntoItsCollection(@TempDir Path own) {
        Path file = own.resolve("对局 [1].sgf");
        records.write(List.of(record("renju", "h8"), record("renju", "h8 i9"), record("renju", "a1")), file)
                .value();
        openFile(file, 1);
        tryMoves("j10");

        runAgain();
        answerOffer("Open it");

        PendingSave save = records.prepareSave(
                        study.recordToSave(), study.file().orElseThrow())
                .value();
        assertThat(save.cautions()).isEmpty();
        save.commit().value();
        assertThat(records.read(file, ReadOptions.DEFAULTS).value())
                .map(game -> records.moveList(game.record()))
                .containsExactly("h8", "h8 i9 j10", "a1");
        assertThat(study.notebook().tree().properties()).isEmpty();
    }

    @Test
    void ofALibraryOnlyTheEditsAreKeptHoweverOftenItIsRecovered(@TempDir Path own) {
        editLibrary(own.resolve("book.lib"));

        for (String move : List.of("m13", "n14")) {
            study.notebook().goTo(List.of(3, 2));
            tryMoves(move);
            Node edited = study.notebook().tree();
            runAgain();
            assertThat(folder().resolve(copies().get(0)).toFile().length()).isLessThan(3000);
            answerOffer("Open it");

            assertThat(study.notebook().tree().hasSameTreeAs(edited)).isTrue();
            assertThat(study.file()).isPresent();
        }
    }

    @Test
    void editsOutliveAChangeOfTheirLibraryAndItsRemoval(@TempDir Path own) throws IOException {
        Path file = own.resolve("book.lib");
        editLibrary(file);
        Node edited = study.notebook().tree();
        runAgain();
        records.write(List.of(library("changed")), file).value();
        answerOffer("Open it");
        assertThat(study.notebook().tree().hasSameTreeAs(edited)).isTrue();
        assertThat(study.file()).isEmpty();
        assertThat(message()).contains("no longer tied");
        messages.current().orElseThrow().withdraw();

        editLibrary(file);
        runAgain();
        Files.delete(file);
        answerOffer("Open it");
        study.notebook().goTo(List.of(5, 4, 3));
        assertThat(study.notebook().cursor().node().comment()).isEqualTo("mine");
        assertThat(study.file()).isEmpty();
        assertThat(message()).contains("not all the variations");
    }

    private void editLibrary(Path file) {
        records.write(List.of(library("")), file).value();
        openFile(file, 0);
        assertThat(Nodes.count(study.notebook().tree())).isGreaterThan(StudyCopy.MOST_NODES_KEPT_WHOLE);
        study.notebook().goTo(List.of(7, 1));
        study.notebook().delete();
        study.notebook().goTo(List.of(5, 4, 3));
        study.notebook().comment("mine");
    }

    /** Four moves deep, with eleven choices of each. */
    private static GameRecord library(String comment) {
        List<Node> level = List.of();
        for (int depth = 3; depth >= 0; depth--) {
            List<Node> next = level;
            int row = depth;
            level = IntStream.range(0, 11)
                    .mapToObj(column -> Node.of(
                                    Action.place(new Point(column, row)), row % 2 == 0 ? Colour.BLACK : Colour.WHITE)
                            .withChildren(next))
                    .toList();
        }
        return GameRecord.builder(15, "renju")
                .root(Node.EMPTY.withComment(comment).withChildren(level))
                .build();
    }

    private void openFile(Path file, int index) {
        LoadedGame game = records.read(file, ReadOptions.DEFAULTS).value().get(index);
        study.open(game.record(), game.file(), () -> {});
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
        await("the study", () -> !message().startsWith("Opening"));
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
