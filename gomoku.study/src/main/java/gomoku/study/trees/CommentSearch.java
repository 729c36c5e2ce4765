package gomoku.study.trees;

import gomoku.api.record.Node;
import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the comments that hold a text, in either case. */
public final class CommentSearch {
    public static final int MOST_HITS = 500;

    private static final int CHARACTERS_BEFORE = 12;
    private static final int CHARACTERS_AFTER = 120;

    /** A comment that was found, with the number and point of its move, such as "12. h8"; that is empty at the start. */
    public record Hit(List<Integer> route, String move, String excerpt) {}

    private CommentSearch() {}

    /** The first {@link #MOST_HITS}, in the tree's order. Empty text finds every comment. */
    public static List<Hit> find(Node root, String text, BooleanSupplier cancelled) {
        Matcher words = Pattern.compile(text.strip(), Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .matcher("");
        List<Hit> hits = new ArrayList<>();
        TreeWalk walk = new TreeWalk(root, List.of());
        do {
            String comment = walk.node().comment();
            if (!comment.isBlank() && words.reset(comment).find()) {
                hits.add(new Hit(walk.route(), lastMove(walk.path()), excerpt(comment, words.start())));
            }
        } while (hits.size() < MOST_HITS && !cancelled.getAsBoolean() && walk.next());
        return hits;
    }

    private static String lastMove(List<Node> path) {
        List<Node> moves = path.stream().filter(Nodes::isMove).toList();
        return moves.isEmpty()
                ? ""
                : moves.size() + ". "
                        + Nodes.stone(moves.get(moves.size() - 1))
                                .map(Object::toString)
                                .orElse("–");
    }

    private static String excerpt(String comment, int at) {
        int before = comment.codePointCount(0, at);
        int skipped = before > 2 * CHARACTERS_BEFORE ? before - CHARACTERS_BEFORE : 0;
        int[] kept = comment.codePoints()
                .skip(skipped)
                .limit(CHARACTERS_BEFORE + CHARACTERS_AFTER)
                .toArray();
        return (skipped > 0 ? "…" : "") + Printable.words(new String(kept, 0, kept.length));
    }
}
