package gomoku.runtime.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.UsageException;
import gomoku.api.text.Text;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** What a command accepts, told to picocli, which parses the call and lays out the help. */
final class CommandSyntax {
    /** The words of a call, sorted into arguments and options. */
    record Parsed(List<String> arguments, Map<String, List<String>> options) {}

    private static final int HELP_WIDTH = 100;
    private static final int OPTION_COLUMN_WIDTH = 26;

    private static final Text POSITION =
            Text.of("A POSITION is a move list (h8i9j10), a set-up (h8i9/g7/w: black stones,"
                    + " white stones, side to move) or a record file. Row 1 is at the bottom. Where several are allowed, -"
                    + " reads one from each line of standard input.");
    private static final Text ENVIRONMENT = Text.of("""
            Environment:
              GOMOKU_HOME           Another folder for settings, saved games, logs and plug-ins.
              GOMOKU_JAVA_OPTIONS   More options for Java, such as -Xmx4g.
              GOMOKU_DEBUG          If set, the log goes to standard error.
              JAVA_HOME             The Java to use, if the package has none of its own.""");

    private CommandSyntax() {}

    static Parsed parse(Command command, List<String> words) throws UsageException {
        boolean hasOptions = words.stream().anyMatch(word -> word.startsWith("-"));
        if (words.isEmpty() || (!hasOptions && !command.arguments().isEmpty())) {
            // Spares the window the time that picocli takes to load.
            return new Parsed(List.copyOf(words), Map.of());
        }
        CommandSpec spec = specOf(command);
        PositionalParamSpec arguments =
                PositionalParamSpec.builder().arity("0..*").type(List.class).build();
        CommandLine.ParseResult result;
        try {
            result = new CommandLine(spec.addPositional(arguments))
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .parseArgs(words.toArray(String[]::new));
        } catch (CommandLine.UnmatchedArgumentException e) {
            String unknown = e.getUnmatched().get(0).replaceFirst("=.*", "");
            throw new UsageException(tr(
                    "There is no option {0}.{1}",
                    unknown, Spelling.suggestion(unknown, spec.optionsMap().keySet())));
        } catch (CommandLine.ParameterException e) {
            throw new UsageException(e.getMessage() + ".");
        }
        if (command.arguments().isEmpty() && !arguments.originalStringValues().isEmpty()) {
            throw new UsageException(tr(
                    "{0} takes no arguments, but was given \"{1}\".",
                    command.name(), arguments.originalStringValues().get(0)));
        }
        Map<String, List<String>> options = new HashMap<>();
        for (OptionSpec option : result.matchedOptionsSet()) {
            String name = option.longestName().substring("--".length());
            if (option.arity().max() > 0) {
                options.put(name, List.copyOf(option.originalStringValues()));
            } else if (Boolean.TRUE.equals(option.getValue())) {
                options.put(name, List.of("true"));
            }
        }
        return new Parsed(List.copyOf(arguments.originalStringValues()), options);
    }

    static String help(Command command) {
        CommandSpec spec = specOf(command);
        spec.usageMessage()
                .customSynopsis(literal("gomoku " + command.name() + " [OPTIONS] " + command.arguments())
                        .strip())
                .description("", literal(command.summary()))
                .footer(paragraphs(
                        command.details(), command.arguments().contains("POSITION") ? POSITION.toString() : ""));
        return render(spec);
    }

    static String overview(Collection<Command> commands, Installation installation) {
        CommandSpec spec = specOf(List.of(CommonOptions.CONSOLE));
        for (Command command : commands) {
            CommandSpec line = CommandSpec.create().interpolateVariables(false);
            line.usageMessage().description(literal(command.summary()));
            spec.addSubcommand(command.name(), line);
        }
        spec.usageMessage()
                .customSynopsis("gomoku [OPTIONS] [FILE]", "       gomoku COMMAND [OPTIONS] [ARGUMENTS]")
                .description(
                        "",
                        tr(
                                "Gomoku and renju. With no command it opens the window, or plays in the terminal when there is"
                                        + " no display. `gomoku COMMAND --help` tells more about a command."))
                .commandListHeading("%n" + tr("Commands:") + "%n")
                .footer(paragraphs(
                        ENVIRONMENT.toString(),
                        tr("Your files: {0}\nThe log:    {1}", installation.home(), installation.log()),
                        tr("The exit status is 0 on success, 1 when an input failed, and 2 for a wrong call.")));
        return render(spec);
    }

    private static CommandSpec specOf(Command command) {
        return specOf(command.options());
    }

    private static CommandSpec specOf(List<CommandOption> own) {
        Map<String, CommandOption> options = new LinkedHashMap<>();
        own.forEach(option -> options.put(option.name(), option));
        CommonOptions.ALL.forEach(option -> options.putIfAbsent(option.name(), option));

        CommandSpec spec = CommandSpec.create().name("gomoku").interpolateVariables(false);
        for (CommandOption option : options.values()) {
            OptionSpec.Builder builder =
                    OptionSpec.builder("--" + option.name()).description(literal(option.description()));
            if (!option.valueLabel().isEmpty()) {
                builder.type(List.class).arity("1").paramLabel(option.valueLabel());
            }
            spec.addOption(builder.build());
        }
        return spec.addOption(OptionSpec.builder("-h", "--help")
                        .description(tr("Show this help."))
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .description(tr("Show the versions, the folders in use and where the log is."))
                        .build());
    }

    /** Those that are not empty, each after a blank line. */
    private static String[] paragraphs(String... texts) {
        return Stream.of(texts)
                .filter(text -> !text.isEmpty())
                .map(text -> "%n" + literal(text))
                .toArray(String[]::new);
    }

    private static String render(CommandSpec spec) {
        spec.parser().separator(" ");
        spec.usageMessage()
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(OPTION_COLUMN_WIDTH)
                .sortOptions(false)
                .optionListHeading("%n" + tr("Options:") + "%n")
                .synopsisHeading(tr("Usage: "));
        return new CommandLine(spec).getUsageMessage(Help.Ansi.OFF).stripTrailing();
    }

    /** picocli reads help text as a format string. */
    private static String literal(String text) {
        return text.replace("%", "%%");
    }
}
