package gomoku.ui.library.model;

import gomoku.api.Ruling;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.GameLibrary;
import gomoku.api.library.GameLibrary.Order;
import gomoku.api.library.LibraryGame;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.support.ui.BackgroundTasks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The list of games that pass the filters, and the one on the board. The facts of a long list are read page by page. */
public final class GameBrowser {
    private static final int PAGE = 200;
    private static final int USUAL_SIZE = 15;

    private record Query(GameFilter filter, Order order, boolean descending, int revision) {}

    private record Listing(List<Integer> ids, List<LibraryGame> rows) {}

    private record Reached(String ruleId, Position position) {}

    private final GameLibrary library;
    private final BoardService boards;
    private final Filters filters;
    private final Supplier<Optional<String>> playedRule;
    private final Consumer<String> problems;
    private final Runnable onChange;
    private final LatestQuery searching;
    private final LatestQuery counting;
    private final LatestQuery reading;

    private Order order = Order.ADDED;
    private boolean descending = true;
    private Optional<Reached> reached = Optional.empty();
    private int revision;
    private Optional<Query> asked = Optional.empty();
    private Listing listing = new Listing(List.of(), List.of());
    private GameFilter listed = GameFilter.ALL;
    private String problem = "";
    private Map<String, Integer> collections = Map.of();
    private OptionalInt chosen = OptionalInt.empty();
    private boolean choosesFirst;
    private Optional<GamePreview> preview = Optional.empty();

    public GameBrowser(
            GameLibrary library,
            BoardService boards,
            BackgroundTasks tasks,
            Filters filters,
            Supplier<Optional<String>> playedRule,
            Consumer<String> problems,
            Runnable onChange) {
        this.library = library;
        this.boards = boards;
        this.filters = filters;
        this.playedRule = playedRule;
        this.problems = problems;
        this.onChange = onChange;
        searching = new LatestQuery(tasks);
        counting = new LatestQuery(tasks);
        reading = new LatestQuery(tasks);
    }

    /** The library may have changed. */
    public void invalidate() {
        revision++;
        onChange.run();
    }

    /** Searches, if what is listed is not what is wanted. The views call this, so nothing is read until one is shown. */
    public void update() {
        Query query = new Query(filter(), order, descending, revision);
        if (asked.equals(Optional.of(query))) {
            return;
        }
        if (asked.filter(earlier -> earlier.revision() == revision).isEmpty()) {
            counting.ask(library::collections, answer -> {
                collections = answer.isAccepted() ? answer.value() : Map.of();
                onChange.run();
            });
        }
        // A list that is only refreshed keeps its length, and so the user's place in it.
        boolean isSame =
                asked.equals(asked.map(earlier -> new Query(query.filter(), order, descending, earlier.revision())));
        int length = isSame ? Math.max(PAGE, listing.rows().size()) : PAGE;
        asked = Optional.of(query);
        searching.ask(
                () -> library.find(query.filter(), query.order(), query.descending())
                        .flatMap(ids -> library.describe(ids.subList(0, Math.min(length, ids.size())))
                                .map(rows -> new Listing(ids, rows))),
                answer -> {
                    show(answer);
                    followListing(!query.filter().equals(listed));
                    listed = query.filter();
                    onChange.run();
                });
    }

    private void show(Ruling<Listing> answer) {
        problem = answer.refusal();
        listing = answer.isAccepted() ? answer.value() : new Listing(List.of(), List.of());
    }

    /** Where the Explorer would find nothing, the board starts afresh under the rule of the games that are listed. */
    private void followListing(boolean isNewFilter) {
        if (choosesFirst) {
            choosesFirst = false;
            choose(0);
        } else if (!listing.rows().isEmpty()
                && reached.isEmpty()
                && !reading.isBusy()
                && preview.filter(shown -> !isNewFilter || isWorthKeeping(shown))
                        .isEmpty()) {
            LibraryGame first = listing.rows().get(0);
            chosen = OptionalInt.empty();
            preview = Optional.of(GamePreview.of(boards, first.ruleId(), Position.empty(first.size())));
        } else if (isNewFilter) {
            preview = preview.map(this::underFilteredRule);
        }
    }

    /** Moves that the user is trying take the rule that the Explorer answers for. */
    private GamePreview underFilteredRule(GamePreview shown) {
        String rule = filters.text(Field.RULE);
        boolean isFreeTrial = shown.facts().isEmpty() && shown.left().isEmpty();
        return isFreeTrial
                        && !rule.equals(shown.record().ruleId())
                        && isExplorable(rule, shown.record().size())
                ? GamePreview.of(boards, rule, shown.state().position())
                : shown;
    }

