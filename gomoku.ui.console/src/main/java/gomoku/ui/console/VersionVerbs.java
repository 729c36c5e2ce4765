package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.EarlierVersion;
import gomoku.api.text.Text;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** The commands that list what saves have replaced, and put it back. */
final class VersionVerbs {
    private static final int LONGEST_LIST = 40;
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

    private final TerminalServices services;
    private final Console console;
    private final CurrentGame current;

    /** The versions as they were last listed, which is what a number refers to. */
    private List<EarlierVersion> listed = List.of();

    VersionVerbs(TerminalServices services, Console console, CurrentGame current) {
        this.services = services;
        this.console = console;
        this.current = current;
    }

    List<Verb> verbs() {
        return List.of(
                new Verb(
                        "versions",
                        Text.of("[NAME]"),
                        Text.of("List the earlier versions of files that were replaced."),
                        this::list),
                new Verb("restore", Text.verbatim("N"), Text.of("Put a listed version back."), this::restore));
    }

    private void list(InputLine name) {
        current.accept(FileVerbs.records(services)).ifPresent(records -> {
            listed = records.earlierVersions().stream()
                    .filter(version -> version.file().toString().contains(name.text()))
                    .limit(LONGEST_LIST)
                    .toList();
            for (int i = 0; i < listed.size(); i++) {
                EarlierVersion version = listed.get(i);
                String time = WHEN.format(version.replacedAt().atZone(ZoneId.systemDefault()));
                console.say(String.format(Locale.ROOT, "%3d. %s  %s", i + 1, time, version.file()));
            }
            console.say(
                    listed.isEmpty()
                            ? tr("There are no earlier versions.")
                            : tr("Each was replaced at that time. Type restore N to put one back."));
        });
    }

    private void restore(InputLine number) {
        int index = number.number().orElse(0) - 1;
        if (index < 0 || index >= listed.size()) {
            console.say(tr("Type versions for a list, and then restore with a number from it."));
            return;
        }
        current.accept(FileVerbs.records(services).flatMap(records -> records.restore(listed.get(index))))
                .ifPresent(file -> console.say(tr("Restored {0}. What it held is now an earlier version too.", file)));
    }
}
