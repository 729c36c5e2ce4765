package gomoku.ui.swt.kit.dialogs;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A drop-down list of values. */
public final class Picker<T> {
    private final Combo combo;
    private List<T> values = List.of();

    public Picker(Composite parent, String name, Runnable onChange) {
        combo = new Combo(parent, SWT.READ_ONLY);
        GridData place = Widgets.wide();
        place.widthHint = 10 * Fonts.of(parent).em();
        combo.setLayoutData(place);
        Form.name(combo, name);
        combo.addListener(SWT.Selection, event -> onChange.run());
    }

    /** Lists at least one value, and selects the wanted one, or else the first. */
    public void offer(List<T> options, Function<T, String> words, T wanted) {
        values = options;
        String[] labels = options.stream().map(words).map(Labels::line).toArray(String[]::new);
        if (!Arrays.equals(labels, combo.getItems())) {
            combo.setItems(labels);
        }
        select(wanted);
    }

    public void select(T wanted) {
        combo.select(Math.max(0, values.indexOf(wanted)));
    }

    public T value() {
        return values.get(Math.max(0, combo.getSelectionIndex()));
    }

    public Control control() {
        return combo;
    }
}
