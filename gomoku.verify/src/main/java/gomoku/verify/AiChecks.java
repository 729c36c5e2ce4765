package gomoku.verify;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.verify.Finding.Check;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Checks one AI: legal moves under every rule set and opening that it claims, the time limit, and stopping. */
final class AiChecks {
    private static final Budget AMPLE = Budget.of(Duration.ofMinutes(10));
    private static final Duration THINK_BEFORE_STOP = Duration.ofMillis(250);

    /** Short of the half second after which the runner interrupts a player. */
    private static final Duration TIME_TO_STOP = Duration.ofMillis(400);

    /** Work with a player of its own, as each game has. */
    private interface Sitting {
        Optional<Fault> with(AiSession session) throws InterruptedException;
    }

    private final String id;
    private final GameServices services;
    private final VerifyOptions options;
    private final AnswerTimer timer;
    private int judged;

    AiChecks(String id, GameServices services, VerifyOptions options) {
        this.id = id;
        this.services = services;
        this.options = options;
        timer = new AnswerTimer(options.moveTime());
    }

    void run(List<String> ruleIds, Consumer<Finding> report) throws InterruptedException {
        Optional<String> hang = services.whySetAside(id, ruleIds);
        if (hang.isPresent()) {
            report.accept(Check.LEGAL.failed(id, Fault.setAside(hang.get())));
            return;
        }
        Map<String, List<Referee>> claims = new LinkedHashMap<>();
        for (String rule : ruleIds) {
            List<Referee> referees = options.sizes(size -> services.plays(id, rule, size)).stream()
                    .map(size -> services.boards().referee(rule, size).value())
                    .toList();
            if (referees.isEmpty()) {
                report.accept(Check.LEGAL.skipped(id, tr("It does not claim to play {0}.", rule)));
            } else {
                claims.put(rule, referees);
            }
        }
        if (claims.isEmpty()) {
            String fix = tr("Return true from supports() for the rules that it plays, and install those.");
            report.accept(Check.LEGAL.failed(id, new Fault(tr("It plays none of the rule sets tried."), fix)));
            return;
        }
        Set<String> openingsSeen = new HashSet<>();
        for (Map.Entry<String, List<Referee>> claim : claims.entrySet()) {
            report.accept(legality(claim.getKey(), claim.getValue(), openingsSeen));
        }
        report.accept(timer.finding(id));
        Referee usual = claims.values().iterator().next().get(0);
        report.accept(stopping(usual));
    }

    /** Each opening is tried under the first rule set that it suits. */
    private Finding legality(String rule, List<Referee> referees, Set<String> openingsSeen)
            throws InterruptedException {
        judged = 0;
        Optional<Fault> fault = Optional.empty();
        for (int i = 0; i < referees.size() && fault.isEmpty(); i++) {
            Referee referee = referees.get(i);
            SamplePositions samples = new SamplePositions(referee, options.random());
            List<GameState> states = i == 0 ? samples.varied() : samples.ends();
            fault = sit(session -> moves(session, referee, states));
        }
        int size = referees.get(0).start().board().size();
        for (String opening : services.openings(rule, size)) {
            if (fault.isEmpty() && options.coversOpening(opening) && openingsSeen.add(opening)) {
                Referee referee = services.boards()
                        .referee(rule, Optional.of(opening), size)
                        .value();
                fault = sit(session -> opening(session, referee, opening));
            }
        }
        if (fault.isEmpty() && judged == 0) {
            return Check.LEGAL.skipped(id, tr("Under {0} it gave no answer to judge.", rule));
        }
        return Check.LEGAL.judged(
                id,
                fault.map(found -> new Fault(tr("Under {0}: {1}", rule, found.detail()), found.fix())),
                tr("Under {0}, all {1} answers were legal.", rule, judged));
    }

    private Optional<Fault> moves(AiSession session, Referee referee, List<GameState> states)
            throws InterruptedException {
        for (GameState state : states) {
            Optional<Ruling<Action>> answer = timer.ask(session, referee, state);
            if (answer.isEmpty()) {
                return Optional.empty();
            }
            Optional<Fault> fault = faultIn(answer.get(), referee, state);
            if (fault.isPresent()) {
                return fault.map(found -> found.at(state.position()));
            }
        }
        Ruling<Boolean> draw = timer.offerDraw(session, referee, states.get(0));
        return draw.isAccepted()
                ? Optional.empty()
                : Optional.of(
                        new Fault(draw.refusal(), tr("Have acceptsDraw() answer in time, even on the empty board.")));
    }

