package gomoku.engine.game;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiSession;
import gomoku.api.app.Catalog;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.engine.ai.DefaultAiRunner;
import gomoku.engine.ai.SeatBook;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a running AI in each seat that should have one, through removals, replacements and failures. */
final class AiSeats {
    /** Spreads the seeds of seats and games far apart. */
    private static final long SEED_STRIDE = 0x9E3779B97F4A7C15L;

    private final Catalog catalog;
    private final DefaultAiRunner runner;
    private final Map<Seat, Occupant> occupants = new EnumMap<>(Seat.class);
    private final Map<Seat, Text> vacancies = new EnumMap<>(Seat.class);

    /** A session that has failed stays open, so that its closing shows when the AI has been replaced. */
    private record Occupant(
            String id, Text name, AiOptions options, AiSession session, SeatBook book, Optional<Text> failure) {}

    record Vacancy(Seat seat, Text problem) {}

    AiSeats(Catalog catalog, DefaultAiRunner runner) {
        this.catalog = catalog;
        this.runner = runner;
    }

    /** The AI's entry, or why it cannot play under these settings. */
    static Ruling<Catalog.Entry> find(String id, GameSettings settings, Catalog catalog) {
        return catalog.opponent(id, settings.ruleId(), settings.size())
                .<Ruling<Catalog.Entry>>map(entry -> entry.problem().isEmpty()
                        ? Ruling.accepted(entry)
                        : Ruling.refused(Text.capture(() -> entry.problem().orElseThrow())))
                .orElseGet(() -> Ruling.refused(Text.of("The player \"{0}\" is not installed.", id)));
    }

    /** Why one of these seats cannot be filled as the settings say. */
    static Optional<Text> objection(Stream<Seat> seats, GameSettings settings, Catalog catalog) {
        return seats.filter(seat -> !settings.isHuman(seat))
                .map(seat -> find(settings.player(seat), settings, catalog))
                .filter(Ruling::isRefused)
                .map(Ruling::refusalText)
                .findFirst();
    }

    void fill(GameSettings settings, int gameNumber) {
        for (Seat seat : Seat.values()) {
            String id = settings.player(seat);
            AiOptions options = optionsFor(seat, settings.aiOptions(seat), gameNumber);
            Occupant occupant = occupants.get(seat);
            if (occupant != null
                    && occupant.id().equals(id)
                    && occupant.options().equals(options)
                    && occupant.session().isOpen()) {
                occupant.book().use(settings.book(seat));
                continue;
            }
            clear(seat);
            if (!settings.isHuman(seat)) {
                SeatBook book = runner.newBook(options);
                book.use(settings.book(seat));
                Ruling<Occupant> seated = find(id, settings, catalog)
                        .flatMap(entry -> runner.open(id, options, book)
                                .map(session -> new Occupant(
                                        id, Text.capture(entry::name), options, session, book, Optional.empty())));
                if (seated.isAccepted()) {
                    occupants.put(seat, seated.value());
                } else {
                    vacancies.put(seat, seated.refusalText());
                }
            }
        }
    }

    Optional<AiSession> session(Seat seat) {
        return Optional.ofNullable(occupants.get(seat)).map(Occupant::session);
    }

    /** The seat's library, if that had nothing for its latest decision. */
    Optional<Path> exhaustedBook(Seat seat) {
        return Optional.ofNullable(occupants.get(seat))
                .flatMap(occupant -> occupant.book().exhausted());
    }

    Optional<Text> name(Seat seat) {
        return Optional.ofNullable(occupants.get(seat)).map(Occupant::name);
    }

    Map<Seat, Text> names() {
        return occupants.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        Map.Entry::getKey, occupant -> occupant.getValue().name()));
    }

    Optional<Vacancy> vacancy() {
        return Stream.of(Seat.values())
                .flatMap(seat -> Optional.ofNullable(vacancies.get(seat))
                        .or(() -> Optional.ofNullable(occupants.get(seat)).flatMap(Occupant::failure))
                        .map(problem -> new Vacancy(seat, problem))
                        .stream())
                .findFirst();
    }

    void fail(Seat seat, Text problem) {
        occupants.computeIfPresent(
                seat,
                (unused, occupant) -> new Occupant(
                        occupant.id(),
                        occupant.name(),
                        occupant.options(),
                        occupant.session(),
                        occupant.book(),
                        Optional.of(problem)));
    }

    /** Gives the AIs that failed a fresh start. */
    void resetFailures() {
        for (Seat seat : Seat.values()) {
            if (Optional.ofNullable(occupants.get(seat))
                    .flatMap(Occupant::failure)
                    .isPresent()) {
                clear(seat);
            }
        }
    }

    void clear() {
        Stream.of(Seat.values()).forEach(this::clear);
    }

    private void clear(Seat seat) {
        vacancies.remove(seat);
        Occupant occupant = occupants.remove(seat);
        if (occupant != null) {
            occupant.session().close();
        }
    }

    private static AiOptions optionsFor(Seat seat, AiOptions options, int gameNumber) {
        long place = 2L * (gameNumber - 1) + (seat == Seat.FIRST ? 0 : 1);
        return options.seed().isPresent()
                ? options.withSeed(options.seed().getAsLong() + place * SEED_STRIDE)
                : options;
    }
}
