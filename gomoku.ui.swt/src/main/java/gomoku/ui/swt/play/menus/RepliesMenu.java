package gomoku.ui.swt.play.menus;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.play.GameGuide;
import java.util.List;
import java.util.stream.IntStream;

/** The buttons of the guidance card again, for the keyboard. */
public final class RepliesMenu extends BasicMenu {
    private static final int DIGITS = 9;

    private final GameGuide guide;

    public RepliesMenu(GameGuide guide) {
        super(Menu.GAME, 200, Perspective.PLAY);
        this.guide = guide;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        List<Reply> replies = guide.guidance().replies();
        return IntStream.range(0, replies.size())
                .mapToObj(i -> MenuEntry.command(
                                replies.get(i).label(), replies.get(i).action())
                        .withShortcut(i < DIGITS ? "Ctrl+" + (i + 1) : ""))
                .toList();
    }
}
