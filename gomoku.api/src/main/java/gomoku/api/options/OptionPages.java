package gomoku.api.options;

import gomoku.api.Subscription;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The service that lists the options that are declared at this moment, for a front end to offer. */
@ProviderType
public interface OptionPages {
    /** What one {@link OptionProvider} declared. It holds no plug-in's objects. */
    @ProviderType
    interface Page {
        /** The name, in the current language. */
        String title();

        /** At least one option, in the order shown. */
        List<Option<?>> options();
    }

    /** The pages in order. A provider that failed is left out, and has been named in a notice. */
    List<Page> pages();

    /** Calls the listener, on any thread, after a page has come or gone. */
    Subscription subscribe(Runnable listener);
}