    private boolean isExplorable(String ruleId, int size) {
        Ruling<Referee> referee = boards.referee(ruleId, size);
        return referee.isAccepted() && FoulRules.of(referee.value().rules()).isPresent();
    }

    private boolean isWorthKeeping(GamePreview shown) {
        return shown.facts()
                .map(game -> !shown.isAtEnd() || listing.ids().contains(game.id()))
                .orElseGet(
                        () -> shown.states().size() > 1 || shown.node().setUp().isPresent());
    }

    /** Reads the next page, if there is one. */
    public void extend() {
        Listing shown = listing;
        int from = shown.rows().size();
        if (from < shown.ids().size() && !searching.isBusy()) {
            List<Integer> page =
                    shown.ids().subList(from, Math.min(from + PAGE, shown.ids().size()));
            searching.ask(
                    () -> library.describe(page)
                            .map(more -> new Listing(
                                    shown.ids(),
                                    Stream.concat(shown.rows().stream(), more.stream())
                                            .toList())),
                    answer -> {
                        show(answer);
                        onChange.run();
                        if (answer.isAccepted() && answer.value().rows().size() < from + page.size()) {
                            // Another instance has removed some.
                            invalidate();
                        }
                    });
        }
    }

    /** The shared filters, and the position whose games were asked for. */
    public GameFilter filter() {
        return reached.map(where -> filters.value().reaching(where.ruleId(), where.position()))
                .orElseGet(filters::value);
    }

    /** Lists the games that reach the position, and shows that one, or else the first of them. */
    public void listGamesAt(String ruleId, Position position, Optional<LibraryGame> game) {
        reached = Optional.of(new Reached(ruleId, position));
        preview = Optional.of(GamePreview.of(boards, ruleId, position));
        choosesFirst = game.isEmpty();
        game.ifPresent(this::open);
        invalidate();
    }

    public void listAnyPosition() {
        reached = Optional.empty();
        onChange.run();
    }

    /** Sorts by that, or reverses the order if it does already. */
    public void sortBy(Order wanted) {
        descending = wanted == order ? !descending : wanted == Order.DATE || wanted == Order.ADDED;
        order = wanted;
        onChange.run();
    }

    public void choose(int row) {
        if (row >= 0 && row < listing.rows().size()) {
            open(listing.rows().get(row));
            if (row > listing.rows().size() - PAGE / 2) {
                extend();
            }
        }
    }

    /** Whether there is a game so many rows on. While none is chosen, the next is the first. */
    public boolean canStep(int rows) {
        int row = chosenRow() + rows;
        return row >= 0 && row < listing.rows().size();
    }

    public void step(int rows) {
        choose(chosenRow() + rows);
    }

    private void open(LibraryGame game) {
        GameFilter filter = filter();
        chosen = OptionalInt.of(game.id());
        reading.ask(
                () -> library.read(game.id()).map(record -> GamePreview.of(boards, record, game, filter)), answer -> {
                    if (answer.isAccepted()) {
                        setPreview(answer.value());
                    } else {
                        problems.accept(answer.refusal());
                    }
                });
        onChange.run();
    }

    /** Until a game is listed, it is the empty board under the filter's rule, or else that of the user's game. */
    public GamePreview preview() {
        return preview.orElseGet(() -> {
            String rule = Stream.concat(Stream.of(filters.text(Field.RULE)), playedRule.get().stream())
                    .filter(id -> isExplorable(id, USUAL_SIZE))
                    .findFirst()
                    .orElse("freestyle");
            return GamePreview.of(boards, rule, Position.empty(USUAL_SIZE));
        });
    }

    public void setPreview(GamePreview next) {
        preview = Optional.of(next);
        onChange.run();
    }

    /** -1 if the chosen game is not listed, or there is none. */
    public int chosenRow() {
        return listing.ids().subList(0, listing.rows().size()).indexOf(chosen.orElse(-1));
    }

    /** All that pass the filters, in order. */
    public List<Integer> ids() {
        return listing.ids();
    }

    /** The first of them. */
    public List<LibraryGame> rows() {
        return listing.rows();
    }

    public Order order() {
        return order;
    }

    public boolean isDescending() {
        return descending;
    }

    public boolean isSearching() {
        return searching.isBusy();
    }

    /** Why nothing is listed; empty text if nothing is wrong. */
    public String problem() {
        return problem;
    }

    public Map<String, Integer> collections() {
        return collections;
    }
}
