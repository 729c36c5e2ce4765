package gomoku.ui.swt.workbench;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The row above the board: the perspectives, and then each provider's buttons. With nothing to offer it is hidden. */
final class Toolbar {
    private static final int GAP = 15;

    private final Workbench workbench;
    private final ContributionCalls calls;
    private final Supplier<List<MenuEntry>> perspectives;
    private final Composite row;
    private final List<ToolButton> buttons = new ArrayList<>();
    private List<ToolbarProvider> providers = List.of();
    /** How many buttons each group has. */
    private List<Integer> shape = List.of();

    Toolbar(Composite parent, Workbench workbench, ContributionCalls calls, Supplier<List<MenuEntry>> perspectives) {
        this.workbench = workbench;
        this.calls = calls;
        this.perspectives = perspectives;
        row = new Composite(parent, SWT.NO_FOCUS);
        row.setLayoutData(Widgets.wide());
        RowLayout layout = new RowLayout();
        layout.spacing = 2;
        layout.marginLeft = 8;
        layout.marginBottom = 4;
        row.setLayout(layout);
        row.addListener(SWT.Paint, event -> {
            event.gc.setBackground(Palette.rule());
            event.gc.fillRectangle(0, row.getSize().y - 1, row.getSize().x, 1);
        });
        clear();
    }

    Control control() {
        return row;
    }

    void follow(List<ToolbarProvider> shown) {
        if (!shown.equals(providers)) {
            providers = shown;
            // A menu that has dropped down still holds the entries of a provider that may have left.
            clear();
        }
    }

    /** Has the next refresh make the buttons anew, in the present theme. */
    void clear() {
        Stream.of(row.getChildren()).forEach(Control::dispose);
        buttons.clear();
        shape = List.of();
        row.setBackground(Palette.paper());
    }

    /** The providers' buttons as they are now. */
    Stream<MenuEntry> entries() {
        return groups().flatMap(List::stream);
    }

    private Stream<List<MenuEntry>> groups() {
        return providers.stream()
                .flatMap(provider -> calls.entries(provider, each -> each.entries(workbench)).stream());
    }

    void refresh() {
        List<List<MenuEntry>> groups = Stream.concat(Stream.of(perspectives.get()), groups())
                .filter(group -> !group.isEmpty())
                .toList();
        List<Integer> sizes = groups.stream().map(List::size).toList();
        boolean remade = !sizes.equals(shape);
        if (remade) {
            clear();
            shape = sizes;
            sizes.forEach(this::addGroup);
        }
        List<MenuEntry> entries = groups.stream().flatMap(List::stream).toList();
        for (int i = 0; i < entries.size(); i++) {
            buttons.get(i).show(entries.get(i));
        }
        if (Widgets.setShown(row, !entries.isEmpty()) || remade) {
            row.getParent().layout(new Control[] {row});
        }
    }

    private void addGroup(int size) {
        if (!buttons.isEmpty()) {
            Composite line = Widgets.panel(row);
            line.setEnabled(false);
            line.setLayoutData(new RowData(GAP, Fonts.of(row).lineHeight() + 7));
            line.addListener(SWT.Paint, event -> {
                event.gc.setBackground(Palette.twig());
                event.gc.fillRectangle(GAP / 2, 5, 1, line.getSize().y - 10);
            });
        }
        for (int i = 0; i < size; i++) {
            buttons.add(new ToolButton(row, workbench::focusBoard));
        }
    }
}
