package gomoku.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.rules.Action;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads a journal without a disk or a game, which is quick enough to do at every byte. */
public final class JournalBytes {
    private JournalBytes() {}

    /** The actions up to the head, of a journal in any state. */
    public static String actionsIn(byte[] journal) throws IOException {
        try {
            return JournalFormat.read(new ByteArrayInputStream(journal)).stream()
                    .flatMap(read -> read.data().record().line().stream())
                    .flatMap(node -> node.action().stream())
                    .map(Action::toString)
                    .collect(Collectors.joining(" "));
        } catch (UnreadableException e) {
            return e.toString();
        }
    }

    /** The moves up to the head. It checks that no damage is reported, and that a list would count as many. */
    public static String movesIn(byte[] journal) {
        try {
            Optional<JournalFormat.Contents> contents = JournalFormat.read(new ByteArrayInputStream(journal));
            List<String> moves = contents.stream()
                    .flatMap(read -> read.data().record().line().stream())
                    .flatMap(node -> node.action().stream())
                    .map(Action::toString)
                    .toList();
            assertThat(contents.flatMap(JournalFormat.Contents::damage)).isEmpty();
            assertThat(JournalFormat.glance(new ByteArrayInputStream(journal)).map(JournalFormat.Glance::moves))
                    .isEqualTo(contents.map(read -> moves.size()));
            return String.join(" ", moves);
        } catch (IOException | UnreadableException e) {
            throw new AssertionError(e);
        }
    }
}
