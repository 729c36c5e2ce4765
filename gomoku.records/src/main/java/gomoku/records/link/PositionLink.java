package gomoku.records.link;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.format.FormatException;
import gomoku.api.format.MoveList;
import gomoku.api.format.ParsedGame;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import gomoku.records.playok.PlayOkGame;
import gomoku.records.text.Mentions;
import gomoku.records.text.RuleNames;
import gomoku.records.text.TextSpan;
import gomoku.records.tree.LineBuilder;
import gomoku.support.Encodings;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A link of Gomocalc, PlayOK or Renju Note, or another whose fragment or query is a list of moves. */
public record PositionLink(String address) {
    private static final Pattern PLAYOK_RECORD = Pattern.compile("[?&]g=gm\\.([\\w+/-]{20,}+)");
    private static final Pattern PLAYOK_MOVES = Pattern.compile("(?i)[?&]g=gm[+ ]([^&#]++)(?:[^#]*+#([0-9]{1,3}))?");
    private static final Pattern RENJU_NOTE = Pattern.compile("(?i)#(?=(?:[^,]*+,){0,8}?[gbw]:[a-o][0-9])(.*)");

    /** A lone point in a fragment is more likely a place on a page, unless it is the centre. */
    private static final Pattern MOVES = Pattern.compile("(?i)(?:#!?/?(?=h8|[a-y][0-9]{1,2}[ ,_+]?[a-y][0-9])"
            + "|[?&](?:init_steps|steps|moves|pos|position)=(?=[a-y][0-9]))([^&#]++)");

    public boolean holdsPosition() {
        String text = decoded();
        return Stream.of(PLAYOK_RECORD, PLAYOK_MOVES, RENJU_NOTE, MOVES)
                .anyMatch(form -> form.matcher(text).find());
    }

    /** The game, on a board of that size unless the link holds PlayOK's whole record. */
    public ParsedGame parse(int size) throws FormatException {
        String text = decoded();
        Matcher form = PLAYOK_RECORD.matcher(text);
        if (form.find()) {
            return playOkRecord(form.group(1), size);
        }
        if (form.usePattern(PLAYOK_MOVES).find(0)) {
            return standingAt(
                    line(form.group(1), size, List.of("standard")), Objects.requireNonNullElse(form.group(2), ""));
        }
        if (form.usePattern(RENJU_NOTE).find(0)) {
            return renjuNote(form.group(1).toLowerCase(Locale.ROOT), size);
        }
        return line(
                form.usePattern(MOVES).find(0) ? form.group(1).replaceFirst("/?(?:\\?\\w+=.*)?$", "") : text,
                size,
                List.of());
    }

    /** Without the punctuation of a sentence around it. A plus sign stays one. */
    private String decoded() {
        int end = address.length();
        while (end > 0 && ".,;)]'!。，）".indexOf(address.charAt(end - 1)) >= 0) {
            end--;
        }
        String bare = address.substring(0, end);
        try {
            return URLDecoder.decode(bare.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return bare;
        }
    }

    private static ParsedGame playOkRecord(String base64, int size) throws FormatException {
        try {
            String record = Encodings.decode(
                    Base64.getDecoder().decode(base64.replace('-', '+').replace('_', '/')));
            return new PlayOkGame(new TextSpan(record, 0, record.length(), 1), size).parse();
        } catch (IllegalArgumentException notBase64) {
            throw new FormatException(tr("The game in the link is damaged or cut short."));
        }
    }

    /** The fields are g for the moves, c for how many are shown, b and w for further stones, and o:i if White begins. */
    private static ParsedGame renjuNote(String fragment, int size) throws FormatException {
        Map<String, String> fields = new HashMap<>();
        for (String field : fragment.split(",", -1)) {
            int colon = field.indexOf(':');
            fields.merge(field.substring(0, Math.max(0, colon)), field.substring(colon + 1), String::concat);
        }
        ParsedGame moves = standingAt(
                line(fields.getOrDefault("g", ""), size, RuleNames.OF_RENJU_PROGRAMS), fields.getOrDefault("c", ""));
        List<String> warnings = new ArrayList<>(moves.warnings());
        Optional.ofNullable(fields.get(""))
                .filter(stray -> !stray.isEmpty())
                .map(Mentions::notRead)
                .ifPresent(warnings::add);
        Colour colour = fields.getOrDefault("o", "").contains("i") ? Colour.WHITE : Colour.BLACK;
        List<Node> line = new ArrayList<>(List.of(Node.EMPTY));
        for (Node node : moves.record().root().mainLine().stream().skip(1).toList()) {
            line.add(Node.of(node.action().orElseThrow(), line.size() % 2 == 1 ? colour : colour.other()));
        }
        int head = moves.record().head();
        GameRecord.Builder game =
                moves.record().toBuilder().root(Node.chain(line)).head(head);
        if (fields.containsKey("b") || fields.containsKey("w")) {
            List<Node> shown = line.subList(1, head + 1);
            SetUp setUp = new SetUp(
                    stones(shown, Colour.BLACK, fields.getOrDefault("b", "")),
                    stones(shown, Colour.WHITE, fields.getOrDefault("w", "")),
                    List.of(),
                    Optional.of(head % 2 == 0 ? colour : colour.other()));
            game.root(Node.EMPTY.withSetUp(setUp));
            if (head + 1 < line.size()) {
                warnings.add(tr(
                        "The link has further stones, so its position is set up, and the moves after move {0} are left out.",
                        head));
            }
        }
        return ParsedGame.of(game.build(), moves.ruleHints(), warnings);
    }

    private static List<Point> stones(List<Node> moves, Colour colour, String further) throws FormatException {
        Ruling<List<Action>> listed = MoveList.parse(further);
        if (listed.isRefused()) {
            throw new FormatException(listed.refusal());
        }
        Stream<Action> played = moves.stream()
                .filter(move -> move.colour().equals(Optional.of(colour)))
                .flatMap(move -> move.action().stream());
        return Stream.concat(played, listed.value().stream())
                .flatMap(move -> move.point().stream())
                .distinct()
                .toList();
    }

    private static ParsedGame line(String moves, int size, List<String> ruleHints) throws FormatException {
        LineBuilder game = new LineBuilder(size, () -> tr("in the link"));
        game.addAll(moves);
        game.ruleHints(ruleHints);
        return game.build();
    }

    /** The later moves stay in the tree, as if they had been taken back. */
    private static ParsedGame standingAt(ParsedGame game, String cursor) {
        if (!cursor.matches("[0-9]{1,3}")
                || Integer.parseInt(cursor) >= game.record().head()) {
            return game;
        }
        String remark = tr(
                "The link shows the position after move {0} of {1}.",
                Integer.parseInt(cursor), game.record().head());
        return ParsedGame.of(
                game.record().toBuilder().head(Integer.parseInt(cursor)).build(),
                game.ruleHints(),
                Stream.concat(game.warnings().stream(), Stream.of(remark)).toList());
    }
}
