package gomoku.ui.swt.kit;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * Text of any length, which wraps and scrolls. A long one takes the room that its layout gives it: GTK would measure it
 * at every layout, whatever the hints, in a time that grows with the square of its lines.
 */
public final class TextArea extends Text {
    private static final int MOST_MEASURED = 5_000;

    public TextArea(Composite parent, int style) {
        super(parent, SWT.MULTI | SWT.WRAP | SWT.V_SCROLL | style);
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return getCharCount() <= MOST_MEASURED
                ? super.computeSize(widthHint, heightHint, changed)
                : new Point(Math.max(0, widthHint), Math.max(0, heightHint));
    }

    @Override
    protected void checkSubclass() {
        // SWT asks a subclass to say that it knows what it overrides.
    }
}
