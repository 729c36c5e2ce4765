package gomoku.engine.game;

import gomoku.api.text.Text;
import java.time.Duration;
import java.util.Optional;

/** Something to do on a game's loop. */
interface LoopTask {
    /**
     * Carries it out, or returns why not and changes nothing.
     *
     * @param at when the request arrived, which is the time that the clocks go by
     */
    Optional<Text> run(Duration at);
}
