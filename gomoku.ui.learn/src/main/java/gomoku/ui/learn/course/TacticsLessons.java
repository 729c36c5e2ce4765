package gomoku.ui.learn.course;

import static gomoku.api.board.Colour.BLACK;
import static gomoku.ui.learn.course.LessonExercise.position;
import static gomoku.ui.learn.goals.RowShape.FOUR;
import static gomoku.ui.learn.goals.RowShape.OPEN_THREE;

import gomoku.api.study.Solver.Means;
import gomoku.api.text.Text;
import gomoku.ui.learn.course.Lesson.Illustration;
import gomoku.ui.learn.goals.ForceWin;
import gomoku.ui.learn.goals.MakeShapes;
import gomoku.ui.learn.goals.StopWin;
import java.util.List;

/** Two threats at once, and how to stop them. */
final class TacticsLessons {
    private static final int SIZE = 11;

    private TacticsLessons() {}

    static List<Lesson> all() {
        return List.of(doubleThree(), fourThree(), winningByFours(), defending());
    }

    private static Lesson doubleThree() {
        return new Lesson(
                "double-three",
                "freestyle",
                Text.of("Two threes at once"),
                Text.of(
                        "One threat can be blocked. So make two with one stone! Look for the point where two of your open twos cross."),
                List.of(),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "c8 d8 e6 e5", "b10 d7 g10 g5"),
                                MakeShapes.of(OPEN_THREE, OPEN_THREE),
                                Text.of("Make two open threes with one stone."),
                                Text.of(
                                        "White can block only one of them. Renju and omok forbid this move, because it is so strong.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "d4 e5 g6 h6", "e4 g5 d8 h9"),
                                new ForceWin(Means.THREATS),
                                Text.of("Make two open threes, and play on until you have five."),
                                Text.of("One three was blocked, and the other one won."))));
    }

    private static Lesson fourThree() {
        return new Lesson(
                "four-three",
                "freestyle",
                Text.of("The four-three"),
                Text.of(
                        "One stone makes a four and an open three. While the four is blocked, the three becomes an open four."),
                List.of(new Illustration(FOUR, "OXXXX."), new Illustration(OPEN_THREE, "..XXX.")),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "e7 f7 g7 h5 h4", "d7 g6 f9 j9 j4"),
                                MakeShapes.of(FOUR, OPEN_THREE),
                                Text.of("Make a four and an open three with one stone."),
                                Text.of("This is how most games are won.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "d4 e5 f6 h7 i7", "c3 e4 g6 e8 i9"),
                                new ForceWin(Means.FOURS),
                                Text.of("Find the four-three, and play on until you have five."),
                                Text.of("A four, an open four, five: White never had a free move.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "e3 e4 e6 g5 h4 c9", "e2 f4 f5 d5 h8 g9"),
                                new ForceWin(Means.FOURS),
                                Text.of("This four-three is hidden by gaps. Find it and win!"),
                                Text.of("Rows with gaps are the best surprises."))));
    }

    private static Lesson winningByFours() {
        return new Lesson(
                "fours",
                "freestyle",
                Text.of("Winning by fours"),
                Text.of(
                        "A four must be blocked, so you move again. Play four after four, until one of them brings a second threat. Players call this VCF."),
                List.of(),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "c4 d4 e4 f6 g8 h9 i10", "b4 j11 d6 h6 e8 g10 i7"),
                                new ForceWin(Means.FOURS),
                                Text.of("Win with nothing but fours. The first prepares a four-three."),
                                Text.of("Each four left a stone for the next.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "d3 d4 d5 e6 f6 g7 g8 g9", "d2 c6 g10 f7 e5 h4 i7 b9"),
                                new ForceWin(Means.FOURS),
                                Text.of("Win by fours. This time, finish with two fours at once."),
                                Text.of("Two fours cannot both be blocked.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "c3 d3 e3 g4 h5 i7 i8 g9 h9", "b3 e2 i5 c7 d7 e7 g6 d10 j2"),
                                new ForceWin(Means.FOURS),
                                Text.of("White has an open three, but fours are faster. Don't block: win!"),
                                Text.of("White never had time for that three."))));
    }

    private static Lesson defending() {
        return new Lesson(
                "defending",
                "freestyle",
                Text.of("Defending"),
                Text.of(
                        "Before each move, ask: what would they do if it were their turn? Stop fours first, then open threes, then points where their rows cross."),
                List.of(),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "b2 d8 e8 f8", "c3 d4 e5 f6"),
                                new StopWin(),
                                Text.of("You have an open three. But look at White first!"),
                                Text.of("A four is faster than any three.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "b6 e5 d8 h8 h3", "c6 d6 e6 f4 f3"),
                                new StopWin(),
                                Text.of("White is planning a four-three. Spoil it!"),
                                Text.of("You saw it coming one move early.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "g7 g8 e4 d9 j4", "e6 f6 g6 h8 h9"),
                                new StopWin(),
                                Text.of("This open three has two ends, and only one block is safe. Which?"),
                                Text.of("Block on the side where the other player has more stones."))));
    }
}
