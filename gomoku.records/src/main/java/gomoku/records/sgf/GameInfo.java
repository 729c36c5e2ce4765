package gomoku.records.sgf;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.clock.TimeControl;
import gomoku.api.format.FormatException;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.text.Language;
import gomoku.records.text.Results;
import gomoku.records.text.RuleNames;
import gomoku.records.text.Words;
import gomoku.records.tree.Grid;
import gomoku.records.tree.Limits;
import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a root node says about the whole game. */
final class GameInfo {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,4})(?: *[:x×*] *([0-9]{1,4}))?");
    private static final Pattern ID = Pattern.compile("[^\\s\\p{C}]{1,80}");
    private static final Pattern RENJU_PROGRAM = Pattern.compile("renju|renlib");
    private static final Set<String> WRITTEN_AFRESH = Set.of("FF", "GM", "CA", "AP");

    /** SGF lets these stand in a later node than the root. */
    static final List<String> MOVABLE = List.of("SZ", "RU", "PB", "PW", "BR", "WR", "RE", "DT", "EV", "RO", "PC", "GN");

    private final boolean ours;
    private final ValueCodec values;
    private final GameRecord.Builder game;
    private final Map<Colour, String> names = new EnumMap<>(Colour.class);
    private final Optional<Outcome> stated;
    private final List<String> warnings = new ArrayList<>();
    private List<String> ruleHints;
    private int head = Integer.MAX_VALUE;

    /** Takes the game's properties out of the root's. */
    GameInfo(NodeProperties root, ReadOptions options) throws SgfException {
        ours = root.take(NodeProperties.VERSION).isPresent();
        boolean renjuProgram = root.peek("AP")
                .map(Words::plain)
                .filter(RENJU_PROGRAM.asPredicate())
                .isPresent();
        ruleHints = renjuProgram ? RuleNames.OF_RENJU_PROGRAMS : List.of();
        WRITTEN_AFRESH.forEach(root::drop);
        values = new ValueCodec(new Grid(size(root, options)));
        game = GameRecord.builder(values.grid().size(), rule(root));
        for (Colour colour : Colour.values()) {
            String name = root.take("P" + NodeCodec.letter(colour)).orElse("");
            names.put(colour, ours ? name : Printable.words(name));
        }
        stated = result(root);
        game.result(stated);
        if (ours) {
            readOurs(root);
        }
    }

    /** Refuses a game whose properties may mean something that this version does not know. */
    static void checkVersion(NodeProperties root) throws FormatException {
        String version = Words.plain(root.peek(NodeProperties.VERSION).orElse(NodeProperties.FIRST_VERSION));
        if (!version.equals(NodeProperties.FIRST_VERSION) && !version.equals(NodeProperties.CURRENT_VERSION)) {
            throw new FormatException(tr(
                    "It was saved by a newer version of Gomoku (format {0}; this version reads {1}). Update Gomoku to open it.",
                    Words.quote(version), NodeProperties.CURRENT_VERSION));
        }
    }

    static NodeProperties write(GameRecord game, ValueCodec values) {
        NodeProperties root = new NodeProperties();
        root.add("FF", "4");
        root.add("GM", "4");
        root.add("CA", "UTF-8");
        root.add("AP", "Gomoku:1");
        root.add(
                NodeProperties.VERSION,
                game.openingId().isPresent() ? NodeProperties.CURRENT_VERSION : NodeProperties.FIRST_VERSION);
        root.add("SZ", String.valueOf(game.size()));
        root.putText("RU", game.ruleId());
        root.putText(NodeProperties.OPENING, game.openingId().orElse(""));
        for (Colour colour : Colour.values()) {
            root.putText("P" + NodeCodec.letter(colour), game.name(game.seatOf(colour)));
        }
        game.result().ifPresent(result -> writeResult(result, game.root(), values, root));
        writeTimeControl(game.timeControl(), root);
        if (game.head() < game.root().mainLine().size() - 1) {
            root.add(NodeProperties.HEAD, String.valueOf(game.head()));
        }
        return root;
    }

    /** The root, without a result in another program's words that play has since overtaken. */
    static Node withoutStaleResult(GameRecord game) {
        if (game.result().isPresent()
                || keptResult(game.root()).flatMap(Results::parse).isEmpty()) {
            return game.root();
        }
        Map<String, List<String>> kept = new LinkedHashMap<>(game.root().properties());
        kept.remove("RE");
        return game.root().withProperties(kept);
    }

    boolean isOurs() {
        return ours;
    }

    ValueCodec values() {
        return values;
    }

    List<String> ruleHints() {
        return ruleHints;
    }

    List<String> warnings() {
        return warnings;
    }

    /** Little Golem ends a game with a move such as W[resign]. */
    void resign(Colour loser) {
        if (stated.isEmpty() || stated.get().winner().equals(Optional.of(loser.other()))) {
            game.result(Optional.of(Results.win(loser.other(), "resign")));
        }
    }

    /** PB and PW are the colours at the head, so the seats are known only with the tree. */
    GameRecord record(Node root) {
        GameRecord unnamed = game.root(root).head(head).build();
        if (names.values().stream().allMatch(String::isEmpty)) {
            return unnamed;
        }
        names.forEach((colour, name) -> game.name(unnamed.seatOf(colour), name));
        return game.build();
    }

    private int size(NodeProperties root, ReadOptions options) throws SgfException {
        String value = root.take("SZ").orElse("");
        if (value.isBlank()) {
            if (options.size().isEmpty()) {
                warnings.add(Words.assumedSize(options.assumedSize()));
            }
            return options.size().orElse(options.assumedSize());
        }
        Matcher size = SIZE.matcher(Words.plain(value));
        boolean square =
                size.matches() && (size.group(2) == null || size.group(2).equals(size.group(1)));
        if (!square || !Limits.isSize(Integer.parseInt(size.group(1)))) {
            throw SgfException.value("SZ", value, Limits.sizes());
        }
        return Integer.parseInt(size.group(1));
    }

    private String rule(NodeProperties root) {
        String value = root.take("RU").orElse("");
        String id = Words.plain(value);
        boolean mayBeId = ID.matcher(id).matches();
        if (id.isEmpty() || (ours && mayBeId)) {
            return id;
        }
        RuleNames.remarkOnOpening(value).ifPresent(warnings::add);
        List<String> meant = RuleNames.suggestedBy(id);
        if (!meant.contains(id) && !(id.length() == 1 && meant.size() == 1)) {
            // RU will be written with the rule's id, so the other program's words move aside.
            root.put(NodeProperties.RULE_TEXT, List.of(value));
        }
        ruleHints = meant.isEmpty() && mayBeId ? List.of(id) : meant;
        return meant.size() == 1 ? meant.get(0) : "";
    }

    private Optional<Outcome> result(NodeProperties root) throws SgfException {
        Optional<Outcome> plain = root.peek("RE").flatMap(Results::parse);
        List<String> ending = root.takeAll(NodeProperties.ENDING);
        List<Point> points =
                values.points(NodeProperties.DECISIVE_POINTS, root.takeAll(NodeProperties.DECISIVE_POINTS));
        if (plain.isEmpty()) {
            return plain;
        }
        Outcome result = ending.size() == 2 ? withEnding(plain.get(), ending).withPoints(points) : plain.get();
        if (root.peek("RE").equals(Optional.of(Results.text(result)))) {
            root.drop("RE");
        }
        return Optional.of(result);
    }

    private static Outcome withEnding(Outcome plain, List<String> ending) {
        Outcome.Reason reason = Stream.of(Outcome.Reason.values())
                .filter(candidate -> candidate.name().equalsIgnoreCase(ending.get(0)))
                .findFirst()
                .orElse(Outcome.Reason.OTHER);
        String explanation = Printable.words(ending.get(1));
        return plain.winner()
                .map(winner -> Outcome.win(winner, reason, explanation))
                .orElseGet(() -> Outcome.draw(reason, explanation));
    }

    private static void writeResult(Outcome result, Node node, ValueCodec values, NodeProperties root) {
        Optional<String> original = keptResult(node)
                .filter(text -> Results.parse(text)
                        .filter(kept -> kept.winner().equals(result.winner()))
                        .isPresent());
        root.add("RE", original.orElse(Results.text(result)));
        root.put(
                NodeProperties.ENDING,
                List.of(
                        result.reason().name().toLowerCase(Locale.ROOT),
                        result.explanationText().in(Language.ENGLISH)));
        root.put(NodeProperties.DECISIVE_POINTS, values.text(result.points()));
    }

    private static Optional<String> keptResult(Node root) {
        return root.properties().getOrDefault("RE", List.of()).stream().findFirst();
    }

    private void readOurs(NodeProperties root) throws SgfException {
        game.opening(root.take(NodeProperties.OPENING).map(id -> Printable.words(Words.plain(id))));
        Optional<String> clock = root.take(NodeProperties.TIME_CONTROL);
        if (clock.isPresent()) {
            Ruling<TimeControl> control = TimeControl.parse(clock.get());
            if (control.isRefused()) {
                throw SgfException.value(NodeProperties.TIME_CONTROL, clock.get(), tr("a time control"));
            }
            game.timeControl(control.value());
            root.drop("TM", "OT");
        }
        Optional<String> depth = root.take(NodeProperties.HEAD).map(Words::plain);
        if (depth.isPresent()) {
            if (!depth.get().matches("[0-9]{1,9}")) {
                throw SgfException.value(NodeProperties.HEAD, depth.get(), tr("a number"));
            }
            head = Integer.parseInt(depth.get());
        }
    }

    /** TM and OT say the same as our property, for other programs. */
    private static void writeTimeControl(TimeControl control, NodeProperties root) {
        if (control.isTimed()) {
            root.add(NodeProperties.TIME_CONTROL, control.toString());
            control.total().ifPresent(total -> root.add("TM", ValueCodec.text(total)));
            root.putText("OT", control.increment().isZero() ? "" : ValueCodec.text(control.increment()) + " fischer");
        }
    }
}
