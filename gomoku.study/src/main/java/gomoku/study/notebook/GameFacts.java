package gomoku.study.notebook;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.study.trees.PlayableTree;
import gomoku.support.Printable;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a record says about its game, as far as the user can change it. What is not known is empty text. */
public record GameFacts(String black, String white, String date, String event, Result result, String ruleId) {
    private static final String DATE = "DT";
    private static final String EVENT = "EV";

    /** Who won, however that came about. */
    public enum Result {
        NONE,
        BLACK_WINS,
        WHITE_WINS,
        DRAW;

        static Result of(Optional<Outcome> outcome) {
            return outcome.map(known -> known.winner()
                            .map(winner -> winner == Colour.BLACK ? BLACK_WINS : WHITE_WINS)
                            .orElse(DRAW))
                    .orElse(NONE);
        }

        public Optional<Outcome> outcome() {
            return switch (this) {
                case NONE -> Optional.empty();
                case BLACK_WINS -> Optional.of(Outcome.win(Colour.BLACK, Outcome.Reason.OTHER, ""));
                case WHITE_WINS -> Optional.of(Outcome.win(Colour.WHITE, Outcome.Reason.OTHER, ""));
                case DRAW -> Optional.of(Outcome.draw(Outcome.Reason.OTHER, ""));
            };
        }
    }

    public static GameFacts of(GameRecord game) {
        return new GameFacts(
                game.name(game.seatOf(Colour.BLACK)),
                game.name(game.seatOf(Colour.WHITE)),
                property(game, DATE),
                property(game, EVENT),
                Result.of(game.result()),
                game.ruleId());
    }

    /** The record with these facts, unless that would cost it a line or contradict its board. A new rule takes a while. */
    public Ruling<GameRecord> applyTo(GameRecord game, BoardService boards) {
        GameFacts old = of(game);
        if (!date.equals(old.date) && !date.isEmpty() && !isDate(date)) {
            return Ruling.refused(tr("Write the date as 2024-05-31, 2024-05 or 2024."));
        }
        Map<String, List<String>> properties = new LinkedHashMap<>(game.root().properties());
        put(properties, DATE, old.date, date);
        put(properties, EVENT, old.event, event);
        // These hold another program's words for the result and for the rule.
        if (result != old.result) {
            properties.remove("RE");
        }
        if (!ruleId.equals(old.ruleId)) {
            properties.remove("GKR");
        }
        GameRecord changed = game.toBuilder()
                .name(game.seatOf(Colour.BLACK), black)
                .name(game.seatOf(Colour.WHITE), white)
                .rule(ruleId)
                .result(result == old.result ? game.result() : result.outcome())
                .root(game.root().withProperties(properties))
                .head(game.head())
                .build();
        Ruling<Referee> referee = boards.referee(ruleId, game.openingId(), game.size());
        if (ruleId.equals(old.ruleId)) {
            return referee.isAccepted() && result != old.result
                    ? unlessContradicted(changed, referee.value())
                    : Ruling.accepted(changed);
        }
        return referee.flatMap(judge -> underNewRule(changed, judge));
    }

    private Ruling<GameRecord> unlessContradicted(GameRecord game, Referee referee) {
        return endingOn(game, referee)
                .filter(shown -> Result.of(Optional.of(shown)) != result)
                .map(shown -> Ruling.<GameRecord>refused(tr("The board shows another result: {0}.", shown)))
                .orElse(Ruling.accepted(game));
    }

    /** A five or a foul under the old rule may be none under the new one, so the board is judged again. */
    private static Ruling<GameRecord> underNewRule(GameRecord game, Referee referee) {
        Node root = game.root();
        Ruling<Optional<String>> refusal = root.applyTo(referee.start(), referee)
                .map(start -> PlayableTree.of(root, start, referee).firstRefusal());
        return refusal.flatMap(line -> line.isPresent()
                ? Ruling.refused(tr("A line cannot be played under that rule. {0}", line.get()))
                : Ruling.accepted(game.toBuilder()
                        .result(endingOn(game, referee)
                                .or(() -> game.result()
                                        .filter(stated -> stated.points().isEmpty())))
                        .build()));
    }

    private static Optional<Outcome> endingOn(GameRecord game, Referee referee) {
        Ruling<GameState> end = game.replay(referee);
        return end.isAccepted() ? end.value().position().outcome() : Optional.empty();
    }

    private static boolean isDate(String text) {
        try {
            return text.matches("[0-9]{4}(-[0-9]{2}){0,2}")
                    && LocalDate.parse((text + "-01-01").substring(0, "2024-05-31".length()))
                                    .getYear()
                            > 0;
        } catch (DateTimeException noSuchDay) {
            return false;
        }
    }

    private static String property(GameRecord game, String name) {
        return Printable.words(String.join(" ", game.root().properties().getOrDefault(name, List.of())));
    }

    private static void put(Map<String, List<String>> properties, String name, String old, String value) {
        if (value.isEmpty()) {
            properties.remove(name);
        } else if (!value.equals(old)) {
            properties.put(name, List.of(value));
        }
    }
}
