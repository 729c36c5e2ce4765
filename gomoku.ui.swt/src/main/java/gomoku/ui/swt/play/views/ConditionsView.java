package gomoku.ui.swt.play.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.NamedOpening;
import gomoku.api.game.Snapshot;
import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.Conditions;
import java.util.Optional;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The heading of the side panel: the rules in force, the opening's name, and the way to a new game. */
public final class ConditionsView extends BasicView {
    private final Catalog catalog;
    private final Runnable newGame;

    public ConditionsView(Catalog catalog, Runnable newGame) {
        super("conditions", Text.of("Conditions"), Place.HEADER, 100, Perspective.PLAY);
        this.catalog = catalog;
        this.newGame = newGame;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {

        Fonts fonts = Fonts.of(parent);
        GridLayout layout = Widgets.grid(2, 0, 8);
        layout.verticalSpacing = 0;
        parent.setLayout(layout);
        Label rule = Widgets.paragraph(parent, fonts.title(), Palette.ink());
        Widgets.button(parent, tr("New game…"), () -> {
            workbench.focusBoard();
            newGame.run();
        });
        Label details = Widgets.paragraph(parent, fonts.plain(), Palette.faintInk());
        ((GridData) details.getLayoutData()).horizontalSpan = 2;
        return () -> {
            Optional<Snapshot> game = workbench.snapshot();
            boolean changed = Widgets.setText(
                    rule,
                    game.map(now -> Conditions.ruleName(catalog, now.settings()))
                            .orElse(tr("Gomoku")));
            changed |= Widgets.setText(details, game.map(this::details).orElse(""));
            if (changed) {
                Widgets.layOut(parent);
            }
        };
    }

    private String details(Snapshot game) {
        return Conditions.details(catalog, game.settings())
                + (game.gameNumber() > 1 ? " · " + tr("game {0}", game.gameNumber()) : "")
                + game.openingName()
                        .or(() -> game.settings()
                                .practisedOpening()
                                .flatMap(any -> NamedOpening.of(game.state().position()))
                                .map(NamedOpening::title))
                        .map(name -> "\n" + tr("Opening: {0}", name))
                        .orElse("");
    }
}
