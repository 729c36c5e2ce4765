package gomoku.gomocup.brain;

import gomoku.api.ai.Budget;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.gomocup.protocol.Coordinates;
import gomoku.gomocup.protocol.ProtocolLine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Carries out the manager's commands, one at a time and in the order in which they came. */
final class Brain {
    private static final int MOST_LINES = 64;

    /** Yixin-Board sends these by itself after every move, so an UNKNOWN for each would fill its log. */
    private static final Pattern IGNORED = Pattern.compile("YXQUERYDATABASEALLT?|YXBLOCKPATHRESET");

    private final TurnTimer timer = new TurnTimer();
    private final BlockedPoints blocked = new BlockedPoints();
    private final Manager manager;
    private final InfoSettings info;
    private final TimeAllocator time;
    private final RuleResolver rules;
    private final AiSearcher ai;
    private final Caveats caveats;
    private final String about;
    private @Nullable ProtocolBoard game;
    private boolean warm;

    /** Whether the manager is the original Yixin-Board, which gives both sides in START and reads one move a line. */
    private boolean readsOneMovePerLine;

    Brain(
            Manager manager,
            InfoSettings info,
            TimeAllocator time,
            RuleResolver rules,
            AiSearcher ai,
            Caveats caveats,
            String about) {
        this.manager = manager;
        this.info = info;
        this.time = time;
        this.rules = rules;
        this.ai = ai;
        this.caveats = caveats;
        this.about = about;
    }

    /** Returns after {@code END} or the end of the input. */
    void serve() throws InterruptedException {
        for (ManagerCommand command = manager.next(); command.keyword() != Keyword.END; command = manager.next()) {
            if (command.line().word().startsWith("YX")) {
                rules.speakYixin();
            }
            timer.start(command.arrival());
            try {
                carryOut(command);
            } catch (CommandException refusal) {
                reply("ERROR " + refusal.getMessage());
            }
        }
    }

    private void carryOut(ManagerCommand command) throws CommandException, InterruptedException {
        switch (command.keyword()) {
            case ABOUT -> reply(about);
            case INFO -> info.note(ProtocolLine.of(command.line().rest()));
            case START, RECTSTART -> start(command);
            case RESTART -> newGame(game().size());
            case BEGIN -> begin();
            case TURN -> move(game().awaitingOpponent().with(command.point(), false), 1);
            case BOARD ->
                move(ProtocolBoard.owned(command.list(), game().size()).withOwnTurn(), 1);
            case TAKEBACK -> {
                game = game().without(command.point());
                reply("OK");
            }
            case SWAP2BOARD -> swap2(ProtocolBoard.alternating(command.list(), game().size()));
            case YXSHOWINFO -> info.greetYixinBoard().forEach(manager::say);
            case YXBOARD -> {
                ProtocolBoard board = ProtocolBoard.owned(command.list(), game().size());
                game = board.alternate() ? board : board.withOwnTurn();
            }
            case YXSHOWFORBID -> showForbidden();
            case YXHASHCLEAR -> ai.close();
            case YXBLOCK -> blocked.add(game().points(command.list()));
            case YXBLOCKUNDO -> blocked.remove(game().points(command.list()));
            case YXBLOCKRESET -> blocked.clear();
            case YXNBEST ->
                move(game().fromSideToMove(), (int) Math.min(command.number(1, Integer.MAX_VALUE), MOST_LINES));
            case YXSEARCHDEFEND -> move(game().fromSideToMove(), game().size() * game().size());
            case YXBALANCEONE -> balance(command, 1);
            case YXBALANCETWO -> balance(command, 2);
            case YXSWAP2STEP1, YXSWAP2STEP2, YXSWAP2STEP3 ->
                tell(yixinOpening("swap2").swap2(command.keyword(), game()));
            case YXSOOSORVSTEP1, YXSOOSORVSTEP2, YXSOOSORVSTEP3, YXSOOSORVSTEP4, YXSOOSORVSTEP5, YXSOOSORVSTEP6 ->
                tell(yixinOpening("soosyrv-8").soosyrv(command, game()));
            // A stop has done its work while it waited in the queue.
            case STOP, YXSTOP, END -> {}
            case UNKNOWN -> {
                if (!IGNORED.matcher(command.line().word()).matches()) {
                    reply("UNKNOWN " + ProtocolLine.excerpt(command.line().word())
                            + " is not a command of this engine.");
                }
            }
        }
    }

