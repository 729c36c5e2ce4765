package gomoku.ui.swt.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.board.Point;
import gomoku.api.record.Mark;
import gomoku.api.rules.Action;
import gomoku.api.ui.MenuEntry;
import gomoku.ui.swt.dialogs.LabelDialog;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.model.Overlay;
import gomoku.ui.swt.model.Playfield;
import gomoku.ui.swt.model.Playfield.Way;
import gomoku.ui.swt.model.Scene;
import gomoku.ui.swt.study.Notebook;
import gomoku.ui.swt.study.Picture;
import gomoku.ui.swt.study.Practice;
import gomoku.ui.swt.study.Study;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Shell;

/** The study board: clicks and keys go to the tree, the editor or the puzzle, whichever is in use. */
public final class StudyField implements Playfield {
    private final Study study;
    private final Shell shell;

    public StudyField(Study study, Shell shell) {
        this.study = study;
        this.shell = shell;
    }

    @Override
    public Subscription subscribe(Runnable listener) {
        return study.subscribe(() -> {
            if (study.mode() != Mode.PLAY) {
                listener.run();
            }
        });
    }

    @Override
    public Scene scene() {
        return new Picture(study).scene();
    }

    @Override
    public Overlay overlay() {
        return new Picture(study).overlay();
    }

    @Override
    public void choose(Point point, boolean withShift) {
        study.draft().ifPresent(draft -> draft.toggle(point, withShift));
        study.practice().ifPresent(practice -> practice.play(point));
        if (study.mode() == Mode.STUDY) {
            study.notebook().play(point, withShift);
        }
    }

    @Override
    public void act(Action action) {
        if (study.mode() == Mode.STUDY) {
            study.notebook().play(action);
        }
    }

    @Override
    public void hover(Optional<Point> point) {
        study.advice().hover(point);
    }

    @Override
    public void go(Way way) {
        study.practice().ifPresent(practice -> go(practice, way));
        if (study.mode() == Mode.STUDY) {
            go(study.notebook(), way);
        }
    }

    private static void go(Notebook notebook, Way way) {
        switch (way) {
            case BACK -> notebook.back();
            case FORWARD -> notebook.forward();
            case UP -> notebook.switchVariation(-1);
            case DOWN -> notebook.switchVariation(1);
            case START -> notebook.toStart();
            case END -> notebook.toEnd();
            case DELETE -> notebook.delete();
            case ESCAPE -> notebook.toMainLine();
        }
    }

    private static void go(Practice practice, Way way) {
        switch (way) {
            case UP -> practice.goTo(practice.index() - 1);
            case DOWN -> practice.goTo(practice.index() + 1);
            case ESCAPE -> practice.tryAgain();
            default -> {}
        }
    }

    @Override
    public List<MenuEntry> chooseSecondary(Point point) {
        study.draft().ifPresent(draft -> draft.toggle(point, true));
        if (study.mode() != Mode.STUDY) {
            return List.of();
        }
        Notebook notebook = study.notebook();
        Optional<Mark> present = notebook.cursor().node().marks().stream()
                .filter(mark -> mark.point().equals(point))
                .findFirst();
        BiFunction<String, Mark.Shape, MenuEntry> shape =
                (name, kind) -> MenuEntry.command(name, () -> notebook.mark(point, Optional.of(Mark.of(point, kind))));
        Consumer<Optional<String>> label = text -> notebook.mark(point, text.map(words -> Mark.label(point, words)));
        return List.of(
                MenuEntry.command(
                        tr("Label…"),
                        () -> LabelDialog.show(
                                shell, point, present.map(Mark::text).orElseGet(notebook::unusedLetter), label)),
                shape.apply(tr("Circle"), Mark.Shape.CIRCLE),
                shape.apply(tr("Square"), Mark.Shape.SQUARE),
                shape.apply(tr("Triangle"), Mark.Shape.TRIANGLE),
                shape.apply(tr("Cross"), Mark.Shape.CROSS),
                MenuEntry.command(tr("No mark"), () -> notebook.mark(point, Optional.empty()))
                        .enabledIf(present.isPresent()));
    }
}
