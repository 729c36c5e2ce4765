package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.net.NetworkGame;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.dialogs.HostDialog;
import gomoku.ui.swt.dialogs.JoinDialog;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Connections;
import gomoku.ui.swt.model.Session;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** Hosting and joining. They are there while the network service is. */
@Component(service = MenuProvider.class)
public final class NetworkMenu extends BuiltInMenu {
    public NetworkMenu() {
        super(Menu.GAME, 150);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        if (bench.desk().services().network().isEmpty()) {
            return List.of();
        }
        Session session = bench.desk().session();
        Optional<NetworkGame.Invitation> invitation = session.networkGame().flatMap(NetworkGame::invitation);
        return List.of(
                MenuEntry.command(tr("Host…"), () -> session.leaving(() -> HostDialog.show(bench)))
                        .withMnemonic('h')
                        .withShortcut("Ctrl+Shift+H"),
                MenuEntry.command(tr("Join…"), () -> session.leaving(() -> JoinDialog.show(bench)))
                        .withMnemonic('j')
                        .withShortcut("Ctrl+J"),
                MenuEntry.command(tr("Copy the invitation"), () -> invitation.ifPresent(new Connections(bench)::copy))
                        .withMnemonic('i')
                        .enabledIf(invitation.isPresent()));
    }
}
