package gomoku.records.renlib;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.board.Colour;
import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.records.text.Words;
import gomoku.records.tree.Alternation;
import gomoku.records.tree.Inventory;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** One line of play on 15x15: a byte that counts the moves, then a byte for each, 15 x row + column from the top left. */
@Component
public final class PosFormat implements RecordFormat {
    private static final FileType TYPE =
            FileType.of(Text.of("RenLib position"), List.of("pos"), FileType.Ability.READ, FileType.Ability.WRITE);
    private static final int SIZE = Lib.GRID.size();
    private static final int MOST_MOVES = SIZE * SIZE;
    private static final int PASS = 0xF0;

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        byte[] bytes = file.bytes();
        if (count(bytes) == 0 || bytes.length <= count(bytes) || !Padding.isAll(bytes, count(bytes) + 1)) {
            return Match.NO;
        }
        int[] stones = codes(bytes).filter(code -> code != PASS).toArray();
        long points = IntStream.of(stones)
                .filter(code -> code < MOST_MOVES)
                .distinct()
                .count();
        if (points < stones.length) {
            return Match.NO;
        }
        if (isText(bytes)) {
            return bytes.length == count(bytes) + 1 ? Match.POSSIBLE : Match.NO;
        }
        return Match.LIKELY;
    }

    @Override
    public void read(Reading file) throws FormatException {
        byte[] bytes = file.bytes();
        int count = count(bytes);
        boolean cutShort = bytes.length <= count;
        if (count > MOST_MOVES || !Padding.isAll(bytes, count + 1) || (recognise(file) == Match.NO && isText(bytes))) {
            throw new FormatException(trn(
                    bytes.length - 1,
                    "No game was found in it. The first byte of a .pos file counts its moves, but it is {1} and is followed by {0} byte.",
                    "No game was found in it. The first byte of a .pos file counts its moves, but it is {1} and is followed by {0} bytes.",
                    count));
        }
        List<Node> line = new ArrayList<>(List.of(Node.EMPTY));
        codes(bytes).takeWhile(code -> code == PASS || code < MOST_MOVES).forEach(code -> {
            Action move = code == PASS ? Action.PASS : Lib.GRID.place(Lib.GRID.point(code % SIZE, code / SIZE));
            line.add(Node.of(move, line.size() % 2 == 1 ? Colour.BLACK : Colour.WHITE));
        });
        int next = line.size();
        List<String> warnings = new ArrayList<>();
        if (next <= count) {
            String cause = cutShort && next == bytes.length
                    ? tr("The file ends before its {0} moves do.", count)
                    : tr("The byte {0} is not a point.", "%02X".formatted(bytes[next]));
            warnings.add(Words.stop(next, tr("byte {0}", next), cause));
        }
        if (next == 1 && !warnings.isEmpty()) {
            throw new FormatException(warnings.get(0));
        }
        file.add(GameRecord.builder(SIZE, "").root(Node.chain(line)).build(), List.of(), warnings);
    }

    @Override
    public List<String> leftOut(GameRecord game) throws FormatException {
        Lib.requireSize(game, TYPE);
        Alternation line = Alternation.ofLine(game);
        List<String> more = new ArrayList<>(line.leftOut());
        if (line.moves().size() > MOST_MOVES) {
            more.add(tr("the moves after the {0}th", MOST_MOVES));
        }
        return Inventory.leftOut(game, Set.of(), more);
    }

    @Override
    public void write(List<GameRecord> games, OutputStream out) throws FormatException, IOException {
        Lib.requireSize(games.get(0), TYPE);
        List<Action> moves = Alternation.ofLine(games.get(0)).moves().stream()
                .limit(MOST_MOVES)
                .toList();
        out.write(moves.size());
        for (Action move : moves) {
            out.write(move.point()
                    .map(point -> SIZE * Lib.GRID.y(point) + Lib.GRID.x(point))
                    .orElse(PASS));
        }
    }

    private static int count(byte[] bytes) {
        return bytes.length == 0 ? 0 : Byte.toUnsignedInt(bytes[0]);
    }

    private static IntStream codes(byte[] bytes) {
        return IntStream.range(1, Math.min(bytes.length, count(bytes) + 1)).map(at -> Byte.toUnsignedInt(bytes[at]));
    }

    /** The points around the centre have the bytes of letters, but a short game's count is not a printable one. */
    private static boolean isText(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.chars().allMatch(c -> c != '\uFFFD' && (c >= ' ' || c == '\r' || c == '\n' || c == '\t'));
    }
}
