package gomoku.ui.library.model;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.GameLibrary.Order;
import gomoku.api.library.LibraryGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the library's views say things. */
public final class Wording {
    private Wording() {}

    public static String number(int count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** In at most four characters, for the board. */
    public static String shortNumber(int count) {
        if (count < 1000) {
            return String.valueOf(count);
        }
        boolean millions = count >= 1_000_000;
        int tenths = count / (millions ? 100_000 : 100);
        return tenths / 10 + (tenths < 100 ? "." + tenths % 10 : "") + (millions ? "M" : "k");
    }

    public static String games(int count) {
        return count == 1 ? tr("1 game") : tr("{0} games", number(count));
    }

    public static String players(LibraryGame game) {
        return Stream.of(Colour.values()).allMatch(colour -> game.name(colour).isEmpty())
                ? tr("Game {0}", game.id())
                : Stream.of(Colour.values())
                        .map(colour -> game.name(colour).isEmpty() ? "?" : game.name(colour))
                        .collect(Collectors.joining(" – "));
    }

    public static String rule(Catalog catalog, String id) {
        return catalog.ruleSets().stream()
                .filter(entry -> entry.id().equals(id))
                .map(Catalog.Entry::name)
                .findFirst()
                .orElse(id);
    }

    public static String result(String id) {
        return switch (id) {
            case "black" -> tr("Black won");
            case "white" -> tr("White won");
            case "draw" -> tr("Drawn");
            default -> tr("Result unknown");
        };
    }

    public static String heading(Order order) {
        return switch (order) {
            case ADDED -> tr("No.");
            case BLACK -> Colour.BLACK.title();
            case WHITE -> Colour.WHITE.title();
            case RESULT -> tr("Result");
            case DATE -> tr("Date");
            case EVENT -> tr("Event");
            case RULE -> tr("Rule");
            case OPENING -> tr("Opening");
            case MOVES -> tr("Moves");
        };
    }

    /** Those parts that are not empty, with dots between them. */
    public static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
    }

    /** All that the filter asks, in a line. */
    public static String summary(GameFilter filter, Catalog catalog) {
        List<String> parts = new ArrayList<>();
        filter.position().ifPresent(position -> parts.add(tr("that reach the chosen position")));
        for (Field field : Field.values()) {
            String text = filter.text(field);
            if (!text.isEmpty()) {
                parts.add(
                        switch (field) {
                            case BLACK -> tr("{0} as Black", text);
                            case WHITE -> tr("{0} as White", text);
                            case FROM -> tr("from {0}", text);
                            case TO -> tr("up to {0}", text);
                            case RULE -> rule(catalog, text);
                            case RESULT -> result(text);
                            default -> text;
                        });
            }
        }
        filter.shape().ifPresent(shape -> parts.add(tr("with the shape")));
        return joined(parts.toArray(String[]::new));
    }
}
