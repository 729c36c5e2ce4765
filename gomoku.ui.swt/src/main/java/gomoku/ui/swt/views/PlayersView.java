package gomoku.ui.swt.views;

import gomoku.api.board.Colour;
import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Bench;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** The two players, Black above White, with their clocks and whose turn it is. */
@Component(service = ViewProvider.class)
public final class PlayersView extends BuiltInView {
    public PlayersView() {
        super("players", Text.of("Players"), Place.HEADER, 200);
    }

    @Override
    protected Runnable create(Composite parent, Bench bench) {
        parent.setLayout(Widgets.grid(1, 0, 6));
        List<PlayerCard> cards = Stream.of(Colour.values())
                .map(colour -> new PlayerCard(parent, colour, bench.desk()))
                .toList();
        return () -> cards.forEach(PlayerCard::refresh);
    }
}
