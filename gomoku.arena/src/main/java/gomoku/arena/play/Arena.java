package gomoku.arena.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiRunner;
import gomoku.api.app.Catalog;
import gomoku.api.app.Settings;
import gomoku.api.format.Records;
import gomoku.api.game.Games;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.arena.openings.OpeningEvaluator;
import gomoku.arena.openings.SearchEvaluator;
import gomoku.arena.plan.Entrant;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.Plan;
import gomoku.arena.store.TournamentFolder;
import gomoku.support.FileErrors;
import gomoku.support.play.SeatBooks;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** The way into this bundle for its commands and its view: it opens tournaments, and closes them when it stops. */
@Component(service = Arena.class)
public final class Arena {
    private static final DateTimeFormatter FOLDER_TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT);

    private final Games games;
    private final BoardService boards;
    private final Catalog catalog;
    private final AiRunner runner;
    private final Settings settings;
    private final Set<Tournament> open = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable Records> records = new AtomicReference<>();

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable SeatBooks books;

    @Activate
    public Arena(
            @Reference Games games,
            @Reference BoardService boards,
            @Reference Catalog catalog,
            @Reference AiRunner runner,
            @Reference Settings settings) {
        this.games = games;
        this.boards = boards;
        this.catalog = catalog;
        this.runner = runner;
        this.settings = settings;
    }

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
    public void setRecords(Records service) {
        records.set(service);
    }

    void unsetRecords(Records service) {
        records.compareAndSet(service, null);
    }

    @Deactivate
    void deactivate() {
        open.forEach(Tournament::close);
    }

    public Catalog catalog() {
        return catalog;
    }

    public Settings settings() {
        return settings;
    }

    public BoardService boards() {
        return boards;
    }

    public Ruling<Referee> referee(MatchConditions conditions) {
        return boards.referee(conditions.ruleId(), conditions.protocol(), conditions.size());
    }

    /** Where tournaments are kept unless the user says otherwise. */
    public Path home() {
        return settings.home().resolve("tournaments");
    }

    /** Makes a folder for a new run: at home, or among the temporary files when home cannot be written to. */
    public Path newFolder() throws IOException {
        String name = FOLDER_TIME.format(LocalDateTime.now(ZoneId.systemDefault()));
        try {
            Files.createDirectories(home());
            for (int copy = 1; ; copy++) {
                try {
                    return Files.createDirectory(home().resolve(copy == 1 ? name : name + "-" + copy));
                } catch (FileAlreadyExistsException takenInTheSameSecond) {
                    // The next number is tried.
                }
            }
        } catch (IOException unwritable) {
            return Files.createTempDirectory("gomoku-" + name + "-");
        }
    }

    /** Opens the plan's folder, new or half played. Nothing is started. */
    public Ruling<Tournament> open(Path folder, Plan plan) {
        return TournamentFolder.open(folder, plan).flatMap(opened -> {
            try {
                Tournament tournament = new Tournament(this, opened);
                open.add(tournament);
                return Ruling.accepted(tournament);
            } catch (IOException e) {
                opened.close();
                return Ruling.refused(tr("The games in {0} cannot be read: {1}.", folder, FileErrors.cause(e)));
            }
        });
    }

    /**
     * The ids of the plan's players that are not installed, or that are programs which the user has not named in this
     * run. The arena never admits a player itself, so a folder cannot make it start a program.
     */
    public List<String> missingPlayers(Plan plan) {
        return plan.entrants().stream()
                .map(Entrant::id)
                .distinct()
                .filter(id -> entry(id, plan.conditions()).isEmpty())
                .toList();
    }

    /** The plan that is drawn up, unless it contradicts itself or cannot be played now. */
    public Ruling<Plan> validate(Supplier<Plan> draft) {
        try {
            Plan plan = draft.get();
            return obstacle(plan).map(Ruling::<Plan>refused).orElse(Ruling.accepted(plan));
        } catch (IllegalArgumentException e) {
            return Ruling.refused(String.valueOf(e.getMessage()));
        }
    }

    /** Why the plan cannot be played now. */
    Optional<String> obstacle(Plan plan) {
        Ruling<Referee> referee = referee(plan.conditions());
        if (referee.isRefused()) {
            return Optional.of(referee.refusal());
        }
        return plan.entrants().stream()
                .flatMap(entrant -> obstacle(entrant, plan.conditions()).stream())
                .findFirst();
    }

    private Optional<String> obstacle(Entrant entrant, MatchConditions conditions) {
        return entry(entrant.id(), conditions)
                .map(entry -> entry.problem().map(problem -> tr("{0} cannot play: {1}", entrant.name(), problem)))
                .orElse(Optional.of(tr("The player {0} is not installed.", entrant.id())))
                // This also reads the book, which must not happen on a player's clock.
                .or(() -> entrant.book()
                        .flatMap(file -> SeatBooks.objection(
                                Optional.ofNullable(books), file, conditions.ruleId(), conditions.size()))
                        .map(problem -> tr("{0} cannot play: {1}", entrant.name(), problem)));
    }

    Optional<Catalog.Entry> entry(String aiId, MatchConditions conditions) {
        return catalog.opponent(aiId, conditions.ruleId(), conditions.size());
    }

    /** The strongest AI that is installed, if the study bundle is there to ask it. */
    OpeningEvaluator evaluator(MatchConditions conditions) {
        return catalog.strongestOpponent(conditions.ruleId(), conditions.size())
                .filter(entry -> Arena.class.getResource("/gomoku/study/analysis/Analyser.class") != null)
                .<OpeningEvaluator>map(entry -> new SearchEvaluator(runner, entry.id()))
                .orElse((referee, state) -> OptionalDouble.empty());
    }

    Games games() {
        return games;
    }

    Optional<Records> records() {
        return Optional.ofNullable(records.get());
    }

    void forget(Tournament closed) {
        open.remove(closed);
    }
}
