package gomoku.ui.study.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ViewGroup;
import gomoku.api.ui.ViewProvider.Place;
import gomoku.study.notebook.Study;
import gomoku.ui.swt.kit.files.Opener;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The notebook's board, with its tree, comment, analysis and review around it. */
public record StudyPerspective(Study study, BoardModel model, Opener opener, StudyActions actions)
        implements Perspective {
    public static final String EDITOR = "study.editor";
    public static final String PUZZLES = "study.puzzles";
    public static final String DRILL = "study.drill";

    public static final String VARIATIONS_VIEW = "variations";
    public static final String ANALYSIS_VIEW = "analysis";
    public static final String COMMENT_VIEW = "comment";
    public static final String REVIEW_VIEW = "review";
    public static final String EDITOR_VIEW = "editor";
    public static final String PUZZLE_VIEW = "puzzle";
    public static final String DRILL_VIEW = "drill";

    static final List<String> ALL = List.of(STUDY, EDITOR, PUZZLES, DRILL);

    @Override
    public String id() {
        return STUDY;
    }

    @Override
    public String title() {
        return tr("Study");
    }

    @Override
    public int order() {
        return 200;
    }

    @Override
    public Optional<BoardModel> board() {
        return Optional.of(model);
    }

    @Override
    public List<ViewGroup> arrangement(boolean wide) {
        return wide
                ? List.of(
                        ViewGroup.of(Place.LEFT, VARIATIONS_VIEW).withWeight(1.5),
                        ViewGroup.of(Place.LEFT, COMMENT_VIEW),
                        ViewGroup.of(Place.TAB, ANALYSIS_VIEW).withWeight(1.4),
                        ViewGroup.of(Place.TAB, REVIEW_VIEW).withWeight(2.2))
                : List.of(
                        ViewGroup.of(Place.TAB, ANALYSIS_VIEW).withWeight(1.4),
                        ViewGroup.of(Place.TAB, VARIATIONS_VIEW, REVIEW_VIEW).withWeight(1.4),
                        ViewGroup.of(Place.TAB, COMMENT_VIEW).withWeight(0.8));
    }

    @Override
    public void enter(Runnable show) {
        if (actions.prefersToResume()) {
            show.run();
        } else {
            actions.studyGame(show);
        }
    }

    @Override
    public boolean open(Path file) {
        opener.open(file, UnaryOperator.identity());
        return true;
    }

    @Override
    public boolean open(GameRecord record, Optional<RecordFile> file, Runnable sequel) {
        new NotebookDocument(study, actions::resume).open(record, file, sequel);
        return true;
    }

    @Override
    public void leave(Runnable close) {
        study.discarding(close);
    }
}
