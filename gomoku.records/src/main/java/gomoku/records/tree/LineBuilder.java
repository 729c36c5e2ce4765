package gomoku.records.tree;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.records.text.Words;
import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Collects a game without variations, for the formats that hold one line of play and a few facts about it. */
public final class LineBuilder {
    private static final Pattern MOVE = Pattern.compile("[\\s,;_+]*+(?:([a-z])([0-9]{1,2}+)(?![0-9])|--(?!-)|pass)");
    private static final Pattern FILLER = Pattern.compile("[\\s,;_+.]*+");

    private final Grid grid;
    private final Supplier<String> place;
    private final Map<Colour, String> names = new EnumMap<>(Colour.class);
    private final Map<String, List<String>> properties = new LinkedHashMap<>();
    private final List<String> comments = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private List<Action> actions = new ArrayList<>();
    private Optional<String> opening = Optional.empty();
    private Optional<Outcome> result = Optional.empty();
    private Optional<String> stop = Optional.empty();
    private String rule = "";
    private List<String> ruleHints = List.of();

    /** The place says where the game stands in its file, for warnings. */
    public LineBuilder(int size, Supplier<String> place) {
        this.grid = new Grid(size);
        this.place = place;
    }

    /** Adds the next move or decision, unless the line has stopped. */
    public void add(Action action) {
        if (stop.isEmpty()) {
            actions.add(action);
        }
    }

    /** Adds moves such as "h8 i9 -- j10", and stops at anything else. */
    public void addAll(String moves) {
        String text = Words.plain(moves);
        Matcher move = MOVE.matcher(text);
        int at = 0;
        for (; move.region(at, text.length()).lookingAt(); at = move.end()) {
            add(
                    move.start(1) < 0
                            ? Action.PASS
                            : grid.place(
                                    new Point(text.charAt(move.start(1)) - 'a', Integer.parseInt(move.group(2)) - 1)));
        }
        if (!FILLER.matcher(text).region(at, text.length()).matches()) {
            stopAt(text.substring(at).strip());
        }
    }

    /** Ends the line at text that is not a move. */
    public void stopAt(String text) {
        stop(tr("{0} is not a move.", Words.quote(text)));
    }

    public void stop(String cause) {
        if (stop.isEmpty()) {
            stop = Optional.of(Words.stop(moves().size() + 1, place.get(), cause));
        }
    }

    public List<Action> moves() {
        return actions.stream().filter(Action::isMove).toList();
    }

    /** Names the opening protocol, and replaces the line by the same with the protocol's decisions in it. */
    public void opening(String id, List<Action> withDecisions) {
        opening = Optional.of(id);
        actions = new ArrayList<>(withDecisions);
    }

    /** The player who held the colour after any swaps. */
    public void name(Colour colour, String name) {
        names.put(colour, Printable.words(name));
    }

    public void result(Optional<Outcome> outcome) {
        result = outcome;
    }

    public void rule(String id) {
        rule = id;
    }

    public void ruleHints(List<String> ids) {
        ruleHints = ids;
    }

    /** A fact about the game under its SGF name, such as DT or EV. An empty one is left out. */
    public void property(String name, String value) {
        if (!value.isBlank()) {
            properties.put(name, List.of(Printable.words(value)));
        }
    }

    /** Adds a line to the comment before the first move. */
    public void comment(String text) {
        if (!text.isBlank()) {
            comments.add(text.strip());
        }
    }

    public void warn(String sentence) {
        warnings.add(sentence);
    }

    /** Refused if the line stopped before its first move, and nothing else is known of the game. */
    public ParsedGame build() throws FormatException {
        if (stop.isPresent() && actions.isEmpty() && names.isEmpty()) {
            throw new FormatException(stop.get());
        }
        List<Node> line = new ArrayList<>(
                List.of(Node.EMPTY.withComment(String.join("\n", comments)).withProperties(properties)));
        TurnState turn = TurnState.START;
        for (Action action : actions) {
            Node node = action.isMove() ? grid.node(action, turn.colour()) : Node.of(action);
            line.add(node);
            turn = turn.after(node);
        }
        GameRecord.Builder game = GameRecord.builder(grid.size(), rule)
                .opening(opening)
                .result(result)
                .root(Node.chain(line));
        for (Map.Entry<Colour, String> name : names.entrySet()) {
            game.name(turn.seatOf(name.getKey()), name.getValue());
        }
        return ParsedGame.of(
                game.build(),
                ruleHints,
                Stream.concat(stop.stream(), warnings.stream()).toList());
    }
}
