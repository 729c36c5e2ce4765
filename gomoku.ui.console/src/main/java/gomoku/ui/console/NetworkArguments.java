package gomoku.ui.console;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.game.GameSettings;
import gomoku.api.net.NetworkGame;
import gomoku.api.net.NetworkOptions;
import gomoku.api.text.Text;
import gomoku.support.Printable;
import gomoku.support.cli.PlayerChoice;
import java.util.Map;
import java.util.function.BiConsumer;

/** The options that {@code host} and {@code join} share. */
final class NetworkArguments {
    static final CommandOption PLAYER =
            new CommandOption("player", "P", Text.of("Who plays at this end (default: human)."));
    static final CommandOption NAME = new CommandOption("name", "NAME", Text.of("The name that the others see."));

    private NetworkArguments() {}

    static NetworkOptions.Builder options(Invocation call, Catalog catalog) throws UsageException {
        PlayerChoice player =
                PlayerChoice.of(call, PLAYER.name(), catalog).orElse(new PlayerChoice(GameSettings.HUMAN, Map.of()));
        GameSettings settings = call.settings();
        return NetworkOptions.builder()
                .settings(settings.toBuilder()
                        .aiOptions(settings.aiOptions().withValues(player.options()))
                        .build())
                .player(player.id())
                .name(call.value(NAME.name()).orElse(""))
                .code(call.value("code"));
    }

    /** Plays the game, or says why there is none. */
    static int play(
            TerminalServices services,
            Invocation call,
            Ruling<NetworkGame> game,
            BiConsumer<NetworkGame, Console> introduce)
            throws InterruptedException {
        if (game.isRefused()) {
            call.err().println(Printable.line(game.refusal()));
            return Command.INPUT_FAILED;
        }
        try (Console console = Console.of(call);
                NetworkPlayLoop loop = new NetworkPlayLoop(services, console, call, game.value())) {
            introduce.accept(game.value(), console);
            return loop.play();
        }
    }
}
