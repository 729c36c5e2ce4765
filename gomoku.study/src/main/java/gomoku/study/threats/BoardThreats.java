package gomoku.study.threats;

import gomoku.api.Ruling;
import gomoku.api.rules.BoardService;
import gomoku.study.RuledPosition;
import gomoku.support.play.Threats;
import java.util.List;
import java.util.Optional;

/** The fours and open threes of a board, while the user wants to see them. */
public final class BoardThreats {
    private final BoardService boards;
    private final Runnable onChange;
    private Optional<RuledPosition> position = Optional.empty();
    private Optional<Ruling<List<Threats.Threat>>> found = Optional.empty();
    private boolean on;

    public BoardThreats(BoardService boards, Runnable onChange) {
        this.boards = boards;
        this.onChange = onChange;
    }

    /** Takes in the position whose threats may be shown now. */
    public void follow(Optional<RuledPosition> shown) {
        if (!shown.equals(position)) {
            position = shown;
            found = Optional.empty();
        }
    }

    public boolean isOn() {
        return on && position.isPresent();
    }

    public void toggle() {
        on = !on;
        onChange.run();
    }

    /** Empty while they are not shown, and once the game is over. */
    public Optional<Ruling<List<Threats.Threat>>> threats() {
        if (on && found.isEmpty()) {
            found = position.filter(now -> now.position().outcome().isEmpty())
                    .map(now -> now.referee(boards).flatMap(referee -> Threats.of(referee, now.position())));
        }
        return found.filter(any -> on);
    }
}
