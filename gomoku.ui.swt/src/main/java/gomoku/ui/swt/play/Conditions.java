package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.app.Catalog;
import gomoku.api.board.Board;
import gomoku.api.board.NamedOpening;
import gomoku.api.clock.Durations;
import gomoku.api.clock.TimeControl;
import gomoku.api.format.RecordFile;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.ui.swt.kit.Section;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game's conditions in words. */
public final class Conditions {
    private Conditions() {}

    public static String human() {
        return tr("Human");
    }

    public static String noOpening() {
        return tr("Free opening");
    }

    public static String book(Optional<Path> file) {
        return file.map(path -> RecordFile.of(path).name()).orElse(tr("No library"));
    }

    /** The book of a seat that the computer fills. */
    public static Optional<Path> bookInUse(GameSettings game) {
        return Stream.of(Seat.values())
                .filter(seat -> !game.isHuman(seat))
                .flatMap(seat -> game.book(seat).stream())
                .findFirst();
    }

    public static Optional<Catalog.Entry> find(List<Catalog.Entry> entries, String id) {
        return entries.stream().filter(entry -> entry.id().equals(id)).findFirst();
    }

    /** Whether the entry with that id is there, and can be chosen. */
    public static boolean offers(List<Catalog.Entry> entries, String id) {
        return find(entries, id).filter(entry -> entry.problem().isEmpty()).isPresent();
    }

    /** The name of the entry with that id; the id itself if it is not installed. */
    public static String name(List<Catalog.Entry> entries, String id) {
        return find(entries, id).map(Catalog.Entry::name).orElse(id);
    }

    public static Optional<Catalog.Entry> rule(Catalog catalog, GameSettings game) {
        return find(catalog.ruleSets(), game.ruleId());
    }

    public static Optional<Catalog.Entry> opening(Catalog catalog, GameSettings game) {
        return game.openingId().flatMap(id -> find(catalog.openings(game.ruleId(), game.size()), id));
    }

    /** The seat's AI, if it has one that is installed. */
    public static Optional<Catalog.Entry> player(Catalog catalog, GameSettings game, Seat seat) {
        return catalog.opponent(game.player(seat), game.ruleId(), game.size());
    }

    /** The id under which the lists have the seat's player. */
    public static String listedPlayer(Catalog catalog, GameSettings game, Seat seat) {
        return player(catalog, game, seat).map(Catalog.Entry::listedId).orElse(game.player(seat));
    }

    public static String ruleName(Catalog catalog, GameSettings game) {
        return name(catalog.ruleSets(), game.ruleId());
    }

    /** The size, opening protocol, clock and book, such as "15×15 · Swap2 · 5m+3s". */
    public static String details(Catalog catalog, GameSettings game) {
        List<String> parts = new ArrayList<>(List.of(size(game.size())));
        opening(catalog, game).map(Catalog.Entry::name).or(game::openingId).ifPresent(parts::add);
        if (game.timeControl().isTimed()) {
            parts.add(game.timeControl().toString());
        }
        bookInUse(game).ifPresent(file -> parts.add(tr("from {0}", book(Optional.of(file)))));
        return String.join(" · ", parts);
    }

    /** The rules, the opening, the clock and the AIs' caveats, at length. */
    public static List<Section> explanation(Catalog catalog, GameSettings game) {
        List<Section> sections = new ArrayList<>();
        Stream.concat(rule(catalog, game).stream(), opening(catalog, game).stream())
                .forEach(entry -> sections.add(new Section(entry.name(), entry.explanation())));
        if (game.timeControl().isTimed()) {
            sections.add(new Section(
                    tr("Clock"), tr("{0}. A player who runs out of time loses.", clock(game.timeControl()))));
        }
        caveats(catalog, game).ifPresent(caveat -> sections.add(new Section(tr("The computer"), caveat)));
        return sections;
    }

    /** What the user should know about the AIs that are seated, if anything. */
    public static Optional<String> caveats(Catalog catalog, GameSettings game) {
        return catalog.caveats(game).stream().reduce((first, second) -> first + " " + second);
    }

