package gomoku.runtime.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.UsageException;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Language;
import gomoku.support.Threads;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the command that a call means, runs it, and turns whatever goes wrong into a message and an exit status. */
final class Dispatcher {
    /** What goes on beside a command. */
    interface Companions {
        /** Runs the Gogo shell until its input ends. */
        void runShell() throws IOException;

        /** A person is about to play, so there is time for housekeeping. */
        void onInteractiveStart();
    }

    private static final String CONSOLE = "--" + CommonOptions.CONSOLE.name();

    private final Map<String, Command> commands = new TreeMap<>();
    private final StandardStreams streams;
    private final BoardService boards;
    private final Installation installation;
    private final OptionOverrides overrides;
    private final Companions companions;

    /** Of two commands with one name, the first counts. */
    Dispatcher(
            Collection<Command> commands,
            StandardStreams streams,
            BoardService boards,
            Installation installation,
            OptionOverrides overrides,
            Companions companions) {
        this.companions = companions;
        this.overrides = overrides;
        this.streams = streams;
        this.boards = boards;
        this.installation = installation;
        commands.forEach(command -> this.commands.putIfAbsent(command.name(), command));
    }

    int run(List<String> call) {
        List<String> words = new ArrayList<>(call);
        if (!words.isEmpty() && words.get(0).equals("help")) {
            words.remove(0);
            words.add("--help");
        }
        int first = firstArgument(words);
        Optional<Command> named = words.stream().skip(first).findFirst().map(commands::get);
        try {
            Language.setCurrent(CommonOptions.language(options(words)));
            if (named.isPresent()) {
                words.remove(first);
            } else if (first < words.size() && isMeantAsCommand(words.get(first))) {
                throw new UsageException(tr(
                        "There is no command or file called \"{0}\".{1}",
                        words.get(first), Spelling.suggestion(words.get(first), commands.keySet())));
            }
            return run(named, words);
        } catch (UsageException e) {
            streams.printError(e.getMessage() + "\n"
                    + tr(
                            "Try `gomoku {0}--help`.",
                            named.map(command -> command.name() + " ").orElse("")));
            return Command.WRONG_CALL;
        } catch (IOException | InterruptedException | RuntimeException | LinkageError | VirtualMachineError e) {
            e.printStackTrace(System.err);
            streams.printError(explain(e));
            return Command.INPUT_FAILED;
        }
    }

    private int run(Optional<Command> named, List<String> words)
            throws UsageException, IOException, InterruptedException {
        List<String> options = options(words);
        if (options.contains("--help") || options.contains("-h")) {
            streams.out()
                    .println(named.map(CommandSyntax::help)
                            .orElseGet(() -> CommandSyntax.overview(commands.values(), installation)));
            return Command.SUCCESS;
        }
        if (options.contains("--version") || options.contains("-V")) {
            streams.out().println(installation.describe());
            return Command.SUCCESS;
        }
        if (options.contains(CONSOLE)
                && named.filter(own -> declares(own, CommonOptions.CONSOLE)).isEmpty()) {
            options.removeIf(CONSOLE::equals);
            return runWithShell(named, words);
        }
        Optional<Command> command = named.or(this::defaultCommand);
        if (command.isEmpty()) {
            streams.printError(tr("Neither the window nor terminal play can run. `gomoku --help` lists what can."));
            return Command.INPUT_FAILED;
        }
        return execute(command.get(), words, () -> {});
    }

    /** Only the window leaves the terminal free. Where it cannot open, the shell runs alone. */
    private int runWithShell(Optional<Command> named, List<String> words)
            throws UsageException, IOException, InterruptedException {
        Command window = commands.get("window");
        if (named.isPresent() && !named.get().equals(window)) {
            throw new UsageException(tr(
                    "--console goes only with the window, because {0} needs the terminal for itself.",
                    named.get().name()));
        }
        if (window != null) {
            Optional<String> unavailable = window.unavailable();
            if (unavailable.isEmpty() || named.isPresent() || firstArgument(words) < words.size()) {
                return execute(window, words, () -> Threads.start("gomoku-shell", this::runShellBesideWindow));
            }
            streams.printError(unavailable.get());
        }
        companions.runShell();
        return Command.SUCCESS;
    }

