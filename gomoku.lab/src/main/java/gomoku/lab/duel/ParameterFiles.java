package gomoku.lab.duel;

import gomoku.ai.minimax.search.Selectivity;
import gomoku.lab.duel.Spsa.Range;
import gomoku.support.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The search's parameters as properties files, and the ranges within which they can be tuned. */
public final class ParameterFiles {
    private ParameterFiles() {}

    /** The given parameters, changed as the file says. */
    public static Selectivity read(Path file, Selectivity base) throws IOException {
        var changes = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            changes.load(in);
        }
        var parameters = new TreeMap<>(base.parameters());
        Map<String, Range> ranges = ranges().stream().collect(Collectors.toMap(Range::name, range -> range));
        for (String name : changes.stringPropertyNames()) {
            Range range = ranges.get(name);
            String text = changes.getProperty(name).strip();
            if (range == null) {
                throw new IOException(file + " sets " + name + ", which is not one of " + parameters.keySet() + ".");
            }
            if (!text.matches("-?\\d{1,9}") || range.clamp(Integer.parseInt(text)) != Integer.parseInt(text)) {
                throw new IOException(String.format(
                        Locale.ROOT,
                        "In %s, %s must be a whole number from %d to %d, not %s.",
                        file,
                        name,
                        range.least(),
                        range.most(),
                        text));
            }
            parameters.put(name, Integer.parseInt(text));
        }
        return selectivity(parameters);
    }

    public static void write(Path file, Map<String, Integer> parameters) throws IOException {
        var text = new StringBuilder();
        parameters.forEach(
                (name, value) -> text.append(name).append('=').append(value).append('\n'));
        AtomicFiles.writeString(file, text.toString());
    }

    /** A range for every parameter, in the order of their names. */
    public static List<Range> ranges() throws IOException {
        var lines = new Properties();
        try (InputStream in = ParameterFiles.class.getResourceAsStream("ranges.properties")) {
            lines.load(in);
        }
        return lines.stringPropertyNames().stream()
                .sorted()
                .map(name -> {
                    String[] words = lines.getProperty(name).split(" +", -1);
                    return new Range(
                            name, Double.parseDouble(words[0]), Integer.parseInt(words[1]), Integer.parseInt(words[2]));
                })
                .toList();
    }

    static Selectivity selectivity(Map<String, Integer> parameters) {
        return new Selectivity(name -> Objects.requireNonNull(parameters.get(name), name));
    }
}
