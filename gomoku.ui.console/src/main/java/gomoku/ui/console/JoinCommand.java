package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.net.Network;
import gomoku.api.net.NetworkGame;
import gomoku.api.net.NetworkOptions;
import gomoku.support.cli.PlayerChoice;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku join}: plays or watches a hosted game. */
@Component
public final class JoinCommand implements Command {
    private final TerminalServices services;
    private final Network network;

    @Activate
    public JoinCommand(@Reference TerminalServices services, @Reference Network network) {
        this.services = services;
        this.network = network;
    }

    @Override
    public String name() {
        return "join";
    }

    @Override
    public String summary() {
        return tr("Join a game that a friend is hosting.");
    }

    @Override
    public String arguments() {
        return "INVITATION | HOST:PORT";
    }

    @Override
    public String details() {
        return tr(
                "The host chooses the rules and the clock. If the seat is taken, a person watches. An AI plays one game"
                        + " and prints the result. A refused join exits with 1.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption("code", "CODE", tr("The host's code. An invitation has it already.")),
                NetworkArguments.PLAYER,
                PlayerChoice.optionsFlag(NetworkArguments.PLAYER.name()),
                NetworkArguments.NAME,
                CommandOption.flag("watch", tr("Only watch, even if the seat is free.")));
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, InterruptedException {
        if (call.arguments().size() != 1) {
            throw new UsageException(tr("join takes one invitation, or HOST:PORT with --code."));
        }
        NetworkOptions options = NetworkArguments.options(call, services.catalog())
                .watches(call.has("watch"))
                .build();
        return NetworkArguments.play(
                services, call, network.join(call.arguments().get(0), options), JoinCommand::introduce);
    }

    private static void introduce(NetworkGame game, Console console) {
        console.say(
                game.isVerified()
                        ? tr("Connected. The host is the one who made the invitation.")
                        : tr("Connected. Fingerprint: {0} (check that the host sees the same)", game.fingerprint()));
        console.say(game.ownSeat()
                .map(seat -> tr(
                        "You have {0}. Type say TEXT to chat.",
                        game.snapshot().state().colourOf(seat).title()))
                .orElse(tr("You are watching. Type say TEXT to chat.")));
    }
}
