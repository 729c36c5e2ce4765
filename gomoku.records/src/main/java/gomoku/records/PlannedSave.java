package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FormatException;
import gomoku.api.format.PendingSave;
import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A save that waits for the user's word.
 *
 * @param before the file's checksum when the plan was made; empty if there was no file
 */
record PlannedSave(SavePlanner.Plan plan, OptionalLong before, OpenedFile after, SafeWriter writer)
        implements PendingSave {

    static PendingSave of(GameRecord game, Path path, SavePlanner planner, SafeWriter writer) throws FormatException {
        Optional<byte[]> old = contentOf(path);
        SavePlanner.Plan plan = old.isPresent() ? planner.over(old.get()) : planner.forNewFile();
        OpenedFile after = new OpenedFile(
                path,
                OpenedFile.checksum(plan.content()),
                planner.options(),
                plan.place(),
                OpenedFile.Likeness.of(game),
                OpenedFile.Omissions.NONE);
        return new PlannedSave(plan, checksumOf(old), after, writer);
    }

    @Override
    public boolean replacesFile() {
        return plan.replacesFile();
    }

    @Override
    public List<String> cautions() {
        return plan.cautions();
    }

    @Override
    public List<String> leftOut() {
        return plan.leftOut();
    }

    @Override
    public Ruling<RecordFile> commit() {
        return RecordService.attempt(after.path().toString(), () -> {
            OptionalLong now = checksumOf(contentOf(after.path()));
            if (!now.equals(before) && !now.equals(OptionalLong.of(after.checksum()))) {
                throw new FormatException(tr("It has changed in the meantime, so nothing was saved. Save again."));
            }
            writer.replace(after.path(), out -> out.write(plan.content()));
            return after;
        });
    }

    private static Optional<byte[]> contentOf(Path path) throws FormatException {
        return Files.isRegularFile(path) ? Optional.of(Disk.read(path)) : Optional.empty();
    }

    private static OptionalLong checksumOf(Optional<byte[]> content) {
        return content.stream().mapToLong(OpenedFile::checksum).findAny();
    }
}
