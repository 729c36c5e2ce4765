package gomoku.ui.swt.study;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.game.Autosaves;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Errands;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where puzzles come from: the starter set, the autosaved games, and folders of game files. */
public final class PuzzleSources {
    private static final int MOST_FILES = 200;
    private static final int MOST_NAMED = 3;

    /** What was found, and why each of the other games or files could not be read. */
    private record Haul<T>(List<T> found, List<String> unreadable) {}

    private final Study study;
    private final Desk desk;
    private final Errands errands;

    PuzzleSources(Study study, Desk desk) {
        this.study = study;
        this.desk = desk;
        errands = new Errands(desk.ui(), desk.messages(), desk.chores(), () -> {});
    }

    public boolean isAvailable() {
        return desk.services().solver().isPresent() && !study.advice().isBarred();
    }

    public void practiseStarterSet() {
        errands.cancel();
        study.practise(Text.of("Puzzles"), Puzzle.starterSet());
    }

    /** Practises the wins that people missed in the game on the board and in the autosaved games. */
    public void practiseMistakes() {
        Autosaves autosaves = desk.services().autosaves();
        // A game that is still going on is left out, or its puzzles would be hints.
        Optional<MissedWins.Played> latest = desk.session()
                .ownSnapshot()
                .filter(game -> game.outcome().isPresent())
                .map(game -> new MissedWins.Played(Text.of("Your last game"), game.record(), people(game.settings())));
        mine(tr("No missed win was found in your recent games."), errand -> Ruling.accepted(read(latest, autosaves)));
    }

    /** Practises the wins that either side missed in the newest game files of a folder. */
    public void practiseMistakesIn(Path folder) {
        desk.services()
                .records()
                .ifPresent(records ->
                        mine(tr("No missed win was found in {0}.", folder), errand -> read(folder, records, errand)));
    }

    private void mine(String ifNone, Function<Errands.Errand, Ruling<Haul<MissedWins.Played>>> games) {
        BoardService boards = desk.services().boards();
        desk.services()
                .solver()
                .ifPresent(solver -> errands.start(
                        tr("Looking for missed wins"),
                        errand -> games.apply(errand)
                                .map(read -> new Haul<>(
                                        new MissedWins(boards, solver, errand).in(read.found()), read.unreadable())),
                        puzzles -> show(puzzles, ifNone)));
    }

    private void show(Haul<Puzzle> puzzles, String ifNone) {
        boolean none = puzzles.found().isEmpty();
        if (!none) {
            study.practise(Text.of("Missed wins"), puzzles.found());
        }
        List<String> causes = puzzles.unreadable();
        if (!causes.isEmpty()) {
            String count = trn(causes.size(), "{0} file was left out.", "{0} files were left out.");
            String named = causes.stream().limit(MOST_NAMED).collect(Collectors.joining(" "));
            desk.messages()
                    .warn((none ? ifNone + " " : "") + count + " " + named + (causes.size() > MOST_NAMED ? " …" : ""));
        } else if (none) {
            desk.messages().inform(ifNone);
        }
    }

    private static Haul<MissedWins.Played> read(Optional<MissedWins.Played> latest, Autosaves autosaves) {
        List<MissedWins.Played> games = new ArrayList<>(latest.stream().toList());
        List<String> unreadable = new ArrayList<>();
        Stream.concat(autosaves.recent().stream(), autosaves.unfinished().stream())
                .forEachOrdered(game -> {
                    Ruling<GameRecord> read = autosaves.read(game);
                    if (read.isRefused()) {
                        unreadable.add(read.refusal());
                    } else {
                        Text caption = Text.of(
                                "Your game of {0}", LocalDate.ofInstant(game.lastPlayed(), ZoneId.systemDefault()));
                        games.add(new MissedWins.Played(
                                caption, read.value().withoutVariations(), people(game.settings())));
                    }
                });
        return new Haul<>(games, unreadable);
    }

    private static Set<Seat> people(GameSettings settings) {
        return Stream.of(Seat.values()).filter(settings::isHuman).collect(Collectors.toSet());
    }

    private static Ruling<Haul<MissedWins.Played>> read(Path folder, Records records, Errands.Errand errand) {
        List<FileType> types =
                records.types().stream().filter(FileType::canRead).toList();
        ReadOptions options = ReadOptions.DEFAULTS.cancelledWhen(errand::isCancelled);
        List<MissedWins.Played> games = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(file -> types.stream().anyMatch(type -> type.suits(file.toString())))
                    .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .limit(MOST_FILES)
                    .forEachOrdered(file -> {
                        Ruling<List<LoadedGame>> read = records.read(file, options);
                        if (read.isRefused()) {
                            unreadable.add(read.refusal());
                            return;
                        }
                        for (LoadedGame game : read.value()) {
                            games.add(new MissedWins.Played(
                                    Text.verbatim(String.valueOf(file.getFileName())),
                                    game.record().withoutVariations(),
                                    Set.of(Seat.values())));
                        }
                    });
        } catch (IOException | UncheckedIOException e) {
            return Ruling.refused(tr("The folder {0} cannot be read.", folder));
        }
        return games.isEmpty() && unreadable.isEmpty()
                ? Ruling.refused(tr("There is no game file in {0}.", folder))
                : Ruling.accepted(new Haul<>(games, unreadable));
    }
}
