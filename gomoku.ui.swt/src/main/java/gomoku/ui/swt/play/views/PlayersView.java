package gomoku.ui.swt.play.views;

import gomoku.api.board.Colour;
import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;

/** The two players, Black above White, with their clocks and whose turn it is. */
public final class PlayersView extends BasicView {

    public PlayersView() {
        super("players", Text.of("Players"), Place.HEADER, 200, Perspective.PLAY);
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(1, 0, 6));
        List<PlayerCard> cards = Stream.of(Colour.values())
                .map(colour -> new PlayerCard(parent, colour, workbench))
                .toList();
        return () -> cards.forEach(PlayerCard::refresh);
    }
}
