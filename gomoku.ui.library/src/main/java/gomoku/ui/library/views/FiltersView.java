package gomoku.ui.library.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.library.model.Filters;
import gomoku.ui.library.model.GameBrowser;
import gomoku.ui.library.model.LibraryIds;
import gomoku.ui.library.model.Wording;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The fields that choose games, for the table and the Explorer alike. They apply as they are typed. */
public final class FiltersView extends BasicView {
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final List<String> RESULTS = List.of("black", "white", "draw", "unknown");

    private final Filters filters;
    private final GameBrowser browser;
    private final Catalog catalog;
    private @Nullable Text player;

    public FiltersView(Filters filters, GameBrowser browser, Catalog catalog) {
        super(
                LibraryIds.FILTERS,
                gomoku.api.text.Text.of("Filters"),
                Place.TAB,
                610,
                LibraryIds.PERSPECTIVE,
                Perspective.STUDY);
        this.filters = filters;
        this.browser = browser;
        this.catalog = catalog;
    }

    @Override
    public boolean opensAtStart() {
        return false;
    }

    /** Shows this view, with the keyboard in its first field. */
    public void askForPlayer(Workbench workbench) {
        workbench.showView(id());
        // At once if it is in sight already, or the first letters would go to the board.
        if (!focusPlayer()) {
            workbench.uiThread().execute(this::focusPlayer);
        }
    }

    private boolean focusPlayer() {
        if (player == null || player.isDisposed()) {
            return false;
        }
        player.selectAll();
        return player.setFocus();
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        ScrolledComposite scroller = Widgets.scroller(parent, SWT.V_SCROLL);
        Composite body = (Composite) scroller.getContent();
        GridLayout grid = Widgets.grid(2, 0, 6);
        grid.makeColumnsEqualWidth = true;
        grid.marginTop = 6;
        body.setLayout(grid);
        List<Runnable> updates = new ArrayList<>();
        player = field(body, workbench, Field.PLAYER, tr("Player, with either colour"), updates);
        ((GridData) player.getLayoutData()).horizontalSpan = 2;
        field(body, workbench, Field.BLACK, Colour.BLACK.title(), updates);
        field(body, workbench, Field.WHITE, Colour.WHITE.title(), updates);
        field(body, workbench, Field.EVENT, tr("Event"), updates);
        field(body, workbench, Field.OPENING, tr("Opening, e.g. D4"), updates);
        field(body, workbench, Field.FROM, tr("From, e.g. 2020"), updates);
        field(body, workbench, Field.TO, tr("To, e.g. 2024-06"), updates);
        updates.add(picker(
                body,
                Field.RULE,
                tr("Any rule"),
                () -> catalog.ruleSets().stream().map(Catalog.Entry::id),
                id -> Wording.rule(catalog, id)));
        updates.add(picker(body, Field.RESULT, tr("Any result"), RESULTS::stream, Wording::result));
        updates.add(picker(
                body,
                Field.COLLECTION,
                tr("All collections"),
                () -> browser.collections().keySet().stream(),
                name -> name));
        Widgets.button(body, tr("Clear"), filters::clear).setLayoutData(Widgets.wide());
        scroller.setMinHeight(body.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        return () -> {
            browser.update();
            updates.forEach(Runnable::run);
        };
    }

    private Text field(Composite body, Workbench workbench, Field field, String name, List<Runnable> updates) {
        Text text = new Text(body, SWT.BORDER | SWT.SINGLE);
        narrow(text);
        text.setMessage(name);
        text.setToolTipText(name);
        Form.name(text, name);
        // What the filter had when the two last agreed, so that typing is not overwritten before it applies.
        AtomicReference<String> agreed = new AtomicReference<>("");
        text.addListener(SWT.Modify, event -> {
            String typed = text.getText();
            workbench.uiThread().later(PAUSE, () -> {
                if (!text.isDisposed() && text.getText().equals(typed) && !typed.equals(agreed.getAndSet(typed))) {
                    filters.set(field, typed);
                }
            });
        });
        text.addListener(SWT.Traverse, key -> {
            if (key.detail == SWT.TRAVERSE_RETURN || key.detail == SWT.TRAVERSE_ESCAPE) {
                key.doit = false;
                workbench.focusBoard();
            }
        });
        updates.add(() -> {
            if (!filters.text(field).equals(agreed.getAndSet(filters.text(field)))) {
                text.setText(filters.text(field));
            }
        });
        return text;
    }

    /** Its first entry asks nothing. Returns the step that brings it up to date. */
    private Runnable picker(
            Composite body, Field field, String any, Supplier<Stream<String>> values, Function<String, String> words) {
        AtomicReference<Picker<String>> made = new AtomicReference<>();
        Picker<String> picker = new Picker<>(
                body,
                any,
                () -> filters.set(field, Objects.requireNonNull(made.get()).value()));
        made.set(picker);
        narrow(picker.control());
        return () -> picker.offer(
                Stream.of(Stream.of(""), values.get(), Stream.of(filters.text(field)))
                        .flatMap(Function.identity())
                        .distinct()
                        .toList(),
                value -> value.isEmpty() ? any : words.apply(value),
                filters.text(field));
    }

    private static void narrow(Control control) {
        GridData place = Widgets.wide();
        place.widthHint = 4 * Fonts.of(control).em();
        control.setLayoutData(place);
    }
}
