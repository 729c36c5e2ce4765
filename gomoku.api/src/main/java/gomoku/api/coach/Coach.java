package gomoku.api.coach;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** The service that warns a player before an oversight. It is optional, and answers at once. */
@ProviderType
public interface Coach {
    /** A threat that a move leaves standing. */
    @ProviderType
    interface Warning {
        /** What players call it, such as "open three". */
        String shape();

        /** The stones that make it, from end to end. */
        List<Point> stones();

        /** Whose it is, where it lies, and what will follow. */
        String sentence();
    }

    /** Whether the user has asked for warnings. */
    boolean isOn();

    /** Turns the warnings on or off, and remembers that. */
    void setOn(boolean on);

    /** The four or open three that the side to move would ignore by playing there, whether or not the coach is on. */
    Optional<Warning> warning(String ruleId, Position position, Point move);
}
