package gomoku.records;

import gomoku.api.format.GameHeader;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A game that knows its file. */
record FiledGame(Source source, int index) implements LoadedGame {
    /** What the games of one reading share. */
    record Source(Path path, long checksum, ReadOptions options, List<CheckedGame> games) {}

    static List<LoadedGame> allOf(Path file, long checksum, ReadOptions options, List<CheckedGame> games) {
        // A document outlives the reading, and must not keep whoever was following it.
        ReadOptions kept = options.withProgress(fraction -> {}).cancelledWhen(() -> false);
        Source source = new Source(file, checksum, kept, games);
        return IntStream.range(0, games.size())
                .<LoadedGame>mapToObj(index -> new FiledGame(source, index))
                .toList();
    }

    @Override
    public GameRecord record() {
        return game().record();
    }

    @Override
    public GameHeader header() {
        return game().header();
    }

    @Override
    public String title() {
        return game().title();
    }

    @Override
    public List<String> warnings() {
        return game().warnings();
    }

    @Override
    public Optional<RecordFile> file() {
        List<String> entries =
                source.games().stream().map(CheckedGame::archiveEntry).toList();
        return Optional.of(new OpenedFile(
                source.path(),
                source.checksum(),
                source.options(),
                OpenedFile.Place.of(index, entries),
                OpenedFile.Likeness.of(record()),
                game().omissions()));
    }

    private CheckedGame game() {
        return source.games().get(index);
    }
}
