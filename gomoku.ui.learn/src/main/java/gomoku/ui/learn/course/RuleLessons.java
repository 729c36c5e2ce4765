package gomoku.ui.learn.course;

import static gomoku.api.board.Colour.BLACK;
import static gomoku.api.board.Colour.WHITE;
import static gomoku.ui.learn.course.LessonExercise.position;

import gomoku.api.study.Solver.Means;
import gomoku.api.text.Text;
import gomoku.ui.learn.goals.ChooseColour;
import gomoku.ui.learn.goals.FindFoul;
import gomoku.ui.learn.goals.ForceWin;
import gomoku.ui.learn.goals.StopWin;
import java.util.List;

/** How rules make up for the first move. */
final class RuleLessons {
    private static final int SIZE = 11;

    private RuleLessons() {}

    static List<Lesson> all() {
        return List.of(fouls(), swap());
    }

    private static Lesson fouls() {
        return new Lesson(
                "fouls",
                "renju",
                Text.of("Renju's fouls"),
                Text.of(
                        "Moving first is a big help. So in renju, Black loses by making two open threes, two fours, or six in a row. White may make anything."),
                List.of(),
                List.of(
                        new LessonExercise(
                                position(SIZE, BLACK, "e5 f5 g6 g7", "f6 h7 e8 h4"),
                                new FindFoul(),
                                Text.of("Click the point where Black would make a forbidden double three."),
                                Text.of("Two open threes with one stone: a foul for Black.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "b4 c4 d4 e5 e6 e7", "a4 e8 d5 f6 g3 c2"),
                                new FindFoul(),
                                Text.of("Now find the forbidden double four."),
                                Text.of("Two fours are a foul, but a four with one three is allowed.")),
                        new LessonExercise(
                                position(SIZE, BLACK, "d8 e8 f8 h8 i8", "e7 f9 h9 i6 j11"),
                                new FindFoul(),
                                Text.of("Where would Black make a row that is too long?"),
                                Text.of("Six or more is an overline. Black needs exactly five.")),
                        new LessonExercise(
                                position(SIZE, WHITE, "d6 e6 f7 f8 j2 b10", "g5 h4 i3 g8 d4"),
                                new ForceWin(Means.FOURS),
                                Text.of(
                                        "Now you are White. Black may not play on f6. Make a four that can only be blocked there!"),
                                Text.of("Black had to foul or let you make five. That is White's secret weapon."))));
    }

    private static Lesson swap() {
        return new Lesson(
                "swap",
                "freestyle",
                Text.of("Why openings swap"),
                Text.of(
                        "Black starts, and would always win by playing perfectly. So tournaments share as you would a cake: one player sets out the first stones, and the other chooses a colour."),
                List.of(),
                List.of(
                        new LessonExercise(
                                position(SIZE, WHITE, "d6 e6 f6 f5 f7", "c9 i9 i3 c3"),
                                new ChooseColour(),
                                Text.of(
                                        "A friend has set out these stones, and White moves next. Which colour do you take?"),
                                Text.of(
                                        "Black has two open threes. Whoever cuts the cake unfairly gets the small piece!")),
                        new LessonExercise(
                                position(SIZE, WHITE, "b4 g9 h9 i9 d8 i3", "c4 d4 e4 f6 f7"),
                                new ChooseColour(),
                                Text.of("White moves next again. Look carefully before you choose!"),
                                Text.of("Black's open three looks strong, but White's four-three comes first.")),
                        new LessonExercise(
                                position(SIZE, WHITE, "d4 e5 f6 h7 i7", "c3 e4 g6 e8"),
                                new StopWin(),
                                Text.of(
                                        "Now you cut the cake. Black has a four-three coming, so your friend would take Black. Add a white stone that spoils it."),
                                Text.of(
                                        "Whoever sets out the stones wants them even. To try it, go to Play and choose Swap in the Opening menu."))));
    }
}
