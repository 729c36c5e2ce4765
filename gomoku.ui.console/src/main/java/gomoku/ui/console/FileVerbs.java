package gomoku.ui.console;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.PendingSave;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.game.GameSettings;
import gomoku.api.game.SavedGame;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.text.Text;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands that put a game into a file and bring one back, from a file or from the autosaves. */
final class FileVerbs {
    private static final Pattern GAME_OPTION = Pattern.compile("(.*?)\\s+--game[ =]+([0-9]{1,9})");
    private static final int LONGEST_LIST = 20;
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    private final TerminalServices services;
    private final Console console;
    private final CurrentGame current;

    /** The games as they were last listed, which is what a number refers to. */
    private List<SavedGame> listed = List.of();

    FileVerbs(TerminalServices services, Console console, CurrentGame current) {
        this.services = services;
        this.console = console;
        this.current = current;
    }

    List<Verb> verbs() {
        return List.of(
                new Verb(
                        "save",
                        Text.of("[FILE]"),
                        Text.of("Save the game to its file, or in the format that the extension names."),
                        this::save),
                new Verb(
                        "load",
                        Text.of("FILE [--game N]"),
                        Text.of("Open a game, and play on from its last move."),
                        this::load),
                Verb.bare("games", Text.of("List the unfinished and the recent games."), this::listSaved),
                new Verb(
                        "resume",
                        Text.verbatim("[N]"),
                        Text.of("Go on with the latest unfinished game, or a listed one."),
                        this::resume));
    }

    private void save(InputLine name) {
        save(current.snapshot().record(), name, current.files()).ifPresent(current::tieTo);
    }

    /** {@code own} are the files that the game has come from or gone to, the latest first. */
    Optional<RecordFile> save(GameRecord game, InputLine name, List<RecordFile> own) {
        return current.accept(records(services))
                .flatMap(records -> current.accept(target(name, own, records))
                        .flatMap(file -> current.accept(records.prepareSave(game, file))
                                .filter(save -> isAgreed(save, file, own.contains(file)))))
                .flatMap(save -> current.accept(save.commit()).map(written -> {
                    services.autosaves().noteSaved(game);
                    announce(save, written);
                    return written;
                }));
    }

    private static Ruling<RecordFile> target(InputLine name, List<RecordFile> own, Records records) {
        if (name.isEmpty() && !own.isEmpty()) {
            return Ruling.accepted(own.get(0));
        }
        return path(name.text(), "save").map(typed -> {
            Path path = withExtension(typed, records);
            return own.stream().filter(file -> file.isAt(path)).findFirst().orElseGet(() -> RecordFile.of(path));
        });
    }

    private boolean isAgreed(PendingSave save, RecordFile file, boolean isOwn) {
        save.cautions().forEach(console::say);
        if (save.replacesFile()) {
            return console.confirm(tr("{0} exists. Replace it?", file.path()));
        }
        boolean narrowsOwnFile =
                isOwn && console.isInteractive() && !save.leftOut().isEmpty();
        if (narrowsOwnFile) {
            save.leftOut().forEach(console::say);
        }
        return (save.cautions().isEmpty() && !narrowsOwnFile) || console.confirm(tr("Save anyway?"));
    }

    private void announce(PendingSave save, RecordFile written) {
        console.say(tr("Saved {0}.", written.path()));
        written.gameNumber()
                .ifPresent(
                        number -> console.say(tr("It is game {0} there. The other games are as they were.", number)));
        save.leftOut().forEach(console::say);
        if (!save.cautions().isEmpty()) {
            console.say(tr("Type versions to have back what was replaced."));
        }
    }

    private void load(InputLine argument) {
        Matcher chosen = GAME_OPTION.matcher(argument.text());
        String name = chosen.matches() ? chosen.group(1) : argument.text();
        OptionalInt number = chosen.matches() ? OptionalInt.of(Integer.parseInt(chosen.group(2))) : OptionalInt.empty();
        GameSettings settings = current.nextSettings();
        ReadOptions options = ReadOptions.DEFAULTS.assuming(settings.ruleId(), settings.size());
        current.accept(records(services)
                        .flatMap(records -> path(name, "load")
                                .flatMap(file ->
                                        records.read(Files.exists(file) ? file : savedAs(file, records), options)))
                        .flatMap(games -> choose(games, number, name)))
                .ifPresent(loaded -> current.accept(services.games().open(loaded.record(), settings))
                        .ifPresent(game -> {
                            console.say(tr("Loaded {0}.", name));
                            loaded.warnings().forEach(console::say);
                            current.attach(game, false);
                            loaded.file().ifPresent(current::tieTo);
                        }));
    }

