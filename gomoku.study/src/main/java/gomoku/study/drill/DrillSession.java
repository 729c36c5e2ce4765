package gomoku.study.drill;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Settings;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.fouls.FoulRules;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.ui.Messages;
import gomoku.api.ui.UiThread;
import gomoku.study.book.Repertoire;
import gomoku.support.cli.PracticeFlags;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.ProgressTasks;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/** The window's drill: its library and the user's choices, prepared in the background and remembered between runs. */
public final class DrillSession {
    private static final String PREFIX = "study.drill.";
    private static final Duration PAUSE_BEFORE_REPLY = Duration.ofMillis(450);

    /** The rest of the preparation maps the library's positions. */
    private static final double SHARE_OF_READING = 0.5;

    /** A drill that is ready. */
    public record Running(DrillSource source, DrillChoice choice, Drill drill) {}

    private record Prepared(Running drill, Optional<String> damage) {}

    private final BoardService boards;
    private final Settings settings;
    private final UiThread ui;
    private final Messages messages;
    private final ProgressTasks preparing;
    private final DrillLog log;
    private final Runnable onChange;
    private final Set<String> toldOfDamage = new HashSet<>();
    private Optional<Running> running = Optional.empty();
    private long step;
    private boolean toldOfLoss;

    public DrillSession(
            BoardService boards,
            Settings settings,
            UiThread ui,
            Messages messages,
            BackgroundTasks tasks,
            Runnable onChange) {
        this.boards = boards;
        this.settings = settings;
        this.ui = ui;
        this.messages = messages;
        this.onChange = onChange;
        preparing = new ProgressTasks(ui, messages, tasks, onChange);
        log = new DrillLog(settings.home(), InstantSource.system(), write -> tasks.ask(write, this::written));
    }

    public Optional<Running> running() {
        return running;
    }

    public boolean isPreparing() {
        return preparing.isBusy();
    }

    /** The file that was drilled last, also in an earlier run, if it is still there. */
    public Optional<Path> lastFile() {
        return settings.get(PREFIX + "file")
                .map(PracticeFlags::file)
                .filter(Ruling::isAccepted)
                .map(Ruling::value);
    }

    /** Reads the file, and runs the sequel once its drill is ready. */
    public void open(Path path, Records records, ReadOptions options, Runnable sequel) {
        List<String> warnings = new ArrayList<>();
        prepare(
                task -> records.read(
                                path,
                                options.withProgress(part -> task.setProgress(part * SHARE_OF_READING))
                                        .cancelledWhen(task::isCancelled))
                        .flatMap(games -> Repertoire.of(games, boards, task::isCancelled, warnings::add)
                                .map(library -> DrillSource.of(
                                        library,
                                        Optional.of(path),
                                        games.size() == 1 ? games.get(0).file() : Optional.empty(),
                                        Optional.empty()))),
                this::usualChoice,
                () -> {
                    sequel.run();
                    messages.remark(String.join(" ", warnings));
                });
    }

    /** Drills a study from that position, or all of it if it has no moves there. */
    public void open(GameRecord record, Optional<RecordFile> file, Position from, Runnable sequel) {
        prepare(
                task -> Repertoire.unlessEmpty(record)
                        .map(library -> DrillSource.of(library, file.map(RecordFile::path), file, Optional.of(from))),
                source -> new DrillChoice(usualChoice(source).mine(), DrillSource.CHOSEN, DrillScope.TO_THE_END),
                sequel);
    }

    /** Goes on with the same choices in a library that has been edited. */
    public void update(GameRecord record, Optional<RecordFile> file, Runnable sequel) {
        running.ifPresent(last -> prepare(
                task -> Repertoire.unlessEmpty(record)
                        .map(library -> DrillSource.of(
                                library,
                                file.map(RecordFile::path).or(last.source::path),
                                file,
                                start(last.source, DrillSource.CHOSEN))),
                source -> last.choice,
                sequel));
    }

    public void select(DrillChoice choice) {
        running.ifPresent(last -> prepare(task -> Ruling.accepted(last.source), source -> choice, () -> {}));
    }

