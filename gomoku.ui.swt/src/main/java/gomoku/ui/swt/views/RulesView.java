package gomoku.ui.swt.views;

import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Conditions;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.osgi.service.component.annotations.Component;

/** The rules in force, in the words of the plug-ins that bring them. */
@Component(service = ViewProvider.class)
public final class RulesView extends BuiltInView {
    public RulesView() {
        super("rules", gomoku.api.text.Text.of("Rules"), Place.TAB, 200);
    }

    @Override
    protected Runnable create(Composite parent, Bench bench) {
        parent.setLayout(Widgets.grid(1, 2, 0));
        Text text = Widgets.passage(parent);
        return () -> {
            String rules = bench.snapshot()
                    .map(game -> Conditions.explanation(bench.desk().catalog(), game.settings()))
                    .orElse("");
            if (!rules.equals(text.getData())) {
                text.setData(rules);
                text.setText(rules);
            }
        };
    }
}
