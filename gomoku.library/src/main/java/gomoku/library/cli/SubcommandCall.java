package gomoku.library.cli;

import gomoku.api.board.Board;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The call as one of the library's own commands sees it: without that command's name, and with no opening protocol. */
record SubcommandCall(Invocation whole, BoardService boards) implements Invocation {
    @Override
    public List<String> arguments() {
        return whole.arguments().subList(1, whole.arguments().size());
    }

    SubcommandCall withoutFirstArgument() {
        return new SubcommandCall(this, boards);
    }

    @Override
    public List<String> values(String option) {
        return whole.values(option);
    }

    /** Here {@code --opening} is a filter, which may name one of the 26 openings as well. */
    @Override
    public GameSettings settings() throws UsageException {
        GameSettings.Builder builder = GameSettings.builder();
        value("rule").ifPresent(id -> builder.rule(id.strip().toLowerCase(Locale.ROOT)));
        number("size", Board.MIN_SIZE, Board.MAX_SIZE).ifPresent(builder::size);
        GameSettings settings = builder.build();
        if (has("rule")) {
            UsageException.unlessAccepted(boards.referee(settings.ruleId(), settings.size()));
        }
        return settings;
    }

    @Override
    public InputStream in() {
        return whole.in();
    }

    @Override
    public PrintStream out() {
        return whole.out();
    }

    @Override
    public PrintStream err() {
        return whole.err();
    }

    @Override
    public void printJson(Map<String, ? extends @Nullable Object> fields) {
        whole.printJson(fields);
    }
}
