package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.GameSettings;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import gomoku.ui.swt.play.BookChooser;
import gomoku.ui.swt.play.Conditions;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Button;

/** The row of a form that chooses the library which the computer plays from. */
final class BookField {
    private final Form form;
    private final BookChooser chooser;
    private final Picker<Optional<Path>> picker;
    private final Runnable onChange;

    BookField(Form form, BookChooser chooser, Optional<Path> first, Supplier<GameSettings> game, Runnable onChange) {
        this.form = form;
        this.chooser = chooser;
        this.onChange = onChange;
        form.caption(tr("P&lays from"));
        picker = new Picker<>(form.grid(), tr("P&lays from"), onChange);
        offer(first);
        Button browse = Widgets.button(form.grid(), tr("Choose a library…"), () -> browse(game.get()));
        browse.setLayoutData(Widgets.wide());
        browse.setEnabled(chooser.isAvailable());
    }

    Optional<Path> value() {
        return picker.value();
    }

    private void offer(Optional<Path> file) {
        picker.offer(Stream.of(Optional.<Path>empty(), file).distinct().toList(), Conditions::book, file);
    }

    /** The file counts as chosen while it is being read, so that Start need not wait. */
    private void browse(GameSettings game) {
        chooser.ask(picker.control().getShell()).ifPresent(file -> {
            Optional<Path> before = value();
            offer(Optional.of(file));
            onChange.run();
            chooser.read(file, game, read -> {
                if (read.isRefused() && form.isOpen() && value().equals(Optional.of(file))) {
                    offer(before);
                    onChange.run();
                    form.complain(read.refusal());
                }
            });
        });
    }
}
