package gomoku.runtime.cli;

import gomoku.api.ai.AiOptions;
import gomoku.api.board.Board;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.clock.Durations;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The options that every command takes, and the game settings that they stand for. */
final class CommonOptions {
    static final List<CommandOption> ALL = List.of(
            new CommandOption("rule", "ID", "The rule set (default: freestyle). `gomoku plugins` lists the ids."),
            new CommandOption("size", "N", "The board's size, from 5 to 25 (default: 15)."),
            new CommandOption("opening", "ID", "The opening protocol (default: none)."),
            new CommandOption("move-time", "TIME", "How long an AI thinks about a move, such as 250ms or 2s."),
            new CommandOption("clock", "CLOCK", "The time control: none, 5m, 5m+3s or 30s/move."),
            new CommandOption("threads", "N", "How many threads an AI may use (default: 1)."),
            new CommandOption("seed", "N", "Makes chance repeatable."),
            new CommandOption("language", "ID", "The language for this run: en or zh (default: the system's)."),
            CommandOption.flag("json", "Print results as JSON, one object a line."));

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

    /** Programs read JSON and the tools' output, so those are in English unless the call says otherwise. */
    static Language language(Invocation call, Command command) throws UsageException {
        Optional<String> tag = call.value("language");
        if (tag.isEmpty()) {
            return command.isTranslated() && !call.has("json") ? Language.current() : Language.ENGLISH;
        }
        return Language.parse(tag.get())
                .orElseThrow(() -> new UsageException("--language takes en or zh, not \"" + tag.get() + "\"."));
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
            throw new UsageException("--move-time must be at least 1ms.");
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
            throw new UsageException("--seed takes a whole number of up to 18 digits, not \"" + seed.get() + "\".");
        }
    }
}
