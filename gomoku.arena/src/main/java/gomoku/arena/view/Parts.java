package gomoku.arena.view;

import gomoku.api.Ruling;
import gomoku.api.ui.Theme;
import gomoku.api.ui.ViewSite;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** The few kinds of widget that the pages are made of. */
final class Parts {
    private static final int MARGIN = 16;
    private static final int GAP = 8;
    private static final int BUTTON_WIDTH = 110;

    private Parts() {}

    static Composite page(Composite parent, ViewSite site) {
        Composite page = new Composite(parent, SWT.NONE);
        page.setBackground(colour(site, Theme.Role.BACKGROUND));
        page.setLayout(grid(1, MARGIN));
        return page;
    }

    static Composite group(Composite parent, int columns, GridData place) {
        Composite group = new Composite(parent, SWT.NONE);
        group.setBackground(parent.getBackground());
        group.setLayout(grid(columns, 0));
        group.setLayoutData(place);
        return group;
    }

    private static GridLayout grid(int columns, int margin) {
        GridLayout layout = new GridLayout(columns, false);
        layout.marginWidth = margin;
        layout.marginHeight = margin;
        layout.horizontalSpacing = GAP + GAP / 2;
        layout.verticalSpacing = GAP;
        return layout;
    }

    /** As wide as there is room, and never wider because of what it holds. */
    static GridData wide() {
        GridData place = new GridData(SWT.FILL, SWT.CENTER, true, false);
        place.widthHint = BUTTON_WIDTH;
        return place;
    }

    static GridData filling() {
        GridData place = new GridData(SWT.FILL, SWT.FILL, true, true);
        place.widthHint = BUTTON_WIDTH;
        place.heightHint = BUTTON_WIDTH;
        return place;
    }

    static Label label(Composite parent, String text) {
        Label label = new Label(parent, SWT.WRAP);
        label.setLayoutData(wide());
        show(label, text);
        return label;
    }

    static Color colour(ViewSite site, Theme.Role role) {
        return site.workbench().theme().colour(role, Color.class);
    }

    /** Gives screen readers the control's name. */
    static <T extends Control> T named(T control, Supplier<String> name) {
        control.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name.get()));
        return control;
    }

    static Label faint(Composite parent, ViewSite site, String text) {
        Label label = label(parent, text);
        label.setForeground(colour(site, Theme.Role.FAINT_TEXT));
        return label;
    }

    static Label heading(Composite parent, String text, int pointsLarger) {
        Label label = label(parent, text);
        FontData usual = label.getFont().getFontData()[0];
        Font font = new Font(parent.getDisplay(), usual.getName(), usual.getHeight() + pointsLarger, SWT.BOLD);
        label.setFont(font);
        label.addListener(SWT.Dispose, event -> font.dispose());
        return label;
    }

    /** A place for the reason that something could not be done. */
    static Label complaint(Composite parent, ViewSite site) {
        Label label = label(parent, "");
        label.setForeground(colour(site, Theme.Role.PROBLEM));
        return label;
    }

    /** Shows a refusal, with a sign for those who do not see its colour, or nothing if there is none. */
    static void complain(Label complaint, Ruling<?> answer) {
        show(complaint, answer.isRefused() ? "⚠ " + answer.refusal() : "");
    }

    /** Sets the text as it is, though SWT would take an ampersand for a mnemonic. */
    static void show(Label label, String text) {
        String literal = text.replace("&", "&&");
        if (!literal.equals(label.getText())) {
            label.setText(literal);
            label.requestLayout();
        }
    }

    static Button button(Composite parent, String text, Runnable action) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(text);
        GridData place = new GridData(SWT.FILL, SWT.CENTER, false, false);
        place.widthHint = Math.max(BUTTON_WIDTH, button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
        button.setLayoutData(place);
        button.addListener(SWT.Selection, event -> action.run());
        return button;
    }

    /** Marks the button that most users will want. */
    static Button stressed(Button button, ViewSite site) {
        button.setBackground(colour(site, Theme.Role.ACCENT));
        button.setForeground(colour(site, Theme.Role.ON_ACCENT));
        return button;
    }

    /** A table whose columns share its width in the given proportions. */
    static Table table(Composite parent, int style, List<String> headings, int... shares) {
        Table table = new Table(parent, SWT.BORDER | SWT.FULL_SELECTION | style);
        table.setHeaderVisible(true);
        table.setLayoutData(filling());
        headings.forEach(heading -> new TableColumn(table, SWT.LEFT).setText(heading));
        table.addListener(SWT.Resize, event -> {
            int width = table.getClientArea().width - MARGIN;
            for (int column = 0; column < shares.length; column++) {
                table.getColumn(column)
                        .setWidth(width * shares[column] / IntStream.of(shares).sum());
            }
        });
        return table;
    }

    static Color blend(Color over, Color under, double share) {
        return new Color(
                (int) (over.getRed() * share + under.getRed() * (1 - share)),
                (int) (over.getGreen() * share + under.getGreen() * (1 - share)),
                (int) (over.getBlue() * share + under.getBlue() * (1 - share)));
    }

    /** Hands the result of a task to the UI thread, if the view is still open. */
    static <T> void then(CompletableFuture<T> task, ViewSite site, Consumer<T> next) {
        var unused = task.thenAccept(result -> site.post(() -> next.accept(result)));
    }
}
