package gomoku.records.sgf;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.clock.Clocks;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import gomoku.records.text.Words;
import gomoku.records.tree.TurnState;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Translates between a node and its properties. */
record NodeCodec(ValueCodec values) {
    private static final Map<Mark.Shape, String> MARKS = new EnumMap<>(Map.of(
            Mark.Shape.CIRCLE, "CR",
            Mark.Shape.SQUARE, "SQ",
            Mark.Shape.TRIANGLE, "TR",
            Mark.Shape.CROSS, "MA",
            Mark.Shape.LABEL, "LB"));
    private static final String OFFER = "offer:";
    private static final String COUNT = "count:";
    private static final String PICK = "pick";

    /** Names that a kept property may not have, since it would be read back as something else. */
    private static final Pattern UNFIT_NAME = Pattern.compile("B|W|AB|AW|AE|PL|C|GK[ADSC]|(?!(?:5A|[A-Z]+)$).*");

    Node read(NodeProperties from) throws SgfException {
        Node node = action(from);
        if (from.isEmpty()) {
            return node;
        }
        node = withClocks(withSetUp(node, from), from).withMarks(marks(from));
        return node.withComment(String.join("\n", from.takeAll("C"))).withProperties(from.asMap());
    }

    /** Adds the node's properties to those that are there already. */
    void write(Node node, TurnState before, NodeProperties to) {
        node.setUp().ifPresent(setUp -> writeSetUp(setUp, to));
        node.action().ifPresent(action -> writeAction(action, before.moverOf(node), to));
        node.spent().ifPresent(spent -> to.add(NodeProperties.SPENT, ValueCodec.text(spent)));
        node.clocks().ifPresent(clocks -> writeClocks(clocks, before.after(node), to));
        for (Mark mark : node.marks()) {
            String label = mark.shape() == Mark.Shape.LABEL ? ":" + mark.text() : "";
            to.add(Objects.requireNonNull(MARKS.get(mark.shape())), values.text(mark.point()) + label);
        }
        to.putText("C", node.comment());
        node.properties().forEach((name, kept) -> {
            if (MARKS.containsValue(name)) {
                kept.forEach(value -> to.add(name, value));
            } else if (!to.has(name) && !UNFIT_NAME.matcher(name).matches()) {
                to.put(name, kept);
            }
        });
    }

    /** A node that is nothing but a move, from text such as "B[hh]". */
    Node bareMove(String text) throws SgfException {
        Colour colour = text.charAt(0) == 'B' ? Colour.BLACK : Colour.WHITE;
        return values.grid().node(values.move(letter(colour), text.substring(2, 4)), colour);
    }

    /** Whether one value can say all that the node does. RenLib stops at a node without a move. */
    static boolean isFoldable(Node node) {
        return node.action().filter(action -> !action.isMove()).isPresent()
                && node.setUp().isEmpty()
                && node.marks().isEmpty()
                && node.properties().isEmpty();
    }

    /** The decision, the time spent, the two clocks and the comment, without the commas after the last that it has. */
    String fold(Node decision) {
        String facts = String.join(
                ",",
                decisionText(decision.action().orElseThrow()),
                decision.spent().map(ValueCodec::text).orElse(""),
                decision.clocks().map(clocks -> ValueCodec.text(clocks.first())).orElse(""),
                decision.clocks()
                        .map(clocks -> ValueCodec.text(clocks.second()))
                        .orElse(""));
        return decision.comment().isEmpty() ? facts.replaceFirst(",+$", "") : facts + "," + decision.comment();
    }

    Node unfold(String value) throws SgfException {
        List<String> names =
                List.of(NodeProperties.ACTION, NodeProperties.SPENT, NodeProperties.CLOCKS, NodeProperties.CLOCKS, "C");
        String[] fields = value.split(",", names.size());
        NodeProperties properties = new NodeProperties();
        for (int i = 0; i < fields.length; i++) {
            if (i == 0 || !fields[i].isEmpty()) {
                properties.add(names.get(i), fields[i]);
            }
        }
        return read(properties);
    }

    private Node action(NodeProperties from) throws SgfException {
        Optional<String> decision = from.take(NodeProperties.ACTION).map(Words::plain);
        if (!from.hasMove()) {
            return decision.isEmpty() ? Node.EMPTY : Node.of(decision(decision.get()));
        }
        Colour colour = from.has("B") ? Colour.BLACK : Colour.WHITE;
        List<String> points = from.takeAll(letter(colour));
        if (points.size() > 1) {
            throw new SgfException(tr("{0} has {1} values, but a move is one point.", letter(colour), points.size()));
        }
        Action move = values.move(letter(colour), points.get(0));
        boolean picked = decision.filter(PICK::equals).isPresent();
        return values.grid().node(picked ? move.point().map(Action::pick).orElse(move) : move, colour);
    }

