package gomoku.records.sgf;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.records.tree.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the games of a file one after another, so that damage in one spares the others. Only the first is kept parsed. */
final class CollectionReader {
    private static final int NODES_PER_REPORT = 1024;

    private final RecordFormat.Reading file;
    private final SgfScanner tokens;
    private final List<String> unreadable = new ArrayList<>();
    private int games;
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
            Limits.checkGames(games + unreadable.size() + 1);
            more = readGame();
        }
        if (games == 0) {
            throw new FormatException(unreadable.get(0));
        }
        if (!unreadable.isEmpty()) {
            file.warn(trn(
                    unreadable.size(),
                    "{0} game of the file cannot be read. {1}",
                    "{0} games of the file cannot be read. {1}",
                    unreadable.get(0)));
        }
    }

    /** Hands over one game, and returns whether another follows. */
    private boolean readGame() throws FormatException {
        SgfScanner.Bookmark start = tokens.bookmark();
        ReadOptions options = file.options();
        GameReader reader = new GameReader(tokens, options, this::countNode);
        Ruling<GameRecord> record = games == 0 ? reader.read() : reader.skim();
        int end = tokens.offset();
        boolean more = reader.brokeOff() ? tokens.seekRoot() : tokens.seekGame();
        List<String> strays = reader.brokeOff() ? List.of() : strayMoves(end);
        if (record.isRefused()) {
            unreadable.add(record.refusal());
        } else if (games++ == 0) {
            ParsedGame first = parsed(reader, record, strays);
            file.defer(() -> first);
        } else {
            file.defer(() -> {
                GameReader again = new GameReader(new SgfScanner(start), options, () -> {});
                return parsed(again, again.read(), strays);
            });
        }
        return more;
    }

    private List<String> strayMoves(int gameEnd) {
        return tokens.moveSince(gameEnd).stream()
                .mapToObj(move ->
                        tr("The moves at {0} stand after the game's last \")\" and are left out.", tokens.place(move)))
                .toList();
    }

    private static ParsedGame parsed(GameReader reader, Ruling<GameRecord> record, List<String> strays) {
        List<String> warnings =
                Stream.concat(reader.warnings().stream(), strays.stream()).toList();
        return ParsedGame.of(record.value(), reader.ruleHints(), warnings);
    }

    private void countNode() throws FormatException {
        if (nodes++ % NODES_PER_REPORT == 0) {
            file.progress(tokens.fractionRead());
        }
        Limits.checkNodes(nodes);
    }
}