    private void runShellBesideWindow() {
        try {
            companions.runShell();
        } catch (IOException e) {
            streams.printError(explain(e));
        }
    }

    private int execute(Command command, List<String> words, Runnable onStart)
            throws UsageException, IOException, InterruptedException {
        CommandSyntax.Parsed parsed = CommandSyntax.parse(command, words);
        ParsedInvocation call = new ParsedInvocation(parsed.arguments(), parsed.options(), streams, boards);
        if (call.has(CommonOptions.OPTION.name()) && !declares(command, CommonOptions.OPTION)) {
            overrides.apply(call.values(CommonOptions.OPTION.name()));
        }
        if (call.has("json") || !command.isTranslated()) {
            Language.setCurrent(Language.ENGLISH);
        }
        Optional<String> unavailable = command.unavailable();
        if (unavailable.isPresent()) {
            streams.printError(unavailable.get());
            return Command.INPUT_FAILED;
        }
        // Values are left out, because one may be a secret, such as the code of a network game.
        System.err.println("Running " + command.name() + " with the options "
                + new TreeSet<>(call.options().keySet()));
        onStart.run();
        if (command.defaultRank() > 0) {
            companions.onInteractiveStart();
        }
        int status = command.run(call);
        if (status == Command.SUCCESS && streams.out().checkError()) {
            streams.printError(tr("Not all of the output could be written."));
            return Command.INPUT_FAILED;
        }
        return status;
    }

    /** A plug-in's command may have an option of the same name as a newer one of ours, which stays its own. */
    private static boolean declares(Command command, CommandOption option) {
        return command.options().stream().anyMatch(own -> own.name().equals(option.name()));
    }

    /** The best of those that can run. The user is told why a better one cannot. */
    private Optional<Command> defaultCommand() {
        List<Command> ranked = commands.values().stream()
                .filter(command -> command.defaultRank() > 0)
                .sorted(Comparator.comparingInt(Command::defaultRank).reversed())
                .toList();
        for (Command command : ranked) {
            Optional<String> unavailable = command.unavailable();
            if (unavailable.isEmpty()) {
                if (!command.equals(ranked.get(0))) {
                    streams.printError(tr("Running `gomoku {0}` in the terminal instead.", command.name()));
                }
                return Optional.of(command);
            }
            streams.printError(unavailable.get());
        }
        return Optional.empty();
    }

    /** The index of the first word that is no common option or value of one, since those may precede the command. */
    private static int firstArgument(List<String> words) {
        int index = 0;
        while (index < words.size()) {
            String word = words.get(index);
            if (CommonOptions.ALL.stream()
                    .anyMatch(option -> !option.valueLabel().isEmpty() && word.equals("--" + option.name()))) {
                index += 2;
            } else if (word.matches("--json|--console|--help|-h|--version|-V|--[a-z-]+=.*")) {
                index++;
            } else {
                break;
            }
        }
        return index;
    }

    private static List<String> options(List<String> words) {
        return words.contains("--") ? words.subList(0, words.indexOf("--")) : words;
    }

    private static boolean isMeantAsCommand(String word) {
        return word.matches("\\p{L}[\\p{L}-]*") && !new File(word).isFile();
    }

    private String explain(Throwable failure) {
        if (failure instanceof NoSuchFileException missing) {
            return tr("There is no file {0}.", missing.getFile());
        }
        if (failure instanceof AccessDeniedException denied) {
            return tr("There is no permission to use {0}.", denied.getFile());
        }
        if (failure instanceof IOException || failure instanceof InvalidPathException) {
            return failure.getMessage() == null ? failure.toString() : failure.getMessage();
        }
        if (failure instanceof OutOfMemoryError) {
            return tr("Out of memory. GOMOKU_JAVA_OPTIONS=-Xmx4g, for example, allows more.");
        }
        return tr("The command failed with {0}. The details are in {1}.", failure, installation.log());
    }
}
