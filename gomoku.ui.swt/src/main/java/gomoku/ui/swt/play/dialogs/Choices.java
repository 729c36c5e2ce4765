package gomoku.ui.swt.play.dialogs;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A row of radio buttons, each of which stands for a value. */
final class Choices<T> {
    private final Composite row;
    private final Runnable onChange;
    private final Map<T, Button> buttons = new LinkedHashMap<>();

    Choices(Composite parent, GridData place, Runnable onChange) {
        this.onChange = onChange;
        row = Page.group(parent, 0, place);
        ((GridLayout) row.getLayout()).makeColumnsEqualWidth = true;
    }

    /** Alt and the key choose it. */
    Button add(T value, String label, char key) {
        ((GridLayout) row.getLayout()).numColumns++;
        Button button = new Button(row, SWT.RADIO);
        button.setText(" " + Labels.label(label, key));
        button.setLayoutData(Widgets.wide());
        button.addListener(SWT.Selection, event -> {
            if (button.getSelection()) {
                onChange.run();
            }
        });
        buttons.put(value, button);
        return button;
    }

    /** Draws each button on a card with room around it, and tints the card of the one that is chosen. */
    void asCards() {
        int em = Fonts.of(row).em();
        GridLayout layout = (GridLayout) row.getLayout();
        layout.marginWidth = em;
        layout.marginHeight = em;
        layout.horizontalSpacing = 3 * em;
        Runnable tint = () -> {
            buttons.values()
                    .forEach(button ->
                            button.setBackground(button.getSelection() ? Palette.accentWash() : Palette.card()));
            row.redraw();
        };
        for (Button button : buttons.values()) {
            button.setFont(Fonts.of(row).strong());
            button.setForeground(Palette.ink());
            button.addListener(SWT.Selection, event -> tint.run());
        }
        row.addListener(SWT.Paint, event -> buttons.values().forEach(button -> paintCard(event.gc, button)));
        row.addListener(
                SWT.MouseUp,
                click -> buttons.forEach((value, button) -> {
                    if (card(button).contains(click.x, click.y)) {
                        select(value);
                        button.notifyListeners(SWT.Selection, new Event());
                    }
                }));
        tint.run();
    }

    private Rectangle card(Button button) {
        int em = Fonts.of(row).em();
        Rectangle inner = button.getBounds();
        return new Rectangle(inner.x - em, 0, inner.width + 2 * em, row.getSize().y);
    }

    private void paintCard(GC gc, Button button) {
        Rectangle card = card(button);
        int corner = Fonts.of(row).em();
        int rim = button.getSelection() ? 2 : 1;
        gc.setAntialias(SWT.ON);
        gc.setBackground(button.getSelection() ? Palette.accent() : Palette.rule());
        gc.fillRoundRectangle(card.x, card.y, card.width, card.height, corner + 2 * rim, corner + 2 * rim);
        gc.setBackground(button.getBackground());
        gc.fillRoundRectangle(card.x + rim, card.y + rim, card.width - 2 * rim, card.height - 2 * rim, corner, corner);
    }

    void select(T wanted) {
        buttons.forEach((value, button) -> button.setSelection(value.equals(wanted)));
    }

    T value() {
        return buttons.keySet().stream()
                .filter(value -> Objects.requireNonNull(buttons.get(value)).getSelection())
                .findFirst()
                .orElseGet(() -> buttons.keySet().iterator().next());
    }
}
