package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.text.Text;
import gomoku.records.sgf.SgfFormat;
import gomoku.records.text.Words;
import gomoku.support.guard.Origin;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The formats that are installed at this moment, and the choice of one for a file. */
final class FormatRegistry {
    private static final Comparator<RecordFormat> OURS_FIRST = Comparator.comparing(
                    (RecordFormat format) -> !keepsEverything(format))
            .thenComparing(format -> !format.type().canWrite())
            .thenComparing(format -> format.type().name());

    private final List<RecordFormat> installed = new CopyOnWriteArrayList<>();

    static boolean keepsEverything(RecordFormat format) {
        return format instanceof SgfFormat;
    }

    /** A plug-in's format gets a guard. */
    void add(RecordFormat format, Consumer<Text> onSetAside) {
        if (Origin.isOwn(format, "gomoku.records.")) {
            installed.add(format);
            return;
        }
        Ruling<GuardedFormat> guarded = GuardedFormat.of(format, onSetAside);
        if (guarded.isAccepted()) {
            installed.add(guarded.value());
        }
    }

    /** Returns why it had been set aside, if it had. */
    @SuppressWarnings("ReferenceEquality") // A plug-in's equals is not to be trusted, or even called.
    Optional<Text> remove(RecordFormat format) {
        Optional<RecordFormat> leaving = installed.stream()
                .filter(each -> (each instanceof GuardedFormat guarded ? guarded.plugin() : each) == format)
                .findFirst();
        installed.removeIf(each -> each == leaving.orElse(null));
        return leaving.flatMap(FormatRegistry::whySetAside);
    }

    private static Optional<Text> whySetAside(RecordFormat format) {
        return format instanceof GuardedFormat guarded ? guarded.guard().whySetAside() : Optional.empty();
    }

    List<FileType> types() {
        return Stream.concat(sorted().map(RecordFormat::type), Stream.of(Archives.ZIP, Archives.GZIP))
                .toList();
    }

    /** The format that recognises the content; failing that, the one that the extension names, to say what is wrong. */
    RecordFormat readerOf(FileReading source) throws FormatException {
        List<RecordFormat> readers = sorted().filter(format -> format.type().canRead())
                .sorted(Comparator.comparing(format -> !format.type().suits(source.fileName())))
                .toList();
        RecordFormat best = null;
        RecordFormat.Match bestMatch = RecordFormat.Match.NO;
        for (RecordFormat format : readers) {
            RecordFormat.Match match = recognise(format, source);
            if (match == RecordFormat.Match.CERTAIN) {
                return format;
            }
            if (match.compareTo(bestMatch) > 0) {
                best = format;
                bestMatch = match;
            }
        }
        return Optional.ofNullable(best)
                .or(() -> readers.stream()
                        .findFirst()
                        .filter(format -> format.type().suits(source.fileName())))
                .orElseThrow(() -> new FormatException(unreadable(source.fileName())));
    }

    private String unreadable(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".db")
                ? tr(
                        "No game was found in it. Import a Rapfi or Yixin database with Tools > Remembered results in the study, or with gomoku results --import.")
                : tr(
                        "No game was found in it. The formats that can be opened are {0}.",
                        Words.extensions(types(), FileType::canRead));
    }

    RecordFormat writerOf(String fileName) throws FormatException {
        return sorted().filter(
                        format -> format.type().canWrite() && format.type().suits(fileName))
                .findFirst()
                .orElseThrow(() -> new FormatException(tr(
                        "The extension names no format that can be written. Those are {0}.",
                        Words.extensions(types(), FileType::canWrite))));
    }

    /** A plug-in that trips over another format's file must not keep that file from opening. */
    private static RecordFormat.Match recognise(RecordFormat format, FileReading source) {
        try {
            return format.recognise(source);
        } catch (RuntimeException | LinkageError e) {
            System.getLogger(FormatRegistry.class.getName())
                    .log(System.Logger.Level.WARNING, format.type() + " failed on " + source.fileName() + ": " + e);
            return RecordFormat.Match.NO;
        }
    }

    private Stream<RecordFormat> sorted() {
        return installed.stream()
                .filter(format -> whySetAside(format).isEmpty())
                .sorted(OURS_FIRST);
    }
}
