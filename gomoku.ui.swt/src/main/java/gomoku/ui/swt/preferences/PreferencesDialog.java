package gomoku.ui.swt.preferences;

import static gomoku.api.text.Text.tr;

import gomoku.api.options.Option;
import gomoku.api.options.OptionPages;
import gomoku.api.options.Options;
import gomoku.api.text.Language;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.Coalescer;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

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
    private Control list;
    private Composite pageArea;
    private OptionFields fields;

    /** The key of the page in front. It outlasts the page, which so comes back with a bundle that is replaced. */
    private String wanted;

    /** Kept here, since the toolkit has lost it by the time that the main window has been made anew. */
    private int focusedField = -1;

    private PreferencesDialog(Shell parent, Options options, OptionPages pages) {
        this.options = options;
        this.pages = pages;
        shell = new Shell(parent, SWT.DIALOG_TRIM | SWT.RESIZE | SWT.APPLICATION_MODAL);
        shell.setLayout(Widgets.grid(2, 0, 0));
        basis = currentBasis();
        wanted = keyOf(basis.pages().get(0));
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
        shell.setSize(58 * em, 41 * em);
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
        basis = now;
        int focused = focusedField;
        Stream.of(shell.getChildren()).forEach(Control::dispose);
        build();
        shell.layout(true, true);
        List<Control> editors = fields.editors();
        boolean isStillThere = keyOf(page()).equals(wanted) && focused >= 0 && focused < editors.size();
        (isStillThere ? editors.get(focused) : list).setFocus();
    }

    private void build() {
        shell.setText(tr("Preferences"));
        Widgets.setGround(shell, Palette.paper());
        List<String> titles =
                basis.pages().stream().map(OptionPages.Page::title).toList();
        list = new PageList(shell, titles, basis.pages().indexOf(page()), this::select).control();
        list.addListener(SWT.FocusIn, event -> focusedField = -1);
        Composite right = Widgets.panel(shell);
        right.setLayoutData(Widgets.filling());
        right.setLayout(Widgets.grid(2, 22, 14));
        pageArea = Widgets.panel(right);
        pageArea.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true, 2, 1));
        pageArea.setLayout(Widgets.grid(1, 0, 14));
        fields = createPage();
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

    private void select(int index) {
        wanted = keyOf(basis.pages().get(index));
        Stream.of(pageArea.getChildren()).forEach(Control::dispose);
        fields = createPage();
        pageArea.layout(true, true);
    }

    private OptionFields createPage() {
        Label heading = Widgets.paragraph(pageArea, Fonts.of(shell).title(), Palette.ink());
        Widgets.setText(heading, Labels.line(page().title()));
        OptionFields created = new OptionFields(pageArea, page().options(), new Stored(options));
        List<Control> editors = created.editors();
        editors.forEach(editor -> editor.addListener(SWT.FocusIn, event -> focusedField = editors.indexOf(editor)));
        return created;
    }

    /** The page that is wanted, or else the first. There is always one, since the engine declares the language. */
    private OptionPages.Page page() {
        return basis.pages().stream()
                .filter(page -> keyOf(page).equals(wanted))
                .findFirst()
                .orElse(basis.pages().get(0));
    }

    /** That of its first option, since two bundles may give their pages one title. */
    private static String keyOf(OptionPages.Page page) {
        return page.options().get(0).key();
    }
}
