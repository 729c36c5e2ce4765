package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.app.Plugins;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.support.play.Ladder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Announces an AI that has just been dropped in, and offers a game against it. */
public final class NewOpponents {
    private final Catalog catalog;
    private final GameStarter starter;
    private final Messages messages;
    private final Runnable showPlay;
    private final Map<String, Messages.Message> offers = new HashMap<>();
    private Set<String> known;

    /** The AIs that are there at the start are no news. */
    public NewOpponents(Catalog catalog, GameStarter starter, Messages messages, Runnable showPlay) {
        this.catalog = catalog;
        this.starter = starter;
        this.messages = messages;
        this.showPlay = showPlay;
        GameSettings now = starter.current();
        known = catalog.opponents(now.ruleId(), now.size()).stream()
                .map(Catalog.Entry::id)
                .collect(Collectors.toSet());
    }

    public void follow(List<Plugins.Jar> jars) {
        Set<String> before = known;
        known = ids(jars);
        before.stream()
                .filter(id -> !known.contains(id))
                .map(offers::remove)
                .filter(Objects::nonNull)
                .forEach(Messages.Message::withdraw);
        GameSettings now = starter.current();
        List<Catalog.Entry> arrivals = Ladder.of(catalog, now.ruleId(), now.size()).all().stream()
                .filter(ai -> known.contains(ai.id()) && !before.contains(ai.id()))
                .filter(ai -> Stream.of(Seat.values())
                        .noneMatch(seat -> now.player(seat).equals(ai.id())))
                .toList();
        if (!arrivals.isEmpty()) {
            announce(arrivals.get(0), arrivals.size() - 1);
        }
    }

    private void announce(Catalog.Entry ai, int others) {
        String news = others == 0
                ? tr("A new opponent is here: {0}.", ai.name())
                : tr("New opponents are here: {0} and {1} more.", ai.name(), others);
        Runnable play = () -> {
            starter.challenge(ai.id());
            showPlay.run();
        };
        offers.put(
                ai.id(),
                messages.offer(news, new Reply(tr("Play against it"), play), new Reply(tr("Later"), () -> {})));
    }

    private static Set<String> ids(List<Plugins.Jar> jars) {
        return jars.stream().flatMap(jar -> jar.provides().stream()).collect(Collectors.toSet());
    }
}
