package gomoku.ui.library.commands;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.GameLibrary;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.ui.library.model.Filters;
import gomoku.ui.library.model.Wording;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.kit.files.FileDialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Text;

/** Renames, removes and exports collections, and exports any list of games. */
public record CollectionCommands(LibraryContext context, Filters filters) {
    public void rename(String collection) {
        Form form = new Form(context.shell(), tr("Rename the collection"));
        Text name = form.field(tr("Name"), "", collection);
        name.selectAll();
        form.open(
                tr("Rename"),
                'r',
                () -> {
                    String wanted = name.getText();
                    context.tasks().ask(() -> context.library().rename(collection, wanted), answer -> {
                        if (answer.isAccepted()) {
                            keepFilter(collection, answer.value());
                            form.close();
                        } else if (form.isOpen()) {
                            form.complain(answer.refusal());
                        }
                    });
                },
                name);
    }

    public void remove(String collection) {
        Question.warn(
                context.shell(),
                tr("Remove the collection?"),
                tr(
                        "The games of \"{0}\" leave the library, unless another collection has them too. The files that they came from are not touched.",
                        collection),
                new Reply(tr("Remove"), () -> {
                    keepFilter(collection, "");
                    run(
                            tr("Removing…"),
                            () -> context.library().remove(collection),
                            count -> context.workbench().inform(tr("Removed: {0}.", Wording.games(count))));
                }));
    }

    private void keepFilter(String collection, String successor) {
        if (filters.text(Field.COLLECTION).equals(collection)) {
            filters.set(Field.COLLECTION, successor);
        }
    }

    public void export(String collection) {
        GameFilter all = GameFilter.ALL.with(Field.COLLECTION, collection);
        context.tasks()
                .run(
                        () -> context.library().find(all, GameLibrary.Order.ADDED, false),
                        ids -> export(
                                ids,
                                collection.replaceAll("[\\\\/:*?\"<>|]", " ").strip()));
    }

    void export(List<Integer> ids, String stem) {
        List<FileType> types = context.records().types().stream()
                .filter(type -> type.canWrite() && type.canRead() && (type.holdsSeveral() || ids.size() == 1))
                .toList();
        FileDialogs dialogs = context.dialogs();
        dialogs.toWrite(tr("Export {0}", Wording.games(ids.size())), types, stem)
                .ifPresent(file -> dialogs.confirmReplacing(file, () -> write(ids, file)));
    }

    private void write(List<Integer> ids, Path file) {
        run(tr("Exporting…"), () -> context.library().export(ids, file), leftOut -> {
            if (leftOut.isEmpty()) {
                context.workbench().inform(tr("Written to {0}: {1}.", file.getFileName(), Wording.games(ids.size())));
            } else {
                context.workbench().warn(String.join(" ", leftOut));
            }
        });
    }

    /** Work that cannot be stopped half way, and so has no Cancel. */
    private <T> void run(String doing, Supplier<Ruling<T>> work, Consumer<T> then) {
        Messages.Message message = context.workbench().messages().offer(doing);
        context.tasks().ask(work, answer -> {
            message.withdraw();
            if (answer.isAccepted()) {
                then.accept(answer.value());
            } else {
                context.workbench().warn(answer.refusal());
            }
        });
    }
}
