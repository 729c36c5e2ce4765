package gomoku.ui.swt.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.study.Situation;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;

/** Asks against whom, and with which colour, to play on from the study board's position. */
public final class PlayOnDialog {
    private PlayOnDialog() {}

    public static void show(StudyBench bench) {
        Study study = bench.study();
        Situation situation = study.situation();
        List<Catalog.Entry> ais = bench.desk().catalog().opponents(situation.ruleId(), situation.size()).stream()
                .filter(ai -> ai.problem().isEmpty())
                .toList();
        GameSettings usual = bench.desk().starter().next();
        Form form = new Form(bench.shell(Shell.class), tr("Play on from here"));
        Picker<String> opponent = form.picker(tr("&Opponent"), () -> {});
        opponent.offer(
                Stream.concat(ais.stream().map(Catalog.Entry::id), Stream.of(GameSettings.HUMAN))
                        .toList(),
                id -> id.equals(GameSettings.HUMAN) ? Conditions.human() : Conditions.name(ais, id),
                usual.player(usual.isHuman(Seat.FIRST) ? Seat.SECOND : Seat.FIRST));
        Picker<Colour> colour = form.picker(tr("&You play"), () -> {});
        Colour toMove = situation.position().toMove();
        colour.offer(
                List.of(Colour.values()),
                side -> side == toMove ? tr("{0} (to move)", side.title()) : side.title(),
                toMove);
        form.explain(tr("The present game moves to the recent games. The study stays as it is."));
        form.open(
                tr("Play"),
                'p',
                () -> {
                    Colour mine = colour.value();
                    String id = opponent.value();
                    form.close();
                    study.playOn(mine, id);
                },
                opponent.control());
    }
}
