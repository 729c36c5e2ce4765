package gomoku.records.text;

import static gomoku.api.text.Text.trc;
import static gomoku.api.text.Text.trn;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.format.GameHeader;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.support.Printable;
import java.util.List;
import java.util.Optional;

/** A header, copied out of a game so that it does not keep the tree. */
public record Header(
        String black,
        String white,
        Optional<Outcome> result,
        int moveCount,
        String date,
        String event,
        String gameName,
        String archiveEntry)
        implements GameHeader {
    public static Header of(GameRecord game, String archiveEntry) {
        long moves = game.line().stream()
                .filter(node -> node.action().filter(Action::isMove).isPresent())
                .count();
        return new Header(
                Printable.words(game.name(game.seatOf(Colour.BLACK))),
                Printable.words(game.name(game.seatOf(Colour.WHITE))),
                game.result(),
                (int) moves,
                property(game, "DT"),
                property(game, "EV"),
                property(game, "GN"),
                archiveEntry);
    }

    @Override
    public String name(Colour colour) {
        return colour == Colour.BLACK ? black : white;
    }

    /** The players, the length and the result; or a puzzle's name. */
    public String title() {
        if (black.isEmpty() && white.isEmpty() && moveCount == 0 && !gameName.isEmpty()) {
            return gameName;
        }
        String title = trn(
                moveCount, "{1} – {2}, {0} move", "{1} – {2}, {0} moves", player(Colour.BLACK), player(Colour.WHITE));
        return result.map(outcome -> trc("title, result", "{0}, {1}", title, outcome.headline()))
                .orElse(title);
    }

    private String player(Colour colour) {
        return name(colour).isEmpty() ? colour.title() : name(colour);
    }

    private static String property(GameRecord game, String name) {
        return Printable.words(String.join(" ", game.root().properties().getOrDefault(name, List.of())));
    }
}
