package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.NamedOpening;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.play.dialogs.PractiseDialog;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;

/** Starts games from one of the 26 openings, and from the empty board again. */
public final class PractiseMenu extends ConditionsMenu {
    public PractiseMenu(GameStarter starter) {
        super(Menu.OPENING, 200, starter);
    }

    @Override
    List<MenuEntry> choices(Workbench workbench) {
        Optional<NamedOpening> practised = starter.current().practisedOpening();
        Runnable stop = () ->
                restart(workbench, tr("Start from the empty board?"), next -> next.practisedOpening(Optional.empty()));
        MenuEntry choose = MenuEntry.command(
                        tr("Practise an opening…"), () -> PractiseDialog.show(workbench.shell(Shell.class), starter))
                .withMnemonic('a')
                .withDescription(tr("Games and rematches start from the three stones of one of the 26 openings."));
        return Stream.concat(
                        Stream.of(choose),
                        practised
                                .map(opening -> MenuEntry.command(tr("Stop practising {0}", opening.title()), stop))
                                .stream())
                .toList();
    }
}
