package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.ParsedGame;
import gomoku.api.record.GameRecord;
import gomoku.records.text.Header;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game of a collection, which is parsed and replayed only when it is asked for. */
final class LazyGame implements CheckedGame {
    private final FoundGame found;
    private final GameValidator validator;

    // The tree is made again if nobody has kept it, so going through a collection needs the memory of one game.
    private @Nullable WeakReference<GameRecord> record;
    private @Nullable List<String> warnings;
    private OpenedFile.@Nullable Omissions omissions;
    private volatile @Nullable Header header;

    LazyGame(FoundGame found, GameValidator validator) {
        this.found = found;
        this.validator = validator;
    }

    @Override
    public synchronized GameRecord record() {
        GameRecord kept = record == null ? null : record.get();
        return kept == null ? replay().record() : kept;
    }

    @Override
    public synchronized List<String> warnings() {
        return warnings == null ? replay().warnings() : warnings;
    }

    @Override
    public Header header() {
        Header known = header;
        if (known == null) {
            Ruling<ParsedGame> parsed = Failures.inWords(found.parser()::parse);
            known = Header.of(parsed.isAccepted() ? parsed.value().record() : validator.blank(), found.archiveEntry());
            header = known;
        }
        return known;
    }

    @Override
    public String title() {
        return header().title();
    }

    @Override
    public String archiveEntry() {
        return found.archiveEntry();
    }

    @Override
    public synchronized OpenedFile.Omissions omissions() {
        return omissions == null ? replay().omissions() : omissions;
    }

    private ReplayedGame replay() {
        Ruling<ReplayedGame> replayed = Failures.inWords(() -> validator.validateOneOfMany(found));
        List<String> cause =
                replayed.isAccepted() ? List.of() : List.of(tr("This game cannot be read. {0}", replayed.refusal()));
        ReplayedGame game = replayed.isAccepted()
                ? replayed.value()
                : new ReplayedGame(
                        validator.blank(), cause, found.archiveEntry(), new OpenedFile.Omissions(cause, List.of()));
        record = new WeakReference<>(game.record());
        warnings = game.warnings();
        omissions = game.omissions();
        return game;
    }
}
