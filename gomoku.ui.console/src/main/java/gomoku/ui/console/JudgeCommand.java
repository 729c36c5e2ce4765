package gomoku.ui.console;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.app.Catalog;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.record.GameRecord;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku judge}: what the referee makes of each position. */
@Component
public final class JudgeCommand implements Command {
    private final PositionInputs inputs;
    private final Catalog catalog;

    @Activate
    public JudgeCommand(@Reference PositionInputs inputs, @Reference Catalog catalog) {
        this.inputs = inputs;
        this.catalog = catalog;
    }

    @Override
    public String name() {
        return "judge";
    }

    @Override
    public String summary() {
        return tr("Show who has won, or whose turn it is and which points are forbidden.");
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
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        return inputs.forEach(call, input -> {
            Map<Point, String> forbidden = new TreeMap<>(input.referee().forbidden(input.state()));
            if (call.has("json")) {
                call.printJson(fields(input, forbidden));
            } else {
                print(call, input, forbidden);
            }
            return Optional.empty();
        });
    }

    private static Map<String, @Nullable Object> fields(PositionInputs.Input input, Map<Point, String> forbidden) {
        GameRecord record = input.record();
        Position position = input.state().position();
        Optional<Outcome> outcome = position.outcome();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("input", input.text());
        fields.put("rule", record.ruleId());
        fields.put("size", record.size());
        fields.put("opening", record.openingId().orElse(null));
        fields.put("moves", Phrases.moves(record));
        fields.put("toMove", outcome.isPresent() ? null : position.toMove().id());
        fields.put("result", outcome.map(Phrases::result).orElse(null));
        fields.put("reason", outcome.map(Phrases::reason).orElse(null));
        fields.put("decisive", outcome.map(Outcome::points).orElse(List.of()));
        fields.put("recordedResult", record.result().map(Phrases::result).orElse(null));
        fields.put("forbidden", forbidden.keySet());
        fields.put("fouls", forbidden);
        fields.put("warnings", input.warnings());
        return fields;
    }

    private void print(Invocation call, PositionInputs.Input input, Map<Point, String> forbidden) {
        Console console = new PipedConsole(InputStream.nullInputStream(), call.out(), call.err());
        GameRecord record = input.record();
        Position position = input.state().position();
        input.warnings().forEach(warning -> console.remark(input.text() + ": " + warning));
        console.say(trn(
                Phrases.moves(record).size(),
                "{1}: {2}, {0} move",
                "{1}: {2}, {0} moves",
                input.text(),
                Phrases.conditions(record, catalog)));
        console.draw(new TextBoard(input.state(), forbidden.keySet(), Set.of()));
        console.say(position.outcome()
                .map(Phrases::announcement)
                .orElse(tr("{0} to move.", position.toMove().title())));
        if (position.outcome().isEmpty()) {
            record.result().ifPresent(result -> console.say(tr("The record gives the result as \"{0}\".", result)));
        }
        if (!forbidden.isEmpty()) {
            console.say(Phrases.fouls(position.toMove(), forbidden));
        }
        console.say("");
    }
}