    /** A click after the end of a line begins the next. */
    public void play(Point point) {
        take(drill -> {
            if (drill.stage() == Drill.Stage.ENDED) {
                drill.nextLine();
            } else {
                drill.play(point).ifPresent(messages::refuse);
            }
        });
    }

    public void reveal() {
        take(Drill::reveal);
    }

    public void nextLine() {
        take(Drill::nextLine);
    }

    private void take(Consumer<Drill> action) {
        running.map(Running::drill).ifPresent(drill -> {
            action.accept(drill);
            long taken = ++step;
            if (drill.stage() == Drill.Stage.REPLYING) {
                ui.later(PAUSE_BEFORE_REPLY, () -> {
                    if (step == taken) {
                        take(Drill::reply);
                    }
                });
            }
            onChange.run();
        });
    }

    private void prepare(
            Function<ProgressTasks.Task, Ruling<DrillSource>> reader,
            Function<DrillSource, DrillChoice> selector,
            Runnable sequel) {
        preparing.start(
                tr("Preparing the drill"),
                task -> log.read()
                        .flatMap(damage -> reader.apply(task)
                                .flatMap(source -> ready(source, selector.apply(source), task::isCancelled))
                                .map(drill -> new Prepared(drill, damage))),
                next -> {
                    running = Optional.of(next.drill);
                    remember(next.drill);
                    take(drill -> {});
                    sequel.run();
                    next.damage.filter(toldOfDamage::add).ifPresent(messages::warn);
                });
    }

    private Ruling<Running> ready(DrillSource source, DrillChoice wanted, BooleanSupplier cancelled) {
        Optional<Position> start = start(source, wanted.start());
        DrillChoice choice = start.isPresent() ? wanted : new DrillChoice(wanted.mine(), "", wanted.lastMove());
        DrillScope scope = new DrillScope(
                source.library(), start.orElse(source.starts().get(0).position()), choice.mine(), choice.lastMove());
        GameRecord record = source.library().record();
        return boards.referee(record.ruleId(), record.size())
                .flatMap(referee -> FoulRules.of(referee.rules()).isEmpty()
                        ? Ruling.refused(tr(
                                "Under {0} a position is more than its stones, so it cannot be drilled.",
                                referee.rules().name()))
                        : Ruling.accepted(new Running(
                                source, choice, new Drill(scope, referee, log, new SplittableRandom(), cancelled))));
    }

    private static Optional<Position> start(DrillSource source, String id) {
        return source.starts().stream()
                .filter(start -> start.id().equals(id))
                .findFirst()
                .map(DrillSource.Start::position);
    }

    private DrillChoice usualChoice(DrillSource source) {
        if (source.path().isEmpty() || !source.path().map(Path::toAbsolutePath).equals(lastFile())) {
            return new DrillChoice(source.likelyColour(), "", DrillScope.TO_THE_END);
        }
        return new DrillChoice(
                settings.get(PREFIX + "colour").equals(Optional.of(Colour.WHITE.id())) ? Colour.WHITE : Colour.BLACK,
                settings.get(PREFIX + "start").orElse(""),
                settings.get(PREFIX + "lastMove")
                        .filter(text -> text.matches("[0-9]{1,3}"))
                        .map(Integer::valueOf)
                        .orElse(DrillScope.TO_THE_END));
    }

    private void remember(Running drill) {
        drill.source.path().ifPresent(path -> {
            settings.put(PREFIX + "file", path.toAbsolutePath().toString());
            settings.put(PREFIX + "colour", drill.choice.mine().id());
            settings.put(PREFIX + "start", drill.choice.start());
            settings.put(
                    PREFIX + "lastMove",
                    drill.choice.lastMove() == DrillScope.TO_THE_END ? "" : String.valueOf(drill.choice.lastMove()));
        });
    }

    private void written(Ruling<Path> write) {
        if (write.isRefused() && !toldOfLoss) {
            messages.warn(write.refusal());
        }
        toldOfLoss = write.isRefused();
    }
}
