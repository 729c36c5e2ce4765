package gomoku.api.ui;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that adds a group of buttons to the window's toolbar. They vanish when the service goes. */
@ConsumerType
public interface ToolbarProvider extends Contribution {
    /**
     * The buttons as they are now: a toggle or a choice stays pressed, and a submenu drops down. It is called on the UI
     * thread after every change in the workbench, and so must not wait for anything.
     */
    List<MenuEntry> entries(Workbench workbench);
}
