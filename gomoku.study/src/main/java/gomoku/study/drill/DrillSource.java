package gomoku.study.drill;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.RecordFile;
import gomoku.api.text.Text;
import gomoku.study.book.Repertoire;
import gomoku.study.book.RepertoireMove;
import gomoku.study.trees.TreeWalk;
import gomoku.support.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A library that is drilled, with the places where its lines can start.
 *
 * @param path the file that it can be read from again
 * @param file where a study of it is saved, which a merged collection lacks
 * @param starts the whole library first
 */
public record DrillSource(Repertoire library, Optional<Path> path, Optional<RecordFile> file, List<Start> starts) {
    /** The id of the start that the user chose on the study board. */
    public static final String CHOSEN = "chosen";

    private static final int OPENING_STONES = 3;
    private static final int NODES_FOR_A_GUESS = 20_000;

    /** The id is empty for the whole library, an opening's code, or {@link #CHOSEN}. */
    public record Start(String id, Text title, Position position) {}

    public static DrillSource of(
            Repertoire library, Optional<Path> path, Optional<RecordFile> file, Optional<Position> chosen) {
        Position trunk = trunk(library);
        List<Start> starts = new ArrayList<>(List.of(new Start("", Text.of("All lines"), trunk)));
        chosen.filter(position -> position.board().stoneCount() > trunk.board().stoneCount()
                        && !library.movesAt(position).isEmpty())
                .ifPresent(position -> starts.add(new Start(
                        CHOSEN,
                        Text.of(
                                "After move {0}, {1}",
                                position.board().stoneCount(),
                                position.lastMove().map(Move::toString).orElse("")),
                        position)));
        if (trunk.board().stoneCount() < OPENING_STONES) {
            NamedOpening.ALL.forEach(opening -> startOf(opening, library).ifPresent(starts::add));
        }
        return new DrillSource(library, path, file, starts);
    }

    public String name() {
        return path.map(known -> Printable.line(RecordFile.of(known).name())).orElse(tr("Your study"));
    }

    /** A repertoire has few moves for its owner's side, and many for the other. */
    Colour likelyColour() {
        int blackLead = 0;
        TreeWalk walk = new TreeWalk(library.record().root(), List.of());
        for (int nodes = 0; nodes < NODES_FOR_A_GUESS && walk.next(); nodes++) {
            int alternatives = Math.max(0, walk.node().children().size() - 1);
            blackLead += alternatives
                    * walk.node()
                            .colour()
                            .map(moved -> moved == Colour.WHITE ? 1 : -1)
                            .orElse(0);
        }
        return blackLead > 0 ? Colour.WHITE : Colour.BLACK;
    }

    /** A library of one opening starts from its three stones, which are the question and not an answer. */
    private static Position trunk(Repertoire library) {
        Position first = library.after(List.of());
        Position position = first;
        while (position.board().stoneCount() < OPENING_STONES) {
            List<RepertoireMove> moves = library.movesAt(position);
            if (moves.size() != 1) {
                return moves.isEmpty() ? first : position;
            }
            position = DrillScope.after(position, moves.get(0));
        }
        return library.movesAt(position).isEmpty() ? first : position;
    }

    private static Optional<Start> startOf(NamedOpening opening, Repertoire library) {
        Position position = Position.empty(library.record().size());
        for (Point stone : opening.stones(library.record().size())) {
            position = position.after(Move.at(position.toMove(), stone));
        }
        return library.placesOf(position).stream()
                .findFirst()
                .map(place -> library.after(place.route()))
                .filter(own -> !library.movesAt(own).isEmpty())
                .map(own -> new Start(opening.code(), Text.capture(opening::title), own));
    }
}
