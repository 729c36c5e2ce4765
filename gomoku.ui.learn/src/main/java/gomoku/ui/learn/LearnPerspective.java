package gomoku.ui.learn;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ViewGroup;
import gomoku.api.ui.ViewProvider.Place;
import java.util.List;
import java.util.Optional;

/** The exercise on the board, with its lesson and the list of lessons beside it. */
record LearnPerspective(LessonBoard lessonBoard) implements Perspective {
    static final String ID = "learn";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return tr("Learn");
    }

    @Override
    public int order() {
        return 400;
    }

    @Override
    public Optional<BoardModel> board() {
        return Optional.of(lessonBoard);
    }

    @Override
    public List<ViewGroup> arrangement(boolean wide) {
        return wide
                ? List.of(ViewGroup.of(Place.LEFT, CourseView.ID), ViewGroup.of(Place.TAB, LessonView.ID))
                : List.of(ViewGroup.of(Place.TAB, LessonView.ID, CourseView.ID));
    }
}
