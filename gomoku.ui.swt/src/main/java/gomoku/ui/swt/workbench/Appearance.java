package gomoku.ui.swt.workbench;

import gomoku.api.Ruling;
import gomoku.api.text.Language;
import gomoku.ui.swt.look.NativeTheme;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Coalescer;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Preferences;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;

/** Keeps the theme and the language in step with the user's choices and the system, and says when either changes. */
final class Appearance {
    private final Desk desk;
    private final Shell shell;
    private final NativeTheme theme;
    private final Runnable onChange;
    private boolean desktopPrefersDark;
    private Language language = Language.current();

    /** Puts the theme in force, so it comes before the window's widgets. */
    Appearance(Desk desk, Shell shell, Runnable onChange) {
        this.desk = desk;
        this.shell = shell;
        this.onChange = onChange;
        theme = new NativeTheme(shell.getDisplay());
        desktopPrefersDark = followsSystem() && SystemTheme.desktopPrefersDark();
        theme.setDark(wantsDark());
    }

    /** Begins to watch for changes. */
    void follow() {
        Coalescer update = new Coalescer(desk.ui(), this::update);
        Widgets.closeWith(shell, desk.services().languages().subscribe(update::request));
        Widgets.closeWith(shell, desk.preferences().subscribe(() -> askDesktop(update::request)));
        // Whoever changes the system's theme does so in another window, and then comes back to this one.
        shell.addListener(SWT.Activate, event -> askDesktop(update::request));
    }

    private void askDesktop(Runnable then) {
        if (followsSystem()) {
            desk.chores().run(() -> Ruling.accepted(SystemTheme.desktopPrefersDark()), dark -> {
                desktopPrefersDark = dark;
                then.run();
            });
        } else {
            then.run();
        }
    }

    private void update() {
        boolean otherTheme = wantsDark() != Palette.isDark();
        boolean otherLanguage = !language.equals(Language.current());
        language = Language.current();
        if (otherTheme) {
            theme.setDark(wantsDark());
        }
        if ((otherTheme || otherLanguage) && !shell.isDisposed()) {
            onChange.run();
        }
    }

    private boolean followsSystem() {
        return desk.preferences().theme() == Preferences.ThemeChoice.SYSTEM;
    }

    private boolean wantsDark() {
        return switch (desk.preferences().theme()) {
            case LIGHT -> false;
            case DARK -> true;
            case SYSTEM -> desktopPrefersDark || SystemTheme.toolkitIsDark();
        };
    }
}
