package gomoku.coach;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.coach.Coach;
import gomoku.api.options.Options;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.support.play.Threats;
import gomoku.support.play.Threats.Threat;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Compares the opponent's threats before a move with those after it. */
@Component
public final class CoachService implements Coach {
    private record Ignored(Threat threat) implements Warning {
        @Override
        public String shape() {
            return threat.name().toString();
        }

        @Override
        public List<Point> stones() {
            return threat.stones();
        }

        @Override
        public String sentence() {
            String owner = threat.colour().title();
            return threat.isFour()
                    ? tr("{0}'s {1} needs only one more stone to win.", owner, threat)
                    : tr("{0}'s {1} can become an open four, and that is too late to block.", owner, threat);
        }
    }

    private final BoardService boards;
    private final Options options;

    @Activate
    public CoachService(@Reference BoardService boards, @Reference Options options) {
        this.boards = boards;
        this.options = options;
    }

    @Override
    public boolean isOn() {
        return options.get(CoachOptions.WARNINGS);
    }

    @Override
    public void setOn(boolean on) {
        options.set(CoachOptions.WARNINGS, on);
    }

    @Override
    public Optional<Warning> warning(String ruleId, Position position, Point move) {
        Ruling<Optional<Threat>> ignored = boards.referee(
                        ruleId, position.board().size())
                .flatMap(referee -> referee.apply(GameState.of(position), Action.place(move))
                        .flatMap(after -> Threats.of(referee, after.position()))
                        .flatMap(after -> Threats.of(referee, position)
                                .map(before -> ignored(position.toMove(), before, after))));
        return ignored.isAccepted() ? ignored.value().map(Ignored::new) : Optional.empty();
    }

    /** Whoever answers one of two threats has not overlooked them, and a four of one's own outranks any three. */
    private static Optional<Threat> ignored(Colour mover, List<Threat> before, List<Threat> after) {
        List<Threat> theirs =
                before.stream().filter(threat -> threat.colour() != mover).toList();
        boolean facesFour = theirs.stream().anyMatch(Threat::isFour);
        boolean hasFour = after.stream().anyMatch(threat -> threat.colour() == mover && threat.isFour());
        List<Threat> urgent =
                theirs.stream().filter(threat -> threat.isFour() == facesFour).toList();
        return (facesFour || !hasFour) && after.containsAll(urgent)
                ? urgent.stream().findFirst()
                : Optional.empty();
    }
}
