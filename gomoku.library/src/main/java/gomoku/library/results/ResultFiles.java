package gomoku.library.results;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.analysis.ResultDatabase;
import gomoku.api.analysis.StoredResult;
import gomoku.api.app.Settings;
import gomoku.api.options.Option;
import gomoku.api.options.OptionProvider;
import gomoku.api.options.Options;
import gomoku.api.text.Text;
import gomoku.library.store.Database;
import gomoku.library.store.Sql;
import gomoku.support.FileErrors;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * The remembered results, beside the library's games. Imported ones have a file of their own: an import is one long
 * transaction, which analysis must not wait for, and what was imported never gives way to newer results.
 */
@Component(service = {ResultDatabase.class, OptionProvider.class})
public final class ResultFiles implements ResultDatabase, OptionProvider, AutoCloseable {
    static final Option<Integer> LIMIT = Option.number("results.limit", Text.of("Size limit (MB)"), 500, 1, 1_000_000)
            .withExplanation(Text.of("Past it, the oldest estimates are forgotten, and then the oldest proofs."));

    private static final int BATCH = 5000;

    /** The rest of the limit is kept for analysis. */
    private static final double IMPORTED_SHARE = 0.75;

    private final Options options;
    private final Database own;
    private final Database imported;

    @Activate
    public ResultFiles(@Reference Settings settings, @Reference Options options) {
        this.options = options;
        Path folder = settings.home();
        own = new Database(folder.resolve("results.db"), ResultTable.SCHEMA);
        imported = new Database(folder.resolve("imported-results.db"), ResultTable.SCHEMA);
    }

    @Override
    public List<StoredResult> find(Collection<Long> positions) throws IOException {
        List<StoredResult> found = new ArrayList<>();
        for (Database file : existing()) {
            found.addAll(orThrow(file.read(sql -> ResultTable.find(sql, positions))));
        }
        return found;
    }

    @Override
    public void put(Collection<StoredResult> results) throws IOException {
        if (!results.isEmpty()) {
            long room = roomForOwn();
            orThrow(own.write(sql -> {
                ResultTable.put(sql, results);
                return ResultTable.trim(sql, room);
            }));
        }
    }

    @Override
    public long count() throws IOException {
        long count = 0;
        for (Database file : existing()) {
            count += orThrow(file.read(ResultTable::count));
        }
        return count;
    }

    @Override
    public void clear() throws IOException {
        for (Database file : existing()) {
            orThrow(file.write(ResultTable::clear));
        }
    }

    @Override
    public Ruling<Imported> importFile(Path file, DoubleConsumer progress, BooleanSupplier cancelled) {
        if (Files.isDirectory(file)) {
            return Ruling.refused(tr("{0} is a folder.", file));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return importFrom(in, file, progress, cancelled);
        } catch (IOException failure) {
            return Ruling.refused(tr("{0} cannot be read: {1}.", file, FileErrors.cause(failure)));
        }
    }

    private Ruling<Imported> importFrom(InputStream in, Path file, DoubleConsumer progress, BooleanSupplier cancelled) {
        try {
            YixinDbReader reader = new YixinDbReader(in);
            Ruling<Imported> outcome = imported.write(sql -> copy(reader, sql, progress, cancelled));
            if (Files.exists(own.file())) {
                // If this fails, the next result that is kept makes the room.
                var unused = own.write(sql -> ResultTable.trim(sql, roomForOwn()));
            }
            return outcome;
        } catch (IOException failure) {
            return notImported(file, failure);
        } catch (UncheckedIOException failure) {
            return notImported(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    /** Whatever is thrown rolls the whole import back. */
    private Imported copy(YixinDbReader reader, Sql sql, DoubleConsumer progress, BooleanSupplier cancelled)
            throws SQLException {
        try {
            while (reader.hasNext()) {
                List<StoredResult> batch = new ArrayList<>();
                for (int i = 0; i < BATCH && reader.hasNext(); i++) {
                    reader.next().ifPresent(batch::add);
                }
                ResultTable.put(sql, batch);
                if (ResultTable.bytes(sql) > IMPORTED_SHARE * limit()) {
                    throw new ImportRefusedException(tr(
                            "Imports may take three quarters of the size limit of {0} MB. Raise the option {1}.",
                            options.get(LIMIT), LIMIT.key()));
                }
                if (cancelled.getAsBoolean()) {
                    throw new ImportRefusedException(tr("The import was cancelled."));
                }
                progress.accept(reader.progress());
            }
            return reader;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Ruling<Imported> notImported(Path file, IOException failure) {
        String cause =
                failure instanceof EOFException ? tr("It ends too soon.") : tr("Its compressed data is damaged.");
        IOException refusal = failure instanceof ImportRefusedException ? failure : YixinDbReader.unsound(cause);
        return Ruling.refused(tr("Nothing was imported from {0}. {1}", file, String.valueOf(refusal.getMessage())));
    }

    private long limit() {
        return (long) options.get(LIMIT) << 20;
    }

    private long roomForOwn() {
        return Math.max(limit() - imported.file().toFile().length(), (long) ((1 - IMPORTED_SHARE) * limit()));
    }

    /** Whoever has never analysed pays nothing for looking. */
    private List<Database> existing() {
        return Stream.of(own, imported)
                .filter(file -> Files.exists(file.file()))
                .toList();
    }

    private static <T> T orThrow(Ruling<T> outcome) throws IOException {
        if (outcome.isRefused()) {
            throw new IOException(outcome.refusal());
        }
        return outcome.value();
    }

    @Override
    public String title() {
        return tr("Remembered results");
    }

    @Override
    public List<Option<?>> options() {
        return List.of(LIMIT);
    }

    @Override
    public int order() {
        return 310;
    }

    @Deactivate
    @Override
    public void close() {
        own.close();
        imported.close();
    }
}
