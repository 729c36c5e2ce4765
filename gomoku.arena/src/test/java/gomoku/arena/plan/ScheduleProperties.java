package gomoku.arena.plan;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.arena.Plans;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ScheduleProperties {
    @Property(tries = 200)
    void everyPairingPlaysItsGamesAndEachRoundFromBothSeats(
            @ForAll @IntRange(min = 2, max = 7) int players,
            @ForAll @IntRange(min = 1, max = 9) int games,
            @ForAll boolean gauntlet) {
        List<Entrant> entrants =
                Plans.entrants(Collections.nCopies(players, "ai").toArray(String[]::new));
        Schedule schedule =
                new Schedule(new Plan(entrants, gauntlet, games, Plans.QUICK, OpeningSuite.NONE, 0, Optional.empty()));

        Map<Set<Integer>, List<Fixture>> byPairing = IntStream.rangeClosed(1, schedule.size())
                .mapToObj(schedule::fixture)
                .collect(Collectors.groupingBy(fixture -> Set.of(fixture.first(), fixture.second())));

        assertThat(byPairing).hasSize(gauntlet ? players - 1 : players * (players - 1) / 2);
        byPairing.forEach((pairing, fixtures) -> {
            assertThat(!gauntlet || pairing.contains(0)).isTrue();
            assertThat(fixtures).hasSize(games);
            for (int i = 0; i + 1 < games; i += 2) {
                assertThat(fixtures.get(i).round())
                        .isEqualTo(fixtures.get(i + 1).round())
                        .isEqualTo(i / 2);
                assertThat(fixtures.get(i).first())
                        .isEqualTo(fixtures.get(i + 1).second());
            }
        });
    }
}
