package gomoku.records;

import gomoku.api.record.GameRecord;
import gomoku.records.text.Header;
import java.util.List;

/** A game that has been parsed and replayed. */
record ReplayedGame(GameRecord record, List<String> warnings, String archiveEntry, OpenedFile.Omissions omissions)
        implements CheckedGame {
    ReplayedGame {
        warnings = List.copyOf(warnings);
    }

    @Override
    public Header header() {
        return Header.of(record, archiveEntry);
    }

    @Override
    public String title() {
        return header().title();
    }
}
