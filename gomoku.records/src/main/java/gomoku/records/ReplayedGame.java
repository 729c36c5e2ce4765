package gomoku.records;

import gomoku.api.format.LoadedGame;
import gomoku.api.record.GameRecord;
import gomoku.records.text.Words;
import java.util.List;

/** A game that has been read and replayed. */
record ReplayedGame(GameRecord record, List<String> warnings) implements LoadedGame {
    ReplayedGame {
        warnings = List.copyOf(warnings);
    }

    @Override
    public String title() {
        return Words.title(record);
    }
}
