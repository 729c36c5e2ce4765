package gomoku.ui.swt.workbench.arrangement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import gomoku.api.app.Settings;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps each perspective's arrangement in one setting, as words: {@code left:100=moves,rules closed=chat front=rules
 * size:left=240}. Ids are URL-encoded. A word that is damaged, or that a later release wrote, is passed over.
 */
record ArrangementStore(Settings settings) {
    private static final Pattern GROUP = Pattern.compile("(left|right|below|window):(\\d{1,4})");
    private static final Pattern SIZE = Pattern.compile("size:(left|right|below)");
    private static final Pattern POINTS = Pattern.compile("\\d{1,6}");
    private static final String OLD_PREFIX = "window.view.";
    private static final String OLD_SUFFIX = ".open";
    /** Release 1.0 stored the panel's width without that of the edge by which it is dragged. */
    private static final int OLD_EDGE = 5;

    Arrangement load(String perspective) {
        return settings.get(key(perspective)).map(ArrangementStore::parse).orElseGet(() -> ofRelease1(perspective));
    }

    void save(String perspective, Arrangement arrangement) {
        settings.put(key(perspective), format(arrangement));
    }

    private static String key(String perspective) {
        return "window." + perspective + ".arrangement";
    }

    private Arrangement ofRelease1(String perspective) {
        Map<String, Boolean> open = new HashMap<>();
        settings.startingWith(OLD_PREFIX).forEach((key, value) -> {
            String rest = key.substring(OLD_PREFIX.length());
            if (rest.endsWith(OLD_SUFFIX)) {
                open.put(rest.substring(0, rest.length() - OLD_SUFFIX.length()), Boolean.parseBoolean(value));
            }
        });
        return new Arrangement(
                List.of(),
                open,
                settings.get("window." + perspective + ".tab").stream().toList(),
                settings.get("window.panel.width")
                        .filter(POINTS.asMatchPredicate())
                        .map(width -> Map.of(Side.RIGHT, Integer.parseInt(width) + OLD_EDGE))
                        .orElse(Map.of()));
    }

    static String format(Arrangement arrangement) {
        List<String> words = new ArrayList<>();
        for (Group group : arrangement.groups()) {
            addWord(words, name(group.side()) + ":" + group.weight(), group.views());
        }
        for (boolean isOpen : List.of(true, false)) {
            Stream<String> ids = arrangement.open().entrySet().stream()
                    .filter(view -> view.getValue() == isOpen)
                    .map(Map.Entry::getKey);
            addWord(words, isOpen ? "open" : "closed", ids.sorted().toList());
        }
        addWord(words, "front", arrangement.fronts());
        arrangement.sizes().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(size -> words.add("size:" + name(size.getKey()) + "=" + size.getValue()));
        return String.join(" ", words);
    }

    private static void addWord(List<String> words, String name, List<String> ids) {
        if (!ids.isEmpty()) {
            words.add(ids.stream().map(id -> URLEncoder.encode(id, UTF_8)).collect(joining(",", name + "=", "")));
        }
    }

    static Arrangement parse(String text) {
        List<Group> groups = new ArrayList<>();
        Map<String, Boolean> open = new HashMap<>();
        List<String> fronts = new ArrayList<>();
        Map<Side, Integer> sizes = new HashMap<>();
        for (String word : text.split("\\s+", -1)) {
            String name = word.substring(0, Math.max(0, word.indexOf('=')));
            String value = word.substring(word.indexOf('=') + 1);
            Matcher group = GROUP.matcher(name);
            Matcher size = SIZE.matcher(name);
            if (group.matches()) {
                groups.add(new Group(side(group.group(1)), Integer.parseInt(group.group(2)), ids(value)));
            } else if (size.matches() && POINTS.matcher(value).matches()) {
                sizes.put(side(size.group(1)), Integer.valueOf(value));
            } else if (name.equals("open") || name.equals("closed")) {
                ids(value).forEach(id -> open.put(id, name.equals("open")));
            } else if (name.equals("front")) {
                fronts.addAll(ids(value));
            }
        }
        return new Arrangement(groups, open, fronts, sizes);
    }

    private static List<String> ids(String list) {
        try {
            return Stream.of(list.split(",", -1))
                    .filter(id -> !id.isEmpty())
                    .map(id -> URLDecoder.decode(id, UTF_8))
                    .toList();
        } catch (IllegalArgumentException damaged) {
            return List.of();
        }
    }

    private static String name(Side side) {
        return side.name().toLowerCase(Locale.ROOT);
    }

    private static Side side(String name) {
        return Side.valueOf(name.toUpperCase(Locale.ROOT));
    }
}
