package gomoku.packages;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** This platform's portable archive, on the Java that runs the tests. */
@EnabledOnOs(OS.LINUX)
class PortableTest extends Installed {
    @Override
    Path install(Path folder) throws IOException {
        return Dist.unpack(Dist.PLATFORM, folder);
    }

    @Override
    String javaHome() {
        return System.getProperty("java.home");
    }
}
