package gomoku.ui.learn;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.learn.course.Lesson.Illustration;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Stones;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The lesson's idea and stars, the task, and what there is to say about the last answer. */
final class LessonView extends BasicView {
    static final String ID = "learn.lesson";

    private final CourseSession session;

    LessonView(CourseSession session) {
        super(ID, Text.of("Lesson"), Place.TAB, 100, LearnPerspective.ID);
        this.session = session;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        return new Contents(parent, workbench)::update;
    }

    private final class Contents {
        private static final double STAR_IN_EMS = 3;
        private static final double CELL_IN_EMS = 2.1;
        private static final int GAP = 5;

        private final Workbench workbench;
        private final Page page;
        private final int starSize;
        private final int cell;
        private final Label title;
        private final Label idea;
        private final Canvas pictures;
        private final Canvas stars;
        private final Label task;
        private final RemarkCard advice;
        private final RemarkCard correction;
        private final RemarkCard success;
        private final Composite colours;
        private final Button hint;
        private final Button next;
        private final Button play;

        Contents(Composite parent, Workbench workbench) {
            this.workbench = workbench;
            Fonts fonts = Fonts.of(parent);
            starSize = (int) (STAR_IN_EMS * fonts.em());
            cell = (int) (CELL_IN_EMS * fonts.em()) | 1;
            page = new Page(parent, workbench);
            Composite body = page.body();
            ((GridLayout) body.getLayout()).marginWidth = 2;
            ((GridLayout) body.getLayout()).marginHeight = 2;
            title = Widgets.paragraph(body, fonts.title(), Palette.ink());
            idea = Widgets.paragraph(body, fonts.plain(), Palette.ink());
            Stones stones = Stones.onPaper(parent.getDisplay(), cell - 3);
            Widgets.closeWith(body, stones::close);
            pictures = Widgets.sizedDrawing(body, 0, (gc, room) -> paintPictures(gc, room, stones));
            Composite card = Widgets.card(body, Palette.card());
            ((GridLayout) card.getLayout()).verticalSpacing = GAP;
            stars = Widgets.drawing(card, STAR_IN_EMS + 0.4, this::paintStars);
            stars.addListener(SWT.MouseUp, click -> session.goToExercise(click.x / starSize));
            Widgets.describe(
                    stars,
                    () -> tr(
                            "Exercise {0} of {1}",
                            session.exerciseIndex() + 1,
                            session.lesson().exercises().size()));
            task = Widgets.paragraph(card, fonts.strong(), Palette.ink());
            colours = row(card, 2);
            for (Colour colour : Colour.values()) {
                button(colours, tr("Take {0}", colour.title()), () -> take(colour));
            }
            Composite buttons = row(body, 3);
            hint = button(buttons, tr("Hint"), () -> session.attempt().hint());
            button(buttons, tr("Again"), session::again);
            next = button(buttons, tr("Next"), session::next);
            // Below the buttons, so that those stay under the pointer.
            advice = new RemarkCard(body, Palette.wash(), Palette.ink());
            correction = new RemarkCard(body, Palette.alarmWash(), Palette.alarm());
            success = new RemarkCard(body, Palette.accentWash(), Palette.accent());
            play = button(body, tr("Play a game"), () -> workbench.showPerspective(Perspective.PLAY));
            Widgets.stress(play);
        }

        private void take(Colour colour) {
            session.attempt().answer(colour == session.attempt().position().toMove() ? Action.STAY : Action.SWAP);
        }

        private static Composite row(Composite parent, int columns) {
            Composite row = Page.group(parent, columns, Widgets.wide());
            ((GridLayout) row.getLayout()).makeColumnsEqualWidth = true;
            return row;
        }

        /** The next thing to do is always on the board, so that gets the keyboard. */
        private Button button(Composite parent, String label, Runnable action) {
            Button button = Widgets.button(parent, label, () -> {
                workbench.focusBoard();
                action.run();
            });
            button.setLayoutData(Widgets.wide());
            return button;
        }

        void update() {
            Attempt attempt = session.attempt();
            boolean solved = attempt.stage() == Attempt.Stage.SOLVED;
            Widgets.setText(
                    title,
                    tr("{0}. {1}", session.lessonIndex() + 1, session.lesson().title()));
            Widgets.setText(idea, session.lesson().idea().toString());
            int count = session.lesson().illustrations().size();
            ((GridData) pictures.getLayoutData()).heightHint = count * (cell + GAP);
            Widgets.setShown(pictures, count > 0);
            Widgets.setText(task, attempt.exercise().task().toString());
            Widgets.setShown(colours, attempt.exercise().goal().asksForColour());
            boolean wrong = attempt.stage() == Attempt.Stage.WRONG;
            advice.show(
                    !solved && !wrong,
                    "",
                    session.referee().isRefused() ? session.referee().refusal() : attempt.remark());
            correction.show(wrong, tr("Try again!"), attempt.remark());
            success.show(solved, praise(), attempt.remark());
            hint.setEnabled(!solved);
            next.setEnabled(!session.isAtEnd());
            boolean leadsOn = solved && !session.isAtEnd();
            next.setBackground(leadsOn ? Palette.accent() : null);
            next.setForeground(leadsOn ? Palette.onAccent() : null);
            Widgets.setShown(play, solved && session.hasEveryStar());
            page.refit();
            pictures.redraw();
            stars.redraw();
        }

        private String praise() {
            if (session.isAtEnd() && session.hasEveryStar()) {
                return tr("Every star is yours!");
            }
            if (!session.stars(session.lesson()).contains(false)
                    && session.exerciseIndex() + 1
                            == session.lesson().exercises().size()) {
                return tr("Lesson complete!");
            }
            List<String> words = List.of(tr("Well done!"), tr("That's it!"), tr("Nicely spotted!"), tr("Great!"));
            return words.get((session.lessonIndex() + session.exerciseIndex()) % words.size());
        }

        private void paintPictures(GC gc, Rectangle room, Stones stones) {
            List<Illustration> all = session.lesson().illustrations();
            for (int index = 0; index < all.size(); index++) {
                Drawings.illustration(gc, all.get(index), stones, index * (cell + GAP), cell, room.width);
            }
        }

        /** A bar under a star marks the present exercise. */
        private void paintStars(GC gc) {
            List<Boolean> earned = session.stars(session.lesson());
            for (int index = 0; index < earned.size(); index++) {
                Drawings.star(gc, index * starSize + starSize / 2, starSize / 2, 0.46 * starSize, earned.get(index));
            }
            gc.setBackground(Palette.accent());
            gc.fillRoundRectangle(
                    session.exerciseIndex() * starSize + starSize / 5, starSize, 3 * starSize / 5, 3, 3, 3);
        }
    }
}