    private Ruling<LoadedGame> choose(List<LoadedGame> games, OptionalInt number, String name) {

        if (number.isEmpty() && games.size() > 1) {
            console.say(
                    tr("{0} holds {1} games. This is the first; load {0} --game N opens another.", name, games.size()));
            list(games.stream().map(LoadedGame::title));
        }
        int index = number.orElse(1) - 1;
        return index >= 0 && index < games.size()
                ? Ruling.accepted(games.get(index))
                : Ruling.refused(trn(
                        games.size(),
                        "{1} holds {0} game, so there is no game {2}.",
                        "{1} holds {0} games, so there is no game {2}.",
                        name,
                        index + 1));
    }

    private void listSaved() {
        listed = saved();
        if (listed.isEmpty()) {
            console.say(tr("There are no earlier games."));
            return;
        }
        list(listed.stream()
                .map(game -> WHEN.format(game.lastPlayed().atZone(ZoneId.systemDefault())) + "  " + game.summary()));
        console.say(tr("Type resume N to open one."));
    }

    private List<SavedGame> saved() {
        return Stream.concat(services.autosaves().unfinished().stream(), services.autosaves().recent().stream())
                .toList();
    }

    private void resume(InputLine number) {
        if (number.isEmpty() && current.snapshot().status() == Snapshot.Status.PAUSED) {
            current.request(current.game().resume());
            return;
        }
        List<SavedGame> games =
                number.isEmpty() ? services.autosaves().unfinished() : listed.isEmpty() ? saved() : listed;
        int index = number.isEmpty() ? 0 : number.number().orElse(0) - 1;
        if (index < 0 || index >= games.size()) {
            console.say(
                    number.isEmpty()
                            ? tr("There is no unfinished game. Type games for a list.")
                            : tr("There is no game {0}. Type games for a list.", number.quoted()));
            return;
        }
        current.accept(services.autosaves().resume(games.get(index))).ifPresent(game -> {
            listed = List.of();
            current.attach(game, false);
        });
    }

    private void list(Stream<String> titles) {
        List<String> first = titles.limit(LONGEST_LIST).toList();
        for (int i = 0; i < first.size(); i++) {
            console.say(String.format(Locale.ROOT, "%3d. %s", i + 1, first.get(i)));
        }
    }

    static Ruling<Records> records(TerminalServices services) {
        return services.records()
                .map(Ruling::accepted)
                .orElseGet(() -> Ruling.refused(
                        tr("Files cannot be opened or saved, because the bundle gomoku.records is not installed.")));
    }

    /** Reads a name as a shell would: a file dropped on a terminal comes in quotes, and "~" is the user's folder. */
    static Ruling<Path> path(String typed, String verb) {
        String name = typed.replaceFirst("^([\"'])(.*)\\1$", "$2");
        if (name.isBlank()) {
            return Ruling.refused(tr("Name the file, as in {0} game.sgf.", verb));
        }
        try {
            return Ruling.accepted(
                    name.startsWith("~/")
                            ? Path.of(
                                    System.getenv().getOrDefault("HOME", System.getProperty("user.home")),
                                    name.substring(2))
                            : Path.of(name));
        } catch (InvalidPathException e) {
            return Ruling.refused(tr("{0} is not a file name: {1}.", new InputLine(name).quoted(), e.getReason()));
        }
    }

    /** A name without an extension gets that of the format which keeps everything. */
    private static Path withExtension(Path file, Records records) {
        if (String.valueOf(file.getFileName()).contains(".") || Files.isDirectory(file)) {
            return file;
        }
        return records.types().stream()
                .findFirst()
                .map(type -> Path.of(file + "." + type.extensions().get(0)))
                .orElse(file);
    }

    /** The file that {@code save} made of this name, if there is one. */
    private static Path savedAs(Path file, Records records) {
        Path extended = withExtension(file, records);
        return Files.exists(extended) ? extended : file;
    }
}
