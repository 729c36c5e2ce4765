package gomoku.runtime.cli;

import com.google.gson.stream.JsonWriter;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A parsed call, as a command sees it. */
record ParsedInvocation(
        List<String> arguments, Map<String, List<String>> options, StandardStreams streams, BoardService boards)
        implements Invocation {
    @Override
    public List<String> values(String option) {
        return options.getOrDefault(option, List.of());
    }

    @Override
    public GameSettings settings() throws UsageException {
        return CommonOptions.settings(this, boards);
    }

    @Override
    public InputStream in() {
        return streams.in();
    }

    @Override
    public PrintStream out() {
        return streams.out();
    }

    @Override
    public PrintStream err() {
        return streams.err();
    }

    @Override
    public void printJson(Map<String, ? extends @Nullable Object> fields) {
        StringWriter line = new StringWriter();
        try {
            write(new JsonWriter(line), fields);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out().println(line);
    }

    private static void write(JsonWriter json, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.beginObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                write(json.name(String.valueOf(field.getKey())), field.getValue());
            }
            json.endObject();
        } else if (value instanceof Collection<?> items) {
            json.beginArray();
            for (Object item : items) {
                write(json, item);
            }
            json.endArray();
        } else if (value instanceof Number number) {
            // JSON has no way to write infinity.
            json.value(Double.isFinite(number.doubleValue()) ? number : null);
        } else if (value instanceof Boolean truth) {
            json.value(truth);
        } else {
            json.value(value == null ? null : value.toString());
        }
    }
}
