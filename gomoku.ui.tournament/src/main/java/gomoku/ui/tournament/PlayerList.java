package gomoku.ui.tournament;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The installed computer players, each with a box to tick. */
final class PlayerList {
    private final Table table;
    private final Set<String> ticked;
    private List<Catalog.Entry> entries = List.of();

    PlayerList(Composite parent, List<String> ticked, Runnable onChange) {
        this.ticked = new HashSet<>(ticked);
        table = Page.stretched(new Table(parent, SWT.BORDER | SWT.CHECK | SWT.FULL_SELECTION));
        Widgets.describe(table, () -> tr("Players"));

        table.addListener(SWT.Selection, event -> {
            if (event.detail == SWT.CHECK && event.item instanceof TableItem item) {
                String id = entries.get(table.indexOf(item)).id();
                if (item.getChecked()) {
                    this.ticked.add(id);
                } else {
                    this.ticked.remove(id);
                }
                onChange.run();
            }
        });
    }

    /** One that cannot play stays in the list with its reason. */
    void offer(List<Catalog.Entry> opponents) {
        entries = List.copyOf(opponents);
        table.removeAll();
        for (Catalog.Entry entry : entries) {
            TableItem item = new TableItem(table, SWT.NONE);
            item.setText(entry.problem()
                    .map(why -> tr("{0}: {1}", entry.name(), why))
                    .orElse(entry.name()));
            item.setChecked(ticked.contains(entry.id()));
            if (entry.problem().isPresent()) {
                item.setForeground(Palette.faintInk());
            }
        }
    }

    /** A ticked player that is not installed now is left out. */
    List<Catalog.Entry> chosen() {
        return entries.stream().filter(entry -> ticked.contains(entry.id())).toList();
    }
}
