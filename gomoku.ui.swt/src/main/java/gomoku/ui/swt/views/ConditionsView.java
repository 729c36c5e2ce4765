package gomoku.ui.swt.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Snapshot;
import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.dialogs.NewGameDialog;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Desk;
import java.util.Optional;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.osgi.service.component.annotations.Component;

/** The heading of the side panel: the rules in force, the opening's name, and the way to a new game. */
@Component(service = ViewProvider.class)
public final class ConditionsView extends BuiltInView {
    public ConditionsView() {
        super("conditions", Text.of("Conditions"), Place.HEADER, 100);
    }

    @Override
    protected Runnable create(Composite parent, Bench bench) {
        Desk desk = bench.desk();
        Fonts fonts = Fonts.of(parent);
        GridLayout layout = Widgets.grid(2, 0, 8);
        layout.verticalSpacing = 0;
        parent.setLayout(layout);
        Label rule = Widgets.paragraph(parent, fonts.title(), Palette.ink());
        Widgets.button(parent, tr("New game…"), () -> {
            bench.focusBoard();
            NewGameDialog.show(parent.getShell(), desk);
        });
        Label details = Widgets.paragraph(parent, fonts.plain(), Palette.faintInk());
        ((GridData) details.getLayoutData()).horizontalSpan = 2;
        return () -> {
            Optional<Snapshot> game = bench.snapshot();
            boolean changed = Widgets.setText(
                    rule,
                    game.map(now -> Conditions.ruleName(desk.catalog(), now.settings()))
                            .orElse(tr("Gomoku")));
            changed |=
                    Widgets.setText(details, game.map(now -> details(desk, now)).orElse(""));
            if (changed) {
                Widgets.layOut(parent);
            }
        };
    }

    private static String details(Desk desk, Snapshot game) {
        return Conditions.details(desk.catalog(), game.settings())
                + (game.gameNumber() > 1 ? " · " + tr("game {0}", game.gameNumber()) : "")
                + game.openingName()
                        .map(name -> "\n" + tr("Opening: {0}", name))
                        .orElse("");
    }
}
