package gomoku.records;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.format.FormatException;
import gomoku.api.format.ReadOptions;
import gomoku.records.tree.Limits;
import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the games of a file, and those of every file in it if it is an archive. */
final class GameFinder {
    private static final int SKIPPED_NAMED = 3;

    private final FormatRegistry formats;
    private final ReadOptions options;
    private final ReadProgress progress;
    private final List<FoundGame> games = new ArrayList<>();

    /** Each with its cause. */
    private final List<String> skipped = new ArrayList<>();

    GameFinder(FormatRegistry formats, ReadOptions options, ReadProgress progress) {
        this.formats = formats;
        this.options = options;
        this.progress = progress;
    }

    /** At least one game. */
    List<FoundGame> find(String name, byte[] bytes) throws FormatException {
        if (!Archives.isArchive(bytes)) {
            return read(new FileReading(name, "", bytes, options, progress));
        }
        Optional<String> damage = Archives.unpack(name, bytes, progress::parsed, this::readEntry);
        if (games.isEmpty()) {
            throw new FormatException(
                    damage.or(() -> skipped.stream().findFirst()).orElse(tr("No game was found in it.")));
        }
        List<String> warnings = new ArrayList<>(damage.stream().toList());
        if (!skipped.isEmpty()) {
            warnings.add(trn(
                    skipped.size(),
                    "{0} file of the archive is left out. {1}",
                    "{0} files of the archive are left out. {1}",
                    String.join(" ", skipped.subList(0, Math.min(SKIPPED_NAMED, skipped.size())))));
        }
        // The games of one file share its list.
        games.stream()
                .map(FoundGame::fileWarnings)
                .filter(ofFile -> !ofFile.containsAll(warnings))
                .forEachOrdered(ofFile -> ofFile.addAll(warnings));
        return games;
    }

    static String fileNameOf(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private void readEntry(String path, byte[] bytes) throws FormatException {
        String name = fileNameOf(path);
        String shown = Printable.words(path);
        FileReading file = new FileReading(name, shown, bytes, options, progress.cancellationOnly());
        Ruling<List<FoundGame>> found = Failures.inWords(() -> read(file));
        if (found.isAccepted()) {
            games.addAll(found.value());
            Limits.checkGames(games.size());
        } else {
            options.skipped().orElse(skipped::add).accept(tr("{0}: {1}", shown, found.refusal()));
        }
    }

    private List<FoundGame> read(FileReading file) throws FormatException {
        if (file.bytes().length == 0) {
            throw new FormatException(tr("It is empty."));
        }
        Archives.refuseOthers(file.bytes());
        formats.readerOf(file).read(file);
        Limits.checkGames(file.games().size());
        if (file.games().isEmpty()) {
            throw new FormatException(tr("No game was found in it."));
        }
        return file.games();
    }
}
