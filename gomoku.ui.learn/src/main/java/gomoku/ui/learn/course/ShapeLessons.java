package gomoku.ui.learn.course;

import static gomoku.api.board.Colour.BLACK;
import static gomoku.ui.learn.course.LessonExercise.position;
import static gomoku.ui.learn.goals.RowShape.CLOSED_THREE;
import static gomoku.ui.learn.goals.RowShape.CLOSED_TWO;
import static gomoku.ui.learn.goals.RowShape.FIVE;
import static gomoku.ui.learn.goals.RowShape.FOUR;
import static gomoku.ui.learn.goals.RowShape.OPEN_FOUR;
import static gomoku.ui.learn.goals.RowShape.OPEN_THREE;
import static gomoku.ui.learn.goals.RowShape.OPEN_TWO;

import gomoku.api.study.Solver.Means;
import gomoku.api.text.Text;
import gomoku.ui.learn.course.Lesson.Illustration;
import gomoku.ui.learn.goals.ForceWin;
import gomoku.ui.learn.goals.MakeShapes;
import gomoku.ui.learn.goals.StopWin;
import java.util.List;

/** The seven shapes, from five downwards, on a small board with large stones. */
final class ShapeLessons {
    private static final int SIZE = 9;

    private ShapeLessons() {}

    static List<Lesson> all() {
        return List.of(five(), four(), openFour(), openThree(), closedThree(), twos());
    }

    private static Lesson five() {
        return new Lesson(
                "five",
                "freestyle",
                Text.of("Five in a row"),
                Text.of(
                        "Players take turns to put a stone where two lines cross. The first with five in a row wins: across, down or slanting."),
                List.of(new Illustration(FIVE, "XXXXX")),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "c5 d5 e5 f5", "c3 d6 e4 f7"),
                                MakeShapes.of(FIVE),
                                Text.of("You are Black. Click where one more stone makes five."),
                                Text.of("Five in a row. You have won your first game!")),
                        new LessonExercise(
                                position(SIZE, BLACK, "c3 d4 e5 f6", "b2 d5 e3 f5"),
                                MakeShapes.of(FIVE),
                                Text.of("This row slants. Finish it!"),
                                Text.of("Slanting rows are the easiest to miss. Always look for them.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "e2 e3 e5 e6 c4 g5", "d3 f4 d5 f6 c7 g2"),
                                MakeShapes.of(FIVE),
                                Text.of("The winning point can be in the middle. Find it!"),
                                Text.of("Filling a gap wins too."))));
    }

    private static Lesson four() {
        return new Lesson(
                "four",
                "freestyle",
                Text.of("The four"),
                Text.of("A four needs just one more stone to make five. The other player must block it at once."),
                List.of(new Illustration(FOUR, "OXXXX."), new Illustration(FOUR, ".XX.XX")),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "c5 d5 e5", "b5 d4 e7"),
                                MakeShapes.of(FOUR),
                                Text.of("Make a four."),
                                Text.of("Now White has no choice but to block.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "b8 d5 e6 c3", "c7 d6 e5 f4"),
                                new StopWin(),
                                Text.of("White has a four. Block it!"),
                                Text.of("Saved! Before every move, look for the other side's fours.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "d5 f6 e7 h3", "c4 d4 f4 g4"),
                                new StopWin(),
                                Text.of("White has a four with a gap. Block it!"),
                                Text.of("A four with a gap is just as dangerous.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "c6 d6 e6 f6 b3", "b6 c3 d3 e3 f3"),
                                MakeShapes.of(FIVE),
                                Text.of("You both have a four, and it is your turn. What is best?"),
                                Text.of("If you can make five, there is no need to block."))));
    }

    private static Lesson openFour() {
        return new Lesson(
                "open-four",
                "freestyle",
                Text.of("The open four"),
                Text.of("An open four has room at both ends. One stone cannot block both, so it wins."),
                List.of(new Illustration(OPEN_FOUR, ".XXXX.")),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "d5 e5 f5", "d6 e3 g7"),
                                MakeShapes.of(OPEN_FOUR),
                                Text.of("Make an open four."),
                                Text.of("Whichever end White blocks, you make five at the other.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "c3 d4 f6", "c5 e3 f4"),
                                new ForceWin(Means.FOURS),
                                Text.of("Make an open four, and then win the game."),
                                Text.of("White could not stop you.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "c7 d7 e7 g3 g4 g5", "b7 d5 e4 c2 f2 h6"),
                                MakeShapes.of(OPEN_FOUR),
                                Text.of("Only one of your two rows can become an open four. Make it!"),
                                Text.of("The other row was already blocked at one end."))));
    }

    private static Lesson openThree() {
        return new Lesson(
                "open-three",
                "freestyle",
                Text.of("The open three"),
                Text.of(
                        "An open three can become an open four with one more stone. Block it now, or it will be too late."),
                List.of(new Illustration(OPEN_THREE, "..XXX."), new Illustration(OPEN_THREE, ".XX.X.")),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "d5 e5", "d6 f3"),
                                MakeShapes.of(OPEN_THREE),
                                Text.of("Make an open three."),
                                Text.of("Now you threaten an open four.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "d5 e7 g4", "d4 e5 f6"),
                                new StopWin(),
                                Text.of("White has an open three. Stop it!"),
                                Text.of("Block right next to the row. Further away is too far.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "d4 e7 f3", "c5 d5 f5"),
                                new StopWin(),
                                Text.of("This open three has a gap. Stop it!"),
                                Text.of("Three points stop this one: the gap and both ends."))));
    }

    private static Lesson closedThree() {
        return new Lesson(
                "closed-three",
                "freestyle",
                Text.of("The closed three"),
                Text.of("A closed three can become a four, but not an open one. You need not block it at once."),
                List.of(new Illustration(CLOSED_THREE, "OXXX.."), new Illustration(CLOSED_THREE, "OX.XX.")),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "d5 e5", "c5 e7"),
                                MakeShapes.of(CLOSED_THREE),
                                Text.of("Make a closed three."),
                                Text.of("Keep it for later: it gives you a four whenever you need one.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "b7 c5 e5 g6 h2 f9", "c7 d7 e7 d3 e3 f3"),
                                new StopWin(),
                                Text.of("White has two threes. Stop the dangerous one!"),
                                Text.of("That was the open three. The closed one can wait.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "c3 d4 f6", "b2 d5 f4"),
                                MakeShapes.of(FOUR),
                                Text.of("Wake up your closed three: make it a four."),
                                Text.of("A closed three is one step from a four."))));
    }

    private static Lesson twos() {
        return new Lesson(
                "twos",
                "freestyle",
                Text.of("Open and closed twos"),
                Text.of(
                        "Every win grows from a two. An open two can become an open three. A closed two can only become a closed three."),
                List.of(new Illustration(OPEN_TWO, "..XX.."), new Illustration(CLOSED_TWO, "OXX...")),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "e5", "d5"),
                                MakeShapes.of(OPEN_TWO),
                                Text.of("Make an open two."),
                                Text.of("It has room to grow at both ends.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "c7 d7 f2 f3", "b7 d4 h5 g8"),
                                MakeShapes.of(OPEN_THREE),
                                Text.of(
                                        "One of your twos is open and one is closed. Grow the open one into an open three."),
                                Text.of("The closed two could only have become a closed three.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "d4 f4", "e4 e7"),
                                MakeShapes.of(OPEN_TWO, OPEN_TWO),
                                Text.of("Make two open twos with one stone."),
                                Text.of("At the start of a game, collect open twos. Now you know all seven shapes!"))));
    }
}
