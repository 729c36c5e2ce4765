package gomoku.study.review;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.format.MoveList;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.study.Review;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a review is kept in a record's nodes. It notes what it adds, so that it can take just that away again. */
final class Annotations {
    /** The format's version, the side to move, its win rate in percent, what is proved, and the best line. */
    private static final String ASSESSMENT = "GKW";

    /** The sentences that were added to the comment. */
    private static final String SENTENCES = "GKM";

    /** On each node of a line that the review added. */
    private static final String ADDED = "GKB";

    /** SGF's own sign for a bad move, which other programs show too. */
    private static final String BAD_MOVE = "BM";

    private static final String VERSION = "1";
    private static final Pattern STORED = Pattern.compile(
            VERSION + " (black|white) (100|[0-9]{1,2}(?:\\.[0-9]+)?) (nothing|fours|threats|foul|win|loss) ?(.*)");

    /** In place of an assessment that a stopped review still owes, with its milliseconds for a move. */
    private static final Pattern PENDING = Pattern.compile(VERSION + " pending ([0-9]{1,15})");

    private Annotations() {}

    static Optional<Assessment> assessmentOn(Node node) {
        Matcher stored = STORED.matcher(stored(node));
        if (!stored.matches()) {
            return Optional.empty();
        }
        return Optional.of(new Assessment(
                Colour.valueOf(stored.group(1).toUpperCase(Locale.ROOT)),
                Double.parseDouble(stored.group(2)) / 100,
                Assessment.Proof.valueOf(stored.group(3).toUpperCase(Locale.ROOT)),
                MoveList.beginningOf(stored.group(4)).actions().stream()
                        .flatMap(action -> action.point().stream())
                        .toList()));
    }

    static Optional<Duration> pendingOn(Node node) {
        return Optional.of(PENDING.matcher(stored(node)))
                .filter(Matcher::matches)
                .map(stored -> Duration.ofMillis(Long.parseLong(stored.group(1))));
    }

    private static String stored(Node node) {
        return String.join(" ", node.properties().getOrDefault(ASSESSMENT, List.of()));
    }

    static Node pending(Node node, Duration time) {
        return with(node, ASSESSMENT, List.of(VERSION + " pending " + time.toMillis()));
    }

    static Node annotated(Node node, Assessment assessment, List<Review.Remark> remarks) {
        String stored = String.join(
                " ",
                VERSION,
                assessment.toMove().id(),
                BigDecimal.valueOf(100 * assessment.winRate())
                        .setScale(2, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString(),
                assessment.proof().name().toLowerCase(Locale.ROOT),
                assessment.best().stream().map(Point::toString).collect(Collectors.joining(" ")));
        Node assessed = with(node, ASSESSMENT, List.of(stored.strip()));
        if (remarks.isEmpty()) {
            return assessed;
        }
        String sentences = remarks.stream().map(Review.Remark::sentence).collect(Collectors.joining(" "));
        if (node.properties().containsKey(BAD_MOVE)) {
            return commented(assessed, sentences, false);
        }
        boolean grave = remarks.stream().anyMatch(remark -> remark.kind() != Review.Kind.MISTAKE);
        return commented(with(assessed, BAD_MOVE, List.of(grave ? "2" : "1")), sentences, true);
    }

    /** {@code signed} says that the sign of a bad move is ours, and not one that the file came with. */
    static Node commented(Node node, String sentences, boolean signed) {
        String comment = node.comment().isBlank() ? sentences : sentences + "\n\n" + node.comment();
        return with(node, SENTENCES, signed ? List.of(sentences, BAD_MOVE) : List.of(sentences))
                .withComment(comment);
    }

    private static Node with(Node node, String name, List<String> values) {
        Map<String, List<String>> properties = new LinkedHashMap<>(node.properties());
        properties.put(name, values);
        return node.withProperties(properties);
    }

    /** Adds the better line beside the move, unless the tree has that move already. */
    static Node withBetterLine(Node parent, Review.Remark remark) {
        Optional<Action> first = Optional.of(Action.place(remark.better().get(0)));
        if (parent.children().stream().anyMatch(child -> child.action().equals(first))) {
            return parent;
        }
        List<Node> line = new ArrayList<>();
        Colour colour = remark.played().colour();
        for (Point point : remark.better()) {
            line.add(Node.of(Action.place(point), colour).withProperties(Map.of(ADDED, List.of(VERSION))));
            colour = colour.other();
        }
        return parent.withChildren(Stream.concat(parent.children().stream(), Stream.of(Node.chain(line)))
                .toList());
    }

    static Node replaceChild(Node parent, Node old, Node replacement) {
        return parent.withChildren(parent.children().stream()
                .map(child -> child.equals(old) ? replacement : child)
                .toList());
    }

    /** The tree without the review that it holds, if it holds one. */
    static Node withoutReview(Node root) {
        List<Node> path = new ArrayList<>();
        for (Optional<Node> at = Optional.of(root); at.isPresent(); ) {
            path.add(at.get());
            at = at.get().children().stream()
                    .filter(child -> child.properties().containsKey(ASSESSMENT))
                    .findFirst();
        }
        Node below = plain(path.get(path.size() - 1));
        for (int step = path.size() - 2; step >= 0; step--) {
            below = plain(replaceChild(path.get(step), path.get(step + 1), below));
        }
        return below;
    }

    private static Node plain(Node node) {
        Map<String, List<String>> properties = new LinkedHashMap<>(node.properties());
        properties.remove(ASSESSMENT);
        List<String> added = Objects.requireNonNullElse(properties.remove(SENTENCES), List.of());
        if (added.contains(BAD_MOVE)) {
            properties.remove(BAD_MOVE);
        }
        String comment = added.isEmpty()
                ? node.comment()
                : node.comment().replace(added.get(0), "").strip();
        List<Node> children = node.children();
        // A line that the user has promoted, or added to, is the user's now.
        List<Node> kept = IntStream.range(0, children.size())
                .filter(index -> index == 0 || !isUntouchedAddition(children.get(index)))
                .mapToObj(children::get)
                .toList();
        return node.withProperties(properties).withComment(comment).withChildren(kept);
    }

    private static boolean isUntouchedAddition(Node first) {
        return first.properties().containsKey(ADDED)
                && first.mainLine().stream()
                        .allMatch(node -> node.properties().keySet().equals(Set.of(ADDED))
                                && node.children().size() <= 1
                                && node.comment().isEmpty()
                                && node.marks().isEmpty());
    }
}
