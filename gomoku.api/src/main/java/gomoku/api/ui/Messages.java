package gomoku.api.ui;

import org.osgi.annotation.versioning.ProviderType;

/** The line under the board. The newest message shows, and those that need an answer wait. Use it on the UI thread. */
@ProviderType
public interface Messages {
    /** A message that has been posted. */
    @ProviderType
    interface Message {
        /** Changes its words while it stands, as a progress report does. */
        void setText(String text);

        /** Takes it away, if it still stands. */
        void withdraw();
    }

    /** Shows a sentence for as long as it takes to read. */
    Message inform(String text);

    /** Says, for a while, why something that the user tried cannot be done. */
    Message refuse(String reason);

    /** Shows a problem until it is dismissed. */
    Message warn(String text);

    /** Shows a sentence until one of the replies is chosen. Withdraw it before your bundle stops. */
    Message offer(String text, Reply... replies);

    /** Shows a sentence, unless it is blank, until it is dismissed or the user goes on. */
    void remark(String text);
}
