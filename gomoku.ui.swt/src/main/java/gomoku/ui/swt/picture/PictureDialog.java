package gomoku.ui.swt.picture;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.picture.Diagram;
import gomoku.api.picture.Pictures;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.DialogShell;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.files.FileServices;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Shows the picture that will be exported, with the ways to change it. */
final class PictureDialog {
    private static final int LARGEST_NUMBER = 999;

    private final Diagram shown;
    private final Consumer<Diagram> onExport;
    private final DialogShell dialog;
    private final PicturePreview preview;
    private final Text caption;
    private final Button numbered;
    private final Spinner firstMove;
    private final Spinner firstNumber;
    private final Button cropped;
    private final Button overlays;
    private final Button coordinates;
    private final Button blackAndWhite;
    private UnaryOperator<Diagram> crop = Diagram::cropped;

    PictureDialog(FileServices files, Pictures pictures, Diagram shown, Consumer<Diagram> onExport) {
        this.shown = shown;
        this.onExport = onExport;
        dialog = new DialogShell(files.workbench().shell(Shell.class), tr("Export a picture"), 52);
        dialog.body().setLayout(Widgets.grid(2, 0, 18));
        preview = new PicturePreview(dialog.body(), pictures, files.tasks(), this::cropTo);
        Composite fields = Widgets.panel(dialog.body());
        fields.setLayout(Widgets.grid(2, 0, 8));
        fields.setLayoutData(Widgets.filling());
        Fonts fonts = Fonts.of(fields);

        label(fields, tr("Ca&ption")).setLayoutData(across());
        caption = new Text(fields, SWT.BORDER | SWT.MULTI | SWT.WRAP);
        GridData place = across();
        place.heightHint = 3 * fonts.lineHeight();
        caption.setLayoutData(place);
        caption.setTextLimit(1000);
        Form.name(caption, tr("Ca&ption"));
        caption.addListener(SWT.Traverse, event -> event.doit |= event.character == SWT.TAB);
        caption.addListener(SWT.Modify, event -> refresh());

        int moves = shown.scene().position().moveCount();
        numbered = check(fields, tr("Move &numbers"), !shown.numbers().isEmpty());
        numbered.setEnabled(moves > 0);
        firstMove =
                spinner(fields, tr("From &move"), shown.scene().numberedFrom().orElse(0) + 1, Math.max(1, moves));
        firstNumber = spinner(fields, tr("&First number"), 1, LARGEST_NUMBER);
        cropped = check(fields, tr("C&rop"), false);
        Label tip = Widgets.paragraph(fields, fonts.small(), Palette.faintInk());
        tip.setText(tr("Drag across the picture to choose the part."));
        tip.setLayoutData(across());
        overlays = check(fields, tr("&Analysis and next moves"), true);
        overlays.setEnabled(!shown.overlays().isEmpty());
        coordinates = check(fields, tr("C&oordinates"), shown.hasCoordinates());
        blackAndWhite = check(fields, tr("&Black and white"), false);
    }

    void open() {
        refresh();
        dialog.cancelButton();
        Button export = dialog.button(tr("Export…"), () -> {
            Diagram diagram = diagram();
            dialog.close();
            onExport.accept(diagram);
        });
        dialog.open(Widgets.withKey(export, 'e'), export);
    }

    private Diagram diagram() {
        Diagram diagram = (numbered.getSelection()
                        ? shown.withNumbers(firstMove.getSelection(), firstNumber.getSelection())
                        : shown.withoutNumbers())
                .withCaption(caption.getText())
                .withOverlays(overlays.getSelection() ? shown.overlays() : List.of())
                .withCoordinates(coordinates.getSelection())
                .withBlackAndWhite(blackAndWhite.getSelection());
        return cropped.getSelection() ? crop.apply(diagram) : diagram;
    }

    private void cropTo(Point one, Point other) {
        crop = diagram -> diagram.croppedTo(one, other);
        cropped.setSelection(true);
        refresh();
    }

    private void refresh() {
        if (!cropped.getSelection()) {
            crop = Diagram::cropped;
        }
        firstMove.setEnabled(numbered.getSelection());
        firstNumber.setEnabled(numbered.getSelection());
        preview.show(diagram());
    }

    private Button check(Composite fields, String words, boolean on) {
        Button box = new Button(fields, SWT.CHECK);
        box.setText(" " + words);
        box.setForeground(Palette.ink());
        box.setLayoutData(across());
        box.setSelection(on);
        box.addListener(SWT.Selection, event -> refresh());
        return box;
    }

    private Spinner spinner(Composite fields, String words, int value, int most) {
        GridData indented = new GridData();
        indented.horizontalIndent = 3 * Fonts.of(fields).em() / 2;
        label(fields, words).setLayoutData(indented);
        Spinner spinner = new Spinner(fields, SWT.BORDER);
        spinner.setValues(Math.min(value, most), 1, most, 0, 1, 10);
        spinner.setLayoutData(Widgets.wide());
        Form.name(spinner, words);
        spinner.addListener(SWT.Modify, event -> refresh());
        return spinner;
    }

    private static Label label(Composite fields, String words) {
        Label label = new Label(fields, SWT.NONE);
        label.setForeground(Palette.ink());
        label.setText(words);
        return label;
    }

    private static GridData across() {
        GridData place = new GridData(SWT.FILL, SWT.CENTER, true, false, 2, 1);
        place.widthHint = 0;
        return place;
    }
}
