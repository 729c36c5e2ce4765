package gomoku.ui.swt.views;

import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Article;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Conditions;
import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** The rules in force, in the words of the plug-ins that bring them. */
@Component(service = ViewProvider.class)
public final class RulesView extends BuiltInView {
    public RulesView() {
        super("rules", Text.of("Rules"), Place.TAB, 200);
    }

    @Override
    protected Runnable create(Composite parent, Bench bench) {
        parent.setLayout(Widgets.grid(1, 0, 0));
        Article article = new Article(parent, title());
        return () -> article.show(bench.snapshot()
                .map(game -> Conditions.explanation(bench.desk().catalog(), game.settings()))
                .orElse(List.of()));
    }
}
