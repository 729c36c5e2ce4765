package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.rules.Seat;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.play.BookChooser;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.GameStarter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;

/** The library that the computer plays from. It can be changed in the middle of a game. */
public final class BookMenu extends ConditionsMenu {
    private final BookChooser chooser;

    public BookMenu(GameStarter starter, BookChooser chooser) {
        super(Menu.OPPONENT, 250, starter);
        this.chooser = chooser;
    }

    @Override
    List<MenuEntry> choices(Workbench workbench) {
        Optional<Path> book = starter.current().book(Seat.FIRST);
        List<MenuEntry> entries = new ArrayList<>();
        entries.add(MenuEntry.command(tr("Play from a library…"), () -> choose(workbench))
                .withMnemonic('l')
                .withDescription(
                        tr(
                                "The computer plays the moves of your .lib or SGF file, and thinks for itself where that ends."))
                .enabledIf(chooser.isAvailable()));
        if (book.isPresent()) {
            entries.add(MenuEntry.command(
                    tr("Stop playing from {0}", Conditions.book(book)),
                    () -> starter.change(game -> game.book(Optional.empty()))));
        }
        return entries;
    }

    private void choose(Workbench workbench) {
        chooser.ask(workbench.shell(Shell.class)).ifPresent(file -> {
            Messages.Message report = workbench.messages().inform(BookChooser.reading(file));
            chooser.read(file, starter.current(), read -> {
                report.withdraw();
                if (read.isRefused()) {
                    workbench.warn(read.refusal());
                } else {
                    starter.change(game -> game.book(Optional.of(file)));
                    workbench.inform(tr("The computer now plays from {0}.", Conditions.book(Optional.of(file))));
                }
            });
        });
    }
}
