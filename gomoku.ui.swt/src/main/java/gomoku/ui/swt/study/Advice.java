package gomoku.ui.swt.study;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.ai.Thought;
import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.study.Solver;
import gomoku.api.study.Solver.Finding;
import gomoku.ui.swt.model.Coalescer;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Errands;
import gomoku.ui.swt.model.Messages;
import gomoku.ui.swt.model.Mode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The help that the program gives with a position: analysis, threats, a hint and the solver. */
public final class Advice implements AutoCloseable {

    private static final String ANALYST = "study.analyst";
    private static final Duration TIME_FOR_FOURS = Duration.ofSeconds(2);
    private static final Duration TIME_FOR_THREATS = Duration.ofSeconds(20);

    private record Solved(Solver.Means means, Finding finding) {}

    private final Study study;
    private final Desk desk;
    private final Analysis analysis;
    private final Errands solving;
    private boolean analysing;
    private boolean showingThreats;
    private Optional<Situation> situation = Optional.empty();
    private Optional<Ruling<List<Threats.Threat>>> threats = Optional.empty();
    private Optional<Point> hint = Optional.empty();
    private Optional<Point> hovered = Optional.empty();
    private Optional<Messages.Message> hintInWords = Optional.empty();
    private Optional<Situation> hintedGame = Optional.empty();
    private boolean awaitingHint;

    Advice(Study study, Desk desk) {
        this.study = study;
        this.desk = desk;
        Coalescer thoughts = new Coalescer(desk.ui(), study::tell);
        analysis = new Analysis(desk.services().aiRunner(), desk.services().boards(), desk.ui(), thoughts::request);
        solving = new Errands(desk.ui(), desk.messages(), desk.chores(), () -> {});
    }

    /** Whether advice would be unfair to an opponent on the network. */
    public boolean isBarred() {
        return desk.session().networkGame().filter(NetworkGame::barsAdvice).isPresent();
    }

    /** Lets go of all that belongs to another position than the study board's. */
    void follow() {
        Optional<Situation> now = Optional.of(study.mode())
                .filter(mode -> (mode == Mode.STUDY || mode == Mode.EDIT) && !isBarred())
                .map(mode -> study.situation());
        if (!now.equals(situation) || !hintedGame.equals(hintedGame.flatMap(old -> gameSituation()))) {
            situation = now;
            threats = Optional.empty();
            hint = Optional.empty();
            hovered = Optional.empty();
            hintedGame = Optional.empty();
            hintInWords.ifPresent(Messages.Message::withdraw);
            solving.cancel();
        }
        situation
                .filter(wanted -> analysing)
                .map(wanted -> new Analysis.Request(analyst(), wanted))
                .ifPresentOrElse(analysis::follow, analysis::close);
    }

    public Analysis analysis() {
        return analysis;
    }

    /** Why there is no analysis; empty text if nothing is wrong. */
    public String problem() {
        return isBarred()
                ? tr("Analysis, hints and the solver are off until the network game is over.")
                : analysis.problem();
    }

    public boolean isAnalysing() {
        return analysing && situation.isPresent();
    }

    public void flipAnalysis() {
        analysing = !analysing;
        study.changed();
    }

    /** The AIs that can analyse under these rules, the strongest first. */
    public List<Catalog.Entry> analysts() {
        Situation now = study.situation();
        List<Catalog.Entry> all = new ArrayList<>(desk.catalog().analysts(now.ruleId(), now.size()));
        Collections.reverse(all);
        return all;
    }

    /** The id of the AI that the user chose, or else of the strongest. */
    public String analyst() {
        Situation now = study.situation();
        Optional<String> strongest =
                desk.catalog().strongestOpponent(now.ruleId(), now.size()).map(Catalog.Entry::id);
        List<Catalog.Entry> able = analysts();
        return Stream.concat(desk.services().settings().get(ANALYST).stream(), strongest.stream())
                .filter(id -> Conditions.offers(able, id))
                .findFirst()
                .orElse("");
    }

    public void setAnalyst(String id) {
        desk.services().settings().put(ANALYST, id);
        analysing = true;
        study.changed();
    }

    /** The pointer is on that point, or on the line that starts with it. */
    public void hover(Optional<Point> point) {
        List<Point> before = preview();
        hovered = point;
        if (!preview().equals(before)) {
            study.tell();
        }
    }

    /** Points at the line so many places further down, or at the best if it is on none. */
    public void previewNext(int by) {
        List<List<Point>> lines = analysis.lines().stream().map(Thought::line).toList();
        int now = lines.indexOf(preview());
        if (!lines.isEmpty()) {
            hover(Optional.of(lines.get(now < 0 ? 0 : Math.floorMod(now + by, lines.size()))
                    .get(0)));
        }
    }

    /** The analysed line that the pointer is on; empty if it is on none. */
    public List<Point> preview() {
        return analysis.lines().stream()
                .map(Thought::line)
                .filter(line -> hovered.equals(Optional.of(line.get(0))))
                .findFirst()
                .orElse(List.of());
    }

    public boolean isShowingThreats() {
        return showingThreats && situation.isPresent();
    }

    public void flipThreats() {
        showingThreats = !showingThreats;
        study.changed();
    }

    /** Empty while they are not shown, and once the game is over. */
    public Optional<Ruling<List<Threats.Threat>>> threats() {
        if (showingThreats && threats.isEmpty()) {
            threats = situation
                    .filter(now -> now.position().outcome().isEmpty())
                    .map(now -> now.referee(desk.services().boards())
                            .flatMap(referee -> Threats.of(referee, now.position())));
        }
        return threats.filter(found -> showingThreats);
    }

