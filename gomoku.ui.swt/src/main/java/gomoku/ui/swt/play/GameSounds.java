package gomoku.ui.swt.play;

import gomoku.api.Subscription;
import gomoku.api.game.Game;
import gomoku.api.game.SoundEffects;
import java.util.Optional;

/** Keeps the sound service, while there is one, listening to the user's game. */
public final class GameSounds {
    private Optional<SoundEffects> effects = Optional.empty();
    private Optional<Game> followed = Optional.empty();
    private Optional<Subscription> subscription = Optional.empty();

    public void follow(Optional<SoundEffects> sound, Optional<Game> game) {
        if (!sound.equals(effects) || !game.equals(followed)) {
            subscription.ifPresent(Subscription::close);
            effects = sound;
            followed = game;
            subscription = sound.flatMap(service -> game.map(service::follow));
        }
    }
}
