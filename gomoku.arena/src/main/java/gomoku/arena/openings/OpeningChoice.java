package gomoku.arena.openings;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.rules.Referee;
import gomoku.arena.plan.OpeningSuite;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Turns a user's choice of openings, the same in the terminal and in the window, into the openings. */
public final class OpeningChoice {
    public static final String BALANCED = "balanced";
    public static final String NONE = "none";

    private OpeningChoice() {}

    public static boolean isFile(String choice) {
        return !choice.equals(NONE) && !choice.equals(BALANCED);
    }

    /** {@code games} is the number for each pairing. */
    public static Ruling<OpeningSuite> resolve(String choice, Referee referee, int games, Consumer<String> warnings) {
        if (!isFile(choice)) {
            return Ruling.accepted(choice.equals(NONE) ? OpeningSuite.NONE : OpeningSuite.BALANCED);
        }
        try {
            return OpeningFile.read(Path.of(choice), referee).map(contents -> {
                contents.warningsFor(games).forEach(warnings);
                return OpeningSuite.of(contents.openings());
            });
        } catch (InvalidPathException e) {
            return Ruling.refused(tr("\"{0}\" is not the path of a file: {1}.", choice, e.getReason()));
        }
    }
}
