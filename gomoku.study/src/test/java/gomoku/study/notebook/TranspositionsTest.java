package gomoku.study.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.api.board.Symmetry;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.study.trees.CommentSearch;
import gomoku.study.trees.Occurrence;
import gomoku.study.trees.PositionFinder;
import gomoku.study.trees.RecordMerge;
import gomoku.study.trees.TreeWalk;
import gomoku.testkit.SharedData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class TranspositionsTest extends WithTrees {
    private static final String BOOK =
            ";B[h8];W[i9];B[i7]C[Hogetsu]LB[g9:A][j6:B]" + "(;W[g9];B[j8]C[strong];W[k9])(;W[j6];B[h6]C[Strong too])";

    @Test
    void aMirroredLineShowsTheTreeInItsOwnOrientationAndFollowingItChangesNothing() {
        Notebook notebook = open(sgf(BOOK));
        Node tree = notebook.tree();
        notebook.toStart();
        tryMoves("h8 i9 g9");

        assertThat(shownMoves()).containsExactly("i7", "f10");
        assertThat(notebook.transpositions().marks())
                .containsExactly(Mark.label(Point.of("i7"), "A"), Mark.label(Point.of("f10"), "B"));
        assertThat(notebook.transpositions().comments()).containsExactly("Hogetsu");
        notebook.toEnd();
        assertThat(line()).isEqualTo("h8 i9 g9 i7 h10 i11");
        notebook.switchVariation(1);
        assertThat(line()).isEqualTo("h8 i9 g9 f10");
        notebook.delete();
        assertThat(notebook.tree()).isSameAs(tree);

        notebook.toNextOccurrence();
        assertThat(line()).isEqualTo("h8 i9 i7 j6");
        assertThat(notebook.cursor().root()).isSameAs(tree);
    }

    @Test
    void anEditOnADetourKeepsItUntilThatIsUndone() {
        Notebook notebook = open(sgf(";B[h8];W[i9];B[i7];W[g9]"));
        notebook.back();
        notebook.back();
        tryMoves("g9 i7");
        notebook.comment("Mine");
        assertThat(tree()).isEqualTo("h8 i9 (i7 g9) (g9 i7)");

        notebook.undo();
        assertThat(line()).isEqualTo("h8 i9 g9 i7");
        assertThat(tree()).isEqualTo("h8 i9 (i7 g9) (g9)");
    }

    @Test
    void anotherOrderOfMovesGoesOnAndOneKeyGoesRoundItsOccurrences() {
        Notebook notebook = open(sgf(";B[h8];W[i9](;B[i7];W[g10];B[j8];W[a1])(;B[j8];W[g10];B[i7];W[b1])"));
        notebook.back();
        assertThat(shownMoves()).containsExactly("a1", "b1");
        notebook.toNextOccurrence();
        assertThat(line()).isEqualTo("h8 i9 j8 g10 i7");
        assertThat(shownMoves()).containsExactly("b1", "a1");
        notebook.toNextOccurrence();
        assertThat(line()).isEqualTo("h8 i9 i7 g10 j8");
    }

    @Test
    void aMoveThatWouldTransposeIsPointedOut() {
        Notebook notebook = open(sgf(";B[h8];W[i9](;B[j8];W[g10])(;B[i7];W[g10];B[j8])"));
        assertThat(shownMoves()).isEmpty();
        assertThat(notebook.transpositions().entries()).containsExactly(Point.of("i7"));
    }

    @Test
    void everyOrientationOfALineCanBeFollowedToItsEndWithoutAnEdit() {
        Notebook notebook = open(sgf(BOOK));
        for (Symmetry symmetry : Symmetry.ALL) {
            notebook.toStart();
            points("h8 i9 i7 j6 h6").forEach(point -> notebook.play(symmetry.apply(point, 15), false));
            assertThat(notebook.hasUnsavedEdits()).as("%s", symmetry).isFalse();
            assertThat(notebook.cursor().node().comment()
                            + notebook.transpositions().comments())
                    .contains("Strong too");
        }
    }

    @Test
    void passesAndWhatFollowsACommentOrASwapAreFoundToo() {
        Notebook notebook = open(sgf("RU[standard]GKV[1.1]GKO[swap2];B[h8];W[i9]"
                + "(;B[j7];GKA[swap];W[a1];B[a2])(;B[a2];GKA[stay];W[a1];B[j7];C[Later]LB[c3:A];W[];B[c3])"));
        assertThat(notebook.transpositions().comments()).containsExactly("Later");
        assertThat(notebook.transpositions().marks()).containsExactly(Mark.label(Point.of("c3"), "A"));
        assertThat(new TreeLayout(notebook).current().isFolded()).isTrue();
        notebook.toEnd();
        assertThat(line()).endsWith("a2 pass c3");
        assertThat(notebook.hasUnsavedEdits()).isFalse();
    }

    @Test
    void aRuleSetThatOptsOutOfKeysKnowsOnlyLines() {
        engine.add(new Undescribed());
        Notebook notebook = open(sgf("RU[undescribed];B[h8];W[i9](;B[i7];W[g10];B[j8])(;B[j8];W[g10];B[i7];W[b1])"));
        assertThat(notebook.transpositions().otherPlaces()).isZero();
        assertThat(shownMoves()).isEmpty();

        RecordMerge merge = new RecordMerge(notebook.record(), engine.boards());
        merge.add(record("undescribed", "h8 g7"));
        assertThat(merge.added()).isEqualTo(1);
    }

    @Test
    void setUpStonesCountLikeMoves() {
        Notebook notebook = open(sgf("(;B[h8];W[i9])(;AB[h8]AW[g7]PL[B];B[f6])"));
        notebook.goTo(List.of(0, 0));
        assertThat(shownMoves()).containsExactly("j10");
    }

    @Test
    void aRealLibraryGoesOnFromPositionsThatItHasElsewhere() {
        GameRecord library = records.read(SharedData.folder("lib").resolve("renju-board/I7.lib"), ReadOptions.DEFAULTS)
                .value()
                .get(0)
                .record();
        open(library);
        assertThat(line()).as("the first comment").isEqualTo("h8");
        for (String moves : List.of("h8 i9 i7 g10 j8 g9", "h8 i9 g9")) {
            open(library).toStart();
            tryMoves(moves);
            assertThat(shownMoves()).as(moves).isNotEmpty();
            assertThat(study.notebook().hasUnsavedEdits()).as(moves).isFalse();
        }
    }

    @Test
    void theSearchFindsJustTheNodesWithTheSameKeyAndTheMovesToKnownOnes() {
        Random random = new Random(1);
        Notebook notebook = open(GameRecord.builder(5, "freestyle").build());
        for (int game = 0; game < 150; game++) {
            notebook.toStart();
            for (int ply = 0; ply < 4; ply++) {
                notebook.play(new Point(1 + random.nextInt(3), 1 + random.nextInt(3)), random.nextInt(20) == 0);
            }
            notebook.comment("Kept " + game);
        }
        Map<PositionKey, List<List<Integer>>> routes = new LinkedHashMap<>();
        for (TreeWalk walk = new TreeWalk(notebook.tree(), List.of()); walk.next(); ) {
            notebook.goTo(walk.route());
            routes.computeIfAbsent(
                            PositionKey.of("freestyle", notebook.position().position()), key -> new ArrayList<>())
                    .add(walk.route());
        }

        assertThat(routes.values()).anyMatch(same -> same.size() > 5).allSatisfy(same -> {
            notebook.goTo(same.get(0));
            assertThat(PositionFinder.find(notebook.tree(), notebook.position().position())
                            .occurrences())
                    .map(Occurrence::route)
                    .isEqualTo(same);
            Position here = notebook.position().position();
            Function<Point, PositionKey> after =
                    point -> PositionKey.of("freestyle", here.after(Move.at(here.toMove(), point)));
            assertThat(PositionFinder.find(notebook.tree(), here).entries().stream()
                            .map(after))
                    .hasSameElementsAs(here.board().vacantPoints().stream()
                            .map(after)
                            .filter(routes::containsKey)
                            .toList());
        });
    }

    @Test
    void jumpsAndTheSearchReachForksAndComments() {
        Notebook notebook = open(sgf(BOOK));
        notebook.toPreviousFork();
        assertThat(line()).isEqualTo("h8 i9 i7");
        notebook.toStart();
        notebook.toNextFork();
        assertThat(line()).isEqualTo("h8 i9 i7");
        notebook.toComment(true);
        notebook.toComment(true);
        notebook.toComment(true);
        assertThat(line()).isEqualTo("h8 i9 i7 j6 h6");
        assertThat(message()).isEqualTo("There is no later comment.");
        notebook.toComment(false);
        assertThat(line()).isEqualTo("h8 i9 i7 g9 j8");

        assertThat(CommentSearch.find(notebook.tree(), "STRONG", () -> false))
                .containsExactly(
                        new CommentSearch.Hit(List.of(0, 0, 0, 0, 0), "5. j8", "strong"),
                        new CommentSearch.Hit(List.of(0, 0, 0, 1, 0), "5. h6", "Strong too"));
        assertThat(CommentSearch.find(notebook.tree(), ".*", () -> false)).isEmpty();
    }

    @Test
    void eachClickPlacesTheFirstFreeLetterOrTakesOneAway() {
        Notebook notebook = open("renju", "h8");
        points("a1 b1 c1 b1 d1").forEach(notebook::toggleLetter);
        notebook.mark(Point.of("c1"), Optional.empty());
        assertThat(notebook.cursor().node().marks())
                .containsExactly(Mark.label(Point.of("a1"), "A"), Mark.label(Point.of("d1"), "B"));
    }

    private List<String> shownMoves() {
        return study.notebook().transpositions().moves().stream()
                .map(Move::toString)
                .toList();
    }
}
