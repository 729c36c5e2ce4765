package example.tally;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Position;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A tab of the side panel that counts each colour's stones, and those that it has captured. */
public final class Tally implements ViewProvider {
    @Override
    public String id() {
        return "tally";
    }

    @Override
    public String title() {
        return tr("Tally");
    }

    @Override
    public boolean opensAtStart() {
        return true;
    }

    /** The window disposes of the widgets and ends the listeners when the view closes. */
    @Override
    public void open(ViewSite site) {
        Composite parent = site.parent(Composite.class);
        GridLayout layout = new GridLayout();
        layout.marginWidth = 12;
        layout.marginHeight = 12;
        parent.setLayout(layout);
        for (Colour colour : Colour.values()) {
            Label label = new Label(parent, SWT.NONE);
            label.setLayoutData(new GridData(SWT.FILL, SWT.TOP, true, false));
            site.onSnapshot(game -> label.setText(count(game.state().position(), colour)));
        }
    }

    private static String count(Position position, Colour colour) {
        int onBoard = position.board().stones(colour).size();
        long taken = lost(position, colour.other());
        return tr("{0} has {1} on the board and has taken {2}.", colour.title(), onBoard, taken);
    }

    private static long lost(Position position, Colour colour) {
        long played = position.moves().stream()
                .filter(move -> move.colour() == colour && !move.isPass())
                .count();
        int atStart = position.start().board().stones(colour).size();
        return atStart + played - position.board().stones(colour).size();
    }
}
