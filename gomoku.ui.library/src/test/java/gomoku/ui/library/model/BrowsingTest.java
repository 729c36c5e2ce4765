package gomoku.ui.library.model;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.book.BookMove;
import gomoku.api.book.EngineBook;
import gomoku.api.format.ReadOptions;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.GameLibrary.Order;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.ui.Scene;
import gomoku.engine.Standalone;
import gomoku.library.LibraryService;
import gomoku.records.RecordService;
import gomoku.records.sgf.SgfFormat;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.renju.Renju;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.MessageStack;
import gomoku.testkit.ManualUiThread;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The table, its board and the Explorer, over a real library. */
class BrowsingTest {
    private static Standalone engine;
    private static LibraryService library;

    private final ManualUiThread ui = new ManualUiThread();
    private final BackgroundTasks tasks = new BackgroundTasks(ui, new MessageStack(ui));
    private final Filters filters = new Filters(() -> {});
    private final GameBrowser browser = new GameBrowser(
            library, engine.boards(), tasks, filters, () -> Optional.of("renju"), Assertions::fail, () -> {});
    private Optional<EngineBook> book = Optional.empty();
    private final Explorer explorer = new Explorer(library, () -> book, engine.catalog(), tasks, filters, () -> {});

    @BeforeAll
    static void fill(@TempDir Path folder) throws IOException {
        engine = new Standalone(folder.resolve("home")).add(new Freestyle(), new Renju());
        library = new LibraryService(
                engine.settings(),
                engine.boards(),
                engine.autosaves(),
                RecordService.standalone(engine.boards()),
                new SgfFormat());
        String named = """
                (;RU[renju]PB[Ann]PW[Bob]DT[2024]RE[B+R];B[hh];W[hi];B[ii];W[jj])
                (;RU[renju]PB[Cy]PW[Ann]DT[2020]RE[W+R];B[hh];W[hg];B[ig];W[gg])
                """;
        String others = IntStream.range(0, 248)
                .mapToObj(round -> "(;RU[freestyle]PB[Zoe]RO[" + round + "];B[aa])")
                .collect(Collectors.joining("\n"));
        Path file = Files.writeString(folder.resolve("club.sgf"), named + others);
        assertThat(library.importFiles(List.of(file), "", ReadOptions.DEFAULTS).added())
                .isEqualTo(250);
    }

    @AfterEach
    void endTasks() {
        tasks.close();
    }

    @AfterAll
    static void close() {
        library.close();
        engine.close();
    }

    @Test
    void aLongListGrowsAsItIsGoneThroughAndKeepsItsLengthWhenRefreshed() {
        search();
        assertThat(browser.ids()).hasSize(250).startsWith(250);
        assertThat(browser.rows()).hasSize(200);

        browser.choose(199);
        ui.await("the next page", () -> browser.rows().size() == 250);
        browser.step(1);
        awaitGame(50);
        browser.invalidate();
        search();

        assertThat(browser.rows()).hasSize(250);
        assertThat(browser.chosenRow()).isEqualTo(200);
    }

    @Test
    void onlyTheLastOfQuickChangesIsListed() {
        filters.set(Field.PLAYER, "zoe");
        browser.update();
        filters.set(Field.PLAYER, "ann");
        browser.sortBy(Order.DATE);
        search();

        assertThat(browser.ids()).containsExactly(1, 2);
    }

    @Test
    void aFilterClearsTheEndOfAnotherPlayersGameButKeepsAnOpening() {
        search();
        browser.choose(0);
        awaitGame(250);
        filters.set(Field.PLAYER, "ann");
        search();
        assertThat(browser.preview().record().ruleId()).isEqualTo("renju");
        assertThat(moves()).isEmpty();

        play("h8");
        filters.set(Field.PLAYER, "bob");
        search();
        assertThat(moves()).containsExactly("h8");
    }

