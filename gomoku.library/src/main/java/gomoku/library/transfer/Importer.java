package gomoku.library.transfer;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.library.ImportReport;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import gomoku.library.games.NewGame;
import gomoku.library.store.Database;
import gomoku.support.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** One import: it reads the files, and accounts for every game and file that it does not take. */
public final class Importer {
    private static final int PROGRESS_STEPS = 100;

    /** A larger tree is a study of openings, and not a game with notes. */
    private static final int MOST_NODES = 10_000;

    private record Report(
            String collection,
            int added,
            int duplicates,
            List<String> failures,
            List<String> warnings,
            Optional<String> interruption)
            implements ImportReport {}

    private final Database database;
    private final Records records;
    private final GameEncoder encoder;
    private final ReadOptions options;
    private final String collection;
    private final BatchWriter writer;
    private final List<String> failures = new ArrayList<>();
    private final ImportWarnings warnings = new ImportWarnings();
    private int progress;
    private boolean isCancelled;

    private Importer(Database database, Records records, GameEncoder encoder, ReadOptions options, String collection) {
        this.database = database;
        this.records = records;
        this.encoder = encoder;
        this.options = options;
        this.collection = collection;
        writer = new BatchWriter(database, collection);
    }

    /** The collection is named after the paths, if the name is blank. */
    public static ImportReport run(
            Database database,
            Records records,
            GameEncoder encoder,
            List<Path> paths,
            String name,
            ReadOptions options) {
        String collection = Stream.concat(
                        Stream.of(name), paths.stream().limit(1).map(first -> GameFileFinder.collectionFor(paths)))
                .map(Printable::words)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("?");
        return new Importer(database, records, encoder, options, collection).run(paths);
    }

    private ImportReport run(List<Path> paths) {
        Ruling<Boolean> sound = database.verify();
        if (sound.isRefused()) {
            return new Report(collection, 0, 0, List.of(), List.of(), Optional.of(sound.refusal()));
        }
        importAll(new GameFileFinder(database.file(), this::mustStop, this::fail).find(paths));
        return new Report(
                collection,
                writer.added(),
                writer.duplicates(),
                List.copyOf(failures),
                warnings.sentences(),
                writer.failure()
                        .or(() -> isCancelled ? Optional.of(tr("The import was cancelled.")) : Optional.empty()));
    }

    private void importAll(List<Path> files) {
        double total = files.stream().mapToLong(Importer::weight).sum();
        long done = 0;
        for (int i = 0; i < files.size() && !mustStop(); i++) {
            long weight = weight(files.get(i));
            importFile(files.get(i), done / total, weight / total);
            done += weight;
        }
        writer.finish();
    }

    private static long weight(Path file) {
        return file.toFile().length() + 1;
    }

    /** The file is that share of the work, and begins where so much is done. */
    private void importFile(Path file, double start, double share) {
        List<String> skipped = new ArrayList<>();
        Ruling<List<LoadedGame>> read =
                records.read(file, options.withProgress(fraction -> {}).withSkipped(skipped::add));
        if (mustStop()) {
            return;
        }
        skipped.forEach(entry -> fail(tr("{0}: {1}", file, entry)));
        if (read.isRefused()) {
            if (skipped.isEmpty()) {
                fail(read.refusal());
            }
            return;
        }
        List<LoadedGame> games = read.value();
        for (int i = 0; i < games.size() && !mustStop(); i++) {
            int number = i + 1;
            LoadedGame game = games.get(i);
            take(game, () -> place(file, game, games.size() == 1 ? 0 : number));
            report(start + share * number / games.size());
        }
    }

    private void take(LoadedGame loaded, ImportWarnings.Place place) {
        GameRecord game = loaded.record();
        List<String> remarks = new ArrayList<>(loaded.warnings());
        if (isBlank(game)) {
            fail(tr("{0}: It gives no move. {1}", place.inWords(), String.join(" ", remarks)));
            return;
        }
        AtomicInteger nodes = new AtomicInteger();
        game.root().forEach(node -> nodes.incrementAndGet());
        if (nodes.get() > MOST_NODES) {
            game = game.withoutVariations();
            remarks.add(tr("It has more than {0} moves in its variations, so only the main line is kept.", MOST_NODES));
        }
        Ruling<NewGame> encoded = encoder.encode(game);
        if (encoded.isRefused()) {
            fail(tr("{0}: {1}", place.inWords(), encoded.refusal()));
            return;
        }
        remarks.forEach(remark -> warnings.add(remark, place));
        writer.add(encoded.value());
    }

    /** A game with names and a result but no moves is not blank: RenjuNet has whole tournaments like that. */
    private static boolean isBlank(GameRecord game) {
        return game.line().stream()
                        .allMatch(
                                node -> node.action().isEmpty() && node.setUp().isEmpty())
                && Stream.of(Seat.values()).allMatch(seat -> game.name(seat).isEmpty());
    }

    private static String place(Path file, LoadedGame game, int number) {
        String entry = game.header().archiveEntry();
        String name = entry.isEmpty() ? file.toString() : tr("{0}: {1}", file, entry);
        return number == 0 ? name : tr("{0}, game {1}", name, number);
    }

    private void fail(String sentence) {
        failures.add(Printable.words(sentence));
    }

    private void report(double fraction) {
        int step = (int) (fraction * PROGRESS_STEPS);
        if (step > progress) {
            progress = step;
            options.progress().accept((double) step / PROGRESS_STEPS);
        }
    }

    private boolean mustStop() {
        isCancelled |= options.isCancelled() || Thread.currentThread().isInterrupted();
        return isCancelled || writer.failure().isPresent();
    }
}
