package gomoku.gomocup.saved;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.gomocup.process.EngineSpec;
import gomoku.gomocup.saved.SavedEngines.Saved;
import gomoku.support.Printable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku engines}: lists, adds and removes saved engines. */
@Component(service = Command.class)
public final class EnginesCommand implements Command {
    private final SavedEngines engines;

    @Activate
    public EnginesCommand(@Reference SavedEngines engines) {
        this.engines = engines;
    }

    @Override
    public String name() {
        return "engines";
    }

    @Override
    public String summary() {
        return tr("List, add or remove the Gomocup engines among the opponents.");
    }

    @Override
    public String arguments() {
        return "[add PATH | remove ID]";
    }

    @Override
    public String details() {
        return tr(
                "A saved engine plays under its id, such as engine:rapfi. To use one without saving it, name the player"
                        + " exec:PATH.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption("name", "NAME", tr("With add: the name in menus (default: the file's).")),
                new CommandOption("arg", "TEXT", tr("With add: an argument for the program. Repeat it for more.")),
                new CommandOption(
                        "info", "KEY=VALUE", tr("With add: an option to send with INFO. Repeat it for more.")));
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException {
        List<String> words = call.arguments();
        if (words.isEmpty()) {
            engines.all().forEach(engine -> print(engine, call));
            if (engines.all().isEmpty()) {
                call.err().println(tr("No engine is saved. Add one with: gomoku engines add PATH"));
            }
            return SUCCESS;
        }
        Ruling<Saved> result = switch (words.size() == 2 ? words.get(0) : "") {
            case "add" ->
                EngineSpec.of(call.value("name").orElse(""), words.get(1), call.values("arg"), call.values("info"))
                        .map(engines::add);
            case "remove" -> engines.remove(words.get(1));
            default -> throw new UsageException(tr("Expected add PATH, remove ID, or nothing for the list."));
        };
        if (result.isAccepted()) {
            print(result.value(), call);
            return SUCCESS;
        }
        if (call.has("json")) {
            call.printJson(new TreeMap<>(Map.of("input", words.get(1), "error", result.refusal())));
        } else {
            call.err().println("gomoku: " + Printable.words(result.refusal()));
        }
        return INPUT_FAILED;
    }

    private static void print(Saved engine, Invocation call) {
        EngineSpec spec = engine.spec();
        if (call.has("json")) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("id", engine.id());
            fields.put("name", spec.name());
            fields.put("program", spec.program());
            fields.put("arguments", spec.arguments());
            fields.put("options", spec.options());
            call.printJson(fields);
        } else {
            String command = Printable.words(spec.program() + " " + String.join(" ", spec.arguments()));
            String options = spec.options().isEmpty() ? "" : "  (" + String.join(", ", spec.options()) + ")";
            call.out().println(engine.id() + "  " + spec.name() + "  " + command + options);
        }
    }
}
