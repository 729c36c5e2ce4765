package gomoku.study.memory;

import gomoku.api.ai.Thought;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is remembered of a position, for the side to move and as its board lies.
 *
 * @param own what was found of the position itself; its line may be empty
 * @param moves a line for each move whose position is known, the best first; mirror images are all listed
 */
public record Recollection(Optional<Thought> own, List<Thought> moves) {
    public static final Recollection NONE = new Recollection(Optional.empty(), List.of());

    /** That the position is won or lost, if that is proved. Moves that lose do not prove it lost. */
    public Optional<Thought> proof() {
        return Stream.concat(
                        moves.stream().filter(Valuations::isWin),
                        own.filter(thought -> thought.winIn().isPresent()).stream())
                .min(Valuations.BEST_FIRST);
    }

    /** The moves that are proved to win or to lose. */
    public List<Thought> provedMoves() {
        return moves.stream().filter(move -> move.winIn().isPresent()).toList();
    }
}
