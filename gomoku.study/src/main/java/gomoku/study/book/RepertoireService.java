package gomoku.study.book;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.Turn;
import gomoku.api.app.Notices;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import gomoku.support.FileErrors;
import gomoku.support.Threads;
import gomoku.support.play.SeatBooks;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** Reads the libraries that seats play from, and keeps each while there is memory for it and its file is unchanged. */
@Component(service = SeatBooks.class)
public final class RepertoireService implements SeatBooks {
    /** A file is read under the rule of the game, and is taken to have its size if it names none. */
    private record Request(Path file, String ruleId, int size) {}

    private record Reading(
            FileTime modified, long length, SoftReference<CompletableFuture<Ruling<Repertoire>>> result) {}

    private final BoardService boards;
    private final Notices notices;
    private final Map<Request, Reading> readings = new HashMap<>();

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Records records;

    @Activate
    public RepertoireService(@Reference BoardService boards, @Reference Notices notices) {
        this.boards = boards;
        this.notices = notices;
    }

    /** For use without a framework. */
    public static RepertoireService standalone(BoardService boards, Notices notices, Records records) {
        RepertoireService service = new RepertoireService(boards, notices);
        service.records = records;
        return service;
    }

    @Override
    public Optional<Text> objection(Path file, String ruleId, int size) {
        Ruling<Repertoire> library = boards.referee(ruleId, size)
                .flatMap(referee -> positional(referee.rules()))
                .flatMap(rules ->
                        suiting(reading(new Request(file, ruleId, size)).join(), file, size));
        return Optional.of(library).filter(Ruling::isRefused).map(Ruling::refusalText);
    }

    @Override
    public Ruling<Optional<Action>> answer(Path file, Turn turn, RandomGenerator chance) {
        return positional(turn.rules()).flatMap(rules -> lookUp(file, turn, chance));
    }

    /** Where the rules have a state beyond the stones, another order of moves is another position. */
    private static Ruling<RuleSet> positional(RuleSet rules) {
        return FoulRules.of(rules).isPresent()
                ? Ruling.accepted(rules)
                : Ruling.refused(Text.of(
                        "Under {0} a position is more than its stones, so no library can be played from.",
                        rules.name()));
    }

    private Ruling<Optional<Action>> lookUp(Path file, Turn turn, RandomGenerator chance) {
        // A stopped turn must not wait for a large file, and the other seat may still want that.
        CompletableFuture<Ruling<Repertoire>> library = reading(
                new Request(file, turn.rules().id(), turn.state().board().size()));
        CompletableFuture<Void> stopped = new CompletableFuture<>();
        turn.onStop(() -> stopped.complete(null));
        CompletableFuture.anyOf(library, stopped).join();
        return library.isDone()
                ? suiting(library.join(), file, turn.state().board().size())
                        .map(read -> BookChoice.of(read, turn, chance))
                : Ruling.accepted(Optional.empty());
    }

    private static Ruling<Repertoire> suiting(Ruling<Repertoire> library, Path file, int size) {
        return library.flatMap(read -> read.record().size() == size
                ? library
                : Ruling.refused(Text.of(
                        "{0} is for a {1}×{1} board, not {2}×{2}.",
                        RecordFile.of(file).name(), read.record().size(), size)));
    }

    private synchronized CompletableFuture<Ruling<Repertoire>> reading(Request request) {
        Path file = request.file;
        Records formats = records;
        if (formats == null) {
            return refusal(Text.of("Files cannot be read, because the bundle gomoku.records is not running."));
        }
        BasicFileAttributes now;
        try {
            now = Files.readAttributes(file, BasicFileAttributes.class);
        } catch (IOException e) {
            return refusal(Text.of("{0} cannot be read: {1}.", file, FileErrors.cause(e)));
        }
        return Optional.ofNullable(readings.get(request))
                .filter(last -> last.modified.equals(now.lastModifiedTime()) && last.length == now.size())
                .map(last -> last.result.get())
                .orElseGet(() -> {
                    CompletableFuture<Ruling<Repertoire>> result = CompletableFuture.supplyAsync(
                                    () -> read(request, formats), task -> Threads.start("gomoku-book", task))
                            .exceptionally(failure ->
                                    Ruling.refused(Text.of("{0} cannot be read: {1}.", file, failure.getMessage())));
                    readings.put(request, new Reading(now.lastModifiedTime(), now.size(), new SoftReference<>(result)));
                    return result;
                });
    }

    private Ruling<Repertoire> read(Request request, Records formats) {
        Path file = request.file;
        Consumer<String> warnings =
                warning -> notices.inform(tr("{0}: {1}", RecordFile.of(file).name(), warning));
        return formats.read(
                        file,
                        ReadOptions.DEFAULTS
                                .assuming(request.ruleId, request.size)
                                .withRule(request.ruleId))
                .flatMap(games -> Repertoire.of(games, boards, () -> false, warnings));
    }

    private static CompletableFuture<Ruling<Repertoire>> refusal(Text reason) {
        return CompletableFuture.completedFuture(Ruling.refused(reason));
    }
}
