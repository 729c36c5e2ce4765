package gomoku.ui.study.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Scene;
import gomoku.study.RuledPosition;
import gomoku.study.book.MoveVerdict;
import gomoku.study.book.RepertoireMove;
import gomoku.study.drill.Drill;
import gomoku.study.drill.DrillSession;
import gomoku.study.drill.DrillWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The drill's present line. After a miss it shows the user's move, and the library's with their labels. */
public record DrillBoard(DrillSession session, BoardService boards) implements BoardModel, OverlayProvider {
    private static final int LONGEST_LABEL = 3;

    @Override
    public Optional<Scene> scene() {
        return drill().map(drill -> {
            RuledPosition shown = shown(drill);
            Referee referee = shown.refereeOrPlain(boards);
            GameState state = GameState.of(shown.position());
            boolean isMine = drill.stage() == Drill.Stage.ASKING || drill.stage() == Drill.Stage.CORRECTING;
            return Scene.builder(shown.ruleId(), state)
                    .decision(referee.decision(state).filter(due -> isMine))
                    .forbidden(referee.forbidden(state))
                    .numberedFrom(0)
                    .build();
        });
    }

    @Override
    public Optional<GameRecord> record() {
        return drill().map(drill -> shown(drill).record());
    }

    @Override
    public String title() {
        return Heading.of(session).forWindow();
    }

    @Override
    public String tip() {
        return tr("Play your library's move. F6 shows it, and Down goes to the next line.");
    }

    @Override
    public String status() {
        return drill().map(DrillWords::of)
                .map(words -> tr("{0}: {1}", words.headline(), words.remark()))
                .orElse("");
    }

    @Override
    public List<Map.Entry<String, String>> keys() {
        return List.of(Map.entry("↓", tr("Next line")));
    }

    @Override
    public void choose(Point point, boolean withShift) {
        session.play(point);
    }

    @Override
    public void navigate(Navigation step) {
        if (step == Navigation.DOWN) {
            session.nextLine();
        }
    }

    @Override
    public boolean isShownIn(String perspectiveId) {
        return perspectiveId.equals(StudyPerspective.DRILL);
    }

    @Override
    public List<Overlay> overlays(Scene scene) {
        List<Overlay> overlays = new ArrayList<>();
        drill().filter(drill -> drill.stage() == Drill.Stage.CORRECTING).ifPresent(drill -> {
            drill.moves().forEach(move -> overlays.add(Overlay.label(move.point(), sign(move), tone(move))));
            drill.guess().ifPresent(wrong -> {
                overlays.add(Overlay.ghost(wrong.point(), drill.scope().mine(), ""));
                overlays.add(Overlay.badge(wrong.point(), "?", Overlay.Tone.BAD));
            });
        });
        return overlays;
    }

    private static String sign(RepertoireMove move) {
        return move.label().isEmpty() || move.label().length() > LONGEST_LABEL ? "✓" : move.label();
    }

    private static Overlay.Tone tone(RepertoireMove move) {
        return move.verdict().compareTo(MoveVerdict.PLAIN) > 0 ? Overlay.Tone.CAUTION : Overlay.Tone.GOOD;
    }

    private Optional<Drill> drill() {
        return session.running().map(DrillSession.Running::drill);
    }

    private static RuledPosition shown(Drill drill) {
        return new RuledPosition(drill.scope().library().record().ruleId(), drill.position());
    }
}
