package gomoku.gomocup.brain;

import gomoku.api.board.Board;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.gomocup.brain.Timekeeper.Allowance;
import gomoku.gomocup.protocol.Coordinates;
import gomoku.gomocup.protocol.Line;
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
        void handle(Line line) throws Refusal, InterruptedException;
    }

    private final Map<String, Handler> commands = new HashMap<>();
    private final Stopwatch stopwatch = new Stopwatch();
    private final Manager manager;
    private final Timekeeper timekeeper;
    private final Referees referees;
    private final Thinker thinker;
    private final Caveats caveats;
    private @Nullable Stones game;
    private boolean warm;
    private boolean ended;

    Brain(
            Manager manager,
            Info info,
            Timekeeper timekeeper,
            Referees referees,
            Thinker thinker,
            Caveats caveats,
            String about) {
        this.manager = manager;
        this.timekeeper = timekeeper;
        this.referees = referees;
        this.thinker = thinker;
        this.caveats = caveats;
        commands.put("ABOUT", line -> reply(about));
        commands.put("INFO", line -> info.note(Line.of(line.rest())));
        commands.put("START", line -> start(line.rest()));
        commands.put("RECTSTART", this::rectStart);
        commands.put("RESTART", line -> newGame(game().size()));
        commands.put("BEGIN", line -> begin());
        commands.put("TURN", line -> move(game().with(StoneList.closeUp(line.rest()), false), 1));
        commands.put("BOARD", line -> move(readList(line).owned(game().size()).withOwnTurn(), 1));
        commands.put("TAKEBACK", this::takeBack);
        commands.put("SWAP2BOARD", line -> swap2(readList(line).alternating(game().size())));
        commands.put("END", line -> ended = true);
        commands.put("YXBOARD", this::setPosition);
        commands.put("YXNBEST", this::bestMoves);
        commands.put("YXSHOWFORBID", line -> showForbidden());
        commands.put("YXHASHCLEAR", line -> thinker.close());
        // A stop has done its work while it waited in the queue, and YXSHOWINFO only announces the dialect.
        Stream.of("YXSTOP", "STOP", "YXSHOWINFO").forEach(word -> commands.put(word, line -> {}));
    }

    /** Returns after {@code END} or the end of the input. */
    void serve() throws InterruptedException {
        while (!ended) {
            Line line = manager.next();
            if (line.word().startsWith("YX")) {
                referees.speakYixin();
            }
            try {
                commands.getOrDefault(line.word(), this::unknown).handle(line);
            } catch (Refusal refusal) {
                reply("ERROR " + refusal.getMessage());
            }
        }
    }

    private void unknown(Line line) {
        reply("UNKNOWN " + Line.excerpt(line.word()) + " is not a command of this engine.");
    }

    private void start(String sizeText) throws Refusal, InterruptedException {
        long size = Info.number(sizeText).orElse(0);
        if (size < Board.MIN_SIZE || size > Board.MAX_SIZE) {
            throw new Refusal("The size must be from " + Board.MIN_SIZE + " to " + Board.MAX_SIZE + ", not \""
                    + Line.excerpt(sizeText) + "\".");
        }
        warmUp((int) size);
        newGame((int) size);
    }

    private void rectStart(Line line) throws Refusal, InterruptedException {
        String[] sides = StoneList.closeUp(line.rest()).split(",", -1);
        if (sides.length != 2 || !sides[0].equals(sides[1])) {
            throw new Refusal("Only square boards are supported.");
        }
        start(sides[0]);
    }

    private void warmUp(int size) throws InterruptedException {
        try {
            if (!warm && !manager.isKeptWaiting()) {
                thinker.warmUp(referees.referee(size));
                warm = true;
            }
        } catch (Refusal notYet) {
            // The rule may still change. If it does not, the first question gets this refusal.
        }
    }

    private void newGame(int size) {
        game = Stones.none(size);
        timekeeper.newGame();
        reply("OK");
    }

    private void begin() throws Refusal, InterruptedException {
        if (!game().stones().isEmpty()) {
            throw new Refusal("BEGIN needs an empty board. Send RESTART first.");
        }
        move(game().withOwnTurn(), 1);
    }

    private void takeBack(Line line) throws Refusal {
        game = game().without(StoneList.closeUp(line.rest()));
        reply("OK");
    }

    private void setPosition(Line line) throws Refusal, InterruptedException {
        Stones stones = readList(line).owned(game().size());
        game = stones.alternate() ? stones : stones.withOwnTurn();
    }

    private void bestMoves(Line line) throws Refusal, InterruptedException {
        long count = Info.number(line.rest()).orElse(0);
        if (count < 1) {
            throw new Refusal("YXNBEST takes a number of moves, not \"" + Line.excerpt(line.rest()) + "\".");
        }
        move(game().fromSideToMove(), (int) Math.min(count, MOST_LINES));
    }

    private void showForbidden() throws Refusal {
        Referee referee = referees.referee(game().size());
        Coordinates coordinates = game().coordinates();
        reply(referee.forbidden(referee.start(game().position())).keySet().stream()
                .map(point -> String.format(Locale.ROOT, "%02d%02d", point.column(), coordinates.y(point)))
                .sorted()
                .collect(Collectors.joining("", "FORBID ", ".")));
    }

    private void move(Stones stones, int lines) throws Refusal, InterruptedException {
        stopwatch.start(manager.arrival());
        Referee referee = referees.referee(stones.size());
        GameState state = referee.start(stones.position());
        Optional<Outcome> outcome = state.position().outcome();
        if (outcome.isPresent()) {
            throw new Refusal("The game is over. " + outcome.get() + ".");
        }
        String move = thinker.decide(referee, state, allowance().withLines(lines))
                .point()
                .map(stones.coordinates()::format)
                .orElse(Coordinates.PASS);
        game = stones.with(move, true);
        answer(move);
        caveats.tell(referee.rules().id(), stones.size());
    }

    private void swap2(Stones given) throws Refusal, InterruptedException {
        stopwatch.start(manager.arrival());
        Referee referee = referees.referee(given.size(), Optional.of("swap2"));
        List<Point> added = Swap2Answer.find(given, referee, thinker, this::allowance);
        // One stone is White's move. After any other answer, a TURN can only be the opponent's move as White.
        Stones stones = added.size() == 1 ? given.fromSideToMove() : given;
        for (Point point : added) {
            stones = stones.with(given.coordinates().format(point), stones.ownTurn());
        }
        game = stones;
        answer(added.isEmpty() ? "SWAP" : given.coordinates().format(added));
    }

    private StoneList readList(Line first) throws Refusal, InterruptedException {
        return StoneList.read(first, manager, commands::containsKey);
    }

    private Allowance allowance() {
        return timekeeper.allowance(stopwatch.elapsed());
    }

    private void answer(String text) {
        reply(text);
        timekeeper.spend(stopwatch.stop());
    }

    private void reply(String text) {
        stopwatch.replied();
        manager.say(text);
    }

    private Stones game() throws Refusal {
        if (game == null) {
            throw new Refusal("No game has been started. Send START first.");
        }
        return game;
    }
}
