package specimen.club;

import gomoku.api.options.Option;
import gomoku.api.options.OptionProvider;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Scene;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.Workbench;
import java.util.List;

/** A perspective, a button that leads to it, an overlay and an option. */
public final class Coaching implements Perspective, OverlayProvider, ToolbarProvider, OptionProvider {
    @Override
    public String id() {
        return "coaching";
    }

    @Override
    public String title() {
        return "Coaching";
    }

    @Override
    public int order() {
        return 1000;
    }

    @Override
    public List<Overlay> overlays(Scene scene) {
        return List.of(Overlay.shade(scene.position().board().centre(), Overlay.Tone.BAD, 1));
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(MenuEntry.command("Coach", () -> {
                    workbench.showPerspective(id());
                    System.out.println("The perspective is " + workbench.perspective());
                })
                .withShortcut("Ctrl+Shift+F12"));
    }

    @Override
    public List<Option<?>> options() {
        return List.of(Option.number("club.pupils", Text.of("Pupils"), 8, 1, 40));
    }
}
