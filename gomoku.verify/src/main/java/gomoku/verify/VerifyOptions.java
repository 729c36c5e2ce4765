package gomoku.verify;

import gomoku.api.board.Board;
import gomoku.api.cli.Invocation;
import gomoku.api.game.GameSettings;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The conditions that the user wants checked. What is not named is checked in all its variety. */
record VerifyOptions(
        Optional<String> rule, Optional<String> opening, Optional<Integer> size, Duration moveTime, long seed) {
    private static final Duration USUAL_MOVE_TIME = Duration.ofMillis(100);

    static VerifyOptions of(Invocation call, GameSettings settings) {
        return new VerifyOptions(
                call.value("rule").map(named -> settings.ruleId()),
                call.value("opening").map(named -> settings.openingId().orElse("none")),
                call.value("size").map(named -> settings.size()),
                settings.thinkingTime().orElse(USUAL_MOVE_TIME),
                settings.aiOptions().seed().orElse(1));
    }

    /** Of the sizes that are supported: the nearest to the usual one, and then the smallest and the largest. */
    List<Integer> sizes(IntPredicate isSupported) {
        List<Integer> all = IntStream.rangeClosed(Board.MIN_SIZE, Board.MAX_SIZE)
                .filter(lines -> size.orElse(lines) == lines)
                .filter(isSupported)
                .boxed()
                .toList();
        if (all.isEmpty()) {
            return all;
        }
        int usual =
                Collections.min(all, Comparator.comparingInt(lines -> Math.abs(lines - GameSettings.DEFAULT.size())));
        return Stream.of(usual, all.get(0), all.get(all.size() - 1)).distinct().toList();
    }

    boolean coversRule(String id) {
        return rule.orElse(id).equals(id);
    }

    boolean coversOpening(String id) {
        return opening.orElse(id).equals(id);
    }

    /** The same seed gives the same games, so a fault that was found can be found again. */
    Random random() {
        return new Random(seed);
    }
}
