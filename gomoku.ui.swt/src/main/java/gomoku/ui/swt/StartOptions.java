package gomoku.ui.swt;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.format.ReadOptions;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.support.cli.PlayerChoice;
import gomoku.support.cli.PracticeFlags;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * What the command line asks of the window.
 *
 * @param conditions puts the options that were given over the stored conditions
 */
record StartOptions(
        UnaryOperator<GameSettings.Builder> conditions, Optional<Path> file, UnaryOperator<ReadOptions> reading) {
    static List<CommandOption> own() {
        return List.of(
                new CommandOption("black", "P", tr("Who starts with Black: human, an AI's id, or exec:PATH.")),
                new CommandOption("white", "P", tr("Who starts with White.")),
                PlayerChoice.optionsFlag("black"),
                PlayerChoice.optionsFlag("white"),
                PracticeFlags.BOOK,
                PracticeFlags.PRACTISE);
    }

    static StartOptions of(Invocation call, Catalog catalog) throws UsageException {
        GameSettings given = call.settings();
        Map<Seat, PlayerChoice> players = new EnumMap<>(Seat.class);
        for (Seat seat : Seat.values()) {
            PlayerChoice.of(call, seat == Seat.FIRST ? "black" : "white", catalog)
                    .ifPresent(player -> players.put(seat, player));
        }
        UnaryOperator<GameSettings.Builder> practice = PracticeFlags.of(call);
        return new StartOptions(
                stored -> {
                    if (call.has("threads")) {
                        dropThreads(stored);
                    }
                    players.forEach((seat, player) -> player.seat(seat, stored));
                    return override(practice.apply(stored), call, given);
                },
                file(call.arguments()),
                options -> {
                    ReadOptions ruled = call.has("rule") ? options.withRule(given.ruleId()) : options;
                    return call.has("size") ? ruled.withSize(given.size()) : ruled;
                });
    }

    private static GameSettings.Builder override(GameSettings.Builder stored, Invocation call, GameSettings given) {
        // An opening was found to suit the call's rule and size, and might not suit the stored ones.
        boolean opening = call.has("opening");
        if (opening) {
            stored.opening(given.openingId());
        }
        if (opening || call.has("rule")) {
            stored.rule(given.ruleId());
        }
        if (opening || call.has("size")) {
            stored.size(given.size());
        }
        if (call.has("clock")) {
            stored.timeControl(given.timeControl());
        }
        if (call.has("move-time")) {
            stored.thinkingTime(given.thinkingTime());
        }
        return stored.aiOptions(given.aiOptions());
    }

    /** A number of threads on the command line goes before those that are remembered for the seats. */
    private static void dropThreads(GameSettings.Builder stored) {
        for (Seat seat : Seat.values()) {
            Map<String, String> values = new HashMap<>(stored.build().playerOptions(seat));
            values.remove("threads");
            stored.playerOptions(seat, values);
        }
    }

    private static Optional<Path> file(List<String> arguments) throws UsageException {
        if (arguments.size() > 1) {
            throw new UsageException(tr("The window opens one file at a time, not {0}.", arguments.size()));
        }
        return arguments.stream().findFirst().map(Path::of);
    }
}
