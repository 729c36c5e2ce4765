package gomoku.records;

import gomoku.api.format.RecordFormat;
import java.util.List;

/**
 * A game that a format has found but perhaps not yet parsed.
 *
 * @param fileWarnings what is said of its whole file; the list is shared, and grows until the reading ends
 */
record FoundGame(RecordFormat.Parser parser, String archiveEntry, List<String> fileWarnings) {}
