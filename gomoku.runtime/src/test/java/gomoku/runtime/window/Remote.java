package gomoku.runtime.window;

import gomoku.runtime.window.driver.Driver;
import gomoku.testkit.product.PluginJar;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Drops the {@link Driver} into a running window, and talks to it. */
final class Remote {
    private final Run window;

    Remote(Product product, Run window) throws IOException {
        this.window = window;
        PluginJar jar = new PluginJar("test.driver", "1.0.0")
                .header("Bundle-Activator", Driver.class.getName())
                .header("DynamicImport-Package", "*");
        String folder = Driver.class.getPackageName().replace('.', '/');
        try (Stream<Path> classes = Files.list(Path.of("target", "test-classes", folder))) {
            for (Path file : classes.toList()) {
                jar.entry(folder + "/" + file.getFileName(), Files.readAllBytes(file));
            }
        }
        jar.writeTo(product.plugins().resolve("driver.jar"));
    }

    String ask(String command) throws IOException {
        return window.type(command).awaitOut("(.*)\n").group(1);
    }
}
