package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.game.Game;
import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Scene;
import gomoku.api.ui.Workbench;
import gomoku.study.drill.DrillSession;
import gomoku.study.notebook.Study;
import gomoku.study.puzzles.PuzzleSession;
import gomoku.ui.study.board.Heading;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.ReplyButtons;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** What the study board is showing, the way back to the game, and the choices that an opening offers here. */
public final class HeadingView extends StudyView {
    private final Study study;
    private final Supplier<PuzzleSession> puzzles;
    private final DrillSession drills;
    private final Catalog catalog;

    public HeadingView(Study study, Supplier<PuzzleSession> puzzles, DrillSession drills, Catalog catalog) {
        super(
                "study-heading",
                Text.of("Study"),
                Place.HEADER,
                100,
                Perspective.STUDY,
                StudyPerspective.EDITOR,
                StudyPerspective.PUZZLES,
                StudyPerspective.DRILL);
        this.study = study;
        this.puzzles = puzzles;
        this.drills = drills;
        this.catalog = catalog;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {

        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 3));
        Composite top = Widgets.panel(parent);
        top.setLayout(Widgets.grid(2, 0, 6));
        top.setLayoutData(Widgets.wide());
        Label title = Widgets.paragraph(top, fonts.title(), Palette.ink());
        Widgets.button(
                        top,
                        tr("Back to game"),
                        () -> workbench.uiThread().execute(() -> workbench.showPerspective(Perspective.PLAY)))
                .setToolTipText("F2");
        Label conditions = Widgets.paragraph(parent, fonts.plain(), Palette.faintInk());
        Label standing = Widgets.paragraph(parent, fonts.strong(), Palette.ink());
        Label clock = Widgets.paragraph(parent, fonts.plain(), Palette.alarm());
        ReplyButtons choices = new ReplyButtons(parent, Widgets.wide());
        return () -> {
            Scene scene = workbench.selection().scene().orElseThrow();
            Heading heading = switch (workbench.perspective()) {
                case StudyPerspective.EDITOR -> Heading.ofEditor(scene.position());
                case StudyPerspective.PUZZLES -> Heading.of(puzzles.get());
                case StudyPerspective.DRILL -> Heading.of(drills);
                default -> Heading.of(study.notebook());
            };
            boolean changed = fill(title, heading.title());
            changed |= fill(conditions, Labels.line(conditions(scene, heading)));
            changed |= fill(standing, heading.standing());
            changed |= fill(clock, isClockRunning(workbench) ? tr("Your clock is running in the game.") : "");
            if (choices.show(choices(scene, workbench)) || changed) {
                Widgets.layOut(parent);
            }
        };
    }

    private static boolean isClockRunning(Workbench workbench) {
        return workbench
                .game()
                .map(Game::snapshot)
                .flatMap(game -> game.runningClock().filter(game.settings()::isHuman))
                .isPresent();
    }

    private String conditions(Scene scene, Heading heading) {
        String rules = catalog.ruleSets().stream()
                .filter(entry -> entry.id().equals(scene.ruleId()))
                .map(Catalog.Entry::name)
                .findFirst()
                .orElse(scene.ruleId());
        int size = scene.state().board().size();
        return rules + " · " + size + "×" + size + (heading.details().isEmpty() ? "" : " · " + heading.details());
    }

    private static List<Reply> choices(Scene scene, Workbench workbench) {
        return scene.decision().stream()
                .filter(due -> !due.isOrdinary())
                .flatMap(due -> due.choices().stream())
                .map(choice -> new Reply(choice.label(), () -> {
                    workbench.focusBoard();
                    workbench.selection().play(choice.action());
                }))
                .toList();
    }
}
