package gomoku.study.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.study.WithStudy;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NotebookTest extends WithStudy {
    @Test
    void anotherMoveBecomesAVariationAndAKnownOneIsFollowed() {
        Notebook notebook = open("freestyle", "h8 i9 j10");
        notebook.toStart();
        tryMoves("h8");
        assertThat(notebook.hasUnsavedEdits()).isFalse();

        tryMoves("g7 f6");
        notebook.back();
        notebook.back();

        assertThat(notebook.transpositions().moves()).extracting(Move::toString).containsExactly("i9", "g7");
        notebook.toEnd();
        assertThat(line()).isEqualTo("h8 g7 f6");
        notebook.switchVariation(-1);
        assertThat(line()).isEqualTo("h8 i9");
        notebook.switchVariation(1);
        notebook.toMainLine();
        notebook.toEnd();
        assertThat(line()).isEqualTo("h8 i9 j10");
    }

    @Test
    void eitherSideCanMoveButNotOntoAStone() {
        Notebook notebook = open("freestyle", "h8");
        notebook.play(Point.of("i8"), true);
        notebook.play(Point.of("h8"), false);

        assertThat(study.notebook().position().position().board().stones(Colour.BLACK))
                .isEqualTo(points("h8 i8"));
        assertThat(message()).isEqualTo("h8 is already occupied.");
    }

    @Test
    void theResultGoesWhenAnotherLineIsPromotedAndComesBackWithUndo() {
        Outcome resigned = Outcome.win(Colour.BLACK, Outcome.Reason.RESIGNATION, "White resigned");
        Notebook notebook = open(record("freestyle", "h8 i9 j10").toBuilder()
                .result(Optional.of(resigned))
                .build());
        notebook.goTo(List.of(0));
        tryMoves("g7");
        assertThat(notebook.record().result()).contains(resigned);

        notebook.promote();
        assertThat(notebook.record().line()).extracting(Node::toString).endsWith("h8", "g7");
        assertThat(notebook.record().result()).isEmpty();

        notebook.undo();
        assertThat(notebook.record().result()).contains(resigned);
    }

    @Test
    void typingACommentIsOneEdit() {
        Notebook notebook = open("freestyle", "h8");
        Stream.of("G", "Go", "Good").forEach(notebook::comment);
        notebook.mark(Point.of("a1"), Optional.of(Mark.label(Point.of("a1"), notebook.unusedLetter())));
        assertThat(notebook.unusedLetter()).isEqualTo("B");

        notebook.undo();
        assertThat(notebook.cursor().node().comment()).isEqualTo("Good");
        notebook.undo();
        assertThat(notebook.hasUnsavedEdits()).isFalse();
    }

    @Test
    void anyEditsCanBeUndoneAndRedoneAndAreLaidOutWithoutOverlap() {
        Random random = new Random(1);
        Notebook notebook = open("freestyle", "h8 i9");
        Node first = notebook.record().root();
        List<Runnable> steps = List.of(
                notebook::back,
                notebook::back,
                notebook::forward,
                notebook::promote,
                notebook::toStart,
                () -> notebook.switchVariation(1),
                () -> notebook.comment("note " + random.nextInt()));
        for (int step = 0; step < 800; step++) {
            int choice = random.nextInt(2 * steps.size());
            if (choice < steps.size()) {
                steps.get(choice).run();
            } else if (random.nextInt(40) == 0) {
                notebook.delete();
            } else {
                notebook.play(new Point(random.nextInt(3), random.nextInt(4)), random.nextInt(9) == 0);
            }
            assertThat(notebook.lineToCursor()
                            .replay(notebook.referee())
                            .value()
                            .position())
                    .isEqualTo(notebook.cursor().state().position());
            TreeLayout layout = new TreeLayout(notebook);
            assertThat(layout.routeTo(layout.current()))
                    .isEqualTo(notebook.cursor().route());
            assertThat(layout.cells().stream()
                            .map(cell -> List.of(cell.column(), cell.row()))
                            .distinct()
                            .count())
                    .isEqualTo(layout.cells().size());
        }
        Node last = notebook.record().root();

        while (notebook.canUndo()) {
            notebook.undo();
        }
        assertThat(notebook.record().root()).isSameAs(first);
        while (notebook.canRedo()) {
            notebook.redo();
        }
        assertThat(notebook.record().root()).isSameAs(last);
    }

    @Test
    void ofAHugeTreeOnlyTheCurrentLineIsLaidOut() {
        // The levels share their nodes, which makes a tree of 4^12 leaves in no time.
        List<Node> level = List.of();
        for (int row = 11; row >= 0; row--) {
            List<Node> below = level;
            int at = row;
            level = IntStream.range(0, 4)
                    .mapToObj(column ->
                            Node.of(Action.place(new Point(4 * column, at))).withChildren(below))
                    .toList();
        }
        Notebook notebook = open(GameRecord.builder(15, "freestyle")
                .root(Node.EMPTY.withChildren(level))
                .build());
        notebook.goTo(List.of(2, 3, 1));

        TreeLayout layout = new TreeLayout(notebook);

        assertThat(layout.cells()).hasSize(1 + 12 * 4);
        assertThat(layout.cells()).filteredOn(TreeLayout.Cell::isFolded).hasSize(11 * 3);
    }

    @Test
    void aVeryDeepLineNeedsNoDeepStack() {
        Notebook notebook = open(GameRecord.builder(15, "freestyle")
                .actions(Collections.nCopies(50_000, Action.PASS))
                .build());
        notebook.comment("The end.");

        assertThat(new TreeLayout(notebook).current().column()).isEqualTo(50_000);
        assertThat(notebook.record().line().get(50_000).comment()).isEqualTo("The end.");
    }

    @Test
    void aCountOfActionsIsFoundOnThePresentLine() {
        Notebook notebook = open("freestyle", "h8 i9 j10");
        notebook.toAction(1);
        tryMoves("g7 f6 e5");
        notebook.toAction(0);
        assertThat(line()).isEmpty();
        notebook.toAction(3);
        assertThat(line()).isEqualTo("h8 g7 f6");
        notebook.toAction(99);
        assertThat(line()).isEqualTo("h8 g7 f6 e5");
    }
}
