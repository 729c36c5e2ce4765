package gomoku.ui.swt.plugins;

import gomoku.api.app.Plugins;
import gomoku.support.ui.BackgroundTasks;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Installs the jars that are dropped on the window. The plug-in service announces each one that starts. */
public record PluginInstaller(Supplier<Optional<Plugins>> plugins, BackgroundTasks tasks) {
    public static boolean isJar(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    public void install(Path jar) {
        plugins.get().ifPresent(service -> tasks.run(() -> service.install(jar), installed -> {}));
    }
}
