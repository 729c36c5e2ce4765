package gomoku.arena.store;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.clock.TimeControl;
import gomoku.arena.Plans;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.OpeningSuite;
import gomoku.arena.plan.Plan;
import gomoku.arena.results.PlayedGame;
import gomoku.arena.stats.Sprt;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentFolderTest {
    private final Plan plan = Plans.of(4, "a", "五子 \"b\"\n");

    @TempDir
    Path folder;

    @Test
    void everyPartOfAPlanComesBack() {
        MatchConditions conditions = new MatchConditions(
                "renju",
                15,
                Optional.of("rif"),
                Optional.empty(),
                TimeControl.parse("5m+3s").value(),
                Duration.ofMillis(1500),
                2,
                OptionalInt.of(90));
        Plan full = new Plan(
                plan.entrants(),
                true,
                8,
                conditions,
                OpeningSuite.of(List.of(Plans.points("h8i9j10"))),
                Long.MIN_VALUE + 1,
                Optional.of(new Sprt(-1.5, 20, 0.05, 0.1)));

        TournamentFolder.open(folder, full).value().close();

        assertThat(TournamentFolder.readPlan(folder).value()).isEqualTo(full);
    }

    @Test
    void theFirstVersionOfTheFormatStaysReadable() throws IOException {
        Files.writeString(folder.resolve("tournament.json"), """
                {"version": 1, "players": [{"id": "a", "name": "A"}, {"id": "b", "name": "B"}], "gauntlet": false,
                 "games": 2, "rule": "standard", "size": 15, "protocol": null, "moveTime": "250ms", "clock": "none",
                 "grace": "1s", "threads": 1, "seed": 5, "openingSource": "list", "openings": ["h8i9"]}""");
        Files.writeString(folder.resolve("games.jsonl"), """
                {"game":2,"first":"B","black":"B","white":"A","result":"white","reason":"time","explanation":"late",\
                "prepared":2,"moves":["h8","i9"],"decisions":[0,0],"millis":[0,0]}
                """);

        try (TournamentFolder opened = TournamentFolder.open(
                        folder, TournamentFolder.readPlan(folder).value())
                .value()) {
            PlayedGame game = opened.log().get(0);
            assertThat(opened.plan().conditions().summary()).isEqualTo("standard 15x15, 250ms a move");
            assertThat(opened.plan().name(game.entrantWith(Colour.WHITE))).isEqualTo("A");
            assertThat(game.opening()).isEqualTo(Plans.points("h8i9"));
            assertThat(game.isForfeit()).isTrue();
        }
    }

    @Test
    void aLogCutOffAtAnyByteKeepsItsWholeGamesAndTakesMore() throws IOException {
        try (TournamentFolder opened = TournamentFolder.open(folder, plan).value()) {
            opened.log().append(Plans.wonBy(Colour.BLACK, plan, 1));
            opened.log().append(Plans.wonBy(Colour.WHITE, plan, 2));
        }
        Path file = folder.resolve("games.jsonl");
        byte[] whole = Files.readAllBytes(file);
        int firstLine = Files.readAllLines(file).get(0).getBytes(StandardCharsets.UTF_8).length;

        for (int length = firstLine; length < whole.length - 1; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            try (TournamentFolder opened = TournamentFolder.open(folder, plan).value()) {
                assertThat(opened.log().damage().isPresent()).isEqualTo(length > firstLine + 1);
                opened.log().append(Plans.wonBy(Colour.BLACK, plan, 3));
            }
            try (TournamentFolder opened = TournamentFolder.open(folder, plan).value()) {
                assertThat(opened.log().size()).isEqualTo(2);
                assertThat(opened.log().get(0)).isEqualTo(Plans.wonBy(Colour.BLACK, plan, 1));
                assertThat(opened.log().get(1)).isEqualTo(Plans.wonBy(Colour.BLACK, plan, 3));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"version\": 2}|needs a newer Gomoku",
                "{\"version\": 1}|\"players\" is missing",
                "{\"version\"|is damaged",
                "[]|is damaged"
            })
    void aPlanThatCannotBeReadIsNamedAndLeftAlone(String text, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("tournament.json"), text);

        assertThat(TournamentFolder.open(folder, plan).refusal()).contains(file.toString(), cause);
        assertThat(file).hasContent(text);
    }

    @Test
    void aFolderServesOnePlanAndOneRunAtATime() {
        try (TournamentFolder unused = TournamentFolder.open(folder, plan).value()) {
            assertThat(TournamentFolder.open(folder, plan).refusal()).contains("in use");
        }
        assertThat(TournamentFolder.open(folder, Plans.of(4, "a", "c")).refusal())
                .contains("other players");
    }
}
