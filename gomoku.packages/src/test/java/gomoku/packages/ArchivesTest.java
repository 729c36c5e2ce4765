package gomoku.packages;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can be told about the archives of all platforms on one of them. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class ArchivesTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({
        "linux-x86_64,   gtk.linux.x86_64,     .so,     ''",
        "linux-aarch64,  gtk.linux.aarch64,    .so,     ''",
        "windows-x86_64, win32.win32.x86_64,   .dll,    .cmd",
        "macos-x86_64,   cocoa.macosx.x86_64,  .jnilib, ''",
        "macos-aarch64,  cocoa.macosx.aarch64, .jnilib, ''"
    })
    void eachHasItsOwnToolkitAndLaunchersAndNoOthers(String platform, String toolkit, String library, String script)
            throws IOException {
        Path folder = Dist.unpack(platform, scratch);
        String fragment = "org.eclipse.swt." + toolkit;

        assertThat(names(folder.resolve("bundles"), "org\\.eclipse\\.swt\\..+\\.jar"))
                .containsExactly(fragment + ".jar");
        assertThat(names(folder.resolve("lib/native"), "(?!.*sqlite).*"))
                .isNotEmpty()
                .allMatch(name -> name.endsWith(library));
        assertThat(names(folder.resolve("lib/native"), ".*sqlite.*"))
                .singleElement()
                .asString()
                .endsWith(library.replace("jnilib", "dylib"));
        assertThat(names(folder.resolve("licenses"), "org\\.eclipse\\.swt\\..+"))
                .containsExactly(fragment);
        assertThat(folder.resolve("licenses/" + fragment + "/about.html")).isNotEmptyFile();
        assertThat(names(folder, ".*gomoku.*"))
                .isEqualTo(
                        script.isEmpty()
                                ? List.of("gomoku", "pbrain-gomoku")
                                : List.of("gomoku.cmd", "pbrain-gomoku.bat", "pbrain-gomoku.cmd"))
                .allSatisfy(launcher -> {
                    Path file = folder.resolve(launcher);
                    assertThat(Files.readString(file).contains("\r\n")).isEqualTo(!script.isEmpty());
                    assertThat(Files.isExecutable(file)).isEqualTo(script.isEmpty());
                });
    }

    @Test
    void everyLibraryIsListedWithItsVersionAndHasItsNotices() throws IOException {
        Path folder = Dist.unpack(Dist.PLATFORM, scratch);
        Path licences = folder.resolve("licenses");
        List<String> table = Files.readAllLines(licences.resolve("README.txt"));
        List<Path> libraries;
        try (Stream<Path> files = Files.walk(folder)) {
            libraries = files.filter(file -> file.getFileName().toString().matches("(?!gomoku\\.|boot\\.).*\\.jar"))
                    .toList();
        }

        assertThat(libraries).isNotEmpty().allSatisfy(library -> {
            String name = library.getFileName().toString();
            String listedAs = name.replaceFirst("(swt|gogo)\\..+\\.jar", "$1.*.jar");
            List<String[]> rows = table.stream()
                    .map(row -> row.split(" {2,}"))
                    .filter(row -> row[0].equals(listedAs))
                    .toList();
            assertThat(rows).as(name + " in README.txt").hasSize(1);
            assertThat(licences.resolve(rows.get(0)[3])).isNotEmptyFile();
            try (JarFile jar = new JarFile(library.toFile())) {
                assertThat(jar.getManifest().getMainAttributes().getValue("Bundle-Version") + ".")
                        .startsWith(rows.get(0)[1] + ".");
                if (jar.getEntry("META-INF/NOTICE") != null) {
                    assertThat(licences.resolve(name.replace(".jar", "/NOTICE")))
                            .isNotEmptyFile();
                }
            }
        });
    }

    @Test
    void theArchiveOfAnotherPlatformSaysSoAndPlaysInTheTerminal() throws IOException {
        String other = Dist.PLATFORM.equals("macos-aarch64") ? "linux-x86_64" : "macos-aarch64";
        Path launcher = Dist.unpack(other, scratch).resolve("gomoku");

        try (Product product = Product.in(scratch)) {
            Run run = product.launch(launcher, "--black", "patterns", "--white", "random", "--size", "9")
                    .finish();

            assertThat(run.err()).contains("this package is for " + other + " and this Java is for " + Dist.PLATFORM);
            assertThat(run.out()).contains(" wins: ");

            Run brain = product.launch(launcher, "brain").type("START 15").finish();

            assertThat(brain.err() + brain.out()).isEqualTo("OK\n");
        }
    }

    private static List<String> names(Path folder, String regex) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches(regex))
                    .sorted()
                    .toList();
        }
    }
}
