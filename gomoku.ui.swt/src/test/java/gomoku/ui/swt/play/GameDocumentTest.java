package gomoku.ui.swt.play;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GameDocumentTest extends WithPlay {
    @Test
    void variationsOpenAsAStudyButMovesThatWereTakenBackDoNot() {
        List<GameRecord> studied = new ArrayList<>();
        GameDocument opener = new GameDocument(
                session, starter, engine.autosaves(), (record, file, sequel) -> studied.add(record), () -> {});
        GameRecord analysed = withAlternative(move("a1"));

        opener.open(analysed, Optional.empty(), () -> {});
        opener.open(withAlternative(move("a1").withSpent(Duration.ofSeconds(2))), Optional.empty(), () -> {});

        await("the game", () -> session.snapshot().isPresent());
        assertThat(studied).containsExactly(analysed);
    }

    private static GameRecord withAlternative(Node alternative) {
        return GameRecord.builder(15, "freestyle")
                .root(Node.EMPTY.withChildren(List.of(move("h8"), alternative)))
                .build();
    }

    private static Node move(String point) {
        return Node.of(Action.place(Point.of(point)));
    }
}
