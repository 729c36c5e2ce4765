package gomoku.study.puzzles;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.BoardService;
import gomoku.api.study.Solver;
import gomoku.api.text.Text;
import gomoku.api.ui.Messages;
import gomoku.study.GameFolder;
import gomoku.study.notebook.Study;
import gomoku.support.ui.ProgressTasks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes a set of the positions in some files or in the study, away from the UI thread. */
public record PuzzleSets(
        BoardService boards, Supplier<Optional<Solver>> solver, ProgressTasks tasks, Messages messages) {

    /** The positions that are chosen in the study; with none chosen, the one on the board. */
    public void fromStudy(Study study, Consumer<List<Exercise>> then) {
        Text name = study.file().map(file -> Text.verbatim(file.name())).orElse(Text.of("Study"));
        GameRecord whole = study.notebook().record();
        GameRecord shown = study.notebook().lineToCursor();
        List<Node> way = new ArrayList<>(shown.line());
        way.set(way.size() - 1, Figures.chosen(study.notebook().cursor().node()));
        tasks.start(
                tr("Looking for the answers"),
                task -> {
                    boolean none =
                            Figures.in(whole.root(), 1, task::isCancelled).isEmpty();
                    GameRecord source =
                            none ? shown.toBuilder().root(Node.chain(way)).build() : whole;
                    return unlessTooMany(finder(task).in(name, source));
                },
                then);
    }

    /** The positions in the files. Those that cannot be read, or leave something in doubt, are named. */
    public void fromFiles(List<Path> files, Records records, ReadOptions options, Consumer<List<Exercise>> then) {
        List<String> warnings = new CopyOnWriteArrayList<>();
        tasks.start(
                tr("Looking for the answers"),
                task -> {
                    GameFolder found = GameFolder.of(files, records, options.cancelledWhen(task::isCancelled));
                    List<String> unreadable = found.unreadable();
                    found.doubts().ifPresent(warnings::add);
                    if (!unreadable.isEmpty()) {
                        warnings.add(GameFolder.leftOut(unreadable));
                    }
                    int count = found.games().size();
                    if (count == 0 || count > ExerciseFinder.MOST) {
                        return Ruling.refused(count == 0 ? GameFolder.leftOut(unreadable) : Worksheet.tooMany());
                    }
                    List<Exercise> exercises = new ArrayList<>();
                    for (int i = 0; i < count && !task.isCancelled(); i++) {
                        GameFolder.FolderGame game = found.games().get(i);
                        exercises.addAll(finder(task)
                                .in(Text.capture(game::name), game.game().record()));
                        task.setProgress((i + 1.0) / count);
                    }
                    return unlessTooMany(exercises);
                },
                exercises -> {
                    then.accept(exercises);
                    warnings.forEach(messages::warn);
                });
    }

    /** Hands on those that can be practised, if there are any, and says how many cannot. */
    public void practise(List<Exercise> exercises, Consumer<List<Puzzle>> then) {
        List<Puzzle> puzzles =
                exercises.stream().flatMap(each -> each.puzzle().stream()).toList();
        int others = exercises.size() - puzzles.size();
        if (puzzles.isEmpty()) {
            messages.inform(tr("There is nothing to practise: no forced win was found for the side to move."));
            return;
        }
        then.accept(puzzles);
        if (others > 0) {
            messages.inform(trn(
                    others,
                    "{0} position is left out, as no forced win was found in it.",
                    "{0} positions are left out, as no forced win was found in them."));
        }
    }

    private ExerciseFinder finder(ProgressTasks.Task task) {
        return new ExerciseFinder(boards, solver.get(), task::isCancelled);
    }

    private static Ruling<List<Exercise>> unlessTooMany(List<Exercise> exercises) {
        return exercises.size() > ExerciseFinder.MOST
                ? Ruling.refused(Worksheet.tooMany())
                : Ruling.accepted(exercises);
    }
}
