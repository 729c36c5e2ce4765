package gomoku.study.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Point;
import gomoku.api.board.Symmetry;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Seat;
import gomoku.study.notebook.GameFacts.Result;
import gomoku.study.trees.RecordMerge;
import gomoku.study.trees.Rotation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreeEditsTest extends WithTrees {
    private TreeEdits edits;

    @BeforeEach
    void makeEdits() {
        edits = new TreeEdits(study, engine.boards(), progressTasks(), messages);
    }

    @Test
    void aMergedTreeIsTurnedToFitAndLosesNoCommentOrLabel() {
        Notebook notebook = open(sgf("PB[Ando];B[h8];W[i9]LB[i7:A];B[i7]C[10 wins];W[g9]"));
        String other = sgfText("PB[Other]DT[2001];B[h8];W[g7]LB[g9:1]TR[a2];B[g9]C[0 wins];W[f8]C[new]");
        finish(() -> edits.mergeText(records, other));

        assertThat(tree()).isEqualTo("h8 i9 i7 (g9) (j8)");
        assertThat(message()).isEqualTo("Merged 1 record. 1 move is new.");
        List<Node> line = notebook.tree().mainLine();
        assertThat(line.get(2).marks())
                .containsExactly(Mark.label(Point.of("i7"), "A/1"), Mark.of(Point.of("o14"), Mark.Shape.TRIANGLE));
        assertThat(line.get(3).comment()).isEqualTo("10 wins\n\n0 wins");
        assertThat(GameFacts.of(notebook.record())).isEqualTo(new GameFacts("Ando", "", "", "", Result.NONE, "renju"));

        finish(() -> edits.mergeText(records, other));
        assertThat(message()).endsWith("The study had all of it already.");
        notebook.undo();
        assertThat(notebook.hasUnsavedEdits()).isFalse();
    }

    @Test
    void aMergeSaysWhatItCouldNotCarryOver() {
        Notebook notebook = open(sgf("RU[standard]GKV[1.1]GKO[swap2];B[h8];W[i9];B[j7];GKA[swap]C[Swapped];W[g9]"));
        finish(() -> edits.mergeText(records, sgfText("GC[From a book];B[h8];W[g7]C[Then f9]")));

        assertThat(notebook.tree().mainLine())
                .map(Node::comment)
                .containsExactly("From a book", "", "Then f9", "Swapped", "");
        assertThat(message()).contains("swaps and offers are left out", "the points that their comments name were not");
        notebook.undo();
        assertThat(notebook.record().openingId()).contains("swap2");

        finish(() -> edits.mergeText(records, "h8 i9 j7 g9"));
        assertThat(message()).contains("No move is new.", "swaps and offers").doesNotContain("comments name");
    }

    @Test
    void aFolderIsMergedAsFarAsItCanBeAndTheRestIsNamed(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.sgf"), sgfText(";B[h8];W[h7];B[h6]"));
        Files.writeString(folder.resolve("b.sgf"), "(;GM[4]SZ[19];B[aa])");
        Files.writeString(folder.resolve("c.sgf"), sgfText("AB[a1]AW[b1];B[c1]C[A problem]"));
        open(sgf("RE[B+R];B[h8];W[h9]"));
        finish(() -> edits.merge(records, List.of(folder)));

        assertThat(tree()).isEqualTo("(h8 h9 h10) ((no action) c1)");
        assertThat(message()).contains("3 moves are new", "b.sgf: Its board is 19×19, not 15×15.");
        assertThat(study.notebook().record().head()).isEqualTo(2);
    }

    @Test
    void aTreeGainsNothingFromAnyTurnedCopyOfItself() {
        Random random = new Random(2);
        Notebook notebook = open(GameRecord.builder(5, "freestyle").build());
        for (int game = 0; game < 80; game++) {
            notebook.toStart();
            for (int ply = 0; ply < 4; ply++) {
                notebook.play(new Point(1 + random.nextInt(3), 1 + random.nextInt(3)), false);
            }
            notebook.comment("Game " + game);
            notebook.toggleLetter(new Point(0, random.nextInt(5)));
        }
        GameRecord base = notebook.record();
        for (Symmetry symmetry : Symmetry.ALL) {
            GameRecord turned = new Rotation(symmetry, 5).apply(base);
            RecordMerge merge = new RecordMerge(base, engine.boards());
            merge.add(turned);
            assertThat(merge.result().root()).as("%s", symmetry).isSameAs(base.root());
            assertThat(new Rotation(symmetry.inverse(), 5).apply(turned.root()).hasSameTreeAs(base.root()))
                    .isTrue();
        }
    }

    @Test
    void turningTakesAlongTheCursorTheMarksAndWhatAReviewWrote() {
        Notebook notebook = open(sgf("AB[a1]AW[b1](;B[c2])"
                + "(;B[c3]LB[d1:x]AR[aa:ba]SL[aa:bc]GKM[Better was c2.]C[Better was c2. I like b1.])"));
        notebook.switchVariation(1);
        finish(() -> edits.turn(Symmetry.MIRROR_LEFT_RIGHT));

        Node node = notebook.cursor().node();
        assertThat(line()).isEqualTo("m3");
        assertThat(notebook.cursor().state().board()).hasToString("15x15 black [m3, o1] white [n1]");
        assertThat(node.marks()).containsExactly(Mark.label(Point.of("l1"), "x"));
        assertThat(node.comment()).isEqualTo("Better was m2. I like b1.");
        assertThat(node.properties()).containsEntry("AR", List.of("oa:na")).containsEntry("SL", List.of("na:oc"));
    }

    @Test
    void aBranchIsPastedAfterAnotherDefenceWithoutTheLinesThatClash() {
        Notebook notebook = open(sgf(";B[h8];W[h9];B[j9](;W[a1];B[j8]C[wins](;W[b2])(;W[k8]))(;W[b2])"));
        notebook.back();
        edits.copyBranch();
        assertThat(notebook.branch().root().mainLine().get(3).children()).hasSize(1);
        finish(edits::pasteBranch);
        assertThat(message()).isEqualTo("The branch begins with a move of Black, but White is to move here.");

        notebook.goTo(List.of(0, 0, 0, 1));
        finish(edits::pasteBranch);
        assertThat(tree()).isEqualTo("h8 h9 j9 (a1 j8 (b2) (k8)) (b2 j8 k8)");
        assertThat(message()).contains("2 moves are new. 1 line cannot be played here. h8 h9 j9 b2 j8 b2: ");
    }

    @Test
    void theGamesFactsAreOneEditAndSurviveSaving(@TempDir Path folder) {
        Notebook notebook = open(sgf("RE[B+R]DT[long ago];B[h8]"));
        GameFacts facts = new GameFacts("曹冬", "a]b", "2024-05", "Club", Result.WHITE_WINS, "standard");
        assertThat(set(facts)).isEmpty();
        assertThat(notebook.hasUnsavedEdits()).isTrue();
        assertThat(notebook.position().ruleId()).isEqualTo("standard");

        Path file = folder.resolve("saved.sgf");
        records.write(List.of(notebook.record()), file).value();
        assertThat(GameFacts.of(
                        records.read(file, ReadOptions.DEFAULTS).value().get(0).record()))
                .isEqualTo(facts);
        notebook.undo();
        assertThat(notebook.record().name(Seat.FIRST)).isEmpty();
        assertThat(notebook.hasUnsavedEdits()).isFalse();
    }

    @Test
    void factsThatWouldCostALineOrContradictTheBoardAreRefused() {
        open("standard", "a1 a3 b1 b3 c1 c3 e1 e4 f1 f4 d1 h8");
        assertThat(set(new GameFacts("", "", "", "", Result.NONE, "freestyle")).orElseThrow())
                .startsWith("A line cannot be played under that rule. a1 a3");
        assertThat(set(new GameFacts("", "", "2023-02-30", "", Result.NONE, "standard"))
                        .orElseThrow())
                .startsWith("Write the date as");
        open("freestyle", "a1 a3 b1 b3 c1 c3 d1 d3 e1");
        assertThat(set(new GameFacts("", "", "", "", Result.DRAW, "freestyle")))
                .contains("The board shows another result: Black wins: five in a row.");
        assertThat(study.notebook().hasUnsavedEdits()).isFalse();
    }

    @Test
    void anEditMadeMeanwhileIsNotOverwritten() {
        open("renju", "h8 i9");
        finish(() -> {
            edits.turn(Symmetry.HALF_TURN);
            tryMoves("j9");
        });
        assertThat(tree()).isEqualTo("h8 i9 j9");
        assertThat(message()).startsWith("The study was changed meanwhile");
    }

    private Optional<String> set(GameFacts facts) {
        List<Optional<String>> answers = new ArrayList<>();
        finish(() -> edits.setFacts(facts, answers::add));
        return answers.get(0);
    }

    private void finish(Runnable edit) {
        edit.run();
        await("the edit", () -> !edits.isBusy());
    }
}
