package gomoku.api.game;

import gomoku.api.Subscription;
import org.osgi.annotation.versioning.ProviderType;

/** The service that makes a game heard. It is optional, and its settings persist. */
@ProviderType
public interface SoundEffects {
    /** Plays the game's sounds until the subscription is closed. */
    Subscription follow(Game game);

    /** Whether the sound is off. */
    boolean isMuted();

    /** Turns the sound off or on, and keeps the volume. */
    void setMuted(boolean muted);

    /** From 0 to 100. */
    int volume();

    /** Also lets the user hear the new volume, unless the sound is muted. */
    void setVolume(int percent);
}
