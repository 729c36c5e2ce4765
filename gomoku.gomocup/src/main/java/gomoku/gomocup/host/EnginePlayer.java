package gomoku.gomocup.host;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.ai.UnsupportedPositionException;
import gomoku.api.board.Board;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.gomocup.process.EngineLauncher;
import gomoku.gomocup.process.EngineSpec;
import gomoku.gomocup.protocol.Coordinates;
import gomoku.gomocup.protocol.ProtocolLine;
import gomoku.gomocup.protocol.RuleNumber;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An engine in one game. While the game goes straight on it is sent {@code TURN}, and keeps what it has learnt. After
 * anything else it is restarted and shown the whole board. One that still owes an answer is never asked again: it is
 * killed and launched anew, since replies carry no tag by which a stale one could be told.
 */
final class EnginePlayer implements AiPlayer {
    /** The option by which a user vouches for an engine that we do not know. */
    private static final String PASSES_OPTION = "passes 1";

    private record Conditions(int size, RuleNumber rule) {}

    @FunctionalInterface
    private interface Exchange<T> {
        T run() throws EngineFailure, InterruptedException;
    }

    private final ProtocolLog log = new ProtocolLog();
    private final MessageParser messages = new MessageParser();
    private final Swap2Plan swap2 = new Swap2Plan();
    private final EngineSpec spec;
    private final InfoCommands info;
    private final EngineLauncher launcher;
    private final Timeouts timeouts;
    private @Nullable EngineConnection connection;

    /** What the running process was started for; null until it has been told. */
    private @Nullable Conditions conditions;

    /** The position on the engine's board, if we are sure of it. */
    private @Nullable Position known;

    private Optional<Point> bestSoFar = Optional.empty();
    private boolean hasBlockedPoints;
    private boolean knowsSwap2 = true;

    EnginePlayer(EngineSpec spec, AiOptions options, EngineLauncher launcher, Timeouts timeouts) {
        this.spec = spec;
        this.info = new InfoCommands(spec, options);
        this.launcher = launcher;
        this.timeouts = timeouts;
    }

    /** Lets the engine load its data while the opponent thinks. */
    void launchEarly() {
        try {
            launch();
        } catch (EngineFailure notYet) {
            // The first question tries again, and reports the failure.
        }
    }

    @Override
    public Point chooseMove(Turn turn) throws EngineFailure, UnsupportedPositionException {
        Optional<Point> planned = swap2.next(turn.state()).flatMap(Action::point);
        if (planned.isPresent()) {
            return planned.get();
        }
        if (BoardCommand.needsPasses(turn.position(), conditionsOf(turn).rule())
                && !logFailure(() -> takesPasses(turn))) {
            throw new UnsupportedPositionException(Text.of(
                    "The Gomocup protocol cannot express a position with a pass or with uneven numbers of stones."));
        }
        return logFailure(() -> askForMove(turn))
                .orElseThrow(() -> new EngineFailure(Text.of("it was stopped before it had a move.")));
    }

    @Override
    public Optional<Action> negotiate(Turn turn) throws EngineFailure {
        Optional<Action> planned = swap2.next(turn.state());
        Optional<List<String>> command = Swap2Plan.question(turn);
        if (planned.isPresent() || command.isEmpty() || !knowsSwap2) {
            return planned;
        }
        return logFailure(() -> askForSwap2(turn, command.get()));
    }

    @Override
    public void close() {
        if (connection != null) {
            connection.end();
            connection = null;
        }
    }

    /** Starts the engine if need be, to learn who it is. */
    private boolean takesPasses(Turn turn) throws EngineFailure, InterruptedException {
        if (spec.options().contains(PASSES_OPTION)) {
            return true;
        }
        Optional<EngineConnection> engine =
                conditions == null || connection == null ? newGame(turn) : Optional.of(connection);
        return engine.filter(EngineConnection::takesPasses).isPresent();
    }

    private Optional<Point> askForMove(Turn turn) throws EngineFailure, InterruptedException {
        Position position = turn.position();
        messages.begin(position.board());
        bestSoFar = Optional.empty();
        boolean restricted = !turn.budget().searchMoves().isEmpty();
        // Blocked points last until the next such question lifts them.
        boolean analysing = turn.budget().lines() > 1 || restricted || hasBlockedPoints;
        Optional<Point> opponentsMove = analysing ? Optional.empty() : continuation(turn);
        EngineConnection engine = connection;
        List<String> command;
        if (engine != null && conditions != null && engine.synchronise() && opponentsMove.isPresent()) {
            command = List.of("TURN " + coordinates(turn).format(opponentsMove.get()));
        } else {
            engine = newGame(turn).orElse(null);
            if (engine == null) {
                return Optional.empty();
            }
            command = BoardCommand.question(position, conditionsOf(turn).rule());
        }
        known = null;
        MoveRequest question = new MoveRequest(engine, turn, timeouts);
        boolean ranked = analysing && engine.supportsMultiPv();
        hasBlockedPoints = ranked && restricted;
        question.ask(info, ranked ? MultiPv.question(command, turn) : command);
        Function<ProtocolLine, Optional<Thought>> reader =
                ranked ? new MultiPv(position.board())::accept : this::acceptMessage;
        Optional<String> reply =
                question.awaitMove(line -> reader.apply(line).ifPresent(thought -> report(thought, turn)));
        if (reply.isEmpty()) {
            kill();
            return bestSoFar;
        }
        Point move = legalMove(reply.get(), turn);
        messages.conclude(move).ifPresent(turn::report);
        // An engine may complain of a stop later, and only its answer to ABOUT would show that it is done with that.
        if (!ranked && (!question.wasStopSent() || engine.answersAbout())) {
            known = position.after(Move.at(position.toMove(), move));
        }
        return Optional.of(move);
    }

