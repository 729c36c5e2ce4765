package gomoku.runtime.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.cli.Command;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.options.Option;
import gomoku.api.options.OptionPages;
import gomoku.api.options.Options;
import gomoku.support.Printable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku options}: lists what the bundles declare, or what a player does. */
@Component
public final class OptionsCommand implements Command {
    private final Options options;
    private final OptionPages pages;
    private final Catalog catalog;

    @Activate
    public OptionsCommand(@Reference Options options, @Reference OptionPages pages, @Reference Catalog catalog) {
        this.options = options;
        this.pages = pages;
        this.catalog = catalog;
    }

    @Override
    public String name() {
        return "options";
    }

    @Override
    public String summary() {
        return tr("List the options with their values, or those of an AI.");
    }

    @Override
    public String arguments() {
        return "[PLAYER...]";
    }

    @Override
    public String details() {
        return tr("""
                The window's Preferences dialog stores an option, and --option NAME=VALUE sets it for one run. An AI's \
                options are set for each seat, with --black-option, --white-option or --player-option. \
                `gomoku options minimax` lists that AI's.""");
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException {
        for (String typed : call.arguments()) {
            List<Option<?>> declared =
                    UsageException.unlessAccepted(catalog.admit(typed).flatMap(catalog::optionsOf));
            list(call, typed, declared, call.settings().aiOptions()::get);
        }
        if (call.arguments().isEmpty()) {
            pages.pages().forEach(page -> list(call, page.title(), page.options(), options::get));
            if (!call.has("json")) {
                call.out().println(details());
            }
        }
        return SUCCESS;
    }

    private static void list(
            Invocation call, String owner, List<Option<?>> declared, Function<Option<?>, Object> values) {
        if (call.has("json")) {
            declared.forEach(option -> call.printJson(fields(owner, option, values.apply(option))));
            return;
        }
        call.out().println(Printable.line(declared.isEmpty() ? tr("The player {0} has no options.", owner) : owner));
        for (Option<?> option : declared) {
            String range = tr("({0}; default: {1})", range(option), option.defaultValue());
            String meaning = option.explanation().isEmpty()
                    ? option.title()
                    : tr("{0}: {1}", option.title(), option.explanation());
            call.out().println(Printable.line("  " + option.key() + "=" + values.apply(option) + "  " + range));
            call.out().println(Printable.line("      " + meaning));
        }
        call.out().println();
    }

    private static String range(Option<?> option) {
        return switch (option.kind()) {
            case TOGGLE -> "true, false";
            case NUMBER -> tr("{0} to {1}", option.least(), option.most());
            case CHOICE -> String.join(", ", ids(option));
            case TEXT -> tr("text");
        };
    }

    private static Map<String, Object> fields(String owner, Option<?> option, Object value) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", option.key());
        fields.put("value", value);
        fields.put("default", option.defaultValue());
        fields.put("kind", option.kind().name().toLowerCase(Locale.ROOT));
        if (option.kind() == Option.Kind.NUMBER) {
            fields.put("least", option.least());
            fields.put("most", option.most());
        } else if (option.kind() == Option.Kind.CHOICE) {
            fields.put("choices", ids(option));
        }
        fields.put("owner", owner);
        fields.put("title", option.title());
        fields.put("explanation", option.explanation());
        return fields;
    }

    private static List<String> ids(Option<?> option) {
        return option.choices().stream().map(Option.Choice::id).toList();
    }
}
