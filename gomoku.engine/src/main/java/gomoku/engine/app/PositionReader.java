package gomoku.engine.app;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import gomoku.engine.catalog.InstalledServices;
import gomoku.engine.catalog.Registration;
import gomoku.engine.catalog.SharedBoardService;
import gomoku.support.Links;
import gomoku.support.Printable;
import gomoku.support.guard.Guard;
import gomoku.support.guard.Origin;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** Reads the POSITION arguments of any command, and reports those that fail. */
@Component
public final class PositionReader implements PositionInputs {
    private static final Pattern FILE_NAME =
            Pattern.compile(".*\\.\\p{Alpha}[\\p{Alpha}]{1,4}|[.~]*[/\\\\].*|.*\\\\.*");
    private static final int LONGEST_INPUT = 100_000;
    private static final int QUOTED_LENGTH = 200;

    private final BoardService boards;
    private final InstalledServices installed;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Records records;

    private record Read(
            String text,
            GameRecord record,
            Referee referee,
            GameState state,
            List<String> warnings,
            Optional<RecordFile> file)
            implements Input {}

    @Activate
    public PositionReader(@Reference SharedBoardService boards, @Reference InstalledServices installed) {
        this.installed = installed;
        this.boards = boards;
    }

    @Override
    public int forEach(Invocation call, Handler handler) throws UsageException, IOException, InterruptedException {
        if (call.arguments().isEmpty()) {
            throw new UsageException(tr(
                    "Give a position: moves (h8i9j10), a set-up (h8i9/g7/w), a file, or - to read them from stdin."));
        }
        GameSettings settings = call.settings();
        OptionalInt game = call.number(GAME.name(), 1, Integer.MAX_VALUE);
        boolean allWent = true;
        for (String argument : call.arguments()) {
            if (argument.equals("-")) {
                InputLines lines = new InputLines(call.in(), LONGEST_INPUT);
                for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
                    allWent &= handle(line.get(), read(line.get(), call, settings, game), call, handler);
                }
            } else {
                allWent &= handle(argument, read(argument, call, settings, game), call, handler);
            }
        }
        return allWent ? Command.SUCCESS : Command.INPUT_FAILED;
    }

    private boolean handle(String text, Ruling<Input> input, Invocation call, Handler handler)
            throws IOException, InterruptedException {
        Optional<String> error = input.isAccepted() ? pass(input.value(), handler) : Optional.of(input.refusal());
        if (error.isPresent() && call.has("json")) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("input", text);
            fields.put("error", error.get());
            call.printJson(fields);
        } else if (error.isPresent()) {
            String quoted = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "…" : text;
            String message = error.get().startsWith(text) ? error.get() : quoted + ": " + error.get();
            call.err().println(Printable.line(message));
        }
        call.out().flush();
        return error.isEmpty();
    }

    /** Our own commands call a stranger's rule set directly, so they do that on a thread that can be given up. */
    private Optional<String> pass(Input input, Handler handler) throws IOException, InterruptedException {
        Optional<Registration<RuleSet>> risky = installed
                .ruleSets()
                .of(input.referee().rules())
                .filter(rules -> Origin.isOwn(handler) && !Origin.isOwn(rules.service()));
        if (risky.isEmpty()) {
            return handler.handle(input);
        }
        Referee referee =
                new LendingReferee(input.referee(), risky.get().guardedRules().orElseThrow());
        Input lent = new Read(input.text(), input.record(), referee, input.state(), input.warnings(), input.file());
        Ruling<Optional<String>> done = new Guard(Text.of("The command"), ChronoUnit.FOREVER.getDuration())
                .callApart(Duration.ZERO, () -> {
                    try {
                        return handler.handle(lent);
                    } catch (RuntimeException | LinkageError | AssertionError failure) {
                        risky.get().guard().setAsideIfItThrew(failure);
                        throw failure;
                    }
                });
        return done.isAccepted()
                ? done.value()
                : Optional.of(
                        risky.get().quarantine().orElse(done.refusalText()).toString());
    }

    private Ruling<Input> read(String text, Invocation call, GameSettings settings, OptionalInt game) {
        if (text.length() > LONGEST_INPUT) {
            return Ruling.refused(tr("A position may have at most {0} characters.", LONGEST_INPUT));
        }
        if (Links.isLink(text) && !new File(text).isFile()) {
            return load(text, formats -> formats.readText(text, options(call, settings)), game);
        }
        Optional<Path> file = asFile(text);
        if (file.isPresent()) {
            return load(text, formats -> formats.read(file.get(), options(call, settings)), game);
        }
        return boards.referee(settings.ruleId(), settings.openingId(), settings.size())
                .flatMap(referee -> TypedPosition.read(text, referee))
                .map(root -> GameRecord.builder(settings.size(), settings.ruleId())
                        .opening(settings.openingId())
                        .root(root)
                        .build())
                .flatMap(record -> replay(text, record, List.of(), Optional.empty()));
    }

    /** A file that exists, or one that was surely meant, so that the message is about the file and not about a move. */
    private static Optional<Path> asFile(String text) {
        try {
            Path path = Path.of(text);
            boolean isMeant = Files.isRegularFile(path)
                    || (!TypedPosition.isWellFormed(text)
                            && (Files.exists(path) || FILE_NAME.matcher(text).matches()));
            return isMeant ? Optional.of(path) : Optional.empty();
        } catch (InvalidPathException notAFileName) {
            return Optional.empty();
        }
    }

    private static ReadOptions options(Invocation call, GameSettings settings) {
        ReadOptions options =
                call.has("rule") ? ReadOptions.DEFAULTS.withRule(settings.ruleId()) : ReadOptions.DEFAULTS;
        return call.has("size") ? options.withSize(settings.size()) : options;
    }

    private Ruling<Input> load(String text, Function<Records, Ruling<List<LoadedGame>>> reader, OptionalInt chosen) {
        Records formats = records;
        if (formats == null) {
            return Ruling.refused(tr("Files cannot be read, because the bundle gomoku.records is not running."));
        }
        return reader.apply(formats).flatMap(games -> {
            int number = chosen.orElse(1);
            if (number > games.size()) {
                return Ruling.refused(tr("There is no game {0}: the file holds {1}.", number, games.size()));
            }
            LoadedGame game = games.get(number - 1);
            List<String> warnings = new ArrayList<>(game.warnings());
            if (chosen.isEmpty() && games.size() > 1) {
                warnings.add(
                        tr("The file holds {0} games. This is the first; --game N chooses another.", games.size()));
            }
            return replay(text, game.record(), warnings, game.file());
        });
    }

    private Ruling<Input> replay(String text, GameRecord record, List<String> warnings, Optional<RecordFile> file) {
        return boards.referee(record.ruleId(), record.openingId(), record.size())
                .flatMap(referee -> record.replay(referee)
                        .map(state -> new Read(text, record, referee, state, List.copyOf(warnings), file)));
    }
}
