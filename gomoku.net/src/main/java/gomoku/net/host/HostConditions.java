package gomoku.net.host;

import gomoku.api.Ruling;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Games;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.net.wire.Hello;
import gomoku.net.wire.WireText;
import java.util.Optional;

/** The conditions that the host offers every guest. */
record HostConditions(Games games, BoardService boards, GameSettings conditions) {
    /** Why the guest's program could not follow the game. */
    Optional<Text> objectionTo(Hello hello) {
        String rule = conditions.ruleId();
        Ruling<Integer> here = boards.referee(rule, conditions.size())
                .map(referee -> referee.rules().revision());
        Integer there = hello.rules().get(rule);
        if (here.isRefused()) {
            return Optional.of(Text.of("The host's rule set \"{0}\" is not running at the moment.", rule));
        }
        if (there == null) {
            return Optional.of(Text.of("The host plays the rule set \"{0}\", which you do not have installed.", rule));
        }
        if (!there.equals(here.value())) {
            return Optional.of(Text.of(
                    "The host has revision {0} of the rule set \"{1}\", and you have revision {2}.",
                    here.value(), rule, there));
        }
        return conditions
                .openingId()
                .filter(opening -> !hello.openings().contains(opening))
                .map(opening ->
                        Text.of("The host plays the opening \"{0}\", which you do not have installed.", opening));
    }

    /** A game against that guest; without one, only a board to wait at. */
    Ruling<Game> newGame(HostState state, Optional<String> guestName) {
        Seat host = state.hostSeat();
        return games.start(GameSettings.builder()
                .size(conditions.size())
                .rule(conditions.ruleId())
                .opening(conditions.openingId())
                .timeControl(conditions.timeControl())
                .name(host, state.hostName())
                .name(host.other(), guestName.orElse(WireText.GUEST))
                .clockWaitsForFirstMove(guestName.isEmpty())
                .autosave(guestName.isPresent())
                .custody(Optional.of(state.toCustody()))
                .build());
    }
}
