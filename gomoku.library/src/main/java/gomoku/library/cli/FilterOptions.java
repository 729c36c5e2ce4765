package gomoku.library.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.format.MoveList;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.StoneShape;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.library.games.GameSelector;
import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The options that choose games. Most are named after the field of the filter that they fill. */
final class FilterOptions {
    static final List<CommandOption> ALL = List.of(
            new CommandOption("player", "NAME", Text.of("Only the games of this player, with either colour.")),
            new CommandOption("black", "NAME", Text.of("Only the games in which this player had Black.")),
            new CommandOption("white", "NAME", Text.of("Only the games in which this player had White.")),
            new CommandOption("event", "NAME", Text.of("Only the games of this event.")),
            new CommandOption("date", "DATE", Text.of("Only the games of this year, month or day, such as 2024-03.")),
            new CommandOption("from", "DATE", Text.of("Only the games from this date on.")),
            new CommandOption("to", "DATE", Text.of("Only the games up to this date.")),
            new CommandOption(
                    "result", "RESULT", Text.of("Only the games with this result: black, white, draw or unknown.")),
            new CommandOption(
                    "shape",
                    "SHAPE",
                    Text.of(
                            "Only the games with this shape anywhere: Black's stones, White's and vacant points, as in h8i8j8/g8/k8.")),
            new CommandOption(
                    "collection", "NAME", Text.of("Only the games of this collection; or the one to import into.")));

    private static final int SHAPE_PARTS = 3;

    private FilterOptions() {}

    static GameFilter of(Invocation call) throws UsageException {
        call.settings();
        String date = call.value("date").orElse("");
        GameFilter filter = GameFilter.ALL.with(Field.FROM, date).with(Field.TO, date);
        for (Field field : Field.values()) {
            String option = field.name().toLowerCase(Locale.ROOT);
            Optional<String> text = call.value(option);
            if (text.filter(String::isBlank).isPresent()) {
                throw new UsageException(tr("--{0} needs a value.", option));
            }
            filter = text.isPresent() ? filter.with(field, text.get()) : filter;
        }
        Optional<String> objection = GameSelector.objection(filter);
        if (objection.isPresent()) {
            throw new UsageException(objection.get());
        }
        return call.has("shape") ? filter.showing(shape(call.value("shape").orElseThrow())) : filter;
    }

    private static StoneShape shape(String text) throws UsageException {
        UsageException wrong = new UsageException(tr(
                "A shape is Black's stones, White's and perhaps vacant points, each point once, as in h8i8j8/g8/k8, not \"{0}\".",
                Printable.words(text)));
        List<Set<Point>> parts = new ArrayList<>();
        for (String part : text.split("/", -1)) {
            Ruling<List<Action>> points = MoveList.parse(part);
            if (points.isRefused() || points.value().stream().anyMatch(move -> move.kind() != Action.Kind.PLACE)) {
                throw wrong;
            }
            parts.add(points.value().stream()
                    .flatMap(move -> move.point().stream())
                    .collect(Collectors.toSet()));
        }
        // Without a slash it might be meant as a line of moves.
        if (parts.size() == 1 || parts.size() > SHAPE_PARTS) {
            throw wrong;
        }
        try {
            return new StoneShape(parts.get(0), parts.get(1), parts.size() == SHAPE_PARTS ? parts.get(2) : Set.of());
        } catch (IllegalArgumentException noStoneOrAPointTwice) {
            throw wrong;
        }
    }
}
