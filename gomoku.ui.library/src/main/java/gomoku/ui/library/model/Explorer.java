package gomoku.ui.library.model;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.board.Position;
import gomoku.api.book.EngineBook;
import gomoku.api.library.Exploration;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.GameLibrary;
import gomoku.api.library.LibraryGame;
import gomoku.api.ui.Scene;
import gomoku.support.ui.BackgroundTasks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What the library and the engine's book have for the position on the board. */
public final class Explorer {
    private static final int LATEST_GAMES = 8;
    private static final int OPENING_MOVES = 3;

    /**
     * One answer, with what it was asked about.
     *
     * @param ruleId that of the games, which a filter may make another than the board's
     * @param latest the most recent games
     * @param otherRules on the empty board, or where no game gets, how many do under each other rule set
     * @param otherBooks the other rule sets under which no game gets here, but the book goes on
     */
    public record Findings(
            String ruleId,
            Position position,
            Exploration exploration,
            List<LibraryGame> latest,
            Map<Catalog.Entry, Integer> otherRules,
            List<BookLine> book,
            List<Catalog.Entry> otherBooks) {
        /** The name of the opening, if the recent games have completed it here, and all by the same one. */
        public String opening() {
            List<String> names =
                    latest.stream().map(LibraryGame::opening).distinct().toList();
            return position.moveCount() >= OPENING_MOVES && names.size() == 1 ? names.get(0) : "";
        }
    }

    private record Question(String ruleId, Position position, GameFilter filter) {}

    private final GameLibrary library;
    private final Supplier<Optional<EngineBook>> books;
    private final Catalog catalog;
    private final Filters filters;
    private final LatestQuery query;
    private final Runnable onChange;
    private Optional<Question> asked = Optional.empty();
    private Optional<Ruling<Findings>> answer = Optional.empty();

    public Explorer(
            GameLibrary library,
            Supplier<Optional<EngineBook>> books,
            Catalog catalog,
            BackgroundTasks tasks,
            Filters filters,
            Runnable onChange) {
        this.library = library;
        this.books = books;
        this.catalog = catalog;
        this.filters = filters;
        this.onChange = onChange;
        query = new LatestQuery(tasks);
    }

    /** Looks the scene up, unless that has been done. With none, it forgets what it has found. */
    public void follow(Optional<Scene> scene) {
        String rule = filters.text(Field.RULE);
        Optional<Question> question = scene.map(
                shown -> new Question(rule.isEmpty() ? shown.ruleId() : rule, shown.position(), filters.value()));
        if (question.isEmpty()) {
            query.forget();
            answer = Optional.empty();
        } else if (!question.equals(asked)) {
            query.ask(() -> lookUp(question.get()), found -> {
                answer = Optional.of(found);
                onChange.run();
            });
        }
        asked = question;
    }

    /** The library may have changed. */
    public void invalidate() {
        asked = Optional.empty();
    }

    /** The latest, which for a moment after a move is still that of the position before. */
    public Optional<Ruling<Findings>> answer() {
        return answer;
    }

    /** The findings, if they are for that position. */
    public Optional<Findings> findingsFor(Position position) {
        return answer.filter(Ruling::isAccepted)
                .map(Ruling::value)
                .filter(findings -> findings.position().equals(position));
    }

    private Ruling<Findings> lookUp(Question question) {
        String rule = question.ruleId();
        Position position = question.position();
        return library.explore(rule, position, question.filter())
                .flatMap(found -> library.find(question.filter().reaching(rule, position), GameLibrary.Order.DATE, true)
                        .flatMap(ids -> library.describe(ids.subList(0, Math.min(LATEST_GAMES, ids.size()))))
                        .map(latest -> findings(question, found, latest)));
    }

    private Findings findings(Question question, Exploration found, List<LibraryGame> latest) {
        String rule = question.ruleId();
        Position position = question.position();
        boolean start = position.moveCount() == 0;
        Map<Catalog.Entry, Integer> otherRules = latest.isEmpty() || start ? underOtherRules(question) : Map.of();
        List<BookLine> book = book(rule, position);
        List<Catalog.Entry> otherBooks = catalog.ruleSets().stream()
                .filter(rules -> start || (latest.isEmpty() && book.isEmpty()))
                .filter(rules -> !rules.id().equals(rule) && !otherRules.containsKey(rules))
                .filter(rules -> !book(rules.id(), position).isEmpty())
                .toList();
        return new Findings(rule, position, found, latest, otherRules, book, otherBooks);
    }

    private List<BookLine> book(String ruleId, Position position) {
        return books.get().map(book -> BookLine.at(book, ruleId, position)).orElse(List.of());
    }

    private Map<Catalog.Entry, Integer> underOtherRules(Question question) {
        Map<Catalog.Entry, Integer> counts = new LinkedHashMap<>();
        for (Catalog.Entry rules : catalog.ruleSets()) {
            Ruling<Exploration> found = library.explore(
                    rules.id(), question.position(), question.filter().with(Field.RULE, ""));
            if (!rules.id().equals(question.ruleId())
                    && found.isAccepted()
                    && found.value().total().games() > 0) {
                counts.put(rules, found.value().total().games());
            }
        }
        return counts;
    }
}
