package gomoku.library.transfer;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Position;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.fouls.FoulRules;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.library.games.NewGame;
import gomoku.library.games.Term;
import gomoku.library.index.Facet;
import gomoku.library.index.GameResult;
import gomoku.library.index.Steps;
import gomoku.support.Printable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes of a record what the library stores. It belongs to one import. */
public final class GameEncoder {
    /** The protocol that asks only for one of the 26 openings, and so can name them under any rule. */
    private static final String NAMING_PROTOCOL = "centre";

    private static final int OPENING_MOVES = 3;
    private static final int FINGERPRINT_BYTES = 16;

    private record Opening(String ruleId, int size, List<Action> moves) {}

    private final BoardService boards;
    private final RecordFormat sgf;
    private final Map<Opening, Term> openings = new HashMap<>();
    private final Map<List<Object>, Boolean> optedOut = new HashMap<>();

    public GameEncoder(BoardService boards, RecordFormat sgf) {
        this.boards = boards;
        this.sgf = sgf;
    }

    /** Whether the rule set's state is more than its stones, as with captures, so that its positions have no keys. */
    public static boolean optsOut(BoardService boards, String ruleId, int size) {
        Ruling<Referee> referee = boards.referee(ruleId, size);
        return referee.isAccepted() && FoulRules.of(referee.value().rules()).isEmpty();
    }

    Ruling<NewGame> encode(GameRecord game) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            sgf.write(List.of(game), text);
        } catch (IOException | FormatException e) {
            return Ruling.refused(String.valueOf(e.getMessage()));
        }
        List<Node> line = game.line();
        List<Action> moves = line.stream()
                .flatMap(node -> node.action().stream())
                .filter(Action::isMove)
                .toList();
        boolean named = moves.size() >= OPENING_MOVES
                && line.stream().allMatch(node -> node.setUp().isEmpty());
        GameResult result = GameResult.of(game.result());
        Map<Facet, Term> terms = new EnumMap<>(Facet.class);
        terms.put(Facet.BLACK, player(game, Colour.BLACK));
        terms.put(Facet.WHITE, player(game, Colour.WHITE));
        terms.put(Facet.EVENT, Term.of(property(game, "EV")));
        terms.put(Facet.DATE, Term.of(property(game, "DT")));
        terms.put(Facet.RULE, Term.of(game.ruleId()));
        terms.put(Facet.SIZE, Term.of(String.valueOf(game.size())));
        terms.put(Facet.RESULT, Term.of(result.id()));
        Steps steps = Steps.of(game);
        byte[] fingerprint = fingerprint(game, terms, steps);

        terms.put(Facet.PROTOCOL, Term.of(game.openingId().orElse("")));
        terms.put(Facet.OPENING, named ? openings.computeIfAbsent(opening(game, moves), this::nameOf) : Term.of(""));
        boolean hasKeys = !optedOut.computeIfAbsent(
                List.of(game.ruleId(), game.size()), key -> optsOut(boards, game.ruleId(), game.size()));
        return Ruling.accepted(new NewGame(
                fingerprint,
                terms,
                game.ruleId(),
                game.size(),
                result,
                moves.size(),
                hasKeys ? steps : steps.opaque(),
                text.toByteArray()));
    }

    private static Term player(GameRecord game, Colour colour) {
        return new Term(
                Printable.words(game.name(game.seatOf(colour))),
                property(game, colour == Colour.BLACK ? "GKNB" : "GKNW"));
    }

    private static String property(GameRecord game, String name) {
        List<String> values = game.root().properties().get(name);
        return values == null ? "" : Printable.words(String.join(" ", values));
    }

    /** Of the facts, the round, the game's name and the moves. It is stored, so what goes into it must not change. */
    private static byte[] fingerprint(GameRecord game, Map<Facet, Term> facts, Steps steps) {
        StringBuilder text = new StringBuilder();
        facts.values().forEach(term -> text.append(term.text()).append('\n'));
        text.append(property(game, "RO"))
                .append('\n')
                .append(property(game, "GN"))
                .append('\n');
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(text.toString().getBytes(StandardCharsets.UTF_8));
            return Arrays.copyOf(digest.digest(steps.bytes()), FINGERPRINT_BYTES);
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    private static Opening opening(GameRecord game, List<Action> moves) {
        return new Opening(game.ruleId(), game.size(), List.copyOf(moves.subList(0, OPENING_MOVES)));
    }

    private Term nameOf(Opening opening) {
        Ruling<Referee> referee = boards.referee(opening.ruleId(), Optional.of(NAMING_PROTOCOL), opening.size());
        if (referee.isRefused()) {
            return Term.of("");
        }
        Position position = Position.empty(opening.size());
        for (Action move : opening.moves()) {
            position = position.after(new Move(position.toMove(), move.point()));
        }
        GameState state = GameState.of(position);
        Text name = Text.capture(() -> referee.value()
                .opening()
                .flatMap(protocol -> protocol.openingName(state))
                .orElse(""));
        return new Term(name.in(Language.ENGLISH), name.in(Language.CHINESE));
    }
}
