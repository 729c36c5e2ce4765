package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.picture.Pictures;
import gomoku.api.rules.BoardService;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.study.puzzles.Exercise;
import gomoku.study.puzzles.Worksheet;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import gomoku.ui.swt.kit.files.FileServices;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks how a set of positions is to be printed, and writes the PDF file. */
public record SheetDialog(FileServices files, BoardService boards, Supplier<Optional<Pictures>> pictures) {
    private static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6, 9, 12);

    boolean isAvailable() {
        return pictures.get().isPresent();
    }

    /** Proposes a page of the exercises from that index on. */
    void show(String title, List<Exercise> exercises, int from) {
        Form form = new Form(files.workbench().shell(Shell.class), tr("Print a sheet"));
        Text heading = form.field(tr("&Title"), "", title);
        int count = exercises.size();
        boolean few = count <= 2 * Worksheet.USUAL_PER_PAGE;
        String page = (from + 1) + "-" + Math.min(count, from + Worksheet.USUAL_PER_PAGE);
        Text numbers = form.field(tr("P&ositions"), tr("All {0}", count), few ? "" : page);
        Picker<Integer> perPage = form.picker(tr("On each p&age"), () -> {});
        perPage.offer(PER_PAGE, String::valueOf, Worksheet.USUAL_PER_PAGE);
        Picker<Boolean> cropped = form.picker(tr("&Board"), () -> {});
        cropped.offer(List.of(false, true), crop -> crop ? tr("Only the part that matters") : tr("Whole"), false);
        form.explain(tr("The sheet is a PDF file, with the answers on their own pages."));
        form.open(
                tr("Save…"),
                's',
                () -> {
                    Ruling<List<Exercise>> chosen = Worksheet.choose(exercises, numbers.getText());
                    if (chosen.isRefused()) {
                        form.complain(chosen.refusal());
                        return;
                    }
                    Worksheet sheet = new Worksheet(heading.getText(), perPage.value(), cropped.value());
                    form.close();
                    save(sheet, chosen.value());
                },
                heading);
        heading.selectAll();
    }

    private void save(Worksheet sheet, List<Exercise> exercises) {
        FileType pdf = FileType.of(tr("PDF document"), List.of("pdf"), FileType.Ability.WRITE);
        String stem = sheet.title().replaceAll("[\\\\/:*?\"<>|\\p{Cc}]", " ").strip();
        pictures.get()
                .ifPresent(printer -> files.dialogs()
                        .toExport(
                                tr("Print a sheet"),
                                List.of(pdf),
                                stem.isEmpty() ? "sheet" : stem,
                                file -> files.tasks()
                                        .run(
                                                () -> sheet.write(exercises, file, boards, printer),
                                                warnings -> report(file, warnings))));
    }

    private void report(Path file, List<String> warnings) {
        Messages messages = files.workbench().messages();
        Runnable open = () -> {
            if (!Program.launch(file.toString())) {
                messages.warn(tr("No program here opens PDF files."));
            }
        };
        messages.offer(tr("Saved {0}.", file), new Reply(tr("Open"), open), new Reply(tr("Later"), () -> {}));
        warnings.forEach(messages::warn);
    }
}
