package gomoku.ui.learn;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The present exercise on the board: a click is an answer. */
record LessonBoard(CourseSession session, Messages messages) implements BoardModel, OverlayProvider {
    @Override
    public Optional<Scene> scene() {
        Attempt attempt = session.attempt();
        return Optional.of(Scene.builder(session.lesson().ruleId(), GameState.of(attempt.position()))
                .decision(decision().filter(due -> attempt.takesAnswers()))
                .build());
    }

    /** There is none where the answer is a colour. */
    private Optional<Decision> decision() {
        Ruling<Referee> referee = session.referee();
        return referee.isRefused() || session.attempt().exercise().goal().asksForColour()
                ? Optional.empty()
                : referee.value().decision(GameState.of(session.attempt().position()));
    }

    @Override
    public boolean isShownIn(String perspective) {
        return perspective.equals(LearnPerspective.ID);
    }

    @Override
    public List<Overlay> overlays(Scene scene) {
        Attempt attempt = session.attempt();
        List<Overlay> overlays = new ArrayList<>(attempt.overlays());
        if (attempt.stage() == Attempt.Stage.SOLVED) {
            attempt.position().moves().stream()
                    .filter(move -> move.colour() == attempt.exercise().start().toMove())
                    .reduce((earlier, later) -> later)
                    .flatMap(Move::point)
                    .ifPresent(stone -> overlays.add(Overlay.badge(stone, "★", Overlay.Tone.CAUTION)));
        } else {
            othersFouls().forEach(point -> overlays.add(0, Overlay.label(point, "✕", Overlay.Tone.BAD)));
        }
        return overlays;
    }

    /** The learner's own are never marked, since finding them is an exercise. */
    private List<Point> othersFouls() {
        Ruling<Referee> referee = session.referee();
        Position others = session.attempt()
                .position()
                .withToMove(session.attempt().exercise().start().toMove().other());
        return referee.isRefused()
                ? List.of()
                : List.copyOf(referee.value().forbidden(GameState.of(others)).keySet());
    }

    @Override
    public String title() {
        return session.lesson().title().toString();
    }

    @Override
    public String tip() {
        return tr("A wrong try costs nothing. Left and Right go to other exercises.");
    }

    @Override
    public String status() {
        Attempt attempt = session.attempt();
        return attempt.remark().isEmpty() ? attempt.exercise().task().toString() : attempt.remark();
    }

    @Override
    public List<Map.Entry<String, String>> keys() {
        return List.of(
                Map.entry("←, →", tr("Go to another exercise")),
                Map.entry("↑, ↓", tr("Go to another lesson")),
                Map.entry("Esc", tr("Start the exercise again")));
    }

    @Override
    public void choose(Point point, boolean withShift) {
        play(Action.place(point), withShift);
    }

    @Override
    public void play(Action action, boolean withShift) {
        if (session.attempt().stage() == Attempt.Stage.SOLVED) {
            messages.inform(tr("This one is solved. Choose Next, or press Right."));
        } else if (session.attempt().takesAnswers()) {
            Ruling<Action> answer = checked(action);
            if (answer.isAccepted()) {
                session.attempt().answer(answer.value());
            } else {
                messages.refuse(answer.refusal());
            }
        }
    }

    private Ruling<Action> checked(Action action) {
        if (session.attempt().exercise().goal().asksForColour()) {
            return action.equals(Action.STAY) || action.equals(Action.SWAP)
                    ? Ruling.accepted(action)
                    : Ruling.refused(tr("Choose a colour with one of the two buttons."));
        }
        return session.referee()
                .flatMap(referee -> action.point()
                        .flatMap(point -> decision()
                                .map(due -> due.actionAt(
                                        session.attempt().position().board(), point)))
                        .orElseGet(() -> Ruling.refused(tr("Choose a point on the board."))));
    }

    @Override
    public void navigate(Navigation step) {
        switch (step) {
            case BACK -> session.previous();
            case FORWARD -> session.next();
            case UP -> session.goToLesson(session.lessonIndex() - 1);
            case DOWN -> session.goToLesson(session.lessonIndex() + 1);
            case ESCAPE -> session.again();
            default -> {}
        }
    }
}
