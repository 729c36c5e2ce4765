package gomoku.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.format.MoveList;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.support.Printable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A command's arguments as games: whatever names a position, and also folders, which give all their games. */
public record GameInputs(PositionInputs positions, Records records) {
    /**
     * One game that was read.
     *
     * @param text the argument as it was given, or the path of a folder's file
     * @param number its place in a file that holds several, if all of those are read
     */
    public record GameInput(
            String text, OptionalInt number, Supplier<GameRecord> reader, Supplier<List<String>> readersWarnings) {
        /** A collection's game is replayed each time that it is asked for. */
        public GameRecord record() {
            return reader.get();
        }

        public List<String> warnings() {
            return readersWarnings.get();
        }

        /** Tells it from the other games. */
        public String name() {
            return number.isPresent() ? tr("{0}, game {1}", text, number.getAsInt()) : text;
        }
    }

    /** A command's work on one game. It returns why that failed, if it did. */
    @FunctionalInterface
    public interface GameHandler {
        Optional<String> handle(GameInput game);
    }

    /**
     * Hands over each game in order, reports those that fail, and returns the exit status.
     *
     * @param wholeFiles whether a file that is named gives all its games, unless --game chooses one
     * @param skipped the files of a folder that are not inputs, such as the output
     */
    public int forEach(Invocation call, boolean wholeFiles, Predicate<Path> skipped, GameHandler handler)
            throws UsageException, IOException, InterruptedException {
        PositionInputs.Handler single = input ->
                handler.handle(new GameInput(input.text(), OptionalInt.empty(), input::record, input::warnings));
        if (call.arguments().isEmpty()) {
            return positions.forEach(call, single);
        }
        ReadOptions options = options(call);
        boolean allWent = true;
        for (String argument : call.arguments()) {
            File named = new File(argument);
            if (named.isDirectory() && MoveList.parse(argument).isRefused()) {
                Ruling<GameFolder> folder = GameFolder.read(named.toPath(), records, options, skipped);
                allWent &= folder.isAccepted()
                        ? handle(call, argument, folder.value(), handler)
                        : fail(call, argument, folder.refusal());
            } else if (named.isFile() && wholeFiles && !call.has(PositionInputs.GAME.name())) {
                allWent &= handle(call, argument, GameFolder.of(List.of(named.toPath()), records, options), handler);
            } else {
                allWent &= positions.forEach(new OneArgument(call, argument), single) == Command.SUCCESS;
            }
        }
        return allWent ? Command.SUCCESS : Command.INPUT_FAILED;
    }

    /** The file that --out names, which must be in a folder that exists. */
    public static Path output(String name) throws UsageException {
        try {
            Path file = Path.of(name);
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null || !Files.isDirectory(folder)) {
                throw new UsageException(tr("--out: there is no folder {0}.", folder));
            }
            return file;
        } catch (InvalidPathException e) {
            throw new UsageException("--out: " + e.getMessage() + ".");
        }
    }

    private static boolean handle(Invocation call, String argument, GameFolder found, GameHandler handler) {
        boolean allWent = true;
        for (String cause : found.unreadable()) {
            allWent &= fail(call, argument, cause);
        }
        for (GameFolder.FolderGame entry : found.games()) {
            GameInput game = new GameInput(
                    entry.file().toString(),
                    entry.of() == 1 ? OptionalInt.empty() : OptionalInt.of(entry.number()),
                    entry.game()::record,
                    entry.game()::warnings);
            allWent &= handler.handle(game)
                    .map(cause -> fail(call, game.text(), tr("{0}: {1}", game.name(), cause)))
                    .orElse(true);
            call.out().flush();
        }
        return allWent;
    }

    private static boolean fail(Invocation call, String input, String cause) {
        if (call.has("json")) {
            call.printJson(Map.of("input", input, "error", cause));
        } else {
            call.err().println(Printable.line(cause));
        }
        return false;
    }

    private static ReadOptions options(Invocation call) throws UsageException {
        GameSettings settings = call.settings();
        ReadOptions options =
                call.has("rule") ? ReadOptions.DEFAULTS.withRule(settings.ruleId()) : ReadOptions.DEFAULTS;
        return call.has("size") ? options.withSize(settings.size()) : options;
    }

    private record OneArgument(Invocation call, String argument) implements Invocation {
        @Override
        public List<String> arguments() {
            return List.of(argument);
        }

        @Override
        public List<String> values(String option) {
            return call.values(option);
        }

        @Override
        public GameSettings settings() throws UsageException {
            return call.settings();
        }

        @Override
        public InputStream in() {
            return call.in();
        }

        @Override
        public PrintStream out() {
            return call.out();
        }

        @Override
        public PrintStream err() {
            return call.err();
        }

        @Override
        public void printJson(Map<String, ? extends @Nullable Object> fields) {
            call.printJson(fields);
        }
    }
}
