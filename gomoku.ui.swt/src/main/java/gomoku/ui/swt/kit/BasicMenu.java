package gomoku.ui.swt.kit;

import gomoku.api.ui.MenuProvider;
import java.util.List;

/** A group of commands with a fixed place in the menus. */
public abstract class BasicMenu implements MenuProvider {
    private final Menu menu;
    private final int order;
    private final List<String> perspectives;

    /** It is shown in those perspectives, or in all if none is named. */
    protected BasicMenu(Menu menu, int order, String... perspectives) {
        this.menu = menu;
        this.order = order;
        this.perspectives = List.of(perspectives);
    }

    @Override
    public final Menu menu() {
        return menu;
    }

    @Override
    public final int order() {
        return order;
    }

    @Override
    public final boolean isShownIn(String perspectiveId) {
        return perspectives.isEmpty() || perspectives.contains(perspectiveId);
    }
}
