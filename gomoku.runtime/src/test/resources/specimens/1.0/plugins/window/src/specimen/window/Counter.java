package specimen.window;

import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A tab that follows the game, and writes what it shows to the log. */
public final class Counter implements ViewProvider {
    @Override
    public String id() {
        return "counter";
    }

    @Override
    public String title() {
        return "Counter";
    }

    @Override
    public Place place() {
        return Place.TAB;
    }

    @Override
    public void open(ViewSite site) {
        Label label = new Label(site.parent(Composite.class), SWT.NONE);
        site.onSnapshot(game -> site.post(() -> {
            label.setText(game.state().board().stoneCount() + " stones");
            System.out.println("The counter shows " + label.getText());
        }));
        site.onClose(() -> System.out.println("The counter has closed"));
    }
}
