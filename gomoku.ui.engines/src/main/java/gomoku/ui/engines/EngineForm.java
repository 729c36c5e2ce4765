package gomoku.ui.engines;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.gomocup.process.EngineSpec;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** The fields of one engine. */
final class EngineForm {
    private static final int LINES = 2;

    private final Text name;
    private final Text program;
    private final Button browse;
    private final Text arguments;
    private final Text options;
    private List<String> shown = List.of("", "", "", "");

    EngineForm(Page page, Composite parent, Runnable onEdit, Runnable onEnter) {
        page.caption(parent, tr("Name"), 'n');
        name = line(parent);
        Composite row = Page.group(parent, 2, Widgets.wide());
        // On GTK a field is named to screen readers by the label just before it.
        ((GridData) page.caption(row, tr("Program"), 'p').getLayoutData()).horizontalSpan = 2;
        program = line(row);
        browse = page.button(
                row, tr("Browse…"), 'b', () -> chooseProgram(parent.getShell()).ifPresent(program::setText));
        page.caption(parent, tr("Arguments, one on each line and without quotes"), 'g');
        arguments = lines(parent);
        page.caption(parent, tr("Options, one on each line, such as max_depth=10 or thread_num=4"), 'o');
        options = lines(parent);

        Widgets.describe(name, () -> tr("Name"));
        Widgets.describe(program, () -> tr("Program"));
        Widgets.describe(arguments, () -> tr("Arguments"));
        Widgets.describe(options, () -> tr("Options"));
        fields().forEach(field -> field.addListener(SWT.Modify, event -> onEdit.run()));
        Stream.of(name, program).forEach(field -> field.addListener(SWT.DefaultSelection, event -> onEnter.run()));
    }

    static Optional<String> chooseProgram(Shell parent) {
        FileDialog dialog = new FileDialog(parent, SWT.OPEN);
        dialog.setText(tr("Choose the engine's program"));
        return Optional.ofNullable(dialog.open());
    }

    /** Shows an engine, or blank fields that cannot be edited. */
    void show(Optional<EngineSpec> engine) {
        name.setText(engine.map(EngineSpec::name).orElse(""));
        program.setText(engine.map(spec -> spec.program().toString()).orElse(""));
        arguments.setText(
                String.join(Text.DELIMITER, engine.map(EngineSpec::arguments).orElse(List.of())));
        options.setText(engine.map(EngineSpec::options).orElse(List.of()).stream()
                .map(option -> option.replaceFirst(" ", "="))
                .collect(Collectors.joining(Text.DELIMITER)));
        fields().forEach(field -> field.setEnabled(engine.isPresent()));
        browse.setEnabled(engine.isPresent());
        shown = texts();
    }

    boolean isEdited() {
        return !texts().equals(shown);
    }

    Ruling<EngineSpec> read() {
        return EngineSpec.of(name.getText(), program.getText(), linesOf(arguments), linesOf(options));
    }

    private Stream<Text> fields() {
        return Stream.of(name, program, arguments, options);
    }

    private List<String> texts() {
        return fields().map(Text::getText).toList();
    }

    private static List<String> linesOf(Text field) {
        return field.getText()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static Text line(Composite parent) {
        Text field = new Text(parent, SWT.BORDER | SWT.SINGLE);
        GridData place = Widgets.wide();
        place.widthHint = 0;
        field.setLayoutData(place);
        return field;
    }

    private static Text lines(Composite parent) {
        Text field = Page.stretched(new Text(parent, SWT.BORDER | SWT.MULTI | SWT.V_SCROLL));
        ((GridData) field.getLayoutData()).heightHint = LINES * field.getLineHeight();
        // Tab moves on to the next field, as it does everywhere else.
        field.addListener(
                SWT.Traverse,
                event -> event.doit |=
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        return field;
    }
}
