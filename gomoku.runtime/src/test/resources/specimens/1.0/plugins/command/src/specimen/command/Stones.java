package specimen.command;

import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Counts the stones of each position, through a service of the program. */
public final class Stones implements Command {
    private final PositionInputs inputs;

    public Stones(PositionInputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public String name() {
        return "stones";
    }

    @Override
    public String summary() {
        return "Count the stones.";
    }

    @Override
    public String arguments() {
        return "POSITION...";
    }

    /** A later release may add common options of these names, and the command must still get its own. */
    @Override
    public List<CommandOption> options() {
        return List.of(
                PositionInputs.GAME,
                new CommandOption("option", "N", "A number to add."),
                CommandOption.flag("console", "Print plain text."));
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        int more = call.number("option", 0, 1000).orElse(0);
        return inputs.forEach(call, input -> {
            int stones = input.state().board().stoneCount() + more;
            if (call.has("console")) {
                call.out().println(stones + " stones");
            } else {
                call.printJson(Map.of("stones", stones));
            }
            return Optional.empty();
        });
    }
}
