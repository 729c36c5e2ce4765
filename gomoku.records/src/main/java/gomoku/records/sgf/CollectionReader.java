package gomoku.records.sgf;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.records.tree.Limits;
import java.util.ArrayList;
import java.util.List;

/** Reads the games of a file one after another, so that damage in one spares the others. */
final class CollectionReader {
    private record Game(GameRecord record, List<String> ruleHints, List<String> warnings) {}

    private static final int NODES_PER_REPORT = 1024;

    private final RecordFormat.Reading file;
    private final SgfScanner tokens;
    private final List<Game> games = new ArrayList<>();
    private final List<String> unreadable = new ArrayList<>();
    private int nodes;

    CollectionReader(RecordFormat.Reading file, String text) {
        this.file = file;
        this.tokens = new SgfScanner(text);
    }

    void read() throws FormatException {
        Limits.checkNodes(tokens.countMoves());
        boolean more = tokens.seekGame();
        if (!more) {
            throw new FormatException(tr("No game was found in it. An SGF game begins with \"(;\" and a property."));
        }
        while (more) {
            Limits.checkGames(games.size() + unreadable.size() + 1);
            more = readGame();
        }
        if (games.isEmpty()) {
            throw new FormatException(unreadable.get(0));
        }
        if (!unreadable.isEmpty()) {
            games.get(0)
                    .warnings()
                    .add(trn(
                            unreadable.size(),
                            "{0} game of the file cannot be read. {1}",
                            "{0} games of the file cannot be read. {1}",
                            unreadable.get(0)));
        }
        games.forEach(game -> file.add(game.record(), game.ruleHints(), game.warnings()));
    }

    /** Reads one game, and returns whether another follows. */
    private boolean readGame() throws FormatException {
        GameReader reader = new GameReader(tokens, file.options(), this::countNode);
        Ruling<GameRecord> record = reader.read();
        List<String> warnings = new ArrayList<>(reader.warnings());
        if (record.isAccepted()) {
            games.add(new Game(record.value(), reader.ruleHints(), warnings));
        } else {
            unreadable.add(record.refusal());
        }
        int end = tokens.offset();
        boolean more = reader.brokeOff() ? tokens.seekRoot() : tokens.seekGame();
        if (!reader.brokeOff()) {
            tokens.moveSince(end)
                    .ifPresent(move -> warnings.add(tr(
                            "The moves at {0} stand after the game's last \")\" and are left out.",
                            tokens.place(move))));
        }
        return more;
    }

    private void countNode() throws FormatException {
        if (nodes++ % NODES_PER_REPORT == 0) {
            file.progress(tokens.fractionRead());
        }
        Limits.checkNodes(nodes);
    }
}
