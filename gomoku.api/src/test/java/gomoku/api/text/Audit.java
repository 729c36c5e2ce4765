package gomoku.api.text;

import gomoku.api.text.Phrases.Phrase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares the texts in the modules' sources with their catalogues. */
final class Audit {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");

    private Audit() {}

    /** The main sources beneath the folder that use {@link Text}. */
    static List<Path> sources(Path root) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (Path file : mainFiles(root, ".java")) {
            if (Files.readString(file).contains("gomoku.api.text.Text")) {
                sources.add(file);
            }
        }
        return sources;
    }

    static Path catalogueOf(Path source, Language language) {
        String path = source.resolveSibling(language.id() + ".po").toString().replace('\\', '/');
        return Path.of(
                path.contains("/src/main/java/")
                        ? path.replace("/src/main/java/", "/src/main/resources/")
                        : path.replaceFirst("(.*)/src/", "$1/resources/"));
    }

    /** One line for each missing, unused or mismatched key. */
    static List<String> faults(Path folder, Language language) throws IOException {
        // The compiler names its sources by their real paths.
        Path root = folder.toRealPath();
        Phrases phrases = Phrases.in(sources(root));
        Map<Path, List<Phrase>> byCatalogue = new TreeMap<>();
        mainFiles(root, language.id() + ".po").forEach(file -> byCatalogue.put(file, new ArrayList<>()));
        for (Phrase phrase : phrases.found) {
            byCatalogue
                    .computeIfAbsent(catalogueOf(phrase.file(), language), file -> new ArrayList<>())
                    .add(phrase);
        }
        List<String> faults = new ArrayList<>(phrases.faults);
        for (Map.Entry<Path, List<Phrase>> entry : byCatalogue.entrySet()) {
            Path file = entry.getKey();
            Map<String, String> translations = PoFile.parse(Files.exists(file) ? Files.readString(file) : "");
            compare(entry.getValue(), translations).forEach(fault -> faults.add(file + ": " + fault));
        }
        return faults;
    }

    private static Set<String> compare(List<Phrase> phrases, Map<String, String> translations) {
        Set<String> faults = new LinkedHashSet<>();
        Set<String> unused = new TreeSet<>(translations.keySet());
        for (Phrase phrase : phrases) {
            unused.remove(phrase.key());
            Set<String> filled = IntStream.range(0, phrase.arguments())
                    .mapToObj(index -> "{" + index + "}")
                    .collect(Collectors.toSet());
            String translation = translations.get(phrase.key());
            if (!placeholders(phrase.many()).equals(filled) || !filled.containsAll(placeholders(phrase.english()))) {
                faults.add("the arguments do not match: " + phrase.english());
            } else if (translation == null) {
                faults.add("missing: " + phrase.english());
            } else if (!placeholders(translation).equals(filled)) {
                faults.add("the placeholders differ: " + phrase.english());
            }
        }
        unused.forEach(key -> faults.add("unused: " + key));
        return faults;
    }

    private static Set<String> placeholders(String pattern) {
        return PLACEHOLDER
                .matcher(pattern)
                .results()
                .map(match -> match.group())
                .collect(Collectors.toSet());
    }

    /** A module keeps what it ships in src/main, and an example in src and resources. */
    private static List<Path> mainFiles(Path root, String ending) throws IOException {
        List<Path> files = new ArrayList<>();
        PathMatcher shipped =
                root.getFileSystem().getPathMatcher("glob:{*/src/main,examples/*/src,examples/*/resources}");
        try (Stream<Path> folders = Files.find(root, 3, (path, kind) -> shipped.matches(root.relativize(path)))) {
            for (Path folder : folders.sorted().toList()) {
                try (Stream<Path> all = Files.walk(folder)) {
                    all.filter(file -> file.toString().endsWith(ending))
                            .sorted()
                            .forEach(files::add);
                }
            }
        }
        return files;
    }
}
