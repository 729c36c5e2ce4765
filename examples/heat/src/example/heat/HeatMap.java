package example.heat;

import static gomoku.api.text.Text.tr;

import gomoku.api.options.Option;
import gomoku.api.options.OptionProvider;
import gomoku.api.options.Options;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Scene;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.Workbench;
import java.util.List;

/** Shades the board by its heat, with a button and a page of options. The window asks again when an option changes. */
public final class HeatMap implements OverlayProvider, ToolbarProvider, OptionProvider {
    static final Option<Boolean> SHOWN = Option.toggle("heat.shown", Text.of("Shade the board"), true);
    static final Option<Integer> REACH = Option.number("heat.reach", Text.of("Reach of a stone"), 2, 1, 4)
            .withExplanation(Text.of("How many points a stone warms along each of its lines."));

    private final Options values;

    public HeatMap(Options values) {
        this.values = values;
    }

    @Override
    public List<Overlay> overlays(Scene scene) {
        if (!values.get(SHOWN)) {
            return List.of();
        }
        Heat heat = Heat.of(scene.position().board(), values.get(REACH));
        double most = heat.hottest().map(heat.points()::get).orElse(1);
        return heat.points().entrySet().stream()
                .map(point -> Overlay.shade(point.getKey(), Overlay.Tone.BAD, point.getValue() / most))
                .toList();
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        boolean shown = values.get(SHOWN);
        return List.of(MenuEntry.toggle(title(), shown, () -> values.set(SHOWN, !shown))
                .withShortcut("Ctrl+Shift+T"));
    }

    @Override
    public String title() {
        return tr("Heat map");
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SHOWN, REACH);
    }

    /** One number places the shade, the button and the page. */
    @Override
    public int order() {
        return 1000;
    }
}
