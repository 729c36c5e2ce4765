package gomoku.api.options;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A service that declares a bundle's options. They become a page of the Preferences dialog and names for {@code
 * --option}. It is asked once, so register it anew to declare others. Read the values through {@link Options}.
 */
@ConsumerType
public interface OptionProvider {
    /** The page's name. */
    String title();

    /** The options, in the order shown. Their keys start with the bundle's own word, such as "sound.". */
    List<Option<?>> options();

    /** Pages with lower numbers come first. The program's own are below 1000. */
    default int order() {
        return 1000;
    }
}
