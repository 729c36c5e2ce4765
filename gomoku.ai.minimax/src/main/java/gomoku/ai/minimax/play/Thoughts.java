package gomoku.ai.minimax.play;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.Score;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts the search's lines in the API's terms. */
public final class Thoughts {
    private Thoughts() {}

    public static List<Thought> of(List<PvLine> lines, Optional<String> caveat) {
        return IntStream.range(0, lines.size())
                .mapToObj(i -> of(lines.get(i), i + 1, caveat))
                .toList();
    }

    private static Thought of(PvLine line, int rank, Optional<String> caveat) {
        Thought.Builder thought = Thought.about(
                        line.cells().stream().map(Cells::point).toList())
                .rank(rank)
                .depth(line.depth())
                .nodes(line.nodes())
                .score(line.score())
                .winRate(line.winRate());
        if (Score.isProved(line.score())) {
            thought.winIn(Score.plies(line.score()));
        }
        caveat.ifPresent(thought::caveat);
        return thought.build();
    }

    static void report(List<PvLine> lines, Searcher searcher, Turn turn) {
        of(lines, searcher.caveat()).forEach(turn::report);
    }
}
