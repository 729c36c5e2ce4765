package specimen.format;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.MoveList;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The word COLUMN, the first player's name, and then one move a line. */
public final class Column implements RecordFormat {
    @Override
    public FileType type() {
        return FileType.of("Column", List.of("column"), FileType.Ability.READ, FileType.Ability.WRITE);
    }

    @Override
    public Match recognise(Reading file) {
        return file.text().startsWith("COLUMN\n") ? Match.CERTAIN : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        String[] parts = file.text().split("\n", 3);
        file.progress(0.5);
        GameRecord game = GameRecord.builder(15, "")
                .name(Seat.FIRST, parts[1])
                .actions(MoveList.parse(parts[2]).value())
                .build();
        file.add(game, List.of("renju"), List.of());
    }

    @Override
    public void write(List<GameRecord> games, OutputStream out) throws IOException {
        StringBuilder text = new StringBuilder("COLUMN\n" + games.get(0).name(Seat.FIRST) + "\n");
        games.get(0).line().forEach(node -> node.action().ifPresent(action -> text.append(action + "\n")));
        out.write(text.toString().getBytes(StandardCharsets.UTF_8));
    }
}
