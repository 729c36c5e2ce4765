package gomoku.ui.swt.workbench;

import gomoku.api.Ruling;
import gomoku.api.text.Language;
import gomoku.support.ui.Coalescer;
import gomoku.ui.swt.kit.NativeTheme;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.preferences.WindowOptions;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;

/** Keeps the theme and the language in step with the user's choices and the system, and says when either changes. */
final class Appearance {
    private final WindowServices services;
    private final Shell shell;
    private final NativeTheme theme;
    private final Runnable onChange;
    private boolean desktopPrefersDark;
    private Language language = Language.current();

    /** Puts the theme in force, so it comes before the window's widgets. */
    Appearance(WindowServices services, Shell shell, Runnable onChange) {
        this.services = services;
        this.shell = shell;
        this.onChange = onChange;
        theme = new NativeTheme(shell.getDisplay());
        desktopPrefersDark = followsSystem() && SystemTheme.desktopPrefersDark();
        theme.setDark(wantsDark());
    }

    /** Begins to watch for changes. */
    void follow() {
        Coalescer update = new Coalescer(services.ui(), this::update);
        Widgets.closeWith(shell, services.languages().subscribe(update::request));
        Widgets.closeWith(
                shell,
                services.options()
                        .watch(
                                WindowOptions.THEME,
                                choice -> services.ui().execute(() -> askDesktop(update::request))));
        // Whoever changes the system's theme does so in another window, and then comes back to this one.
        shell.addListener(SWT.Activate, event -> askDesktop(update::request));
    }

    private void askDesktop(Runnable then) {
        if (followsSystem()) {
            services.tasks().run(() -> Ruling.accepted(SystemTheme.desktopPrefersDark()), dark -> {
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
        return services.options().get(WindowOptions.THEME).equals(WindowOptions.SYSTEM);
    }

    private boolean wantsDark() {
        return switch (services.options().get(WindowOptions.THEME)) {
            case WindowOptions.LIGHT -> false;
            case WindowOptions.DARK -> true;
            default -> desktopPrefersDark || SystemTheme.toolkitIsDark();
        };
    }
}
