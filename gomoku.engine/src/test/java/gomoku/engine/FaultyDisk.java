package gomoku.engine;

import gomoku.api.app.Notices;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Snapshot;
import gomoku.engine.store.JournalBytes;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/**
 * A home folder that stops taking journals and takes them again, and whose journals are removed, cut short or exchanged.
 * It checks that each action which a game acknowledges is either on the disk or has been reported as not.
 */
final class FaultyDisk {
    final List<String> silentLosses = new CopyOnWriteArrayList<>();
    private final Path home;
    private final Autosaves autosaves;
    private final List<Notices.Notice> notices = new CopyOnWriteArrayList<>();
    private boolean isFull;

    private String lastLine = "";

    FaultyDisk(Path home, Standalone engine) {
        this.home = home;
        autosaves = engine.autosaves();
        engine.notices().subscribe(notices::add);
    }

    /** Call it on the game's thread, so that it cannot come between a write and its check. */
    synchronized void strike(int dice) {
        int fault = Math.floorMod(dice, 4);
        if (isFull) {
            free();
        } else if (fault == 0) {
            fill();
        } else {
            journals().forEach(journal -> unchecked(() -> spoil(journal, fault)));
        }
    }

    /** No test can fill a real disk, so the folders give way to files of the same names. */
    synchronized void fill() {
        for (Path folder : folders()) {
            unchecked(() -> {
                Files.createDirectories(folder);
                Files.move(folder, aside(folder));
                Files.createFile(folder);
            });
        }
        isFull = true;
    }

    synchronized void free() {
        for (Path folder : isFull ? folders() : List.<Path>of()) {
            unchecked(() -> {
                Files.delete(folder);
                Files.move(aside(folder), folder);
            });
        }
        isFull = false;
    }

    /** Listens to a game. It runs on the game's thread, so no later action can have been written yet. */
    synchronized void checkAcknowledged(Snapshot now) {
        String line = EngineFixture.moves(now);
        if (line.equals(lastLine) || now.record().root().children().isEmpty()) {
            return;
        }
        lastLine = line;
        boolean isReported = autosaves.hasUnsaved()
                && notices.stream()
                        .filter(notice -> notice.text().contains(home.toString()))
                        .reduce((earlier, later) -> later)
                        .filter(Notices.Notice::isProblem)
                        .isPresent();
        if (!isReported && journals().stream().map(FaultyDisk::movesIn).noneMatch(line::equals)) {
            silentLosses.add(line);
        }
    }

    /** Leaves a sound disk without the journals, so that closing has to write the game anew. */
    synchronized void calmDown() {
        free();
        journals().forEach(journal -> unchecked(() -> Files.delete(journal)));
    }

    private static void spoil(Path journal, int fault) throws IOException {
        byte[] bytes = Files.readAllBytes(journal);
        byte[] half = Arrays.copyOf(bytes, bytes.length / 2);
        if (fault != 1) {
            Files.delete(journal);
        }
        if (fault != 2) {
            Files.write(journal, half);
        }
    }

    private static String movesIn(Path journal) {
        try {
            return JournalBytes.actionsIn(Files.readAllBytes(journal));
        } catch (IOException e) {
            return e.toString();
        }
    }

    private List<Path> journals() {
        return folders().stream()
                .flatMap(folder -> Stream.ofNullable(folder.toFile().listFiles()))
                .flatMap(Stream::of)
                .map(File::toPath)
                .toList();
    }

    private List<Path> folders() {
        return List.of(home.resolve("autosave"), home.resolve("games"));
    }

    private static Path aside(Path folder) {
        return folder.resolveSibling(folder.getFileName() + ".aside");
    }

    private interface FileWork {
        void run() throws IOException;
    }

    private static void unchecked(FileWork work) {
        try {
            work.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
