package gomoku.coach.progress;

import gomoku.api.app.Catalog;
import gomoku.api.coach.Progress;
import gomoku.api.coach.Rating;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.support.play.Ladder;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The games in their order, each with the rating that it led to. */
final class RatedHistory implements Progress {
    private record Step(SoloGame game, Optional<Catalog.Entry> ai, Optional<Rating> rating) implements Played {
        @Override
        public LocalDateTime begun() {
            return game.label().begun();
        }

        @Override
        public String opponentId() {
            return ai.map(Catalog.Entry::listedId).orElse(game.label().opponentId());
        }

        @Override
        public String opponent() {
            return ai.map(Catalog.Entry::name).orElse(game.storedName());
        }

        @Override
        public Result result() {
            return game.result();
        }

        @Override
        public int hints() {
            return game.label().hints();
        }

        @Override
        public int takeBacks() {
            return game.label().takeBacks();
        }

        @Override
        public boolean matches(GameRecord record) {
            return game.fingerprint() == SoloGame.fingerprint(record);
        }

        OptionalInt opponentsRating() {
            return ai.map(Catalog.Entry::rating).orElse(OptionalInt.empty());
        }
    }

    private record Against(List<Step> games) implements Tally {
        @Override
        public String opponentId() {
            return games.get(0).opponentId();
        }

        @Override
        public String opponent() {
            return games.get(0).opponent();
        }

        @Override
        public int count(Result result) {
            return (int) games.stream().filter(game -> game.result() == result).count();
        }

        @Override
        public int helped() {
            return (int) games.stream().filter(Step::hadHelp).count();
        }
    }

    private final Catalog catalog;
    private final List<Step> steps = new ArrayList<>();

    RatedHistory(List<SoloGame> oldestFirst, Catalog catalog) {
        this.catalog = catalog;
        Map<String, Optional<Catalog.Entry>> ais = new HashMap<>();
        GameSettings usual = GameSettings.DEFAULT;
        Glicko strength = Glicko.NEWCOMER;
        for (SoloGame game : oldestFirst) {
            Optional<Catalog.Entry> ai = ais.computeIfAbsent(
                    game.label().opponentId(), id -> catalog.opponent(id, usual.ruleId(), usual.size()));
            Step step = new Step(game, ai, Optional.empty());
            if (!step.hadHelp() && step.opponentsRating().isPresent()) {
                strength = strength.after(step.opponentsRating().getAsInt(), game.score());
                step = new Step(game, ai, Optional.of(strength.rounded()));
            }
            steps.add(step);
        }
    }

    @Override
    public List<Played> games() {
        return List.copyOf(steps);
    }

    @Override
    public List<Tally> tallies() {
        return steps.stream()
                .collect(Collectors.groupingBy(Step::opponentId, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(
                        games -> games.get(0).opponentsRating().orElse(0)))
                .<Tally>map(Against::new)
                .toList();
    }

    @Override
    public Optional<Rating> rating() {
        return steps.stream().flatMap(step -> step.rating().stream()).reduce((earlier, later) -> later);
    }

    @Override
    public Optional<Catalog.Entry> evenMatch(String ruleId, int size) {
        return rating().flatMap(rating -> Ladder.of(catalog, ruleId, size).nearest(rating.value()));
    }
}
