package example.spread;

import example.geometry.Spread;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku spread POSITION...}. Gomoku's own service reads the positions, in every format that it knows. */
@Component
public final class SpreadCommand implements Command {
    private final PositionInputs inputs;

    @Activate
    public SpreadCommand(@Reference PositionInputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public String name() {
        return "spread";
    }

    @Override
    public String summary() {
        return "Tell how far each colour's stones lie from the centre.";
    }

    @Override
    public String arguments() {
        return "POSITION...";
    }

    @Override
    public List<CommandOption> options() {
        return List.of(PositionInputs.GAME);
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        return inputs.forEach(call, input -> {
            Board board = input.state().board();
            double black = Spread.of(board, Colour.BLACK);
            double white = Spread.of(board, Colour.WHITE);
            if (call.has("json")) {
                call.printJson(Map.of("input", input.text(), "black", black, "white", white));
            } else {
                call.out().printf("Black %.1f, White %.1f%n", black, white);
            }
            return Optional.empty();
        });
    }
}
