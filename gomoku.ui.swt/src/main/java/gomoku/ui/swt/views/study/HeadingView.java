package gomoku.ui.swt.views.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Game;
import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.ReplyButtons;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.model.Reply;
import gomoku.ui.swt.study.Heading;
import gomoku.ui.swt.study.Notebook;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.osgi.service.component.annotations.Component;

/** What the study board is showing, the way back to the game, and the choices that an opening offers here. */
@Component(service = ViewProvider.class)
public final class HeadingView extends StudyView {
    public HeadingView() {
        super("study-heading", Text.of("Study"), Place.HEADER, 100, Mode.STUDY, Mode.EDIT, Mode.PUZZLE);
    }

    @Override
    Runnable build(Composite parent, StudyBench bench) {
        Study study = bench.study();
        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 3));
        Composite top = Widgets.panel(parent);
        top.setLayout(Widgets.grid(2, 0, 6));
        top.setLayoutData(Widgets.wide());
        Label title = Widgets.paragraph(top, fonts.title(), Palette.ink());
        Widgets.button(top, tr("Back to game"), () -> bench.desk().ui().execute(study::backToGame))
                .setToolTipText("F2");
        Label conditions = Widgets.paragraph(parent, fonts.plain(), Palette.faintInk());
        Label standing = Widgets.paragraph(parent, fonts.strong(), Palette.ink());
        Label clock = Widgets.paragraph(parent, fonts.plain(), Palette.alarm());
        ReplyButtons choices = new ReplyButtons(parent, Widgets.wide());
        return () -> {
            Heading heading = Heading.of(study);
            boolean changed = fill(title, heading.title());
            changed |= fill(conditions, Lettering.line(heading.conditions()));
            changed |= fill(standing, heading.standing());
            changed |= fill(clock, isClockRunning(bench) ? tr("Your clock is running in the game.") : "");
            if (choices.show(choices(bench)) || changed) {
                Widgets.layOut(parent);
            }
        };
    }

    private static boolean isClockRunning(StudyBench bench) {
        return bench.game()
                .map(Game::snapshot)
                .flatMap(game -> game.runningClock().filter(game.settings()::isHuman))
                .isPresent();
    }

    private static List<Reply> choices(StudyBench bench) {
        Notebook notebook = bench.study().notebook();
        return notebook.referee().decision(notebook.cursor().state()).stream()
                .filter(due -> bench.study().mode() == Mode.STUDY && !due.isOrdinary())
                .flatMap(due -> due.choices().stream())
                .map(choice -> new Reply(choice.label(), () -> {
                    bench.focusBoard();
                    notebook.play(choice.action());
                }))
                .toList();
    }
}
