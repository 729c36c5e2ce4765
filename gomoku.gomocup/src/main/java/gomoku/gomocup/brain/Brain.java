package gomoku.gomocup.brain;

import gomoku.api.board.Board;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.gomocup.brain.TimeAllocator.Allowance;
import gomoku.gomocup.protocol.Coordinates;
import gomoku.gomocup.protocol.ProtocolLine;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out the manager's commands, one at a time and in the order in which they came. */
final class Brain {
    private static final int MOST_LINES = 64;

    @FunctionalInterface
    private interface Handler {
        void handle(ProtocolLine line) throws CommandException, InterruptedException;
    }

    private final Map<String, Handler> commands = new HashMap<>();
    private final TurnTimer timer = new TurnTimer();
    private final Manager manager;
    private final TimeAllocator time;
    private final RuleResolver rules;
    private final AiDriver ai;
    private final Caveats caveats;
    private @Nullable ProtocolBoard game;
    private boolean warm;
    private boolean ended;

    Brain(
            Manager manager,
            InfoSettings info,
            TimeAllocator time,
            RuleResolver rules,
            AiDriver ai,
            Caveats caveats,
            String about) {
        this.manager = manager;
        this.time = time;
        this.rules = rules;
        this.ai = ai;
        this.caveats = caveats;
        commands.put("ABOUT", line -> reply(about));
        commands.put("INFO", line -> info.note(ProtocolLine.of(line.rest())));
        commands.put("START", line -> start(line.rest()));
        commands.put("RECTSTART", this::rectStart);
        commands.put("RESTART", line -> newGame(game().size()));
        commands.put("BEGIN", line -> begin());
        commands.put("TURN", line -> move(game().with(StoneList.withoutSpaces(line.rest()), false), 1));
        commands.put("BOARD", line -> move(readList(line).owned(game().size()).withOwnTurn(), 1));
        commands.put("TAKEBACK", this::takeBack);
        commands.put("SWAP2BOARD", line -> swap2(readList(line).alternating(game().size())));
        commands.put("END", line -> ended = true);
        commands.put("YXBOARD", this::setPosition);
        commands.put("YXNBEST", this::bestMoves);
        commands.put("YXSHOWFORBID", line -> showForbidden());
        commands.put("YXHASHCLEAR", line -> ai.close());
        // A stop has done its work while it waited in the queue, and YXSHOWINFO only announces the dialect.
        Stream.of("YXSTOP", "STOP", "YXSHOWINFO").forEach(word -> commands.put(word, line -> {}));
    }

    /** Returns after {@code END} or the end of the input. */
    void serve() throws InterruptedException {
        while (!ended) {
            ProtocolLine line = manager.next();
            if (line.word().startsWith("YX")) {
                rules.speakYixin();
            }
            try {
                commands.getOrDefault(line.word(), this::unknown).handle(line);
            } catch (CommandException refusal) {
                reply("ERROR " + refusal.getMessage());
            }
        }
    }

    private void unknown(ProtocolLine line) {
        reply("UNKNOWN " + ProtocolLine.excerpt(line.word()) + " is not a command of this engine.");
    }

    private void start(String sizeText) throws CommandException, InterruptedException {
        long size = InfoSettings.number(sizeText).orElse(0);
        if (size < Board.MIN_SIZE || size > Board.MAX_SIZE) {
            throw new CommandException("The size must be from " + Board.MIN_SIZE + " to " + Board.MAX_SIZE + ", not \""
                    + ProtocolLine.excerpt(sizeText) + "\".");
        }
        warmUp((int) size);
        newGame((int) size);
    }

    private void rectStart(ProtocolLine line) throws CommandException, InterruptedException {
        String[] sides = StoneList.withoutSpaces(line.rest()).split(",", -1);
        if (sides.length != 2 || !sides[0].equals(sides[1])) {
            throw new CommandException("Only square boards are supported.");
        }
        start(sides[0]);
    }

    private void warmUp(int size) throws InterruptedException {
        try {
            if (!warm && !manager.hasCommandWaiting()) {
                ai.warmUp(rules.referee(size));
                warm = true;
            }
        } catch (CommandException notYet) {
            // The rule may still change. If it does not, the first question gets this refusal.
        }
    }

    private void newGame(int size) {
        game = ProtocolBoard.none(size);
        time.newGame();
        reply("OK");
    }

    private void begin() throws CommandException, InterruptedException {
        if (!game().stones().isEmpty()) {
            throw new CommandException("BEGIN needs an empty board. Send RESTART first.");
        }
        move(game().withOwnTurn(), 1);
    }

    private void takeBack(ProtocolLine line) throws CommandException {
        game = game().without(StoneList.withoutSpaces(line.rest()));
        reply("OK");
    }

    private void setPosition(ProtocolLine line) throws CommandException, InterruptedException {
        ProtocolBoard stones = readList(line).owned(game().size());
        game = stones.alternate() ? stones : stones.withOwnTurn();
    }

    private void bestMoves(ProtocolLine line) throws CommandException, InterruptedException {
        long count = InfoSettings.number(line.rest()).orElse(0);
        if (count < 1) {
            throw new CommandException(
                    "YXNBEST takes a number of moves, not \"" + ProtocolLine.excerpt(line.rest()) + "\".");
        }
        move(game().fromSideToMove(), (int) Math.min(count, MOST_LINES));
    }

    private void showForbidden() throws CommandException {
        Referee referee = rules.referee(game().size());
        Coordinates coordinates = game().coordinates();
        reply(referee.forbidden(referee.start(game().position())).keySet().stream()
                .map(point -> String.format(Locale.ROOT, "%02d%02d", point.column(), coordinates.y(point)))
                .sorted()
                .collect(Collectors.joining("", "FORBID ", ".")));
    }

    private void move(ProtocolBoard stones, int lines) throws CommandException, InterruptedException {
        timer.start(manager.arrival());
        Referee referee = rules.referee(stones.size());
        GameState state = referee.start(stones.position());
        Optional<Outcome> outcome = state.position().outcome();
        if (outcome.isPresent()) {
            throw new CommandException("The game is over. " + outcome.get() + ".");
        }
        String move = ai.decide(referee, state, allowance().withLines(lines))
                .point()
                .map(stones.coordinates()::format)
                .orElse(Coordinates.PASS);
        game = stones.with(move, true);
        answer(move);
        caveats.tell(referee.rules().id(), stones.size());
    }

    private void swap2(ProtocolBoard given) throws CommandException, InterruptedException {
        timer.start(manager.arrival());
        Referee referee = rules.referee(given.size(), Optional.of("swap2"));
        List<Point> added = Swap2Answer.find(given, referee, ai, this::allowance);
        // One stone is White's move. After any other answer, a TURN can only be the opponent's move as White.
        ProtocolBoard stones = added.size() == 1 ? given.fromSideToMove() : given;
        for (Point point : added) {
            stones = stones.with(given.coordinates().format(point), stones.ownTurn());
        }
        game = stones;
        answer(added.isEmpty() ? "SWAP" : given.coordinates().format(added));
    }

    private StoneList readList(ProtocolLine first) throws CommandException, InterruptedException {
        return StoneList.read(first, manager, commands::containsKey);
    }

    private Allowance allowance() {
        return time.allowance(timer.elapsed());
    }

    private void answer(String text) {
        reply(text);
        time.spend(timer.stop());
    }

    private void reply(String text) {
        timer.replied();
        manager.say(text);
    }

    private ProtocolBoard game() throws CommandException {
        if (game == null) {
            throw new CommandException("No game has been started. Send START first.");
        }
        return game;
    }
}
