package gomoku.ui.swt.preferences;

import static gomoku.api.text.Text.tr;

import gomoku.api.options.Option;
import gomoku.api.options.OptionPages;
import gomoku.api.options.Options;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.Coalescer;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/**
 * A page for each bundle that declares options. A change takes effect at once, so the dialog itself follows the theme
 * and the language, as it follows the bundles that come and go.
 */
final class PreferencesDialog {
    /** What the widgets were made from, and so what they must be made anew for. */
    private record Basis(List<OptionPages.Page> pages, Language language, boolean isDark) {}

    private record Stored(Options options) implements OptionFields.Values {
        @Override
        public Object get(Option<?> option) {
            return options.get(option);
        }

        @Override
        public <T> void set(Option<T> option, T value) {
            options.set(option, value);
        }

        @Override
        public boolean isOverridden(Option<?> option) {
            return options.isOverridden(option);
        }
    }

    private final Options options;
    private final OptionPages pages;
    private final Shell shell;
    private Basis basis;
    private Table list;
    private Composite pageArea;
    private OptionFields fields;
    private int shown;

    private PreferencesDialog(Shell parent, Options options, OptionPages pages) {
        this.options = options;
        this.pages = pages;
        shell = new Shell(parent, SWT.DIALOG_TRIM | SWT.RESIZE | SWT.APPLICATION_MODAL);
        shell.setLayout(Widgets.grid(2, 0, 0));
        basis = currentBasis();
        build();
    }

    static void show(Workbench workbench, Options options, OptionPages pages) {
        new PreferencesDialog(workbench.shell(Shell.class), options, pages).open(workbench);
    }

    private void open(Workbench workbench) {
        Coalescer update = new Coalescer(workbench.uiThread(), this::update);
        Stream.of(
                        options.subscribe(update::request),
                        pages.subscribe(update::request),
                        workbench.subscribe(update::request))
                .forEach(subscription -> Widgets.closeWith(shell, subscription));
        int em = Fonts.of(shell).em();
        shell.setMinimumSize(46 * em, 24 * em);
        shell.setSize(56 * em, 40 * em);
        Widgets.centre(shell, workbench.shell(Shell.class));
        shell.open();
        list.setFocus();
    }

    private Basis currentBasis() {
        return new Basis(pages.pages(), Language.current(), Palette.isDark());
    }

    private void update() {
        if (shell.isDisposed()) {
            return;
        }
        Basis now = currentBasis();
        if (now.equals(basis)) {
            fields.refresh();
            return;
        }
        Text title = Text.capture(page()::title);
        int focused = fields.editors().indexOf(shell.getDisplay().getFocusControl());
        // By its title, so that the page of a bundle that was replaced stays in front.
        int same = IntStream.range(0, now.pages().size())
                .filter(index -> Text.capture(now.pages().get(index)::title).equals(title))
                .findFirst()
                .orElse(-1);
        basis = now;
        shown = Math.max(0, same);
        Stream.of(shell.getChildren()).forEach(Control::dispose);
        build();
        shell.layout(true, true);
        List<Control> editors = fields.editors();
        (same >= 0 && focused >= 0 && focused < editors.size() ? editors.get(focused) : list).setFocus();
    }

    private void build() {
        shell.setText(tr("Preferences"));
        Widgets.setGround(shell, Palette.paper());
        list = pageList();
        Composite right = Widgets.panel(shell);
        right.setLayoutData(Widgets.filling());
        right.setLayout(Widgets.grid(2, 22, 14));
        pageArea = Widgets.panel(right);
        pageArea.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true, 2, 1));
        pageArea.setLayout(Widgets.grid(1, 0, 14));
        showPage();
        Widgets.withKey(
                Widgets.button(
                        right, tr("Restore defaults"), () -> page().options().forEach(options::reset)),
                'd');
        Button close = Widgets.button(right, tr("Close"), shell::dispose);
        GridData place = new GridData(SWT.END, SWT.CENTER, true, false);
        place.widthHint = 7 * Fonts.of(shell).em();
        close.setLayoutData(place);
        Widgets.stress(close);
        shell.setDefaultButton(close);
    }

    private Table pageList() {
        int em = Fonts.of(shell).em();
        Composite side = new Composite(shell, SWT.NONE);
        side.setBackground(Palette.wash());
        side.setLayout(Widgets.grid(1, 12, 0));
        GridData place = new GridData(SWT.FILL, SWT.FILL, false, true);
        place.widthHint = 15 * em;
        side.setLayoutData(place);
        Table table = new Table(side, SWT.SINGLE | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.V_SCROLL);
        table.setLayoutData(Widgets.filling());
        table.setBackground(Palette.wash());
        table.setForeground(Palette.ink());
        table.addListener(SWT.MeasureItem, event -> event.height = 5 * em / 2);
        Widgets.describe(table, () -> tr("Pages"));
        basis.pages().forEach(page -> new TableItem(table, SWT.NONE).setText(Labels.line(page.title())));
        table.setSelection(shown);
        table.addListener(SWT.Selection, event -> {
            if (table.getSelectionIndex() >= 0 && table.getSelectionIndex() != shown) {
                shown = table.getSelectionIndex();
                Stream.of(pageArea.getChildren()).forEach(Control::dispose);
                showPage();
                pageArea.layout(true, true);
            }
        });
        return table;
    }

    private void showPage() {
        Label heading = Widgets.paragraph(pageArea, Fonts.of(shell).title(), Palette.ink());
        Widgets.setText(heading, Labels.line(page().title()));
        fields = new OptionFields(pageArea, page().options(), new Stored(options));
    }

    /** There is always one: the engine's own. */
    private OptionPages.Page page() {
        return basis.pages().get(shown);
    }
}
