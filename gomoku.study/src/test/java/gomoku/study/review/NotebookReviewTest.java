package gomoku.study.review;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import gomoku.study.WithStudy;
import gomoku.study.analysis.AnalysisService;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.SpokenTree;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NotebookReviewTest extends WithStudy {
    private static final Duration TIME = Duration.ofMillis(2);

    private NotebookReview review;

    @BeforeEach
    void createReview() {
        Reviewer reviewer = ReviewService.reproducible(
                engine.boards(), engine.catalog(), AnalysisService.standalone(engine.aiRunner(), solver), solver);
        review = new NotebookReview(study, () -> Optional.of(reviewer), engine.options(), progressTasks(), messages);
    }

    @Test
    void aReviewThatIsCancelledAtOnceLeavesTheTreeAloneAndCanBeStartedAgain() {
        Notebook notebook = open("freestyle", "h8 c3 i8 d3 j8 e3 o15 f3");
        review.start(TIME);
        review.cancel();
        assertThat(review.isRunning()).isFalse();
        assertThat(notebook.hasUnsavedEdits()).isFalse();
        review.start(TIME);
        assertThat(review.isRunning()).isTrue();
    }

    @Test
    void aReviewMarksTheLosingMoveAndOneUndoRemovesIt() {
        Notebook notebook = open("freestyle", "h8 c3 i8 d3 j8 e3 o15 f3 g3 b3");

        review.start(TIME);
        notebook.comment("Written meanwhile.");
        await("the review", () -> review.findings().isPresent());
        assertThat(notebook.cursor().node().comment()).isEqualTo("Written meanwhile.");

        review.goToFault(-1);
        assertThat(review.currentFault()).isPresent();
        notebook.toStart();
        review.goToFault(1);
        assertThat(review.currentFault().orElseThrow().step())
                .isEqualTo(review.findings().orElseThrow().faults().get(0).step());

        review.goTo(7);
        assertThat(SpokenTree.of(notebook))
                .isEqualTo("Move 7, Black o15, variation 1 of 2, a bad move, with a comment");
        assertThat(review.findings().orElseThrow().inWords(7)).isEqualTo("After o15: Black 0%, White 100%");
        NotebookReview.Fault fault = review.currentFault().orElseThrow();
        assertThat(fault.kind()).isEqualTo(Review.Kind.LOSING_MOVE);
        assertThat(fault.played().point()).contains(Point.of("o15"));
        review.showBetter(fault);
        assertThat(line()).matches("h8 c3 i8 d3 j8 e3 (g8|k8)");
        notebook.toEnd();
        assertThat(study.notebook().position().position().outcome().flatMap(Outcome::winner))
                .contains(Colour.BLACK);

        notebook.undo();
        assertThat(review.findings()).isEmpty();
    }

    @Test
    void aCancelledReviewKeepsWhatItHasDone() {
        Notebook notebook = open("freestyle", "h8 c3 i8 d3 j8 e3 o15 f3 g3 b3");
        review.start(Duration.ofHours(1));
        // The last positions are wins by fours, which take no time.
        await("the proved end", () -> message().matches(".* [2-9][0-9]%"));
        review.cancel();

        await("what was done", () -> review.findings().isPresent());
        assertThat(review.findings().orElseThrow().inWords(1)).isEqualTo("Not reviewed yet");
        assertThat(notebook.record().root().comment()).startsWith("The review was stopped");
    }

    @Test
    void aReviewEndsWhenAnotherRecordIsOpened() {
        open("freestyle", "h8 c3 i8 d3 j8 e3 o15 f3");
        review.start(TIME);
        open("freestyle", "a1");
        assertThat(review.isRunning()).isFalse();
    }
}
