package gomoku.ui.study;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.basic.BlockerAi;
import gomoku.ai.minimax.MinimaxAi;
import gomoku.ai.minimax.SolverService;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.format.MoveList;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.study.Reviewer;
import gomoku.api.study.Solver;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.engine.Standalone;
import gomoku.records.RecordService;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.renju.Renju;
import gomoku.study.StudyOptions;
import gomoku.study.analysis.AnalysisService;
import gomoku.study.review.ReviewService;
import gomoku.support.ui.MessageStack;
import gomoku.ui.study.board.StudyPerspective;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The study as the window uses it: through its perspectives, menus and overlays. */
class StudyPerspectiveTest {
    /** Black's four on k8 also makes an open three. */
    private static final String FOUR_THREE = "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15";

    private Standalone engine;
    private HeadlessWorkbench window;
    private Workbench workbench;
    private AnalysisService analysis;
    private StudyAssembly assembly;

    @BeforeEach
    void assemble(@TempDir Path home) {
        engine = new Standalone(home).add(new Freestyle(), new Renju(), new BlockerAi(), new MinimaxAi());
        Solver solver = new SolverService();
        Reviewer reviewer = new ReviewService(
                engine.boards(), engine.catalog(), AnalysisService.standalone(engine.aiRunner(), solver), solver);
        Records records = RecordService.standalone(engine.boards());
        analysis = AnalysisService.standalone(engine.aiRunner(), solver);
        window = new HeadlessWorkbench(engine.games());
        workbench = window.workbench();
        assembly = new StudyAssembly(
                workbench,
                new StudyServices(
                        engine.boards(),
                        engine.catalog(),
                        analysis,
                        engine.autosaves(),
                        engine.settings(),
                        engine.options(),
                        () -> Optional.of(solver),
                        Optional::empty,
                        () -> Optional.of(reviewer),
                        Optional::empty,
                        () -> Optional.of(records)));
        window.perspectives.addAll(assembly.perspectives());
    }

    @AfterEach
    void close() {
        assembly.close();
        analysis.close();
        engine.close();
    }

    @Test
    void studyingLeavesTheGameAloneAndTheStudyWaitsForTheUser() {
        play("h8 i9");
        Snapshot before = window.game.snapshot();
        choose("Study this game");
        window.navigate(Navigation.BACK);
        play("g7");

        choose("Back to the game");
        choose("Study this game");

        assertThat(line()).isEqualTo("h8 g7");
        assertThat(window.game.snapshot()).isSameAs(before);
    }

    @Test
    void theSwitcherStudiesTheGameUnlessThereIsWorkToResume() {
        play("h8");
        switchToStudy();
        choose("Back to the game");
        play("i9");
        switchToStudy();
        assertThat(line()).isEqualTo("h8 i9");

        play("a1");
        choose("Back to the game");
        play("j10");
        switchToStudy();
        assertThat(line()).isEqualTo("h8 i9 a1");
    }

    @Test
    void theStudySavesToTheGamesFile() {
        window.gameFile = Optional.of(RecordFile.of(Path.of("club.sgf")));
        play("h8 i9");
        choose("Study this game");
        assertThat(window.file()).isEqualTo(window.gameFile);
        assertThat(title()).isEqualTo("club.sgf – Study: Move 2 · Black to move");
        play("a1");
        assertThat(title()).startsWith("club.sgf* – ");
    }

    @Test
    void playingOnStartsAGameFromTheCursor() {
        open("renju", "h8 i9 j10 k11");
        window.navigate(Navigation.BACK);

        assembly.actions.playOn(Colour.BLACK, "blocker");
        window.ui.await(
                "White's answer",
                () -> window.game.snapshot().state().position().moveCount() == 4);

        Snapshot game = window.game.snapshot();
        assertThat(workbench.perspective()).isEqualTo(Perspective.PLAY);
        assertThat(game.settings().ruleId()).isEqualTo("renju");
        assertThat(game.personToAct()).contains(game.state().seatOf(Colour.BLACK));
        assertThat(assembly.study.notebook().record().line()).hasSize(5);
    }

    @Test
    void theEditorKeepsItsPositionWhileTheUserIsAway() {
        choose("Set up a position");
        play("a1");
        choose("Back to the game");
        assertThat(stones()).isEqualTo("[] []");
        choose("Set up a position");
        assertThat(stones()).isEqualTo("[a1] []");

        choose("Back to the game");
        play("h8");
        choose("Set up a position");
        assertThat(stones()).isEqualTo("[h8] []");
        assertThat(message()).startsWith("Undo brings back");
        choose("Undo");
        assertThat(stones()).isEqualTo("[a1] []");
    }

    @Test
    void aPastedPositionIsEditedAndThenStudied() {
        choose("Set up a position");
        assembly.editorDocument.open(record("renju", "h8 i9 j10"), Optional.empty(), () -> {});
        assembly.editor.setToMove(Colour.BLACK);

        choose("Study this position");
        play("a1");

        assertThat(stones()).isEqualTo("[a1, h8, j10] [i9]");
        assertThat(assembly.study.notebook().record().ruleId()).isEqualTo("renju");
    }

    @Test
    void aPuzzleOpensInTheEditor() {
        choose("Puzzles");
        assertThat(title()).isEqualTo("Puzzles: Number 1 of 110");
        String puzzle = stones();

        choose("Set up a position");

        assertThat(workbench.perspective()).isEqualTo(StudyPerspective.EDITOR);
        assertThat(stones()).isEqualTo(puzzle).isNotEqualTo("[] []");
    }

