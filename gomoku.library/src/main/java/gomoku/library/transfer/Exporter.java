package gomoku.library.transfer;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFormat;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.library.games.GameTable;
import gomoku.library.store.Database;
import gomoku.support.AtomicFiles;
import gomoku.support.FileErrors;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;

/** Gives stored games back: as records, or in a file. */
public record Exporter(Database database, Records records, RecordFormat sgf) {
    /** Carries a refusal out of a format's writing, so that the file is not replaced by a part of the games. */
    private static final class UnreadableGameException extends RuntimeException {
        private static final long serialVersionUID = 1;

        UnreadableGameException(String refusal) {
            super(refusal);
        }
    }

    public Ruling<GameRecord> read(int id) {
        return textOf(id)
                .flatMap(text -> records.readText(text, ReadOptions.DEFAULTS))
                .map(games -> games.get(0).record());
    }

    public Ruling<List<String>> write(List<Integer> ids, Path file) {
        try {
            // Only that way keeps an earlier version of a file that is replaced.
            if (ids.isEmpty() || !sgf.type().suits(file.toString()) || Files.exists(file)) {
                return records.write(lazily(ids), file);
            }
            // They are stored in this format, so none need be replayed.
            AtomicFiles.write(file, out -> {
                for (int id : ids) {
                    out.write(valueOf(textOf(id)).getBytes(StandardCharsets.UTF_8));
                }
            });
            return Ruling.accepted(List.of());
        } catch (UnreadableGameException e) {
            return Ruling.refused(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return Ruling.refused(tr("{0} cannot be written: {1}.", file, FileErrors.cause(e)));
        }
    }

    private Ruling<String> textOf(int id) {
        return database.read(sql -> GameTable.sgfOf(sql, id))
                .flatMap(text -> text.map(Ruling::accepted)
                        .orElseGet(() -> Ruling.refused(tr("The library has no game {0}.", id))));
    }

    private List<GameRecord> lazily(List<Integer> ids) {
        return new AbstractList<>() {
            @Override
            public GameRecord get(int index) {
                return valueOf(read(ids.get(index)));
            }

            @Override
            public int size() {
                return ids.size();
            }
        };
    }

    private static <T> T valueOf(Ruling<T> answer) {
        if (answer.isRefused()) {
            throw new UnreadableGameException(answer.refusal());
        }
        return answer.value();
    }
}
