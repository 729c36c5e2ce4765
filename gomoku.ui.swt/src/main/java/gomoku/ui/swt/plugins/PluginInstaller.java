package gomoku.ui.swt.plugins;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Plugins;
import gomoku.api.ui.Messages;
import gomoku.support.ui.BackgroundTasks;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Installs the jars that are dropped on the window, and says what each brings. */
public record PluginInstaller(Supplier<Optional<Plugins>> plugins, Messages messages, BackgroundTasks tasks) {
    public static boolean isJar(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    public void install(Path jar) {
        plugins.get()
                .ifPresent(service ->
                        tasks.run(() -> service.install(jar), installed -> messages.inform(news(installed))));
    }

    private static String news(Plugins.Jar installed) {
        return installed.provides().isEmpty()
                ? tr("Plug-in {0} is installed.", installed.name())
                : tr("Plug-in {0} is installed: {1}.", installed.name(), String.join(", ", installed.provides()));
    }
}