    private Action decision(String value) throws SgfException {
        if (value.startsWith(OFFER)) {
            return Action.offer(values.point(NodeProperties.ACTION, value.substring(OFFER.length())));
        }
        return Action.parse(value.replace(':', ' '))
                .filter(action -> !action.isMove())
                .orElseThrow(() -> SgfException.value(NodeProperties.ACTION, value, tr("an opening decision")));
    }

    private void writeAction(Action action, Colour mover, NodeProperties to) {
        if (action.isMove()) {
            to.add(letter(mover), values.text(action));
        }
        to.putText(NodeProperties.ACTION, decisionText(action));
    }

    private String decisionText(Action action) {
        return switch (action.kind()) {
            case PLACE, PASS -> "";
            case PICK -> PICK;
            case OFFER -> OFFER + values.text(action);
            case COUNT -> COUNT + action.count();
            default -> action.toString();
        };
    }

    private Node withSetUp(Node node, NodeProperties from) throws SgfException {
        if (!from.has("AB") && !from.has("AW") && !from.has("AE") && !from.has("PL")) {
            return node;
        }
        Optional<Colour> toMove = switch (Words.plain(from.take("PL").orElse(""))) {
            case "b", "1", "black" -> Optional.of(Colour.BLACK);
            case "w", "2", "white" -> Optional.of(Colour.WHITE);
            default -> Optional.empty();
        };
        return node.withSetUp(new SetUp(stones("AB", from), stones("AW", from), stones("AE", from), toMove));
    }

    private List<Point> stones(String name, NodeProperties from) throws SgfException {
        return values.points(name, from.takeAll(name));
    }

    private void writeSetUp(SetUp setUp, NodeProperties to) {
        to.put("AB", values.text(setUp.black()));
        to.put("AW", values.text(setUp.white()));
        to.put("AE", values.text(setUp.cleared()));
        setUp.toMove().ifPresent(colour -> to.add("PL", letter(colour)));
    }

    private static Node withClocks(Node node, NodeProperties from) throws SgfException {
        Optional<String> spent = from.take(NodeProperties.SPENT);
        Node timed = spent.isEmpty() ? node : node.withSpent(ValueCodec.duration(NodeProperties.SPENT, spent.get()));
        List<String> left = from.takeAll(NodeProperties.CLOCKS);
        if (left.isEmpty()) {
            return timed;
        }
        if (left.size() != 2) {
            throw new SgfException(tr("{0} must have two values, one for each seat.", NodeProperties.CLOCKS));
        }
        from.drop("BL", "WL");
        return timed.withClocks(new Clocks(
                ValueCodec.duration(NodeProperties.CLOCKS, left.get(0)),
                ValueCodec.duration(NodeProperties.CLOCKS, left.get(1))));
    }

    /** Clocks belong to seats. BL and WL say the same by colour, for other programs. */
    private static void writeClocks(Clocks clocks, TurnState after, NodeProperties to) {
        to.put(NodeProperties.CLOCKS, List.of(ValueCodec.text(clocks.first()), ValueCodec.text(clocks.second())));
        for (Colour colour : Colour.values()) {
            to.add(letter(colour) + "L", ValueCodec.text(clocks.of(after.seatOf(colour))));
        }
    }

    /** A mark that cannot be placed is no reason to lose moves, so it stays among the unknown properties. */
    private List<Mark> marks(NodeProperties from) {
        List<Mark> marks = new ArrayList<>();
        MARKS.forEach((shape, name) -> {
            for (String value : from.takeAll(name)) {
                List<Mark> read = shape == Mark.Shape.LABEL ? label(value) : shapes(shape, value);
                if (read.isEmpty()
                        || !read.stream().allMatch(mark -> values.grid().contains(mark.point()))) {
                    from.add(name, value);
                } else {
                    marks.addAll(read);
                }
            }
        });
        return marks;
    }

    private List<Mark> label(String value) {
        int colon = value.indexOf(':');
        return values.point(value.substring(0, Math.max(0, colon)))
                .map(point -> List.of(Mark.label(point, value.substring(colon + 1))))
                .orElse(List.of());
    }

    private List<Mark> shapes(Mark.Shape shape, String value) {
        try {
            return values.points("", List.of(value)).stream()
                    .map(point -> Mark.of(point, shape))
                    .toList();
        } catch (SgfException notPoints) {
            return List.of();
        }
    }

    static String letter(Colour colour) {
        return colour == Colour.BLACK ? "B" : "W";
    }
}
