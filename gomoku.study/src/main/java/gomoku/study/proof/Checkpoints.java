package gomoku.study.proof;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.support.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;

/**
 * Saves a growing proof again and again. Only what someone else has written becomes an earlier version, or a night's
 * work would crowd out the versions of the user's other files.
 */
final class Checkpoints {
    private final Records records;
    private final Path file;
    private Optional<FileTime> written = Optional.empty();

    Checkpoints(Records records, Path file) {
        this.records = records;
        this.file = file;
    }

    Ruling<Boolean> save(GameRecord proof) {
        try {
            boolean isOurs = Files.exists(file) && written.equals(Optional.of(Files.getLastModifiedTime(file)));
            Ruling<List<String>> saved = isOurs ? replace(proof) : records.write(List.of(proof), file);
            if (saved.isAccepted()) {
                written = Optional.of(Files.getLastModifiedTime(file));
            }
            return saved.map(leftOut -> true);
        } catch (IOException failure) {
            return Ruling.refused(tr("{0} cannot be written: {1}.", file, FileErrors.cause(failure)));
        }
    }

    private Ruling<List<String>> replace(GameRecord proof) throws IOException {
        Path target = file.toRealPath();
        Path draft = target.resolveSibling(".checkpoint-" + file.getFileName());
        Ruling<List<String>> saved = records.write(List.of(proof), draft);
        if (saved.isAccepted()) {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        }
        return saved;
    }
}
