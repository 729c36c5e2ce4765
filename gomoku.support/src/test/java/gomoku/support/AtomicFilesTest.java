package gomoku.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.api.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    @TempDir
    Path folder;

    @Test
    void aWriteThatFailsLeavesTheOldContentAndNoDraft() throws IOException {
        Path file = folder.resolve("game");
        AtomicFiles.writeString(file, "五子棋");

        assertThatThrownBy(() -> AtomicFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);

        assertThat(Files.readString(file)).isEqualTo("五子棋");
        assertThat(folder.toFile().list()).containsExactly("game");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndPermissionsAreKept() throws IOException {
        Path file = Files.writeString(folder.resolve("game"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);

        AtomicFiles.write(link, out -> {
            out.write('x');
            out.close();
        });

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("x");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aFailureIsPutIntoWords() {
        assertThatThrownBy(() -> AtomicFiles.writeString(folder, ""))
                .isInstanceOfSatisfying(
                        IOException.class,
                        e -> assertThat(FileErrors.cause(e)).hasToString("that name belongs to a folder or a device"));
        assertThatThrownBy(() -> AtomicFiles.writeString(folder.resolve("absent/game"), ""))
                .isInstanceOfSatisfying(IOException.class, e -> {
                    assertThat(FileErrors.cause(e)).hasToString("there is no such file or folder");
                    assertThat(FileErrors.cause(e).in(Language.CHINESE)).isEqualTo("文件或文件夹不存在");
                });
    }
}
