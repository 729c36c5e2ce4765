package gomoku.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Debian package, given to a dpkg whose root is a folder of the test's. */
@Tag("application")
class DebTest {
    @TempDir
    Path scratch;

    private String deb;

    @BeforeEach
    void findPackage() throws IOException {
        assumeTrue(Files.exists(Path.of("/usr/bin/dpkg-shlibdeps")), "A .deb is built only on Debian and its kin");
        String architecture = Dist.tool(scratch, "dpkg", "--print-architecture").strip();
        deb = Dist.FOLDER
                .resolve("gomoku_" + Dist.VERSION + "_" + architecture + ".deb")
                .toString();
    }

    @Test
    void needsGtkButNoJava() throws IOException {
        assertThat(Dist.tool(scratch, "dpkg-deb", "--field", deb, "Depends"))
                .contains("libc6", "libgtk-3-0")
                .doesNotContain("jre", "jdk");
    }

    @Test
    void installsAProgramWithItsMenuEntryAndLeavesNothingWhenRemoved() throws IOException {
        Path root = scratch.resolve("root");
        Files.createDirectories(root.resolve("var/lib/dpkg"));

        dpkg(root, "--install", deb);

        Path launcher = Files.readSymbolicLink(root.resolve("usr/bin/gomoku"));
        assertThat(Dist.tool(scratch, root + launcher.toString(), "--version"))
                .contains("Gomoku " + Dist.VERSION, root + "/opt/gomoku/lib/runtime");
        assertThat(root.resolve("usr/share/icons/hicolor/256x256/apps/gomoku.png"))
                .isNotEmptyFile();
        String entry = Files.readString(root.resolve("usr/share/applications/gomoku.desktop"));
        assertThat(entry).contains("Exec=/usr/bin/gomoku ", "Icon=gomoku", "五子棋");
        assertThat(entry.replaceFirst("(?s).*MimeType=(\\S*).*", "$1").split(";"))
                .allSatisfy(type -> assertThat(root.resolve("usr/share/mime/packages/gomoku.xml"))
                        .content(StandardCharsets.UTF_8)
                        .contains("type=\"" + type + "\""));

        dpkg(root, "--remove", "gomoku");

        assertThat(root.toFile().list()).containsExactly("var");
    }

    private void dpkg(Path root, String action, String subject) throws IOException {
        String forces = "--force-depends,not-root,bad-path";
        Dist.tool(scratch, "dpkg", "--root=" + root, "--log=" + scratch.resolve("dpkg.log"), forces, action, subject);
    }
}
