package gomoku.study;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The games in a folder's files, by the names of those. Its subfolders are not looked into.
 *
 * @param unreadable why each of the other game files could not be read
 */
public record GameFolder(List<FolderGame> games, List<String> unreadable) {
    private static final int MOST_NAMED = 3;

    /** A game, and its place among so many in its file, from 1. */
    public record FolderGame(Path file, int number, int of, LoadedGame game) {
        public String name() {
            String name = String.valueOf(file.getFileName());
            return of == 1 ? name : tr("{0}, game {1}", name, number);
        }
    }

    /** Refused if the folder cannot be listed or has no game file, apart from those that are skipped. */
    public static Ruling<GameFolder> read(Path folder, Records records, ReadOptions options, Predicate<Path> skipped) {
        return files(folder, records).flatMap(all -> {
            List<Path> files = all.stream().filter(skipped.negate()).toList();
            return files.isEmpty()
                    ? Ruling.refused(tr("There is no game file in {0}.", folder))
                    : Ruling.accepted(of(files, records, options));
        });
    }

    /** The files whose names say that they hold games. */
    public static Ruling<List<Path>> files(Path folder, Records records) {
        List<FileType> types =
                records.types().stream().filter(FileType::canRead).toList();
        try (Stream<Path> files = Files.list(folder)) {
            return Ruling.accepted(files.filter(file -> types.stream().anyMatch(type -> type.suits(file.toString())))
                    .sorted()
                    .toList());
        } catch (IOException | UncheckedIOException e) {
            return Ruling.refused(tr("The folder {0} cannot be read.", folder));
        }
    }

    public static GameFolder of(List<Path> files, Records records, ReadOptions options) {
        List<FolderGame> games = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        for (Path file : files) {
            Ruling<List<LoadedGame>> read = records.read(file, options);
            if (read.isRefused()) {
                unreadable.add(read.refusal());
                continue;
            }
            for (int i = 0; i < read.value().size(); i++) {
                games.add(new FolderGame(
                        file, i + 1, read.value().size(), read.value().get(i)));
            }
        }
        return new GameFolder(games, unreadable);
    }

    /** What the readers had to assume or pass over: the first few different things, each with a game that has it. */
    public Optional<String> doubts() {
        Map<String, String> doubts = new LinkedHashMap<>();
        for (FolderGame entry : games) {
            entry.game().warnings().forEach(doubt -> doubts.putIfAbsent(doubt, tr("{0}: {1}", entry.name(), doubt)));
        }
        return doubts.isEmpty() ? Optional.empty() : Optional.of(firstFew(doubts.values()));
    }

    /** Counts what was left out, and gives the first few causes. */
    public static String leftOut(List<String> causes) {
        String count = trn(causes.size(), "{0} file was left out.", "{0} files were left out.");
        return count + " " + firstFew(causes);
    }

    private static String firstFew(Collection<String> sentences) {
        return sentences.stream().limit(MOST_NAMED).collect(Collectors.joining(" "))
                + (sentences.size() > MOST_NAMED ? " …" : "");
    }
}
