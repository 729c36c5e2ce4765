package gomoku.records.movelist;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.records.tree.Alternation;
import gomoku.records.tree.Inventory;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Component;

/** Moves as people write them, with row 1 at the bottom. */
@Component
public final class MoveListFormat implements RecordFormat {
    private static final FileType TYPE =
            FileType.of(Text.of("Move list"), List.of("txt"), FileType.Ability.READ, FileType.Ability.WRITE);

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        return MoveListReader.hasMoves(file) ? Match.POSSIBLE : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        MoveListReader.read(file);
    }

    @Override
    public List<String> leftOut(GameRecord game) {
        return Inventory.leftOut(game, Set.of(), Alternation.ofLine(game).leftOut());
    }

    @Override
    public void write(List<GameRecord> games, OutputStream out) throws FormatException, IOException {
        String moves = text(games.get(0));
        if (moves.isEmpty()) {
            throw new FormatException(tr("The game has no moves to list."));
        }
        out.write((moves + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Moves that lead to the position at the head, such as "h8 i9 pass j10". */
    public static String text(GameRecord game) {
        return Alternation.ofLine(game).moves().stream().map(Action::toString).collect(Collectors.joining(" "));
    }
}
