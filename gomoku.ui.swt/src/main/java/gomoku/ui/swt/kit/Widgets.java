package gomoku.ui.swt.kit;

import gomoku.api.Subscription;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scrollable;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;

/** Short ways to make the widgets and layouts that the window uses everywhere. */
public final class Widgets {
    public static final int SCROLL_BAR = 20;

    private static final int CARD_MARGIN = 9;
    private static final int CARD_CORNER = 12;

    private Widgets() {}

    public static GridLayout grid(int columns, int margin, int spacing) {
        GridLayout layout = new GridLayout(columns, false);
        layout.marginWidth = margin;
        layout.marginHeight = margin;
        layout.horizontalSpacing = spacing;
        layout.verticalSpacing = spacing;
        return layout;
    }

    /** The place of a widget that takes the width of its column. */
    public static GridData wide() {
        return new GridData(SWT.FILL, SWT.CENTER, true, false);
    }

    /** The place of a widget that takes whatever room is left. */
    public static GridData filling() {
        return new GridData(SWT.FILL, SWT.FILL, true, true);
    }

    /** Colours a window. On Windows, labels take their parent's colour only if they are told to. */
    public static void setGround(Shell window, Color colour) {
        window.setBackground(colour);
        window.setBackgroundMode(SWT.INHERIT_DEFAULT);
    }

    /** A container in its parent's colour. */
    public static Composite panel(Composite parent) {
        Composite panel = new Composite(parent, SWT.NONE);
        panel.setBackground(parent.getBackground());
        return panel;
    }

    /** A container with round corners and a thin edge, as wide as its column. */
    public static Composite card(Composite parent, Color colour) {
        Composite frame = panel(parent);
        frame.setLayoutData(wide());
        frame.setLayout(grid(1, CARD_MARGIN, 0));
        frame.addListener(SWT.Paint, event -> {
            event.gc.setAntialias(SWT.ON);
            event.gc.setBackground(colour);
            event.gc.setForeground(Palette.rule());
            event.gc.fillRoundRectangle(0, 0, frame.getSize().x, frame.getSize().y, CARD_CORNER, CARD_CORNER);
            event.gc.drawRoundRectangle(0, 0, frame.getSize().x - 1, frame.getSize().y - 1, CARD_CORNER, CARD_CORNER);
        });
        Composite card = new Composite(frame, SWT.NONE);
        card.setBackground(colour);
        card.setLayoutData(filling());
        card.setLayout(grid(1, 0, 3));
        return card;
    }

    /** Text that wraps at the width of its column. */
    public static Label paragraph(Composite parent, Font font, Color colour) {
        Label label = new Label(parent, SWT.WRAP);
        label.setFont(font);
        label.setForeground(colour);
        label.setLayoutData(wide());
        return label;
    }

