package gomoku.study.analysis;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.analysis.StoredResult;
import gomoku.api.board.Position;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.study.RuledPosition;
import gomoku.study.memory.Recollection;
import gomoku.study.memory.ResultMemory;
import gomoku.study.memory.Valuations;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** What is remembered of the position on the board, whether or not it is being analysed. It is read off the UI thread. */
public final class BoardResults implements AutoCloseable {
    /** A proof at work stores hundreds of results a second. */
    private static final Duration BETWEEN_READS = Duration.ofMillis(300);

    private record Question(RuledPosition subject, String aiId) {}

    private record Answer(Question question, Recollection own, ShownLines lines, Recollection imported) {}

    private final AnalysisService service;
    private final BoardService boards;
    private final Runnable onChange;
    private final Subscription subscription;
    private final AtomicBoolean readIsDue = new AtomicBoolean();
    private volatile Optional<Question> question = Optional.empty();
    private volatile Optional<Answer> answer = Optional.empty();

    /** {@code onChange} is called on any thread. */
    public BoardResults(AnalysisService service, BoardService boards, Runnable onChange) {
        this.service = service;
        this.boards = boards;
        this.onChange = onChange;
        subscription = service.memory().storage().subscribe(() -> {
            if (question.isPresent() && readIsDue.compareAndSet(false, true)) {
                service.later(BETWEEN_READS, () -> {
                    readIsDue.set(false);
                    question.ifPresent(now -> read(now, false));
                });
            }
        });
    }

    void follow(Optional<RuledPosition> shown, String aiId) {
        Optional<Question> asked = shown.map(subject -> new Question(subject, aiId));
        if (!asked.equals(question)) {
            question = asked;
            asked.ifPresent(now -> service.later(Duration.ZERO, () -> read(now, true)));
        }
    }

    /** What the analysing AI and the solver have found. */
    public Recollection own() {
        return current().map(Answer::own).orElse(Recollection.NONE);
    }

    public Recollection imported() {
        return current().map(Answer::imported).orElse(Recollection.NONE);
    }

    /** The proved moves, the best first, and mirror images once. */
    ShownLines provedLines() {
        return current().map(Answer::lines).orElse(ShownLines.NONE);
    }

    private Optional<Answer> current() {
        return answer.filter(known -> question.equals(Optional.of(known.question())));
    }

    private void read(Question asked, boolean isNew) {
        Ruling<Referee> found = asked.subject().referee(boards);
        if (found.isRefused() || !question.equals(Optional.of(asked))) {
            return;
        }
        Referee referee = found.value();
        Position position = asked.subject().position();
        ResultMemory memory = service.memory();
        if (isNew) {
            // Its moves may have been proved by way of another line, or imported.
            memory.backUp(referee, position, asked.aiId());
            memory.backUp(referee, position, StoredResult.IMPORTED);
        }
        Recollection own = memory.recall(referee, position, asked.aiId());
        answer = Optional.of(new Answer(
                asked,
                own,
                ShownLines.of(referee, position, Valuations.distinct(referee.rules(), position, own.provedMoves())),
                memory.recall(referee, position, StoredResult.IMPORTED)));
        onChange.run();
    }

    @Override
    public void close() {
        question = Optional.empty();
        subscription.close();
    }
}
