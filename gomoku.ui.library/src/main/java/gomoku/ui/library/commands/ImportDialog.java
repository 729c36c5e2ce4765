package gomoku.ui.library.commands;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.format.FileType;
import gomoku.api.format.ReadOptions;
import gomoku.api.library.ImportReport;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.support.ui.ProgressTasks;
import gomoku.ui.library.model.LibraryIds;
import gomoku.ui.library.model.Wording;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import gomoku.ui.swt.kit.dialogs.Question;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Text;

/** Asks what to import and where to, runs the import with its progress under the board, and reports on it. */
public final class ImportDialog {
    private static final int MOST_LINES = 2000;
    private static final int LONGEST_TITLE = 30;

    private final LibraryContext context;
    private final ProgressTasks progress;
    private Optional<Messages.Message> lastReport = Optional.empty();

    public ImportDialog(LibraryContext context) {
        this.context = context;
        progress = context.newProgress();
    }

    public boolean isBusy() {
        return progress.isBusy();
    }

    public void chooseFiles() {
        List<FileType> types =
                context.records().types().stream().filter(FileType::canRead).toList();
        confirm(context.dialogs().toOpenSeveral(tr("Import games"), tr("Game files"), types));
    }

    public void chooseFolder() {
        confirm(context.dialogs().folder(tr("Import a folder")).stream().toList());
    }

    public void confirm(List<Path> paths) {
        if (paths.isEmpty()) {
            return;
        }
        if (isBusy()) {
            context.workbench().messages().refuse(tr("Another import is still running."));
            return;
        }
        Form form = new Form(
                context.shell(),
                paths.size() == 1
                        ? tr(
                                "Import {0}",
                                Labels.start(String.valueOf(paths.get(0).getFileName()), LONGEST_TITLE))
                        : trn(paths.size(), "Import {0} file", "Import {0} files"));
        Text name = form.field(tr("Collection"), "", "");
        name.setTextLimit(Form.LONGEST_NAME);
        Picker<Optional<Catalog.Entry>> rule = form.picker(tr("Rule"), () -> {});
        rule.offer(
                Stream.concat(
                                Stream.of(Optional.<Catalog.Entry>empty()),
                                context.catalog().ruleSets().stream().map(Optional::of))
                        .toList(),
                entry -> entry.map(Catalog.Entry::name).orElse(tr("As the files say or suggest")),
                Optional.empty());
        form.explain(tr("Without a name, the collection is called after the file or folder."));
        form.open(
                tr("Import"),
                'i',
                () -> {
                    String collection = name.getText();
                    ReadOptions options = rule.value()
                            .map(entry -> ReadOptions.DEFAULTS.withRule(entry.id()))
                            .orElse(ReadOptions.DEFAULTS);
                    form.close();
                    start(paths, collection, options);
                },
                name);
    }

    private void start(List<Path> paths, String collection, ReadOptions options) {
        // Or it would come back when the next one is closed, and pass for news.
        lastReport.ifPresent(Messages.Message::withdraw);
        context.workbench().showPerspective(LibraryIds.PERSPECTIVE);
        progress.startKeeping(
                tr("Importing"),
                task -> Ruling.accepted(context.library()
                        .importFiles(
                                paths,
                                collection,
                                options.withProgress(task::setProgress).cancelledWhen(task::isCancelled))),
                this::announce);
    }

    private void announce(ImportReport report) {
        String counts = tr(
                "{0}: {1} added, {2} there already, {3} skipped.",
                report.collection(),
                Wording.number(report.added()),
                Wording.number(report.duplicates()),
                Wording.number(report.failures().size()));
        String summary =
                report.interruption().map(cause -> cause + " " + counts).orElse(counts);
        if (report.failures().isEmpty()
                && report.warnings().isEmpty()
                && report.interruption().isEmpty()) {
            context.workbench().inform(summary);
            return;
        }
        String details =
                summary + section(tr("Skipped:"), report.failures()) + section(tr("Remarks:"), report.warnings());
        lastReport = Optional.of(context.workbench()
                .messages()
                .offer(
                        summary,
                        new Reply(tr("Report"), () -> Question.tell(context.shell(), tr("Import report"), details)),
                        new Reply(tr("Close"), () -> {})));
    }

    private static String section(String heading, List<String> lines) {
        List<String> shown = lines.subList(0, Math.min(MOST_LINES, lines.size()));
        return lines.isEmpty()
                ? ""
                : "\n\n" + heading + "\n" + String.join("\n", shown) + (shown.size() < lines.size() ? "\n…" : "");
    }
}
