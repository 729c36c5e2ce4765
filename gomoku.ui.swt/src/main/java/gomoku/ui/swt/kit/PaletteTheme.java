package gomoku.ui.swt.kit;

import gomoku.api.ui.Theme;

/** The palette as other bundles see it. */
public final class PaletteTheme implements Theme {
    @Override
    public boolean isDark() {
        return Palette.isDark();
    }

    @Override
    public <T> T colour(Role role, Class<T> type) {
        return type.cast(
                switch (role) {
                    case BACKGROUND -> Palette.paper();
                    case CARD -> Palette.card();
                    case TEXT -> Palette.ink();
                    case FAINT_TEXT -> Palette.faintInk();
                    case LINE -> Palette.rule();
                    case ACCENT -> Palette.accent();
                    case ON_ACCENT -> Palette.onAccent();
                    case PROBLEM -> Palette.alarm();
                });
    }
}
