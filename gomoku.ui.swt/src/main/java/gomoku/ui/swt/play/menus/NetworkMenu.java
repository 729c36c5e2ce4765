package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.net.NetworkGame;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.play.Connections;
import gomoku.ui.swt.play.GameActions;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Menu;

/** Hosting and joining. They are there while the network service is. */
public final class NetworkMenu extends BasicMenu {
    private final Connections connections;
    private final Runnable host;
    private final Runnable join;

    public NetworkMenu(Connections connections, Runnable host, Runnable join) {
        super(Menu.GAME, 150, Perspective.PLAY);
        this.connections = connections;
        this.host = host;
        this.join = join;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        if (!connections.isAvailable()) {
            return List.of();
        }

        Optional<NetworkGame.Invitation> invitation =
                GameActions.networkGame(workbench).flatMap(NetworkGame::invitation);
        return List.of(
                MenuEntry.command(tr("Host…"), host).withMnemonic('h').withShortcut("Ctrl+Shift+H"),
                MenuEntry.command(tr("Join…"), join).withMnemonic('j').withShortcut("Ctrl+J"),
                MenuEntry.command(tr("Copy the invitation"), () -> invitation.ifPresent(connections::copy))
                        .withMnemonic('i')
                        .enabledIf(invitation.isPresent()));
    }
}