    private Optional<Fault> faultIn(Ruling<Action> answer, Referee referee, GameState state) {
        judged++;
        if (answer.isRefused()) {
            return Optional.of(new Fault(
                    answer.refusal(),
                    tr("Return a vacant point that turn.rules().play() accepts, or have supports() return false for"
                            + " these rules or this size. The log has the stack trace of any exception.")));
        }
        Map<Point, String> fouls = referee.forbidden(state);
        boolean hadAChoice = fouls.size() < state.board().vacantPoints().size();
        return answer.value()
                .point()
                .filter(point -> hadAChoice && fouls.containsKey(point))
                .map(point -> new Fault(
                        tr("It played {0}, which is forbidden ({1}).", point, fouls.getOrDefault(point, "")),
                        tr("Avoid the points in turn.rules().forbidden(), or have supports() return false for these"
                                + " rules.")));
    }

    /** The AI takes both seats until the opening is over. */
    private Optional<Fault> opening(AiSession session, Referee referee, String opening) throws InterruptedException {
        GameState state = referee.start();
        while (OpeningChecks.isDirected(referee, state) && state.actionCount() < OpeningChecks.MOST_STEPS) {
            Optional<Ruling<Action>> answer = timer.ask(session, referee, state);
            if (answer.isEmpty()) {
                break;
            }
            judged++;
            GameState before = state;
            Ruling<GameState> next = answer.get().flatMap(action -> referee.apply(before, action));
            if (next.isRefused()) {
                return Optional.of(
                        new Fault(
                                tr("{0} In the opening {1}, after {2}.", next.refusal(), opening, state.actions()),
                                tr(
                                        "Have negotiate() return what turn.decision() allows, or empty to let the program decide.")));
            }
            state = next.value();
        }
        return Optional.empty();
    }

    private Finding stopping(Referee referee) throws InterruptedException {
        GameState state = new SamplePositions(referee, options.random()).quiet();
        Ruling<AiSession> opened = services.runner().open(id, AiOptions.DEFAULT.withPonder(true));
        if (opened.isRefused()) {
            return Check.STOP.failed(id, deaf(opened.refusal()));
        }
        try (AiSession session = opened.value()) {
            // The first question also waits for the player to start.
            if (timer.ask(session, referee, state).filter(Ruling::isRefused).isPresent()) {
                return Check.STOP.skipped(id, tr("It must answer legally first."));
            }
            Optional<Fault> fault = stops(() -> session.decide(referee, state, AMPLE, thought -> {}), "chooseMove()");
            if (fault.isEmpty()) {
                fault = stops(() -> session.ponder(referee, state, Seat.SECOND), "ponder()");
            }
            return Check.STOP.judged(id, fault, tr("It is done within {0} ms of a stop.", TIME_TO_STOP.toMillis()));
        }
    }

    private static Optional<Fault> stops(Supplier<Thinking<?>> question, String method) throws InterruptedException {
        for (int attempt = 0; attempt < AnswerTimer.ATTEMPTS; attempt++) {
            Thinking<?> thinking = question.get();
            AnswerTimer.answersWithin(thinking, THINK_BEFORE_STOP);
            thinking.stop();
            boolean isPrompt = AnswerTimer.answersWithin(thinking, TIME_TO_STOP);
            Ruling<?> answer = thinking.answer().join();
            if (isPrompt) {
                return answer.isAccepted() ? Optional.empty() : Optional.of(deaf(answer.refusal()));
            }
        }
        return Optional.of(deaf(tr("{0} was still running {1} ms after a stop.", method, TIME_TO_STOP.toMillis())));
    }

    private static Fault deaf(String detail) {
        return new Fault(
                detail,
                tr(
                        "Ask turn.isStopped() every few milliseconds, and when it is true return at once with a legal move."));
    }

    /** An AI that has been set aside gets no sitting; the check of stopping reports that. */
    private Optional<Fault> sit(Sitting sitting) throws InterruptedException {
        Ruling<AiSession> opened = services.runner().open(id, AiOptions.DEFAULT.withSeed(options.seed()));
        if (opened.isRefused()) {
            return Optional.empty();
        }
        try (AiSession session = opened.value()) {
            return sitting.with(session);
        }
    }
}
