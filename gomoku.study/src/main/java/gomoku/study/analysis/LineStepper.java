package gomoku.study.analysis;

import gomoku.api.board.Point;
import gomoku.api.ui.Navigation;
import java.util.List;

/** An analysed line that the user is stepping through. It stays as it was taken, while the search goes on. */
public final class LineStepper {
    private final Runnable onChange;
    private List<Point> line = List.of();
    private int steps;

    LineStepper(Runnable onChange) {
        this.onChange = onChange;
    }

    public boolean isActive() {
        return !line.isEmpty();
    }

    public List<Point> line() {
        return line;
    }

    /** The moves as far as the user has stepped. */
    public List<Point> shown() {
        return line.subList(0, steps);
    }

    public void begin(List<Point> taken) {
        line = taken;
        steps = Math.min(1, line.size());
        onChange.run();
    }

    /** Takes the board's keys while there is a line, and tells whether it has. Stepping back past its start ends it. */
    public boolean navigate(Navigation step) {
        if (!isActive()) {
            return false;
        }
        steps = switch (step) {
            case FORWARD -> Math.min(line.size(), steps + 1);
            case BACK -> steps - 1;
            case START -> 1;
            case END -> line.size();
            case ESCAPE -> 0;
            default -> steps;
        };
        if (steps == 0) {
            forget();
        }
        onChange.run();
        return true;
    }

    void forget() {
        line = List.of();
        steps = 0;
    }
}
