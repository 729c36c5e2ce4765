package gomoku.ui.swt.workbench;

import gomoku.api.ui.MenuEntry;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.PopUp;
import gomoku.ui.swt.kit.Shortcuts;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A flat button that shows a menu entry. It is drawn here, since the platforms' own are half as tall again. */
final class ToolButton {
    private static final int PADDING = 11;
    private static final int CORNER = 10;
    private static final int LONGEST_IN_EMS = 16;

    private final Canvas canvas;
    private MenuEntry entry = MenuEntry.command("", () -> {});
    private boolean hovered;

    /** After a click, {@code focusBoard} gives the keys back to the board. */
    ToolButton(Composite parent, Runnable focusBoard) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setBackground(parent.getBackground());
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        for (int type : List.of(SWT.MouseEnter, SWT.MouseExit)) {
            canvas.addListener(type, event -> {
                hovered = type == SWT.MouseEnter;
                canvas.redraw();
            });
        }
        canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
        canvas.addListener(SWT.Traverse, Widgets::traverseOnlyByTab);
        canvas.addListener(SWT.MouseUp, event -> {
            focusBoard.run();
            if (event.button == 1 && canvas.getClientArea().contains(event.x, event.y)) {
                press();
            }
        });
        canvas.addListener(SWT.KeyDown, key -> {
            if (key.character == SWT.SPACE || key.character == SWT.CR) {
                press();
            } else if (key.character == SWT.ESC) {
                focusBoard.run();
            }
        });
        Widgets.describe(canvas, () -> entry.label());
        canvas.getAccessible().addAccessibleControlListener(new AccessibleControlAdapter() {
            @Override
            public void getRole(AccessibleControlEvent event) {
                event.detail = switch (entry.kind()) {
                    case TOGGLE -> ACC.ROLE_CHECKBUTTON;
                    case CHOICE -> ACC.ROLE_RADIOBUTTON;
                    case COMMAND, SUBMENU -> ACC.ROLE_PUSHBUTTON;
                };
            }

            @Override
            public void getState(AccessibleControlEvent event) {
                event.detail = ACC.STATE_FOCUSABLE
                        | (canvas.isFocusControl() ? ACC.STATE_FOCUSED : 0)
                        | (entry.isSelected() ? ACC.STATE_CHECKED : 0)
                        | (entry.isEnabled() ? 0 : ACC.STATE_DISABLED);
            }
        });
    }

    void show(MenuEntry now) {
        MenuEntry before = entry;
        entry = now;
        if (!now.label().equals(before.label()) || now.kind() != before.kind() || canvas.getLayoutData() == null) {
            Fonts fonts = Fonts.of(canvas);
            int width = Math.min(fonts.widthOf(text()), LONGEST_IN_EMS * fonts.em());
            canvas.setLayoutData(new RowData(width + 2 * PADDING, fonts.lineHeight() + 7));
            canvas.setToolTipText(Labels.passage(Shortcuts.shown(now.shortcut())));
            canvas.requestLayout();
            canvas.redraw();
        } else if (now.isSelected() != before.isSelected() || now.isEnabled() != before.isEnabled()) {
            canvas.redraw();
        }
        canvas.setEnabled(now.isEnabled());
    }

    private String text() {
        return Labels.line(entry.label()) + (entry.kind() == MenuEntry.Kind.SUBMENU ? " ▾" : "");
    }

    private void press() {
        if (entry.kind() == MenuEntry.Kind.SUBMENU) {
            PopUp.show(canvas, 0, canvas.getSize().y, entry.children());
        } else {
            // Later, since the command may take this button away.
            canvas.getDisplay().asyncExec(entry.action());
        }
    }

    private void paint(GC gc) {
        Point size = canvas.getSize();
        gc.setAntialias(SWT.ON);
        if (entry.isSelected() || (hovered && entry.isEnabled())) {
            gc.setBackground(
                    !entry.isSelected()
                            ? Palette.rule()
                            : entry.kind() == MenuEntry.Kind.TOGGLE ? Palette.card() : Palette.accentWash());
            gc.fillRoundRectangle(0, 0, size.x, size.y, CORNER, CORNER);
        }
        // The edge tells a switch that is on from the chosen one of a row.
        if (canvas.isFocusControl() || (entry.isSelected() && entry.kind() == MenuEntry.Kind.TOGGLE)) {
            gc.setForeground(canvas.isFocusControl() ? Palette.accent() : Palette.twig());
            gc.drawRoundRectangle(0, 0, size.x - 1, size.y - 1, CORNER, CORNER);
        }
        gc.setFont(Fonts.of(canvas).plain());
        gc.setForeground(
                !entry.isEnabled() ? Palette.twig() : entry.isSelected() ? Palette.accent() : Palette.faintInk());
        Labels.draw(gc, text(), PADDING, size.y / 2, size.x - PADDING);
    }
}
