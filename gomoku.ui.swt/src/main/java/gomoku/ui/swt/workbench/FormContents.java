package gomoku.ui.swt.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** What a view's fields hold, to be entered again when a change of theme or language has made its widgets anew. */
final class FormContents {
    /** Where a field is, by the index of each child on the way to it, and how to fill its successor. */
    private record Field(List<Integer> path, Consumer<Control> refill) {}

    private final List<Field> fields = new ArrayList<>();
    private final boolean isForm;

    /**
     * Notes them in the order of the widgets, since an earlier choice may decide what a later field offers.
     *
     * @param isForm false for a view whose lists act on the board, and of which only typed text is kept
     */
    FormContents(Composite view, boolean isForm) {
        this.isForm = isForm;
        note(view, List.of());
    }

    private void note(Control control, List<Integer> path) {
        if (control instanceof Text text && text.getEditable()) {
            String typed = text.getText();
            add(
                    path,
                    Text.class,
                    next -> next.getEditable() && !next.getText().equals(typed) && (isForm || next.getCharCount() == 0),
                    next -> next.setText(typed));
        } else if (isForm) {
            noteChoice(control, path);
        }
        if (control instanceof Composite parent) {
            Control[] children = parent.getChildren();
            for (int i = 0; i < children.length; i++) {
                note(children[i], Stream.concat(path.stream(), Stream.of(i)).toList());
            }
        }
    }

    private void noteChoice(Control control, List<Integer> path) {
        if (control instanceof Combo combo) {
            int index = combo.getSelectionIndex();
            add(
                    path,
                    Combo.class,
                    next -> index >= 0 && next.getSelectionIndex() != index,
                    next -> choose(next, () -> next.select(index)));
        } else if (control instanceof Spinner spinner) {
            int value = spinner.getSelection();
            add(
                    path,
                    Spinner.class,
                    next -> next.getSelection() != value,
                    next -> choose(next, () -> next.setSelection(value)));
        } else if (control instanceof Button button && (button.getStyle() & SWT.CHECK) != 0) {
            boolean isOn = button.getSelection();
            add(
                    path,
                    Button.class,
                    next -> next.getSelection() != isOn,
                    next -> choose(next, () -> next.setSelection(isOn)));
        } else if (control instanceof Table table && (table.getStyle() & SWT.CHECK) != 0) {
            List<Boolean> ticks =
                    Stream.of(table.getItems()).map(TableItem::getChecked).toList();
            add(path, Table.class, next -> next.getItemCount() == ticks.size(), next -> tick(next, ticks));
        } else if (control instanceof Table table) {
            int row = table.getSelectionIndex();
            int rows = table.getItemCount();
            add(
                    path,
                    Table.class,
                    next -> next.getItemCount() == rows && next.getSelectionIndex() != row,
                    next -> choose(next, () -> next.setSelection(row)));
        }
    }

    private <T extends Control> void add(List<Integer> path, Class<T> type, Predicate<T> isDue, Consumer<T> refill) {
        fields.add(new Field(
                path,
                next -> Optional.of(next)
                        .filter(type::isInstance)
                        .map(type::cast)
                        .filter(isDue)
                        .ifPresent(refill)));
    }

    /** The view hears of it as if the user had chosen. */
    private static void choose(Control field, Runnable change) {
        change.run();
        field.notifyListeners(SWT.Selection, new Event());
    }

    private static void tick(Table table, List<Boolean> ticks) {
        for (int row = 0; row < ticks.size(); row++) {
            if (table.getItem(row).getChecked() != ticks.get(row)) {
                table.getItem(row).setChecked(ticks.get(row));
                Event event = new Event();
                event.detail = SWT.CHECK;
                event.item = table.getItem(row);
                table.notifyListeners(SWT.Selection, event);
            }
        }
    }

    void enterInto(Composite view) {
        for (Field field : fields) {
            Optional<Control> found = Optional.of(view);
            for (int index : field.path()) {
                found = found.filter(control -> control instanceof Composite && !control.isDisposed())
                        .flatMap(parent -> Stream.of(((Composite) parent).getChildren())
                                .skip(index)
                                .findFirst());
            }
            found.ifPresent(field.refill());
        }
    }
}
