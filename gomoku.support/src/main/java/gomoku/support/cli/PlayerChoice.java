package gomoku.support.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.game.GameSettings;
import gomoku.api.options.Option;
import gomoku.api.rules.Seat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A player that the user named, and the values that they gave its options, by key. */
public record PlayerChoice(String id, Map<String, String> options) {
    private static final String SUFFIX = "-option";

    /** The companion of a flag that names a player: {@code --black-option} for {@code --black}. */
    public static CommandOption optionsFlag(String flag) {
        return new CommandOption(
                flag + SUFFIX,
                "NAME=VALUE",
                tr("An option of the AI that --{0} names. `gomoku options P` lists them.", flag));
    }

    /** The player that the flag names, with the options of its {@link #optionsFlag}. */
    public static Optional<PlayerChoice> of(Invocation call, String flag, Catalog catalog) throws UsageException {
        List<String> assignments = call.values(flag + SUFFIX);
        Optional<String> typed = call.value(flag);
        if (typed.isEmpty() && !assignments.isEmpty()) {
            throw new UsageException(tr("--{0}-option needs --{0} to name the player.", flag));
        }
        return typed.isEmpty()
                ? Optional.empty()
                : Optional.of(UsageException.unlessAccepted(of(typed.get(), assignments, catalog)));
    }

    /** Admits the player, and checks each NAME=VALUE against what it declares. Of two for one name, the later holds. */
    public static Ruling<PlayerChoice> of(String typed, List<String> assignments, Catalog catalog) {
        return catalog.admit(typed).flatMap(id -> {
            Map<String, String> values = new TreeMap<>();
            for (String text : assignments) {
                Ruling<Assignment<?>> assignment = catalog.optionsOf(id)
                        .flatMap(declared -> Assignment.parse(text, declared, name -> unknown(name, id, declared)));
                if (assignment.isRefused()) {
                    return Ruling.refused(assignment.refusalText());
                }
                values.put(
                        assignment.value().option().key(),
                        assignment.value().value().toString());
            }
            return Ruling.accepted(new PlayerChoice(id, values));
        });
    }

    public GameSettings.Builder seat(Seat seat, GameSettings.Builder settings) {
        return settings.player(seat, id).playerOptions(seat, options);
    }

    private static String unknown(String name, String id, List<Option<?>> declared) {
        return declared.isEmpty()
                ? tr("The player {0} has no options.", id)
                : tr(
                        "The player {0} has no option \"{1}\". It has: {2}.",
                        id, name, declared.stream().map(Option::key).collect(Collectors.joining(", ")));
    }
}
