package gomoku.api.format;

import gomoku.api.record.GameRecord;
import java.util.List;

/** A game as its format hands it over: its rule may be open, and its moves are unchecked. */
public final class ParsedGame {
    private final GameRecord record;
    private final List<String> ruleHints;
    private final List<String> warnings;

    private ParsedGame(GameRecord record, List<String> ruleHints, List<String> warnings) {
        this.record = record;
        this.ruleHints = ruleHints;
        this.warnings = warnings;
    }

    /** The arguments are those of {@link RecordFormat.Reading#add}. */
    public static ParsedGame of(GameRecord record, List<String> ruleHints, List<String> warnings) {
        return new ParsedGame(record, List.copyOf(ruleHints), List.copyOf(warnings));
    }

    /** The game. Its rule id is empty text unless the file states the rule. */
    public GameRecord record() {
        return record;
    }

    /** The ids of the rules that the file suggests without stating one, the likeliest first. */
    public List<String> ruleHints() {
        return ruleHints;
    }

    /** What was assumed or left out in parsing it, each a sentence. */
    public List<String> warnings() {
        return warnings;
    }
}
