package gomoku.ui.swt.preferences;

import static gomoku.api.text.Text.tr;

import gomoku.api.options.Option;
import gomoku.support.Printable;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Picker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** A card with a field for each of some options, which scrolls if it must. Every edit is passed on at once. */
final class OptionFields {
    /** Where the fields' values are kept. */
    interface Values {
        Object get(Option<?> option);

        <T> void set(Option<T> option, T value);

        default boolean isOverridden(Option<?> option) {
            return false;
        }
    }

    private record Editor(Control control, Consumer<String> show) {}

    private record Field(Option<?> option, Editor editor, Label note) {}

    private static final int BOX_WIDTH = 24;

    private final Values values;
    private final ScrolledComposite scroller;
    private final Composite content;
    private final List<Field> fields = new ArrayList<>();
    private boolean isRefreshing;

    OptionFields(Composite parent, List<Option<?>> options, Values values) {
        this.values = values;
        scroller = Widgets.scroller(parent, SWT.V_SCROLL);
        scroller.setLayoutData(Widgets.filling());
        content = (Composite) scroller.getContent();
        content.setLayout(Widgets.grid(1, 0, 0));
        Composite card = Widgets.card(content, Palette.card());
        card.setLayout(Widgets.grid(1, 5, 10));
        for (Option<?> option : options) {
            if (!fields.isEmpty()) {
                Composite rule = new Composite(card, SWT.NO_FOCUS);
                rule.setBackground(Palette.rule());
                rule.setLayoutData(sized(Widgets.wide(), 0, 1));
                rule.setEnabled(false);
            }
            fields.add(field(card, option));
        }
        scroller.addListener(SWT.Resize, event -> layOut());
        refresh();
    }

    Control control() {
        return scroller;
    }

    /** The height that shows all of the fields at that width. */
    int heightAt(int width) {
        return content.computeSize(width, SWT.DEFAULT).y;
    }

    /** The fields themselves, in the order of their options. */
    List<Control> editors() {
        return fields.stream().map(field -> field.editor().control()).toList();
    }

    /** Shows the values as they are now. */
    void refresh() {
        isRefreshing = true;
        for (Field field : fields) {
            field.editor().show().accept(values.get(field.option()).toString());
            Widgets.setText(field.note(), note(field.option()));
            Widgets.setShown(field.note(), !field.note().getText().isEmpty());
        }
        isRefreshing = false;
        layOut();
    }

    private void layOut() {
        int width = scroller.getSize().x;
        if (width > 0) {
            GridLayout layout = (GridLayout) content.getLayout();
            layout.marginRight = 0;
            layout.marginRight = heightAt(width) > scroller.getSize().y ? Widgets.SCROLL_BAR : 0;
            scroller.setMinHeight(heightAt(width));
            content.layout(true, true);
        }
    }

    private Field field(Composite card, Option<?> option) {
        Composite row = Widgets.panel(card);
        row.setLayoutData(Widgets.wide());
        GridLayout layout = Widgets.grid(2, 0, 3);
        layout.horizontalSpacing = 14;
        row.setLayout(layout);
        Fonts fonts = Fonts.of(row);
        if (option.kind() != Option.Kind.TOGGLE) {
            Widgets.setText(Widgets.paragraph(row, fonts.plain(), Palette.ink()), option.title());
        }
        Editor editor = switch (option.kind()) {
            case TOGGLE -> checkBox(row, option);
            case NUMBER -> spinner(row, option);
            case CHOICE -> dropDown(row, option);
            case TEXT -> textField(row, option);
        };
        if (option.kind() != Option.Kind.TOGGLE) {
            int width = option.kind() == Option.Kind.NUMBER
                    ? Math.max(
                            3 * fonts.em(),
                            Math.max(fonts.widthOf(option.least() + "0"), fonts.widthOf(option.most() + "0")))
                    : 14 * fonts.em();
            editor.control().setLayoutData(sized(new GridData(SWT.END, SWT.CENTER, false, false), width, SWT.DEFAULT));
            Widgets.describe(editor.control(), option::title);
        }
        Widgets.explain(editor.control(), () -> note(option));
        Label note = Widgets.paragraph(row, fonts.small(), Palette.faintInk());
        ((GridData) note.getLayoutData()).horizontalSpan = 2;
        ((GridData) note.getLayoutData()).horizontalIndent = option.kind() == Option.Kind.TOGGLE ? BOX_WIDTH : 0;
        return new Field(option, editor, note);
    }

    private Editor checkBox(Composite row, Option<?> option) {
        Button box = new Button(row, SWT.CHECK | SWT.WRAP);
        // GTK puts the words right against the box.
        box.setText(" " + Labels.label(option.title()));
        box.setLayoutData(new GridData(SWT.FILL, SWT.CENTER, true, false, 2, 1));
        box.addListener(SWT.Selection, event -> edited(option, String.valueOf(box.getSelection())));
        return new Editor(box, value -> box.setSelection(Boolean.parseBoolean(value)));
    }

    private Editor spinner(Composite row, Option<?> option) {
        Spinner spinner = new Spinner(row, SWT.BORDER);
        spinner.setValues(option.least(), option.least(), option.most(), 0, 1, 10);
        spinner.addListener(SWT.Modify, event -> typed(spinner).ifPresent(number -> edited(option, number)));
        return new Editor(spinner, value -> {
            if (!spinner.isFocusControl() || !typed(spinner).orElse(value).equals(value)) {
                spinner.setSelection(Integer.parseInt(value));
            }
        });
    }

    /** A number beyond a bound counts as the bound, which is what the spinner makes of it when it is left. */
    private static Optional<String> typed(Spinner spinner) {
        return Optional.of(spinner.getText().strip())
                .filter(text -> text.matches("-?[0-9]{1,18}"))
                .map(text -> Math.max(spinner.getMinimum(), Math.min(spinner.getMaximum(), Long.parseLong(text))))
                .map(String::valueOf);
    }

    private Editor dropDown(Composite row, Option<?> option) {
        Picker<Option.Choice> picker = new Picker<>(row, option.title(), () -> {});
        picker.offer(
                option.choices(),
                choice -> choice.title().toString(),
                option.choices().get(0));
        picker.control()
                .addListener(
                        SWT.Selection, event -> edited(option, picker.value().id()));
        return new Editor(
                picker.control(),
                id -> option.choices().stream()
                        .filter(choice -> choice.id().equals(id))
                        .forEach(picker::select));
    }

    private Editor textField(Composite row, Option<?> option) {
        Text field = new Text(row, SWT.BORDER | SWT.SINGLE);
        field.setTextLimit(option.most());
        field.addListener(SWT.Modify, event -> edited(option, Printable.line(field.getText())));
        return new Editor(field, value -> {
            if (!Printable.line(field.getText()).equals(value)) {
                field.setText(value);
            }
        });
    }

    private <T> void edited(Option<T> option, String text) {
        T value = option.read(Optional.of(text));
        if (!isRefreshing && option.parse(text).isAccepted() && !value.equals(values.get(option))) {
            values.set(option, value);
        }
    }

    private String note(Option<?> option) {
        return Stream.of(
                        option.explanation(),
                        option.kind() == Option.Kind.NUMBER
                                ? tr("From {0} to {1}.", option.least(), option.most())
                                : "",
                        values.isOverridden(option) ? tr("Set on the command line, for this run only.") : "")
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static GridData sized(GridData place, int width, int height) {
        place.widthHint = width;
        place.heightHint = height;
        return place;
    }
}