    public static Button button(Composite parent, String label, Runnable action) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(padded(Labels.label(label)));
        button.addListener(SWT.Selection, event -> action.run());
        return button;
    }

    /** GTK leaves a button's label next to no room at its sides. */
    public static String padded(String label) {
        return "  " + label + "  ";
    }

    /** Lets Alt and this letter press the button. */
    public static Button withKey(Button button, char letter) {
        button.setText(padded(Labels.label(button.getText().strip().replace("&&", "&"), letter)));
        return button;
    }

    /** Marks the button that most users will want. */
    public static void stress(Button button) {
        button.setBackground(Palette.accent());
        button.setForeground(Palette.onAccent());
    }

    /** Sets a label's text, and tells whether it was another before. */
    public static boolean setText(Label label, String text) {
        String plain = Labels.passage(text);
        boolean changed = !label.getText().equals(plain);
        if (changed) {
            label.setText(plain);
        }
        return changed;
    }

    /** Shows a widget in a grid, or hides it and gives its room to the others; tells whether that is a change. */
    public static boolean setShown(Control control, boolean shown) {
        GridData place = (GridData) control.getLayoutData();
        boolean changed = place.exclude == shown;
        if (changed) {
            place.exclude = !shown;
            control.setVisible(shown);
        }
        return changed;
    }

    /** Gives screen readers the name of a control that has no words of its own. */
    public static void describe(Control control, Supplier<String> words) {
        control.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = words.get()));
        if (!(control instanceof Canvas)) {
            Runnable name = () -> {
                if (!control.isDisposed()) {
                    SwtInternals.setAccessibleName(control, words.get());
                }
            };
            // Later, because the words may come from a view that is still being built.
            control.getDisplay().asyncExec(name);
            control.addListener(SWT.FocusIn, event -> name.run());
        }
    }

    /** Gives screen readers a sentence to say after the control's name. */
    public static void explain(Control control, Supplier<String> words) {
        control.getAccessible()
                .addAccessibleListener(AccessibleListener.getDescriptionAdapter(event -> event.result = words.get()));
    }

    /** A canvas in its parent's colour, as wide as its column and so many ems tall. */
    public static Canvas drawing(Composite parent, double heightInEms, Consumer<GC> painter) {
        return sizedDrawing(parent, heightInEms, (gc, room) -> painter.accept(gc));
    }

    /** The same, for a painter that needs to know the canvas's size. */
    public static Canvas sizedDrawing(Composite parent, double heightInEms, BiConsumer<GC, Rectangle> painter) {
        Canvas canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setBackground(parent.getBackground());
        GridData place = wide();
        place.heightHint = (int) Math.round(heightInEms * Fonts.of(parent).em());
        canvas.setLayoutData(place);
        canvas.addListener(SWT.Paint, event -> {
            event.gc.setAntialias(SWT.ON);
            painter.accept(event.gc, canvas.getClientArea());
        });
        return canvas;
    }

    /** Text of any length, which can be scrolled and copied. */
    public static Text passage(Composite parent) {
        Text text = new TextArea(parent, SWT.READ_ONLY);
        text.setBackground(parent.getBackground());
        text.setForeground(Palette.ink());
        text.setLayoutData(filling());
        return text;
    }

    /** A frame that scrolls a {@link #panel}, which is its content, and keeps the focused control in sight. */
    public static ScrolledComposite scroller(Composite parent, int bars) {
        ScrolledComposite scroller = new ScrolledComposite(parent, bars);
        scroller.setBackground(parent.getBackground());
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        scroller.getVerticalBar().setIncrement(Fonts.of(parent).lineHeight());
        scroller.setContent(panel(scroller));
        showScrollBar(scroller);
        return scroller;
    }

    /**
     * A scroll bar that appears only under the mouse would not tell the reader that there is more. This one may lie
     * over the last {@link #SCROLL_BAR} points of the contents.
     */
    public static void showScrollBar(Scrollable control) {
        control.setScrollbarsMode(SWT.NONE);
    }

    /** Keeps the arrow keys, Enter and Esc for the widget itself. */
    public static void traverseOnlyByTab(Event event) {
        event.doit = event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS;
    }

    public static void closeWith(Widget widget, Subscription subscription) {
        widget.addListener(SWT.Dispose, event -> subscription.close());
    }

    /** Puts a window over another and on its screen, high enough to leave the middle of the board in sight if it is small. */
    public static void centre(Shell window, Shell over) {
        Rectangle outer = over.getBounds();
        Rectangle place = Placement.centred(window.getSize().x, window.getSize().y, outer);
        place.y = outer.y + (outer.height - place.height) / 6;
        window.setBounds(Placement.fit(place, List.of(over.getMonitor().getClientArea())));
    }

    /** Lays out a part of the side panel whose size may have changed, and its neighbours with it. */
    public static void layOut(Composite part) {
        part.getShell().layout(within(part).toArray(Control[]::new), SWT.DEFER);
    }

    private static Stream<Control> within(Composite parent) {
        return Stream.of(parent.getChildren())
                .flatMap(child -> child instanceof Composite inner
                        ? Stream.concat(Stream.of(child), within(inner))
                        : Stream.of(child));
    }

    /** Puts text on the clipboard. */
    public static void copy(String text) {
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
        clipboard.dispose();
    }
}
