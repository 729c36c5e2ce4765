package gomoku.ui.swt.play.views;

import gomoku.api.app.Catalog;
import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.SectionList;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.Conditions;
import java.util.List;
import org.eclipse.swt.widgets.Composite;

/** The rules in force, in the words of the plug-ins that bring them. */
public final class RulesView extends BasicView {
    private final Catalog catalog;

    public RulesView(Catalog catalog) {
        super("rules", Text.of("Rules"), Place.TAB, 200, Perspective.PLAY);
        this.catalog = catalog;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(1, 0, 0));
        SectionList article = new SectionList(parent, title());
        return () -> article.show(workbench
                .snapshot()
                .map(game -> Conditions.explanation(catalog, game.settings()))
                .orElse(List.of()));
    }
}