    @Test
    void theGamesOfAPositionAreTurnedToMatchItAndATrialLeavesThemAlone() {
        filters.set(Field.RULE, "renju");
        search();
        play("h8", "i8", "i9");
        browser.listGamesAt("renju", browser.preview().state().position(), Optional.empty());
        search();
        awaitGame(2);

        assertThat(browser.ids()).containsExactly(2, 1);
        assertThat(moves()).containsExactly("h8", "i8", "i9");
        play("i7");
        assertThat(browser.preview().facts()).isPresent();
        play("a1");
        assertThat(browser.preview().facts()).isEmpty();
        assertThat(browser.preview().left().orElseThrow().state().position().moveCount())
                .isEqualTo(4);
    }

    @Test
    void theExplorerObeysTheFiltersAndPointsToTheRuleThatHasGames() {
        filters.set(Field.RULE, "renju");
        search();
        play("h8", "i8", "i9");
        Position position = browser.preview().state().position();
        filters.clear();
        filters.set(Field.WHITE, "ann");

        Explorer.Findings none = explore("freestyle", position);
        Explorer.Findings found = explore("renju", position);

        assertThat(none.latest()).isEmpty();
        assertThat(none.otherRules().keySet()).map(rules -> rules.id()).containsExactly("renju");
        assertThat(found.exploration().moves().keySet()).map(Move::toString).containsExactly("i7");
        assertThat(found.latest()).map(Wording::players).containsExactly("Cy – Ann");
    }

    @Test
    void theExplorerNamesTheOpeningsOfTheBookAndCountsThePlayableFifths() {
        Map<Integer, List<BookMove>> byMoveCount = Map.of(
                2, List.of(new BookMove(Point.of("i9"), 0.9)),
                3, List.of(new BookMove(Point.of("g7"), 0.2)),
                4,
                        List.of(
                                new BookMove(Point.of("a1"), 0.8),
                                new BookMove(Point.of("a2"), 0.5),
                                new BookMove(Point.of("a3"), 0.3)));
        book = Optional.of((rule, at) -> rule.equals("renju") ? byMoveCount.get(at.moveCount()) : List.of());
        search();
        browser.setPreview(browser.preview().at(0));
        play("h8", "h9");
        assertThat(explore("renju", browser.preview().state().position()).book())
                .singleElement()
                .matches(line -> line.blackPercent() == 90 && line.note().contains("Kagetsu"));

        play("j10");
        Position opening = browser.preview().state().position();
        assertThat(explore("renju", opening).book())
                .singleElement()
                .matches(line -> line.blackPercent() == 80 && line.note().equals("2 playable fifths"));
        assertThat(explore("freestyle", opening).otherBooks())
                .map(rules -> rules.id())
                .containsExactly("renju");
    }

    @Test
    void withNoGameListedTheBoardHasTheRuleThatIsPlayedAndThenThatOfTheFilter() {
        filters.set(Field.PLAYER, "Nobody");
        search();
        assertThat(browser.preview().record().ruleId()).isEqualTo("renju");
        play("h8", "h9");
        filters.set(Field.RULE, "freestyle");
        search();
        assertThat(browser.preview().record().ruleId()).isEqualTo("freestyle");
        assertThat(browser.preview().state()).hasToString("[h8, h9]");
    }

    private Explorer.Findings explore(String ruleId, Position position) {
        explorer.follow(Optional.empty());
        explorer.follow(
                Optional.of(Scene.builder(ruleId, GameState.of(position)).build()));
        ui.await("the findings", () -> explorer.answer().isPresent());
        return explorer.findingsFor(position).orElseThrow();
    }

    private void search() {
        browser.update();
        ui.await("the list", () -> !browser.isSearching());
    }

    private void awaitGame(int id) {
        ui.await(
                "game " + id,
                () -> browser.preview().facts().filter(game -> game.id() == id).isPresent());
    }

    private void play(String... points) {
        for (String point : points) {
            browser.setPreview(browser.preview()
                    .play(engine.boards(), Action.place(Point.of(point)))
                    .value());
        }
    }

    private List<String> moves() {
        return browser.preview().state().position().moves().stream()
                .map(Move::toString)
                .toList();
    }
}
