package gomoku.library.transfer;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What was said of the games of an import. What is said of many is listed once, with the first of them. */
final class ImportWarnings {
    private static final int MOST_LISTED = 1000;

    /** Where a game stands. It is put into words only if it is listed. */
    @FunctionalInterface
    interface Place {
        String inWords();
    }

    private final Map<String, String> firstPlaces = new LinkedHashMap<>();
    private final Map<String, Integer> counts = new LinkedHashMap<>();
    private int unlisted;

    void add(String warning, Place place) {
        if (counts.containsKey(warning) || counts.size() < MOST_LISTED) {
            firstPlaces.computeIfAbsent(warning, first -> place.inWords());
            counts.merge(warning, 1, Integer::sum);
        } else {
            unlisted++;
        }
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        counts.forEach((warning, count) -> sentences.add(
                count == 1
                        ? tr("{0}: {1}", firstPlaces.get(warning), warning)
                        : tr("{1} and {0} more: {2}", count - 1, firstPlaces.get(warning), warning)));
        if (unlisted > 0) {
            sentences.add(trn(unlisted, "There is {0} more warning.", "There are {0} more warnings."));
        }
        return sentences.stream().map(Printable::words).toList();
    }
}
