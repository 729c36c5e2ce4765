package gomoku.api.app;

import gomoku.api.Subscription;
import gomoku.api.text.Text;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/** The service through which any bundle tells the user something, in whichever front end is running. */
@ProviderType
public interface Notices {
    /** A sentence for the user. A problem names its cause. */
    record Notice(boolean isProblem, String text) {}

    /** Posts news, which is lost if no front end is listening. */
    void inform(String text);

    /** Posts a problem, which is kept until a front end listens. */
    void warn(String text);

    /** The same, for a problem that may arise before the language is known. It is worded when it is passed on. */
    default void warn(Text text) {
        warn(text.toString());
    }

    /** Takes back a problem whose cause has gone, so that a front end which still shows it can stop. */
    default void withdraw(Text text) {}

    /** Sends the words of each problem that is withdrawn, once for each language that it may have been shown in. */
    default Subscription followWithdrawals(Consumer<String> listener) {
        return () -> {};
    }

    /** Sends the problems that nobody has heard yet, and then each new notice, on the thread that posts it. */
    Subscription subscribe(Consumer<Notice> listener);
}
