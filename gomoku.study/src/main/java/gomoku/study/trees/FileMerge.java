package gomoku.study.trees;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.support.FileErrors;
import gomoku.support.Printable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads files, folders and text, and merges every game in them into one record. */
public final class FileMerge {
    private final BoardService boards;
    private final Records records;
    private final ReadOptions options;
    private final List<String> skipped = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private Optional<RecordMerge> merge;
    private int games;

    /** Without a base, the first game that is read becomes it. */
    public FileMerge(Optional<GameRecord> base, BoardService boards, Records records, ReadOptions options) {
        this.boards = boards;
        this.records = records;
        this.options = options;
        merge = base.map(game -> new RecordMerge(game, boards));
    }

    /** Merges a file, or the game files in and below a folder. Tells whether any game came of it. */
    public boolean add(Path path) {
        int before = games;
        List<Path> files = Files.isDirectory(path) ? gameFilesIn(path) : List.of(path);
        for (int i = 0; i < files.size() && !options.isCancelled(); i++) {
            Path file = files.get(i);
            double done = i;
            ReadOptions followed =
                    options.withProgress(part -> options.progress().accept((done + part) / files.size()));
            add(file.toString(), followed, given -> records.read(file, given));
        }
        return games > before;
    }

    /** Merges a move list, a link or the text of a game file. Tells whether any game came of it. */
    public boolean addText(String name, String text) {
        int before = games;
        add(name, options, given -> records.readText(text, given));
        return games > before;
    }

    /** Empty until there is a base. */
    public Optional<GameRecord> result() {
        return merge.map(RecordMerge::result);
    }

    public long added() {
        return merge.map(RecordMerge::added).orElse(0L);
    }

    /** How many games were taken in. */
    public int games() {
        return games;
    }

    /** A sentence for each file or game that could not be merged. */
    public List<String> skipped() {
        return List.copyOf(skipped);
    }

    /** What was assumed or left out in merging the rest, and then in reading it. */
    public List<String> warnings() {
        return Stream.concat(merge.stream().flatMap(begun -> begun.warnings().stream()), warnings.stream())
                .toList();
    }

    private void add(String name, ReadOptions given, Function<ReadOptions, Ruling<List<LoadedGame>>> reader) {
        boolean first = merge.isEmpty();
        Ruling<List<LoadedGame>> read = reader.apply(underTheBasesRule(given));
        if (first && read.isAccepted()) {
            LoadedGame base = read.value().get(0);
            merge = Optional.of(new RecordMerge(base.record(), boards));
            taken(name, base);
            // The rest of a collection may state other rules.
            read = read.value().size() == 1 ? read : reader.apply(underTheBasesRule(given));
        }
        if (read.isRefused()) {
            skipped.add(read.refusal());
            return;
        }
        List<LoadedGame> found = read.value();
        for (int i = first ? 1 : 0; i < found.size() && !options.isCancelled(); i++) {
            LoadedGame game = found.get(i);
            String which = found.size() == 1 ? name : tr("{0}, game {1}", name, i + 1);
            merge.orElseThrow()
                    .add(game.record())
                    .ifPresentOrElse(cause -> skipped.add(about(which, cause)), () -> taken(name, game));
        }
    }

    /** The reader then drops, and names, the lines that cannot be played under that rule. */
    private ReadOptions underTheBasesRule(ReadOptions given) {
        return result().map(base -> given.mergingInto(base.ruleId(), base.size()))
                .orElse(given);
    }

    private void taken(String name, LoadedGame game) {
        games++;
        game.warnings().forEach(warning -> warnings.add(about(name, warning)));
    }

    private List<Path> gameFilesIn(Path folder) {
        try (Stream<Path> all = Files.walk(folder)) {
            List<Path> files = all.filter(Files::isRegularFile)
                    .filter(file ->
                            records.types().stream().anyMatch(type -> type.canRead() && type.suits(file.toString())))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                skipped.add(about(folder.toString(), tr("There is no game file in this folder.")));
            }
            return files;
        } catch (IOException failure) {
            return unreadable(folder, failure);
        } catch (UncheckedIOException failure) {
            return unreadable(folder, Optional.ofNullable(failure.getCause()).orElseThrow());
        }
    }

    private List<Path> unreadable(Path folder, IOException failure) {
        skipped.add(about(folder.toString(), FileErrors.cause(failure).toString()));
        return List.of();
    }

    private static String about(String name, String sentence) {
        return Printable.line(tr("{0}: {1}", name, sentence));
    }
}
