package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.clock.Durations;
import gomoku.api.game.GameSettings;
import gomoku.api.game.SavedGame;
import gomoku.api.net.Network;
import gomoku.api.net.NetworkGame;
import gomoku.api.net.NetworkOptions;
import gomoku.api.rules.Seat;
import gomoku.support.cli.PlayerChoice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku host}: waits for a guest and plays. */
@Component
public final class HostCommand implements Command {
    private static final int LAST_PORT = 65_535;

    private final TerminalServices services;
    private final Network network;

    @Activate
    public HostCommand(@Reference TerminalServices services, @Reference Network network) {
        this.services = services;
        this.network = network;
    }

    @Override
    public String name() {
        return "host";
    }

    @Override
    public String summary() {
        return tr("Host a game for a friend on another machine.");
    }

    @Override
    public String details() {
        return tr(
                "Prints an invitation to pass on. A hosted game that was broken off is taken up again, unless --new or"
                        + " another port, code or set of rules is given. An AI plays one guest after another.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption("bind", "ADDRESS", tr("The address to listen on (default: all of this machine's).")),
                new CommandOption("port", "N", tr("The port, 0 for any (default: 15015, or any if that is taken).")),
                new CommandOption("code", "CODE", tr("What guests must know (default: a new one).")),
                NetworkArguments.PLAYER,
                PlayerChoice.optionsFlag(NetworkArguments.PLAYER.name()),
                NetworkArguments.NAME,
                CommandOption.flag("guest-first", tr("Let the guest start with Black.")),
                new CommandOption(
                        "grace",
                        "TIME",
                        tr("How long a player may be away before the other can claim the game (default: 1m).")),
                CommandOption.flag("new", tr("Start a new game even if one was broken off.")));
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, InterruptedException {
        NetworkOptions.Builder builder = NetworkArguments.options(call, services.catalog())
                .bind(call.value("bind"))
                .port(call.number("port", 0, LAST_PORT))
                .hostSeat(call.has("guest-first") ? Seat.SECOND : Seat.FIRST);
        if (call.has("grace")) {
            builder.grace(Optional.of(UsageException.unlessAccepted(
                    Durations.parse(call.value("grace").orElseThrow()))));
        }
        NetworkOptions options = builder.build();
        Optional<SavedGame> interrupted = network.interrupted(options)
                .filter(saved -> !call.has("new") && agrees(call, options.settings(), saved.settings()));
        Ruling<NetworkGame> game =
                interrupted.map(saved -> hostAgain(saved, options)).orElseGet(() -> network.host(options));
        return NetworkArguments.play(services, call, game, (hosted, console) -> {
            interrupted.ifPresent(
                    saved -> console.say(tr("Hosting again (--new starts afresh): {0}", saved.summary())));
            invite(hosted, console, call);
        });
    }

    private Ruling<NetworkGame> hostAgain(SavedGame saved, NetworkOptions options) {
        Ruling<NetworkGame> game = network.hostAgain(saved, options);
        return game.isAccepted()
                ? game
                : Ruling.refused(tr(
                        "The game that was broken off cannot be hosted again (--new starts afresh). {0}",
                        game.refusal()));
    }

    /** Whether each condition that the call names is the saved game's. */
    private static boolean agrees(Invocation call, GameSettings asked, GameSettings saved) {
        return (!call.has("rule") || asked.ruleId().equals(saved.ruleId()))
                && (!call.has("size") || asked.size() == saved.size())
                && (!call.has("opening") || asked.openingId().equals(saved.openingId()))
                && (!call.has("clock") || asked.timeControl().equals(saved.timeControl()));
    }

    private static void invite(NetworkGame game, Console console, Invocation call) {
        NetworkGame.Invitation invitation = game.invitation().orElseThrow();
        console.say(tr("Listening on {0} with the code {1}", invitation.address(), invitation.code()));
        console.announce(tr("Invitation: {0}", invitation.link()));
        console.say(tr("Fingerprint: {0} (a guest who types the address should see the same)", game.fingerprint()));
        if (call.has("json")) {
            Map<String, String> fields = new LinkedHashMap<>();
            fields.put("invitation", invitation.link());
            fields.put("address", invitation.address());
            fields.put("code", invitation.code());
            fields.put("fingerprint", game.fingerprint());
            call.printJson(fields);
        }
    }
}
