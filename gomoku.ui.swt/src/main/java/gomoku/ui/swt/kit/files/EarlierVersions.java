package gomoku.ui.swt.kit.files;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.EarlierVersion;
import gomoku.api.format.Records;
import gomoku.api.ui.Reply;
import gomoku.ui.swt.kit.dialogs.GameChooser;
import gomoku.ui.swt.kit.dialogs.Question;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Lists what saves have replaced, and opens or restores the version that the user chooses. */
record EarlierVersions(FileServices services, Opener opener) {
    void choose() {
        services.records()
                .get()
                .ifPresent(records -> services.tasks()
                        .run(() -> Ruling.accepted(records.earlierVersions()), versions -> list(versions, records)));
    }

    private void list(List<EarlierVersion> versions, Records records) {
        if (versions.isEmpty()) {
            services.workbench().messages().inform(tr("No file has been replaced yet."));
            return;
        }
        GameChooser.show(
                services.shell(),
                tr("Earlier versions"),
                versions,
                index -> timeOf(versions.get(index)),
                version -> version.file().getFileName() + " · " + version.file().getParent(),
                version -> ask(version, records));
    }

    private void ask(EarlierVersion version, Records records) {
        Runnable restore = () -> services.tasks().run(() -> records.restore(version), file -> {
            services.workbench().messages().inform(tr("Restored {0}.", file));
            services.workbench().openFiles(List.of(file));
        });
        Question.ask(
                services.shell(),
                tr("Restore this version?"),
                tr(
                        "This is {0} as it was until {1}. If you restore it, what the file holds now becomes an earlier version too.",
                        version.file(), timeOf(version)),
                new Reply(tr("Restore"), restore),
                new Reply(tr("Open a copy"), () -> opener.openCopy(version.copy(), version.file())));
    }

    private static String timeOf(EarlierVersion version) {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT)
                .format(version.replacedAt().atZone(ZoneId.systemDefault()));
    }
}
