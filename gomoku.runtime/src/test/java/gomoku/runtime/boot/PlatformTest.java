package gomoku.runtime.boot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,      amd64,   linux,  x86_64,  linux-x86_64",
        "Linux,      aarch64, linux,  aarch64, linux-aarch64",
        "Windows 11, amd64,   win32,  x86_64,  windows-x86_64",
        "Mac OS X,   x86_64,  macosx, x86_64,  macos-x86_64",
        "Mac OS X,   aarch64, macosx, aarch64, macos-aarch64"
    })
    void javaAndSwtNameTheSamePlatform(String javaOs, String javaArch, String swtOs, String swtArch, String name) {
        assertThat(Platform.of(javaOs, javaArch))
                .isEqualTo(Platform.of(swtOs, swtArch))
                .hasToString(name);
    }
}
