package gomoku.study.proof;

import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.BoardService;
import gomoku.study.trees.RecordMerge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the user has added to a proof's file, which is carried over each time that the proof is written anew. */
final class ProofNotes {
    private static final Pattern REMARK = Pattern.compile("\\[proof[: ][^]]*]");

    private final Optional<GameRecord> notes;
    private final BoardService boards;

    ProofNotes(Optional<GameRecord> saved, BoardService boards) {
        this.boards = boards;
        notes = saved.map(
                file -> file.toBuilder().root(notesIn(file.root())).head(0).build());
    }

    /** A sentence of the proof's own, so written that it can be told from the user's in any language and format. */
    static String remark(String sentence) {
        return "[proof: " + sentence + "]";
    }

    GameRecord addTo(GameRecord proof) {
        RecordMerge merge = new RecordMerge(proof, boards);
        notes.ifPresent(merge::add);
        return merge.result();
    }

    /** The node without the proof's remarks, and with only the lines that lead to something of the user's. */
    private static Node notesIn(Node node) {
        List<Node> kept = new ArrayList<>();
        for (int i = 0; i < node.children().size(); i++) {
            Node child = node.children().get(i);
            // Every variation of the proof's has a remark on its main line.
            boolean isAdded = i > 0
                    && child.mainLine().stream()
                            .noneMatch(step -> REMARK.matcher(step.comment()).find());
            Node noted = isAdded ? child : notesIn(child);
            if (isAdded || saysAnything(noted)) {
                kept.add(noted);
            }
        }
        return node.withComment(REMARK.matcher(node.comment()).replaceAll("").strip())
                .withChildren(kept);
    }

    private static boolean saysAnything(Node node) {
        return !node.comment().isEmpty()
                || !node.marks().isEmpty()
                || !node.properties().isEmpty()
                || !node.children().isEmpty();
    }
}
