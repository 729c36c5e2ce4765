package gomoku.arena.view;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** A drop-down list that shows names and answers with ids. */
final class Choice {
    private final Combo combo;
    private List<String> ids = List.of();

    Choice(Composite parent, String name, Runnable onChange) {
        combo = Parts.named(new Combo(parent, SWT.READ_ONLY), () -> name);
        combo.setLayoutData(Parts.wide());
        combo.addListener(SWT.Selection, event -> onChange.run());
    }

    /** Lists the names by id, in the map's order, and selects the wanted one or else the first. */
    void offer(Map<String, String> names, String wanted) {
        ids = List.copyOf(names.keySet());
        String[] items = names.values().toArray(String[]::new);
        if (!Arrays.equals(items, combo.getItems())) {
            combo.setItems(items);
        }
        combo.select(Math.max(0, ids.indexOf(wanted)));
        combo.setEnabled(ids.size() > 1);
    }

    /** Empty text while there is nothing to choose. */
    String id() {
        return combo.getSelectionIndex() < 0 ? "" : ids.get(combo.getSelectionIndex());
    }
}