    /** Says which of the wanted conditions had to give way to others, if any did. */
    static Optional<String> standIns(Catalog catalog, GameSettings wanted, GameSettings given) {
        List<String> asked = choices(catalog, wanted);
        List<String> got = choices(catalog, given);
        return IntStream.range(0, asked.size())
                .filter(i -> !asked.get(i).equals(got.get(i)))
                .mapToObj(i ->
                        tr("{0} stands in for {1}, which is not available for this game.", got.get(i), asked.get(i)))
                .reduce((first, second) -> first + " " + second);
    }

    private static List<String> choices(Catalog catalog, GameSettings game) {

        List<String> names = new ArrayList<>(List.of(
                ruleName(catalog, game),
                size(game.size()),
                opening(catalog, game)
                        .map(Catalog.Entry::name)
                        .or(game::openingId)
                        .orElse(noOpening()),
                game.practisedOpening().map(NamedOpening::title).orElse(tr("The empty board"))));
        for (Seat seat : Seat.values()) {
            names.add(
                    game.isHuman(seat)
                            ? human()
                            : player(catalog, game, seat)
                                    .map(Catalog.Entry::name)
                                    .orElse(game.player(seat)));
        }
        return names;
    }

    public static boolean computerPlays(GameSettings game) {
        return Stream.of(Seat.values())
                .anyMatch(seat -> !game.isHuman(seat) && !game.player(seat).equals(GameSettings.REMOTE));
    }

    /** The ids of the entries that can be chosen. */
    public static Stream<String> ids(List<Catalog.Entry> entries) {
        return entries.stream().filter(entry -> entry.problem().isEmpty()).map(Catalog.Entry::id);
    }

    public static String size(int lines) {
        return lines + "×" + lines;
    }

    public static String thinkingTime(Optional<Duration> time) {
        return time.map(limit -> tr("{0} a move", spoken(limit))).orElse(tr("Automatic"));
    }

    public static String takeBackLimit(OptionalInt limit) {
        return limit.isEmpty()
                ? tr("Unlimited")
                : limit.getAsInt() == 0 ? tr("None") : tr("{0} a game", limit.getAsInt());
    }

    public static String clock(TimeControl control) {
        List<String> parts = new ArrayList<>();
        control.total()
                .ifPresent(total -> parts.add(
                        control.increment().isZero()
                                ? tr("{0} each", spoken(total))
                                : tr("{0} + {1} a move", spoken(total), spoken(control.increment()))));
        control.moveLimit().ifPresent(limit -> parts.add(tr("{0} a move", spoken(limit))));
        return parts.isEmpty() ? tr("Untimed") : String.join(trc("list", ", "), parts);
    }

    private static String spoken(Duration time) {
        String written = Durations.format(time);
        String amount = written.replaceFirst("[a-z]+$", "");
        return switch (written.substring(amount.length())) {
            case "h" -> tr("{0} h", amount);
            case "m" -> tr("{0} min", amount);
            case "s" -> tr("{0} s", amount);
            default -> tr("{0} ms", amount);
        };
    }

    /** Every board size, the presets first. */
    public static List<Integer> sizes(BoardService boards) {
        return Stream.concat(
                        boards.presetSizes().stream(),
                        IntStream.rangeClosed(Board.MIN_SIZE, Board.MAX_SIZE).boxed())
                .distinct()
                .toList();
    }

    /** The thinking times on offer, the game's own among them. The empty one leaves it to the clock. */
    public static List<Optional<Duration>> thinkingTimes(GameSettings game) {
        Stream<Duration> usual = Stream.of(250, 1_000, 3_000, 10_000, 30_000).map(Duration::ofMillis);
        return Stream.concat(
                        Stream.of(Optional.<Duration>empty()),
                        Stream.concat(usual, game.thinkingTime().stream())
                                .distinct()
                                .sorted()
                                .map(Optional::of))
                .toList();
    }

    /** The take-back limits on offer, the game's own among them. */
    public static List<OptionalInt> takeBackLimits(GameSettings game) {
        IntStream limits = IntStream.concat(IntStream.of(0, 1, 2, 3, 5, 10), game.takeBackLimit().stream());
        return Stream.concat(limits.distinct().sorted().mapToObj(OptionalInt::of), Stream.of(OptionalInt.empty()))
                .toList();
    }
}
