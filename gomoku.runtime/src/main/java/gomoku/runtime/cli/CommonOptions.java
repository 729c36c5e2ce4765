package gomoku.runtime.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.AiOptions;
import gomoku.api.board.Board;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.clock.Durations;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The options that every command takes, and the game settings that they stand for. */
final class CommonOptions {
    static final CommandOption OPTION = new CommandOption(
            "option", "NAME=VALUE", Text.of("Sets an option for this run. `gomoku options` lists them."));

    static final CommandOption CONSOLE = CommandOption.flag(
            "console", Text.of("Runs the Felix Gogo shell in the terminal, beside the window or else alone."));

    static final List<CommandOption> ALL = List.of(
            new CommandOption(
                    "rule", "ID", Text.of("The rule set (default: freestyle). `gomoku plugins` lists the ids.")),
            new CommandOption("size", "N", Text.of("The board's size, from 5 to 25 (default: 15).")),
            new CommandOption("opening", "ID", Text.of("The opening protocol (default: none).")),
            new CommandOption("move-time", "TIME", Text.of("How long an AI thinks about a move, such as 250ms or 2s.")),
            new CommandOption("clock", "CLOCK", Text.of("The time control: none, 5m, 5m+3s or 30s/move.")),
            new CommandOption("threads", "N", Text.of("How many threads an AI may use (default: 1).")),
            new CommandOption("seed", "N", Text.of("Makes chance repeatable.")),
            new CommandOption(
                    "language",
                    "ID",
                    Text.of("The language for this run: en or zh (default: the one last chosen, or the system's).")),
            OPTION,
            CommandOption.flag("json", Text.of("Print results as JSON, one object a line.")));

    private static final int MAX_THREADS = 256;

    private CommonOptions() {}

    static GameSettings settings(Invocation call, BoardService boards) throws UsageException {
        GameSettings.Builder builder = GameSettings.builder()
                .opening(id(call, "opening").filter(id -> !id.equals("none")))
                .thinkingTime(moveTime(call))
                .timeControl(UsageException.unlessAccepted(
                        TimeControl.parse(call.value("clock").orElse("none"))))
                .aiOptions(aiOptions(call));
        id(call, "rule").ifPresent(builder::rule);
        call.number("size", Board.MIN_SIZE, Board.MAX_SIZE).ifPresent(builder::size);

        GameSettings settings = builder.build();
        if (call.has("rule") || settings.openingId().isPresent()) {
            UsageException.unlessAccepted(boards.referee(settings.ruleId(), settings.openingId(), settings.size()));
        }
        return settings;
    }

    /** The language that the words of a call ask for. It is needed before they are parsed, for the help and errors. */
    static Language language(List<String> options) throws UsageException {
        Language language = Language.current();
        for (int i = 0; i < options.size(); i++) {
            String word = options.get(i);
            if (word.startsWith("--language=")) {
                language = language(word.substring("--language=".length()));
            } else if (word.equals("--language") && i + 1 < options.size()) {
                language = language(options.get(i + 1));
            }
        }
        return options.contains("--json") ? Language.ENGLISH : language;
    }

    private static Language language(String tag) throws UsageException {
        return Language.parse(tag)
                .orElseThrow(() -> new UsageException(tr("--language takes en or zh, not \"{0}\".", tag)));
    }

    private static Optional<String> id(Invocation call, String option) {
        return call.value(option).map(text -> text.strip().toLowerCase(Locale.ROOT));
    }

    private static Optional<Duration> moveTime(Invocation call) throws UsageException {
        Optional<String> text = call.value("move-time");
        if (text.isEmpty()) {
            return Optional.empty();
        }
        Duration time = UsageException.unlessAccepted(Durations.parse(text.get()));
        if (time.isZero()) {
            throw new UsageException(tr("--move-time must be at least 1ms."));
        }
        return Optional.of(time);
    }

    private static AiOptions aiOptions(Invocation call) throws UsageException {
        AiOptions options = AiOptions.DEFAULT.withThreads(
                call.number("threads", 1, MAX_THREADS).orElse(1));
        Optional<String> seed = call.value("seed");
        try {
            return seed.isEmpty() ? options : options.withSeed(Long.parseLong(seed.get()));
        } catch (NumberFormatException e) {
            throw new UsageException(tr("--seed takes a whole number of up to 18 digits, not \"{0}\".", seed.get()));
        }
    }
}