    private void start(ManagerCommand command) throws CommandException, InterruptedException {
        String[] sides = command.point().split("[ ,]", 2);
        long size = InfoSettings.number(sides[0]).orElse(0);
        if (size < Board.MIN_SIZE || size > Board.MAX_SIZE) {
            throw new CommandException("The size must be from " + Board.MIN_SIZE + " to " + Board.MAX_SIZE + ", not \""
                    + ProtocolLine.excerpt(sides[0]) + "\".");
        }
        if (!sides[0].equals(sides[sides.length - 1])) {
            throw new CommandException("Only square boards are supported.");
        }
        readsOneMovePerLine = command.keyword() == Keyword.START && sides.length == 2;
        warmUp((int) size);
        newGame((int) size);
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
        // Yixin-Board starts a game before every position that it sends, and expects its blocks to hold.
        if (game != null && game.size() != size) {
            blocked.clear();
        }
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

    private void showForbidden() throws CommandException {
        Referee referee = rules.referee(game().size());
        Coordinates coordinates = game().coordinates();
        reply(referee.forbidden(referee.start(game().position())).keySet().stream()
                .map(point -> String.format(Locale.ROOT, "%02d%02d", point.column(), coordinates.y(point)))
                .sorted()
                .collect(Collectors.joining("", "FORBID ", ".")));
    }

    private void move(ProtocolBoard board, int lines) throws CommandException, InterruptedException {
        Referee referee = rules.referee(board.size());
        GameState state = board.state(referee);
        Budget allowed = time.budget(timer.elapsed(), info.limitsSearch());
        Budget budget = blocked.narrow(info.limit(allowed.withLines(lines)), referee, state);
        String move = ai.decide(referee, state, budget)
                .point()
                .map(board.coordinates()::format)
                .orElse(Coordinates.PASS);
        game = board.with(move, true);
        answer(List.of(move));
        caveats.tell(referee.rules().id(), board.size());
    }

    private void balance(ManagerCommand command, int moves) throws CommandException, InterruptedException {
        int score = command.line().rest().isEmpty() ? 0 : (int) command.number(Short.MIN_VALUE, Short.MAX_VALUE);
        Referee referee = rules.referee(game().size());
        ProtocolBoard board = game();
        List<String> points = new ArrayList<>();
        for (int left = moves; left > 0; left--, score = -score) {
            GameState state = board.state(referee);
            Point point = new Balancer(ai, manager, referee, state)
                    .find(blocked.others(referee, state), score, sharedTime().dividedBy(left));
            points.add(board.coordinates().format(point));
            board = board.fromSideToMove().with(board.coordinates().format(point), true);
        }
        game = board;
        answer(readsOneMovePerLine ? points : List.of(String.join(" ", points)));
    }

    private void swap2(ProtocolBoard given) throws CommandException, InterruptedException {
        List<Point> added = openingTurn("swap2").swap2Board(given);
        // One stone is White's move. After any other answer, a TURN can only be the opponent's move as White.
        ProtocolBoard board = added.size() == 1 ? given.fromSideToMove() : given;
        for (Point point : added) {
            board = board.with(given.coordinates().format(point), board.ownTurn());
        }
        game = board;
        answer(List.of(added.isEmpty() ? "SWAP" : given.coordinates().format(added)));
    }

    private YixinOpenings yixinOpening(String openingId) throws CommandException {
        return new YixinOpenings(openingTurn(openingId));
    }

    private OpeningTurn openingTurn(String openingId) throws CommandException {
        return new OpeningTurn(rules.referee(game().size(), Optional.of(openingId)), ai, this::sharedTime);
    }

    /** What is left for an answer that takes many searches. */
    private Duration sharedTime() {
        return time.budget(timer.elapsed(), info.limitsAsTime()).target();
    }

    private void tell(YixinOpenings.Answer answer) {
        game = ProtocolBoard.of(answer.position());
        answer(answer.lines());
    }

    private void answer(List<String> lines) {
        lines.forEach(this::reply);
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
