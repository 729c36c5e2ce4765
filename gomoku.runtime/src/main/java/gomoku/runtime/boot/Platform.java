package gomoku.runtime.boot;

import java.util.Dictionary;
import java.util.Locale;
import java.util.Optional;
import org.osgi.framework.Bundle;

/** An operating system and a processor, spelt as in the names of the packages. */
record Platform(String system, String processor) {
    /** Takes the names that Java or SWT use. */
    static Platform of(String system, String processor) {
        String name = system.toLowerCase(Locale.ROOT);
        return new Platform(
                name.startsWith("win") ? "windows" : name.startsWith("mac") ? "macos" : name,
                processor.equals("amd64") ? "x86_64" : processor);
    }

    /** The platform that the bundle is for, if it is SWT's native part. */
    static Optional<Platform> ofToolkit(Bundle bundle) {
        Dictionary<String, String> headers = bundle.getHeaders("");
        String system = headers.get("SWT-OS");
        String processor = headers.get("SWT-Arch");
        return system == null || processor == null ? Optional.empty() : Optional.of(of(system, processor));
    }

    @Override
    public String toString() {
        return system + "-" + processor;
    }
}
