package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.format.MoveList;
import gomoku.api.record.Node;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayedLineTest extends EngineFixture {
    @Test
    void aLineIsFollowedAsFarAsItGoesAndTheRefusedStepIsNamed() {
        Referee referee = engine.boards().referee("freestyle", 15).value();

        ReplayedLine line = ReplayedLine.ofActions(
                referee.start(), MoveList.parse("h8 i9 h8 j10").value(), referee);

        assertThat(line.states()).map(GameState::toString).containsExactly("[]", "[h8]", "[h8, i9]");
        assertThat(line.end().refusal())
                .isEqualTo("Move 3 (h8): " + line.cause().orElseThrow())
                .contains("occupied");
    }

    @Test
    void aPassThatTheRulesLackIsForgivenInARecordButNotInPlay() {
        Referee referee = engine.boards().referee("freestyle", 15).value();
        List<Action> actions = MoveList.parse("h8 pass i9").value();
        List<Node> nodes = actions.stream().map(Node::of).toList();

        assertThat(ReplayedLine.ofNodes(referee.start(), nodes, referee)
                        .end()
                        .value()
                        .actions())
                .isEqualTo(actions);
        assertThat(ReplayedLine.ofActions(referee.start(), actions, referee)
                        .end()
                        .refusal())
                .startsWith("Move 2 (pass)");
    }
}
