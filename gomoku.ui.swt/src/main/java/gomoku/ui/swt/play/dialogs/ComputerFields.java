package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.support.play.Ladder;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import gomoku.ui.swt.play.BookChooser;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.preferences.PlayerOptionsDialog;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Text;

/** The rarer choices of a game against the computer: its time, options and book, take-backs, and who has the user's side. */
final class ComputerFields {
    private final Form form;
    private final Catalog catalog;
    private final GameStarter starter;
    private final Picker<Optional<Duration>> thinkingTime;
    private final Button opponentsOptions;
    private final BookField book;
    private final Picker<OptionalInt> takeBacks;
    private final Picker<String> standIn;
    private final Text name;
    private final Button standInsOptions;

    /** The options that were edited here, by player, so that looking through the lists loses none. */
    private final Map<String, Map<String, String>> opponentsValues = new HashMap<>();

    private final Map<String, Map<String, String>> standInsValues = new HashMap<>();
    private GameSettings shown;
    private Seat own;

    ComputerFields(Form form, Catalog catalog, GameStarter starter, BookChooser books, Seat own, Runnable onChange) {
        this.form = form;
        this.catalog = catalog;
        this.starter = starter;
        this.own = own;
        shown = starter.next();
        opponentsValues.put(Conditions.listedPlayer(catalog, shown, own.other()), shown.playerOptions(own.other()));
        standInsValues.put(Conditions.listedPlayer(catalog, shown, own), shown.playerOptions(own));

        form.caption(tr("Computer's t&ime"));
        thinkingTime = new Picker<>(form.grid(), tr("Computer's t&ime"), onChange);
        thinkingTime.offer(Conditions.thinkingTimes(shown), Conditions::thinkingTime, shown.thinkingTime());
        opponentsOptions = optionsButton(tr("The opponent's options"), () -> this.own.other(), opponentsValues);
        book = new BookField(form, books, shown.book(own.other()), () -> shown, onChange);
        takeBacks = form.picker(tr("&Take-backs"), onChange);
        takeBacks.offer(Conditions.takeBackLimits(shown), Conditions::takeBackLimit, shown.takeBackLimit());

        form.caption(tr("&Your side"));
        standIn = new Picker<>(form.grid(), tr("&Your side"), onChange);
        offer(Ladder.of(catalog, shown.ruleId(), shown.size()).all(), Conditions.listedPlayer(catalog, shown, own));
        name = new Text(form.grid(), SWT.BORDER | SWT.SINGLE);
        name.setLayoutData(Widgets.wide());
        name.setMessage(tr("Your name"));
        name.setTextLimit(Form.LONGEST_NAME);
        name.setText(shown.name(own));
        Form.name(name, tr("Your name"));
        standInsOptions = optionsButton(tr("The options of your side"), () -> this.own, standInsValues);
    }

    private Button optionsButton(String title, Supplier<Seat> seat, Map<String, Map<String, String>> values) {
        Button button = Widgets.button(form.grid(), tr("Options…"), () -> {
            String id = shown.player(seat.get());
            GameSettings game = shown.toBuilder()
                    .playerOptions(seat.get(), optionsOf(id, seat.get(), values))
                    .build();
            PlayerOptionsDialog.show(
                            form.grid().getShell(), title, catalog, game, seat.get(), chosen -> values.put(id, chosen))
                    .ifPresent(form::complain);
        });
        button.setLayoutData(Widgets.wide());
        Form.name(button, title);
        return button;
    }

    void offer(List<Catalog.Entry> opponents) {
        offer(opponents, standIn.value());
    }

    private void offer(List<Catalog.Entry> opponents, String wanted) {
        standIn.offer(
                Stream.concat(Stream.of(GameSettings.HUMAN), Conditions.ids(opponents))
                        .toList(),
                id -> id.equals(GameSettings.HUMAN)
                        ? tr("Played by you")
                        : tr("Played by {0}", Conditions.name(opponents, id)),
                wanted);
    }

    /** Takes in the game as it is now chosen.  */
    void follow(GameSettings game, Seat side) {
        shown = game;
        own = side;
        opponentsOptions.setEnabled(PlayerOptionsDialog.offers(catalog, game.player(side.other())));
        standInsOptions.setEnabled(PlayerOptionsDialog.offers(catalog, game.player(side)));
        Widgets.setShown(name, game.isHuman(side));
        Widgets.setShown(standInsOptions, !game.isHuman(side));
    }

    GameSettings.Builder putInto(GameSettings.Builder game, Seat side, String opponentId) {
        String id = standIn.value();
        return game.thinkingTime(thinkingTime.value())
                .takeBackLimit(takeBacks.value())
                .book(book.value())
                .player(side, id)
                .name(side, id.equals(GameSettings.HUMAN) ? name.getText().strip() : "")
                .playerOptions(side, optionsOf(id, side, standInsValues))
                .player(side.other(), opponentId)
                .name(side.other(), "")
                .playerOptions(side.other(), optionsOf(opponentId, side.other(), opponentsValues));
    }

    private Map<String, String> optionsOf(String id, Seat seat, Map<String, Map<String, String>> edited) {
        return edited.getOrDefault(id, starter.playerOptions(seat, id));
    }
}