    Optional<Point> hint() {
        return hint;
    }

    /** Suggests a move on the study board. */
    public void askForHint() {
        Notebook notebook = study.notebook();
        situation.ifPresent(asked -> askForHint(
                asked.ruleId(),
                notebook.referee(),
                notebook.cursor().state(),
                () -> situation.equals(Optional.of(asked)),
                point -> {
                    hint = Optional.of(point);
                    study.tell();
                }));
    }

    /** Whether a person is to act in the user's game, and may be helped. */
    public boolean canHintInGame() {
        return gameSituation().isPresent();
    }

    /** Suggests a move in the user's game, and has its point shown. */
    public void askForHintInGame(Consumer<Point> show) {
        Optional<Situation> asked = gameSituation();
        desk.session().ownSnapshot().filter(game -> asked.isPresent()).ifPresent(game -> {
            GameSettings conditions = game.settings();
            Ruling<Referee> referee =
                    desk.services().boards().referee(conditions.ruleId(), conditions.openingId(), conditions.size());
            if (referee.isAccepted()) {
                desk.session().lookAtLatest();
                hintedGame = asked;
                BooleanSupplier wanted = () -> gameSituation().equals(asked)
                        && desk.session().ownSnapshot().map(Snapshot::state).equals(Optional.of(game.state()));
                askForHint(conditions.ruleId(), referee.value(), game.state(), wanted, show);
            }
        });
    }

    private void askForHint(
            String ruleId, Referee referee, GameState state, BooleanSupplier stillWanted, Consumer<Point> show) {
        if (awaitingHint) {
            return;
        }
        awaitingHint = true;
        hintInWords.ifPresent(Messages.Message::withdraw);
        Messages.Message message = desk.messages().offer(tr("Looking for a hint…"));
        hintInWords = Optional.of(message);
        Consumer<Ruling<Action>> tell = answer -> {
            awaitingHint = false;
            message.withdraw();
            if (!stillWanted.getAsBoolean()) {
                return;
            }
            if (answer.isRefused()) {
                desk.messages().refuse(answer.refusal());
            } else {
                desk.messages().inform(Hints.inWords(answer.value(), referee, state));
                hintInWords = desk.messages().current();
                answer.value().point().ifPresent(show);
            }
        };
        var unused = Hints.ask(desk.services(), ruleId, referee, state).thenAcceptAsync(tell, desk.ui());
    }

    private Optional<Situation> gameSituation() {
        return desk.session()
                .ownSnapshot()
                .filter(game -> study.mode() == Mode.PLAY
                        && !isBarred()
                        && game.personToAct().isPresent())
                .map(game ->
                        new Situation(game.settings().ruleId(), game.state().position()));
    }

    public boolean canSolve() {
        return situation.filter(now -> now.position().outcome().isEmpty()).isPresent()
                && desk.services().solver().isPresent();
    }

    /** Looks for a forced win, and adds it to the tree as a numbered line. */
    public void solve() {
        if (!canSolve()) {
            return;
        }
        Situation asked = situation.orElseThrow();
        Solver solver = desk.services().solver().orElseThrow();
        Colour side = asked.position().toMove();
        solving.start(
                tr("Looking for a forced win for {0}", side.title()),
                errand -> asked.referee(desk.services().boards())
                        .flatMap(referee -> solve(solver, referee.rules(), asked.position(), errand)),
                solved -> show(side, solved));
    }

    private static Ruling<Solved> solve(Solver solver, RuleSet rules, Position position, Errands.Errand errand) {
        if (!solver.supports(rules)) {
            return Ruling.refused(tr("The solver cannot work under {0}. Try the analysis.", rules.name()));
        }
        Finding fours = solver.attack(rules, position, Solver.Means.FOURS, errand.within(TIME_FOR_FOURS));
        return Ruling.accepted(
                fours.isWin()
                        ? new Solved(Solver.Means.FOURS, fours)
                        : new Solved(
                                Solver.Means.THREATS,
                                solver.attack(rules, position, Solver.Means.THREATS, errand.within(TIME_FOR_THREATS))));
    }

    private void show(Colour side, Solved solved) {
        List<Point> line = solved.finding().line();
        if (solved.finding().isWin()) {
            int moves = (line.size() + 1) / 2;
            study.showLine(line);
            desk.messages()
                    .remark(
                            solved.means() == Solver.Means.FOURS
                                    ? trn(
                                            moves,
                                            "{1} wins by fours in {0} move, starting at {2}. The arrow keys step through it.",
                                            "{1} wins by fours in {0} moves, starting at {2}. The arrow keys step through it.",
                                            side.title(),
                                            line.get(0))
                                    : trn(
                                            moves,
                                            "{1} wins by threats in {0} move, starting at {2}. The arrow keys step through it.",
                                            "{1} wins by threats in {0} moves, starting at {2}. The arrow keys step through it.",
                                            side.title(),
                                            line.get(0)));
        } else if (solved.finding().verdict() == Solver.Verdict.NONE) {
            desk.messages().inform(tr("{0} has no win by fours or threats here.", side.title()));
        } else {
            desk.messages()
                    .inform(tr(
                            "No win for {0} was found in {1} seconds. There may still be one.",
                            side.title(), TIME_FOR_THREATS.toSeconds()));
        }
    }

    @Override
    public void close() {
        analysis.close();
        solving.cancel();
    }
}
