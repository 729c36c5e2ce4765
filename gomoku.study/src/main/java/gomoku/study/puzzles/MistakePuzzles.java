package gomoku.study.puzzles;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.game.Autosaves;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.study.Solver;
import gomoku.api.text.Text;
import gomoku.api.ui.Messages;
import gomoku.study.GameFolder;
import gomoku.support.ui.ProgressTasks;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes puzzles of the wins that were missed in the autosaved games, or in a folder of game files. */
public final class MistakePuzzles {
    private static final int MOST_FILES = 200;

    /** What was found, and why each of the other games or files could not be read. */
    private record Batch<T>(List<T> found, List<String> unreadable) {}

    private final BoardService boards;
    private final Supplier<Optional<Solver>> solver;
    private final ProgressTasks tasks;
    private final Messages messages;
    private final Consumer<List<Puzzle>> onFound;

    public MistakePuzzles(
            BoardService boards,
            Supplier<Optional<Solver>> solver,
            ProgressTasks tasks,
            Messages messages,
            Consumer<List<Puzzle>> onFound) {
        this.boards = boards;
        this.solver = solver;
        this.tasks = tasks;
        this.messages = messages;
        this.onFound = onFound;
    }

    public boolean isAvailable() {
        return solver.get().isPresent();
    }

    public void cancel() {
        tasks.cancel();
    }

    /** Finds the wins that people missed in the present game and in the autosaved games. */
    public void findInOwnGames(Optional<Snapshot> present, Autosaves autosaves) {
        // A game that is still going on is left out, or its puzzles would be hints.
        Optional<MissedWins.Source> latest = present.filter(
                        game -> game.outcome().isPresent())
                .map(game -> new MissedWins.Source(Text.of("Your last game"), game.record(), people(game.settings())));
        mine(tr("No missed win was found in your recent games."), task -> Ruling.accepted(read(latest, autosaves)));
    }

    /** Finds the wins that either side missed in the newest game files of a folder. */
    public void findIn(Path folder, Records records) {
        mine(tr("No missed win was found in {0}.", folder), task -> read(folder, records, task));
    }

    private void mine(String ifNone, Function<ProgressTasks.Task, Ruling<Batch<MissedWins.Source>>> games) {
        solver.get()
                .ifPresent(installed -> tasks.start(
                        tr("Looking for missed wins"),
                        task -> games.apply(task)
                                .map(read -> new Batch<>(
                                        new MissedWins(boards, installed, task::isCancelled)
                                                .in(read.found(), task::setProgress),
                                        read.unreadable())),
                        puzzles -> show(puzzles, ifNone)));
    }

    private void show(Batch<Puzzle> puzzles, String ifNone) {
        boolean none = puzzles.found().isEmpty();
        if (!none) {
            onFound.accept(puzzles.found());
        }
        List<String> causes = puzzles.unreadable();
        if (!causes.isEmpty()) {
            messages.warn((none ? ifNone + " " : "") + GameFolder.leftOut(causes));
        } else if (none) {
            messages.inform(ifNone);
        }
    }

    private static Batch<MissedWins.Source> read(Optional<MissedWins.Source> latest, Autosaves autosaves) {
        List<MissedWins.Source> games = new ArrayList<>(latest.stream().toList());
        List<String> unreadable = new ArrayList<>();
        Stream.concat(autosaves.recent().stream(), autosaves.unfinished().stream())
                .forEachOrdered(game -> {
                    Ruling<GameRecord> read = autosaves.read(game);
                    if (read.isRefused()) {
                        unreadable.add(read.refusal());
                    } else {
                        Text caption = Text.of(
                                "Your game of {0}", LocalDate.ofInstant(game.lastPlayed(), ZoneId.systemDefault()));
                        games.add(new MissedWins.Source(
                                caption, read.value().withoutVariations(), people(game.settings())));
                    }
                });
        return new Batch<>(games, unreadable);
    }

    private static Set<Seat> people(GameSettings settings) {
        return Stream.of(Seat.values()).filter(settings::isHuman).collect(Collectors.toSet());
    }

    private static Ruling<Batch<MissedWins.Source>> read(Path folder, Records records, ProgressTasks.Task task) {
        ReadOptions options = ReadOptions.DEFAULTS.cancelledWhen(task::isCancelled);
        return GameFolder.files(folder, records).flatMap(files -> {
            if (files.isEmpty()) {
                return Ruling.refused(tr("There is no game file in {0}.", folder));
            }
            List<Path> newest = files.stream()
                    .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .limit(MOST_FILES)
                    .toList();
            GameFolder found = GameFolder.of(newest, records, options);
            List<MissedWins.Source> games = found.games().stream()
                    .map(entry -> new MissedWins.Source(
                            Text.capture(entry::name),
                            entry.game().record().withoutVariations(),
                            Set.of(Seat.values())))
                    .toList();
            return Ruling.accepted(new Batch<>(games, found.unreadable()));
        });
    }
}