    @Test
    void aLineThatIsPointedAtIsDrawnAsGhostsAndTheSelectionStays() {
        open("freestyle", "h8 i9 j10");
        window.navigate(Navigation.BACK);
        assertThat(overlays(Overlay.Kind.NEXT_MOVE))
                .containsExactly(Overlay.nextMove(Point.of("j10"), Colour.BLACK, 1));
        choose("Analysis");
        window.ui.await("three candidates", () -> overlays(Overlay.Kind.LABEL).size() == 3);
        assertThat(overlays(Overlay.Kind.BAR).get(0).value()).isPresent();

        window.ui.await("a line of ghosts", () -> {
            overlays(Overlay.Kind.LABEL).stream()
                    .findFirst()
                    .ifPresent(best -> window.board()
                            .orElseThrow()
                            .hover(Optional.of(best.points().get(0))));
            List<Overlay> ghosts = overlays(Overlay.Kind.GHOST);
            return ghosts.size() > 1
                    && ghosts.get(1).text().equals("2")
                    && ghosts.get(1).colour().equals(Optional.of(Colour.WHITE));
        });
        assertThat(line()).isEqualTo("h8 i9");
    }

    @Test
    void theDefencesToAForcedFoulAreMarkedAndTheFoulIsNamed() {
        open("renju", "d4 e5 f8 f6 g8 g7 h9 a15 h10 o1");
        choose("Defences");
        window.ui.await(
                "the defences", () -> assembly.advice.defences().threatened().isPresent());

        assertThat(assembly.advice.defences().inWords()).contains("cannot block at h8", "double three");
        assertThat(overlays(Overlay.Kind.BADGE))
                .filteredOn(badge -> badge.text().equals("✓"))
                .flatMap(Overlay::points)
                .contains(Point.of("i9"))
                .doesNotContain(Point.of("h8"));
    }

    @Test
    void aReviewedFaultIsMarkedAndFollowsTheThreshold() {
        open("freestyle", "h8 c3 i8 d3 j8 e3 o15 f3");
        // The menu's half second a move would be most of a minute on a busy machine.
        assembly.review.start(Duration.ofMillis(2));
        window.ui.await("the review", () -> message().startsWith("The review is done."));
        assembly.review.goTo(7);
        assertThat(overlays(Overlay.Kind.BADGE)).containsExactly(Overlay.badge(Point.of("o15"), "?", Overlay.Tone.BAD));

        Node marked = assembly.study.notebook().cursor().root();
        engine.options().set(StudyOptions.THRESHOLD, 100);
        window.ui.await(
                "the tree to be marked anew",
                () -> !assembly.study.notebook().cursor().root().equals(marked));
    }

    @Test
    void aHintInTheGameMakesNoMoveAndGoesWithThePosition() {
        play("h8 g8 i8 a1 j8 a15 k8");

        choose("Hint");
        window.ui.await("the hint", () -> message().equals("Hint: l8."));

        assertThat(window.pointedAt).containsExactly(Point.of("l8"));
        assertThat(window.game.snapshot().state().position().moveCount()).isEqualTo(7);
        play("l8");
        assertThat(message()).isEmpty();
    }

    @Test
    void thereIsNoAdviceWhileANetworkGameBarsIt() {
        open("freestyle", FOUR_THREE + " k8");
        choose("Analysis");
        choose("Threats");
        window.ui.await("analysis", () -> !overlays(Overlay.Kind.LABEL).isEmpty());
        assertThat(overlays(Overlay.Kind.LINE)).hasSize(2);

        Game local = window.game;
        window.game = (Game) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {NetworkGame.class},
                (proxy, method, arguments) ->
                        method.getName().equals("barsAdvice") ? true : method.invoke(local, arguments));
        workbench.refresh();

        assertThat(overlays(Overlay.Kind.values())).isEmpty();
        assertThat(Stream.of("Analysis", "Threats", "Hint", "Solve", "Review the game", "Puzzles")
                        .map(this::entry))
                .noneMatch(MenuEntry::isEnabled);
        choose("Back to the game");
        assertThat(entry("Hint").isEnabled()).isFalse();
    }

    private void switchToStudy() {
        window.perspectives.get(0).enter(() -> workbench.showPerspective(Perspective.STUDY));
    }

    private MenuEntry entry(String label) {
        return assembly.menus().stream()
                .filter(menu -> menu.isShownIn(workbench.perspective()))
                .flatMap(menu -> menu.entries(workbench).stream())
                .flatMap(entry -> Stream.concat(entry.children().stream(), Stream.of(entry)))
                .filter(entry -> entry.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private void choose(String label) {
        workbench.refresh();
        assertThat(entry(label).isEnabled()).as(label).isTrue();
        entry(label).action().run();
    }

    private List<Overlay> overlays(Overlay.Kind... kinds) {
        return assembly.overlays().stream()
                .flatMap(provider -> provider.overlays(window.scene().orElseThrow()).stream())
                .filter(overlay -> List.of(kinds).contains(overlay.kind()))
                .toList();
    }

    private static GameRecord record(String rule, String moves) {
        return GameRecord.builder(15, rule)
                .actions(MoveList.parse(moves).value())
                .build();
    }

    private void open(String rule, String moves) {
        assembly.study.open(record(rule, moves), Optional.empty(), assembly.actions::resume);
    }

    private void play(String moves) {
        MoveList.parse(moves).value().forEach(window::play);
    }

    private String line() {
        return window.scene().orElseThrow().position().moves().stream()
                .map(Move::toString)
                .collect(Collectors.joining(" "));
    }

    private String stones() {
        Board board = window.scene().orElseThrow().position().board();
        return board.stones(Colour.BLACK) + " " + board.stones(Colour.WHITE);
    }

    private String title() {
        return window.board().orElseThrow().title();
    }

    private String message() {
        return window.messages.current().map(MessageStack.Entry::text).orElse("");
    }
}
