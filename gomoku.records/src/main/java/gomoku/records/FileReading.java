package gomoku.records;

import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.records.tree.Limits;
import gomoku.support.Encodings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The content of one file or paste, and the games that a format has found in it. */
final class FileReading implements RecordFormat.Reading {
    private final String fileName;
    private final byte[] bytes;
    private final ReadOptions options;
    private final ReadProgress progress;
    private final String archiveEntry;
    private final List<FoundGame> games = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private @Nullable String text;

    /** The entry is the path inside an archive, or empty text. */
    FileReading(String fileName, String archiveEntry, byte[] bytes, ReadOptions options, ReadProgress progress) {
        this.fileName = fileName;
        this.archiveEntry = archiveEntry;
        this.bytes = bytes;
        this.options = options;
        this.progress = progress;
    }

    @Override
    public String fileName() {
        return fileName;
    }

    @Override
    public byte[] bytes() {
        return bytes;
    }

    @Override
    public String text() {
        if (text == null) {
            text = Encodings.decode(bytes);
        }
        return text;
    }

    @Override
    public ReadOptions options() {
        return options;
    }

    @Override
    public void progress(double fraction) throws FormatException {
        Limits.checkGames(games.size());
        progress.parsed(fraction);
    }

    @Override
    public void add(GameRecord game, List<String> ruleHints, List<String> warnings) {
        ParsedGame parsed = ParsedGame.of(game, ruleHints, warnings);
        defer(() -> parsed);
    }

    @Override
    public void defer(RecordFormat.Parser game) {
        games.add(new FoundGame(game, archiveEntry, warnings));
    }

    @Override
    public void warn(String sentence) {
        warnings.add(sentence);
    }

    List<FoundGame> games() {
        return games;
    }
}
