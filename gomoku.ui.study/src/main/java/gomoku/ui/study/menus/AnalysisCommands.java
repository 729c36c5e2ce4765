package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import gomoku.api.clock.Durations;
import gomoku.api.options.Option;
import gomoku.api.options.Options;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.StudyOptions;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.analysis.MoveRestriction;
import gomoku.study.analysis.MoveRestriction.Choice;
import gomoku.study.notebook.Study;
import gomoku.support.cli.AnalysisThreads;
import gomoku.ui.study.board.Advice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The commands that steer the live analysis and take its lines, for menus and buttons alike. */
public record AnalysisCommands(Workbench workbench, BoardAnalysis analysis, Study study, Options options) {
    /** The usual values of each limit. The preferences take any other. */
    public List<MenuEntry> limits() {
        int cores = Math.min(AnalysisThreads.MOST, Runtime.getRuntime().availableProcessors());
        IntStream threads = IntStream.rangeClosed(0, cores).filter(n -> n <= 4 || n % 4 == 0 || n == cores);
        return List.of(
                choices(tr("Lines"), StudyOptions.LINES, IntStream.rangeClosed(1, 12), "", String::valueOf),
                choices(tr("Threads"), AnalysisThreads.OPTION, threads, tr("Automatic"), String::valueOf),
                choices(
                        tr("Hash size"),
                        StudyOptions.HASH,
                        IntStream.of(0, 64, 256, 1024, 4096),
                        tr("Automatic"),
                        size -> size + " MB"),
                choices(
                        tr("Time limit"),
                        StudyOptions.SECONDS,
                        IntStream.of(0, 1, 5, 30, 300, 3600),
                        tr("No limit"),
                        seconds -> Durations.format(Duration.ofSeconds(seconds))),
                choices(
                        tr("Node limit"),
                        StudyOptions.KILONODES,
                        IntStream.of(0, 10, 100, 1000, 10_000, 100_000),
                        tr("No limit"),
                        thousands -> String.format(Locale.ROOT, "%,d", 1000L * thousands)));
    }

    public MenuEntry pick(Choice choice) {
        MoveRestriction restriction = analysis.restriction();
        Runnable toggle = () -> {
            restriction.togglePicking(choice);
            workbench.focusBoard();
        };
        return MenuEntry.toggle(
                        choice == Choice.ONLY
                                ? tr("Choose the only points to analyse")
                                : tr("Choose points to exclude"),
                        restriction.picking().equals(Optional.of(choice)),
                        toggle)
                .enabledIf(!Advice.isBarred(workbench));
    }

    public MenuEntry allPoints() {
        return MenuEntry.command(tr("Analyse all points"), analysis.restriction()::lift)
                .enabledIf(analysis.restriction().isInUse());
    }

    /** What can be done with a vacant point, and with the line that starts there as it stands now. */
    public List<MenuEntry> at(Point point) {
        List<MenuEntry> entries = new ArrayList<>();
        analysis.lineFrom(point).map(Thought::line).ifPresent(line -> {
            entries.add(MenuEntry.command(
                    tr("Step through the line"), () -> analysis.stepper().begin(line)));
            entries.add(MenuEntry.command(tr("Add the line to the tree"), () -> add(line))
                    .enabledIf(hasTree()));
        });
        if (analysis.isOn() && analysis.isVacant(point)) {
            entries.add(restrict(tr("Keep the analysis to {0}", point), point, Choice.ONLY));
            entries.add(restrict(tr("Exclude {0} from the analysis", point), point, Choice.EXCLUDE));
            entries.add(allPoints());
        }
        return entries;
    }

    public MenuEntry stepThrough() {
        Optional<Thought> line =
                analysis.pointedAt().or(() -> analysis.lines().stream().findFirst());
        return MenuEntry.command(
                        tr("Step through the line"),
                        () -> line.ifPresent(found -> analysis.stepper().begin(found.line())))
                .withShortcut("Shift+F4")
                .enabledIf(line.isPresent());
    }

    /** In the editor a line is only to be looked at. */
    public boolean hasTree() {
        return workbench.perspective().equals(Perspective.STUDY);
    }

    /** Plays the moves, which become a variation. */
    public void play(List<Point> moves) {
        if (hasTree() && moves.size() == 1) {
            study.notebook().play(moves.get(0), false);
        } else if (hasTree() && !moves.isEmpty()) {
            study.showLine(moves);
        }
    }

    /** The cursor stays, and the right arrow leads into the line. */
    public void add(List<Point> line) {
        if (hasTree() && !line.isEmpty()) {
            int here = study.notebook().cursor().state().actionCount();
            analysis.stepper().navigate(Navigation.ESCAPE);
            study.showLine(line);
            study.notebook().toAction(here);
        }
    }

    private MenuEntry restrict(String label, Point point, Choice choice) {
        MoveRestriction restriction = analysis.restriction();
        return MenuEntry.toggle(
                label, restriction.points().get(point) == choice, () -> restriction.toggle(point, choice));
    }

    private MenuEntry choices(
            String title, Option<Integer> option, IntStream usual, String zero, IntFunction<String> name) {
        int now = options.get(option);
        return MenuEntry.submenu(
                title,
                IntStream.concat(usual, IntStream.of(now))
                        .distinct()
                        .sorted()
                        .mapToObj(value -> MenuEntry.choice(
                                value == 0 ? zero : name.apply(value), value == now, () -> options.set(option, value)))
                        .toList());
    }
}
