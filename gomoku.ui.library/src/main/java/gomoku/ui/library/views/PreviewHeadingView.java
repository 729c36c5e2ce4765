package gomoku.ui.library.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.library.LibraryGame;
import gomoku.api.text.Text;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Workbench;
import gomoku.ui.library.model.GameBrowser;
import gomoku.ui.library.model.GamePreview;
import gomoku.ui.library.model.LibraryIds;
import gomoku.ui.library.model.Wording;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Which game is on the library's board, and the buttons that step through it. Its height never changes. */
public final class PreviewHeadingView extends BasicView {
    private static final double HEIGHT_IN_EMS = 4.9;

    private final GameBrowser browser;
    private final Catalog catalog;

    public PreviewHeadingView(GameBrowser browser, Catalog catalog) {
        super("library-heading", Text.of("Game on the board"), Place.HEADER, 100, LibraryIds.PERSPECTIVE);
        this.browser = browser;
        this.catalog = catalog;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(1, 0, 4));
        Fonts fonts = Fonts.of(parent);
        Canvas words = Widgets.sizedDrawing(parent, HEIGHT_IN_EMS, (gc, room) -> paint(gc, room, fonts));
        Widgets.describe(words, () -> Wording.joined(players(), occasion(), standing()));
        Composite steps = Widgets.panel(parent);
        GridLayout equal = Widgets.grid(4, 0, 6);
        equal.makeColumnsEqualWidth = true;
        steps.setLayout(equal);
        steps.setLayoutData(Widgets.wide());
        step(steps, workbench, "«", tr("To the start (Home)"), Navigation.START);
        step(steps, workbench, "‹", tr("Back (Left)"), Navigation.BACK);
        step(steps, workbench, "›", tr("Forward (Right)"), Navigation.FORWARD);
        step(steps, workbench, "»", tr("To the end (End)"), Navigation.END);
        return () -> {
            browser.update();
            words.setToolTipText(Labels.passage(players() + "\n" + occasion()));
            words.redraw();
        };
    }

    private static void step(Composite row, Workbench workbench, String sign, String name, Navigation step) {
        Button button = Widgets.button(row, sign, () -> workbench.selection().navigate(step));
        button.setLayoutData(Widgets.wide());
        button.setToolTipText(name);
        Widgets.describe(button, () -> name);
        button.addListener(SWT.MouseUp, event -> workbench.focusBoard());
    }

    private void paint(GC gc, Rectangle room, Fonts fonts) {
        gc.setFont(fonts.strong());
        gc.setForeground(Palette.ink());
        Labels.draw(gc, players(), 0, room.height / 5, room.width);
        gc.setFont(fonts.plain());
        gc.setForeground(Palette.faintInk());
        Labels.draw(gc, occasion(), 0, room.height * 52 / 100, room.width);
        Labels.draw(gc, standing(), 0, room.height * 82 / 100, room.width);
    }

    private String players() {
        return browser.preview().facts().map(Wording::players).orElse(tr("Exploring"));
    }

    private String occasion() {
        GamePreview preview = browser.preview();
        Optional<LibraryGame> game = preview.facts();
        return Wording.joined(
                game.map(LibraryGame::date).orElse(""),
                game.map(LibraryGame::event).orElse(""),
                Wording.rule(catalog, preview.record().ruleId()));
    }

    private String standing() {
        GamePreview preview = browser.preview();
        int move = preview.state().position().moveCount();
        return preview.facts()
                .map(game ->
                        Wording.joined(tr("Move {0} of {1}", move, game.moveCount()), Wording.result(game.result())))
                .orElseGet(() -> Wording.joined(
                        tr("Move {0}", move), preview.left().isPresent() ? tr("Esc returns to the game") : ""));
    }
}
