package gomoku.ui.swt.plugins;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.Ruling;
import gomoku.api.app.Plugins;
import gomoku.api.app.Settings;
import gomoku.api.format.FileType;
import gomoku.api.ui.Reply;
import gomoku.api.ui.ViewSite;
import gomoku.support.FileErrors;
import gomoku.support.ui.BackgroundTasks;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Tables;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.kit.files.FileDialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** The widgets of the Plug-ins view. Jars with an error come first, then those that the user can switch. */
final class PluginsPage {
    private static final int FEW = 4;

    private final Settings settings;
    private final BackgroundTasks tasks;
    private final Plugins plugins;
    private final Page page;
    private final Table table;
    private final Text details;
    private final Button toggle;
    private final Button remove;
    private List<Plugins.Jar> jars = List.of();
    private String refusal = "";

    PluginsPage(ViewSite site, Plugins plugins, Settings settings) {
        this.settings = settings;
        this.plugins = plugins;
        tasks = new BackgroundTasks(
                site.workbench().uiThread(), site.workbench().messages());
        page = new Page(site.parent(Composite.class), site.workbench());
        Composite body = page.body();
        String introduction = tr(
                "Drop a jar on the window to install it. A plug-in runs with your rights, so install only what you trust.");
        Page.text(body, body.getFont(), Palette.faintInk(), introduction);
        List<String> headings = List.of(tr("Name"), tr("State"), tr("Version"), tr("Provides, or what is wrong"));
        table = Tables.of(body, SWT.SINGLE, tr("Plug-ins"), headings, 14, 6, 5, 19);
        table.addListener(SWT.Selection, event -> explain(""));
        details = Widgets.passage(body);
        GridData place = Widgets.wide();
        place.widthHint = 0;
        place.heightHint = 4 * Fonts.of(body).lineHeight();
        details.setLayoutData(place);
        Widgets.describe(details, () -> tr("Details"));

        Composite buttons = Page.group(body, 4, Widgets.wide());
        toggle = page.button(buttons, this::toggleLabel, 'a', this::toggle);
        remove = page.button(buttons, tr("Remove…"), 'r', () -> selected().ifPresent(this::askToRemove));
        page.button(buttons, tr("Open the folder"), 'o', this::openFolder)
                .setLayoutData(new GridData(SWT.END, SWT.CENTER, true, false));
        Widgets.stress(page.button(buttons, tr("Install from file…"), 'i', this::install));
    }

    void reload() {
        if (table.isDisposed()) {
            return;
        }
        Optional<Path> chosen = selected().map(Plugins.Jar::file);
        jars = plugins.jars().stream()
                .sorted(Comparator.comparing((Plugins.Jar jar) -> jar.error().isEmpty())
                        .thenComparing(jar -> !jar.canBeDisabled())
                        .thenComparing(Plugins.Jar::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        table.removeAll();
        for (Plugins.Jar jar : jars) {
            TableItem row = new TableItem(table, SWT.NONE);
            row.setText(cells(jar).map(Labels::line).toArray(String[]::new));
            if (jar.error().isPresent()) {
                row.setForeground(Palette.alarm());
            }
        }
        select(chosen);
        explain(refusal);
    }

    /** Selects that file's row, or else the first. The rows above it stay in sight if there is room. */
    private void select(Optional<Path> file) {
        int row = Math.max(
                0, jars.stream().map(jar -> Optional.of(jar.file())).toList().indexOf(file));
        int rowsInSight = (table.getClientArea().height - table.getHeaderHeight()) / table.getItemHeight();
        table.setSelection(row);
        table.setTopIndex(row < rowsInSight ? 0 : row);
    }

    private static Stream<String> cells(Plugins.Jar jar) {
        return Stream.of(
                jar.name(),
                state(jar),
                jar.version().orElse("").replaceFirst("^(\\d+\\.\\d+\\.\\d+)\\..*", "$1"),
                jar.error().orElseGet(() -> firstFew(jar.providedNames())));
    }

    private Optional<Plugins.Jar> selected() {
        return Optional.of(table.getSelectionIndex())
                .filter(index -> index >= 0)
                .map(jars::get);
    }

    /** Shows why the last request was refused, or else the details of the selected jar. */
    private void explain(String refused) {
        refusal = refused;
        Optional<Plugins.Jar> jar = selected();
        details.setForeground(refused.isEmpty() ? Palette.ink() : Palette.alarm());
        details.setText(refused.isEmpty() ? jar.map(PluginsPage::describe).orElse("") : Labels.problem(refused));
        page.relabel();
        toggle.requestLayout();
        remove.setEnabled(jar.filter(own -> plugins.folder().equals(own.file().getParent()))
                .isPresent());
        toggle.setEnabled(jar.filter(Plugins.Jar::canBeDisabled).isPresent());
    }

    /** The details under the table have them all. */
    private static String firstFew(List<String> names) {
        return names.size() <= FEW ? String.join(", ", names) : String.join(", ", names.subList(0, FEW)) + ", …";
    }

    private static String state(Plugins.Jar jar) {
        return switch (jar.state()) {
            case "active" -> tr("active");
            case "waiting" -> trc("a plug-in", "waiting");
            case "superseded" -> tr("superseded");
            case "disabled" -> tr("disabled");
            case "failed" -> tr("failed");
            default -> jar.state();
        };
    }

    private static String describe(Plugins.Jar jar) {
        List<String> lines = new ArrayList<>();
        jar.error().ifPresent(lines::add);
        jar.bundle().ifPresent(bundle -> lines.add(bundle + " " + jar.version().orElse("")));
        lines.add(jar.file().toString());
        if (!jar.provides().isEmpty()) {
            lines.add(tr("Provides {0}", String.join(", ", jar.provides())));
        }
        return String.join("\n", lines);
    }

    private String toggleLabel() {
        return selected().map(Plugins.Jar::isEnabled).orElse(true) ? tr("Disable") : tr("Enable");
    }

    private void toggle() {
        selected().ifPresent(jar -> request(() -> plugins.setEnabled(jar, !jar.isEnabled())));
    }

    private void askToRemove(Plugins.Jar jar) {
        Question.warn(
                table.getShell(),
                tr("Remove {0}?", jar.name()),
                tr("The plug-in stops, and {0} is deleted.", jar.file()),
                new Reply(tr("Remove"), () -> request(() -> plugins.remove(jar))));
    }

    private void install() {
        FileType type = FileType.of(tr("Plug-ins"), List.of("jar"));
        new FileDialogs(table.getShell(), settings)
                .toOpen(tr("Install a plug-in"), type.name(), List.of(type))
                .ifPresent(file -> request(() -> plugins.install(file)));
    }

    private void request(Supplier<Ruling<Plugins.Jar>> change) {
        tasks.ask(change, answer -> {
            if (table.isDisposed()) {
                return;
            }
            reload();
            if (answer.isAccepted()) {
                select(Optional.of(answer.value().file()));
            }
            explain(answer.refusal());
        });
    }

    private void openFolder() {
        tasks.run(this::createFolder, folder -> {
            if (!Program.launch(folder.toString()) && !table.isDisposed()) {
                explain(tr("No file manager could be started. The folder is {0}.", folder));
            }
        });
    }

    private Ruling<Path> createFolder() {
        try {
            return Ruling.accepted(Files.createDirectories(plugins.folder()));
        } catch (IOException failure) {
            return Ruling.refused(
                    tr("The folder {0} cannot be made: {1}", plugins.folder(), FileErrors.cause(failure)));
        }
    }
}
