package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.text.Language;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Phrases that judging and playing share. */
final class Phrases {
    private Phrases() {}

    /** Such as "renju, 15x15, opening rif". */
    static String conditions(GameRecord record, Catalog catalog) {
        String words = tr("{0}, {1}x{1}", title(record.ruleId(), catalog.ruleSets()), record.size());
        if (record.openingId().isPresent()) {
            List<Catalog.Entry> openings = catalog.openings(record.ruleId(), record.size());
            words = tr("{0}, opening {1}", words, title(record.openingId().get(), openings));
        }
        return record.timeControl().isTimed() ? tr("{0}, clock {1}", words, record.timeControl()) : words;
    }

    /** An id is an English word already, and is what the user types. Other languages need the name. */
    static String title(String id, List<Catalog.Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.id().equals(id) && !Language.current().equals(Language.ENGLISH))
                .map(Catalog.Entry::name)
                .findAny()
                .orElse(id);
    }

    /** The stones and passes of the game as played, without the opening's other steps. */
    static List<String> moves(GameRecord record) {
        return record.line().stream()
                .flatMap(node -> node.action().stream())
                .filter(Action::isMove)
                .map(move -> move.point().map(Point::toString).orElse("pass"))
                .toList();
    }

    /** Such as "Forbidden for Black: h8 (double three)". */
    static String fouls(Colour colour, Map<Point, String> forbidden) {
        List<String> fouls = new TreeMap<>(forbidden)
                .entrySet().stream()
                        .map(foul -> tr("{0} ({1})", foul.getKey(), foul.getValue()))
                        .toList();
        return tr("Forbidden for {0}: {1}.", colour.title(), list(fouls));
    }

    /** "black", "white" or "draw", as JSON spells a result. */
    static String result(Outcome outcome) {
        return outcome.winner().map(Colour::id).orElse("draw");
    }

    static String announcement(Outcome outcome) {
        return tr("{0}.", outcome);
    }

    static String list(List<String> items) {
        return items.stream().reduce((some, next) -> tr("{0}, {1}", some, next)).orElse("");
    }

    /** The ending as JSON gives it. */
    static String reason(Outcome outcome) {
        return outcome.explanationText().in(Language.ENGLISH);
    }
}
