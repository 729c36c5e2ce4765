package gomoku.ui.swt.workbench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/** Whether the user's desktop is dark. */
final class SystemTheme {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private SystemTheme() {}

    /** What the toolkit knows. On GTK, that is the theme that there was at the start. Call it on the UI thread. */
    static boolean toolkitIsDark() {
        return Display.isSystemDarkTheme();
    }

    /** GNOME and its kin keep their dark style in a setting that GTK 3 does not read. This asks another process. */
    static boolean desktopPrefersDark() {
        if (!SWT.getPlatform().equals("gtk")) {
            return false;
        }
        try {
            Process query = new ProcessBuilder("gsettings", "get", "org.gnome.desktop.interface", "color-scheme")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (InputStream answer = query.getInputStream()) {
                return query.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                        && new String(answer.readAllBytes(), StandardCharsets.UTF_8).contains("prefer-dark");
            } finally {
                query.destroy();
            }
        } catch (IOException noSuchDesktop) {
            return false;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
