package gomoku.lab.trainer;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.network.KernelSelector;
import gomoku.api.Ruling;
import gomoku.api.format.MoveList;
import gomoku.api.rules.Action;
import gomoku.arena.stats.Sprt;
import gomoku.lab.duel.GamePairs;
import gomoku.lab.duel.MoveLimit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of duels and of tuning. */
final class MatchOptions {
    @Option(names = "--pairs", description = "How many openings to play, each with both colours.")
    private int pairs = 2000;

    @Option(names = "--limit", description = "For each move: nodes, such as 5000, or the thread's own time.")
    private String limit = "10ms";

    @Option(names = "--openings", description = "A file with a move list on each line. Otherwise they are made up.")
    private @Nullable Path openings;

    int games() {
        return 2 * Math.min(EngineOptions.positive("--pairs", pairs), Integer.MAX_VALUE / 2);
    }

    GamePairs conditions(EngineOptions common) throws IOException {
        return conditions(common, null);
    }

    /** The same with odds, if the second player has a limit of its own. */
    GamePairs conditions(EngineOptions common, @Nullable String otherLimit) throws IOException {
        MoveLimit first = MoveLimit.parse("--limit", limit);
        MoveLimit second = otherLimit == null ? first : MoveLimit.parse("--against-limit", otherLimit);
        if (first.isTime() || second.isTime()) {
            // Games on a clock must not begin on the slow kernels.
            KernelSelector.choose();
        }
        return new GamePairs(
                common.size(),
                first,
                second,
                openings == null ? List.of() : read(openings, common.size()),
                common.seed);
    }

    static Optional<Sprt> test(String bounds) {
        if (bounds.equals("none")) {
            return Optional.empty();
        }
        Ruling<Sprt> test = Sprt.parse(bounds);
        if (test.isRefused()) {
            throw new IllegalArgumentException(test.refusalText().toString());
        }
        return Optional.of(test.value());
    }

    private static List<int[]> read(Path file, int size) throws IOException {
        var openings = new ArrayList<int[]>();
        for (String line : Files.readAllLines(EngineOptions.existing(file))) {
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            Ruling<List<Action>> moves = MoveList.parse(line);
            int[] cells = (moves.isAccepted() ? moves.value() : List.<Action>of())
                    .stream()
                            .flatMap(action -> action.point().stream())
                            .filter(point -> Math.max(point.column(), point.row()) < size)
                            .mapToInt(Cells::of)
                            .distinct()
                            .toArray();
            if (moves.isRefused() || cells.length != moves.value().size()) {
                throw new IOException(
                        "In " + file + ", \"" + line + "\" is not a list of different points on this board.");
            }
            openings.add(cells);
        }
        if (openings.isEmpty()) {
            throw new IOException(file + " holds no opening.");
        }
        return openings;
    }
}