    private void report(Thought thought, Turn turn) {
        if (thought.rank() == 1) {
            bestSoFar = thought.line().stream().findFirst();
        }
        turn.report(thought);
    }

    private Optional<Thought> acceptMessage(ProtocolLine line) {
        return line.word().startsWith("MESSAGE") ? messages.accept(line.rest()) : Optional.empty();
    }

    private Optional<Action> askForSwap2(Turn turn, List<String> command) throws EngineFailure, InterruptedException {
        if (connection != null && conditions != null) {
            connection.synchronise();
        }
        Optional<EngineConnection> engine = newGame(turn);
        if (engine.isEmpty() || !engine.get().answersAbout()) {
            return Optional.empty();
        }
        MoveRequest question = new MoveRequest(engine.get(), turn, timeouts);
        question.ask(info, command);
        Optional<String> reply = question.awaitOptionalAnswer();
        if (reply.isEmpty()) {
            knowsSwap2 = turn.isStopped();
            kill();
            return Optional.empty();
        }
        swap2.adopt(reply.get(), turn);
        return swap2.next(turn.state());
    }

    /** The opponent's move, if that is all that has happened since the engine's own. */
    private Optional<Point> continuation(Turn turn) throws EngineFailure {
        Position position = turn.position();
        boolean follows = conditionsOf(turn).equals(conditions)
                && known != null
                && position.toMove() != known.toMove()
                && position.previous().equals(Optional.of(known));
        return follows ? position.lastMove().flatMap(Move::point) : Optional.empty();
    }

    /** An engine with an empty board that knows the rule; empty if the turn was cancelled while it started. */
    private Optional<EngineConnection> newGame(Turn turn) throws EngineFailure, InterruptedException {
        Conditions wanted = conditionsOf(turn);
        known = null;
        EngineConnection engine = connection;
        if (engine == null || (conditions != null && !(wanted.equals(conditions) && engine.restart()))) {
            close();
            engine = launch();
        }
        if (conditions == null) {
            conditions = wanted;
            if (!engine.start(wanted.size(), turn)) {
                kill();
                return Optional.empty();
            }
            engine.channel().send(info.forProcess());
        }
        engine.channel().send("INFO rule " + wanted.rule().value());
        return Optional.of(engine);
    }

    private EngineConnection launch() throws EngineFailure {
        log.note("launched");
        conditions = null;
        try {
            connection = new EngineConnection(launcher.launch(spec.program(), spec.arguments()), log, timeouts);
            return connection;
        } catch (IOException e) {
            throw new EngineFailure(Text.of("it could not be started: {0}", sentence(e)));
        }
    }

    private void kill() {
        known = null;
        if (connection != null) {
            log.note("killed");
            connection.kill();
            connection = null;
        }
    }

    private <T> T logFailure(Exchange<T> exchange) throws EngineFailure {
        try {
            return exchange.run();
        } catch (EngineFailure failure) {
            throw withLog(failure.text());
        } catch (InterruptedException e) {
            EngineFailure failure = withLog(Text.of("it had not answered when its time was up."));
            Thread.currentThread().interrupt();
            throw failure;
        }
    }

    private EngineFailure withLog(Text cause) {
        log.note(cause.in(Language.ENGLISH));
        kill();
        try {
            return new EngineFailure(
                    Text.of("{0} The protocol log is \"{1}\".", cause, log.save(launcher.logFolder(), spec)));
        } catch (IOException e) {
            return new EngineFailure(
                    Text.of("{0} No protocol log could be written in {1}.", cause, launcher.logFolder()));
        }
    }

    private static Point legalMove(String reply, Turn turn) throws EngineFailure {
        Board board = turn.position().board();
        Optional<Point> move = coordinates(turn).parse(reply);
        if (move.isPresent() && board.isVacant(move.get())) {
            return move.get();
        }
        Text why = move.map(point -> board.contains(point)
                        ? Text.of("{0} is already occupied", point)
                        : Text.of("that is off the {0}x{0} board", board.size()))
                .orElse(Text.of("that is more than one point"));
        throw new EngineFailure(Text.of("it played an illegal move, {0}: {1}.", reply, why));
    }

    private static Conditions conditionsOf(Turn turn) throws EngineFailure {
        RuleNumber rule = RuleNumber.of(turn.rules())
                .orElseThrow(() -> new EngineFailure(Text.of(
                        "the Gomocup protocol has no number for the rule set {0}.", Text.capture(turn.rules()::name))));
        return new Conditions(turn.position().board().size(), rule);
    }

    private static Coordinates coordinates(Turn turn) {
        return new Coordinates(turn.position().board().size());
    }

    private static String sentence(IOException e) {
        Throwable cause = e.getCause() == null ? e : e.getCause();
        return String.valueOf(cause.getMessage())
                .replaceFirst("^error=\\d+, ", "")
                .replaceFirst("\\.?$", ".");
    }
}
