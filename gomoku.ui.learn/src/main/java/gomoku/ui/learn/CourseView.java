package gomoku.ui.learn;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import gomoku.api.ui.Workbench;
import gomoku.ui.learn.course.Lesson;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Tables;
import gomoku.ui.swt.kit.Widgets;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** All the lessons with their stars. None is locked. */
final class CourseView extends BasicView {
    static final String ID = "learn.course";

    private final CourseSession session;

    CourseView(CourseSession session) {
        super(ID, Text.of("All lessons"), Place.TAB, 110, LearnPerspective.ID);
        this.session = session;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(1, 2, 8));
        Label total = Widgets.paragraph(parent, Fonts.of(parent).strong(), Palette.ink());
        Table table = Tables.of(parent, SWT.SINGLE, title(), List.of(tr("Lesson"), tr("Stars")), 11, 4);
        table.setHeaderVisible(false);
        List<Lesson> lessons = session.lessons();
        for (int index = 0; index < lessons.size(); index++) {
            TableItem row = new TableItem(table, SWT.NONE);
            row.setText(0, tr("{0}. {1}", index + 1, lessons.get(index).title()));
            row.setForeground(1, Palette.CAUTION);
        }
        table.addListener(SWT.Selection, event -> {
            if (table.getSelectionIndex() != session.lessonIndex()) {
                session.goToLesson(table.getSelectionIndex());
            }
        });
        Runnable begin = () -> {
            workbench.showView(LessonView.ID);
            workbench.focusBoard();
        };
        table.addListener(SWT.DefaultSelection, event -> begin.run());
        table.addListener(SWT.MouseUp, event -> begin.run());
        return () -> {
            List<Boolean> all = lessons.stream()
                    .flatMap(lesson -> session.stars(lesson).stream())
                    .toList();
            Widgets.setText(total, tr("Your stars: {0} of {1}", Collections.frequency(all, true), all.size()));
            for (int index = 0; index < lessons.size(); index++) {
                table.getItem(index)
                        .setText(
                                1,
                                session.stars(lessons.get(index)).stream()
                                        .map(earned -> earned ? "★" : "☆")
                                        .collect(Collectors.joining()));
            }
            if (table.getSelectionIndex() != session.lessonIndex()) {
                table.setSelection(session.lessonIndex());
            }
        };
    }
}
