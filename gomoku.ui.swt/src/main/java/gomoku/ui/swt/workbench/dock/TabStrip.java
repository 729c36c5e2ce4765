package gomoku.ui.swt.workbench.dock;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.PopUp;
import gomoku.ui.swt.kit.Shortcuts;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** The tabs of one group of views, with the buttons that close the one in front and open its menu. */
final class TabStrip {
    /** What the tabs leave to the dock. */
    interface Owner {
        /** The view's commands, in groups. Their shortcuts work while its tab has the keyboard. */
        List<List<MenuEntry>> commands(String id);

        /** The left button has gone down on the view's tab. */
        void grab(TabStrip strip, String id, Point onScreen);

        /** Hands the keyboard to the view's widgets. */
        void enter(String id);

        /** Hands the keyboard back to the board. */
        void leave();
    }

    /** The gap before or after a view's tab, and a line on the screen that marks it. */
    record Gap(String view, boolean after, Rectangle mark) {}

    private static final int GAP = 12;
    private static final int PADDING = 4;
    private static final int BUTTON = 22;
    private static final Point NOWHERE = new Point(-1, -1);

    private final Canvas canvas;
    private final ArrangementModel model;
    private final Owner owner;
    /** Where each tab was last drawn. */
    private final List<Rectangle> tabs = new ArrayList<>();

    private List<String> views = List.of();
    private String front = "";
    private Point pointer = NOWHERE;
    /** A click leaves the keys with the board, so only the keyboard's own focus is drawn. */
    private boolean clicked;

    TabStrip(Composite parent, ArrangementModel model, Owner owner) {
        this.model = model;
        this.owner = owner;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseDown, this::click);
        canvas.addListener(SWT.MouseMove, event -> hover(new Point(event.x, event.y)));
        canvas.addListener(SWT.MouseExit, event -> hover(NOWHERE));
        canvas.addListener(SWT.MenuDetect, this::openMenu);
        canvas.addListener(SWT.KeyDown, this::press);
        canvas.addListener(SWT.Traverse, Widgets::traverseOnlyByTab);
        canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, event -> {
            clicked = false;
            canvas.redraw();
        });
        Widgets.describe(
                canvas, () -> tr("Tab {0} of {1}: {2}", views.indexOf(front) + 1, views.size(), model.title(front)));
        Widgets.explain(canvas, () -> tr("Enter goes into the view. Space opens the menu that moves or closes it."));
    }

    static int height(Composite parent) {
        return Fonts.of(parent).em() * 12 / 5;
    }

    Canvas control() {
        return canvas;
    }

    List<String> views() {
        return views;
    }

    void show(List<String> ids, String inFront) {
        boolean turned = !inFront.equals(front);
        views = ids;
        front = inFront;
        canvas.redraw();
        if (turned) {
            canvas.getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
        }
    }

    /** Brings the tab so many places on to the front, going round at the ends. */
    void turn(int step) {
        select(views.get(Math.floorMod(views.indexOf(front) + step, views.size())));
    }

    /** The gap nearest to a point of the screen, if that is on these tabs. */
    Optional<Gap> gapAt(Point onScreen) {
        Point point = canvas.toControl(onScreen);
        if (!canvas.getClientArea().contains(point) || views.isEmpty() || tabs.size() != views.size()) {
            return Optional.empty();
        }
        int before = (int)
                tabs.stream().filter(tab -> tab.x + tab.width / 2 < point.x).count();
        int index = Math.max(0, before - 1);
        Rectangle tab = tabs.get(index);
        Point top = canvas.toDisplay(before == 0 ? -GAP / 2 : tab.x + tab.width + GAP / 2, 0);
        return Optional.of(new Gap(views.get(index), before > 0, new Rectangle(top.x - 2, top.y, 4, tab.height)));
    }

    private void select(String id) {
        model.change(all -> all.withFront(id));
    }

    private Optional<String> viewAt(Point point) {
        return IntStream.range(0, Math.min(tabs.size(), views.size()))
                .filter(i -> point.x >= 0 && point.x < tabs.get(i).x + tabs.get(i).width + GAP / 2)
                .mapToObj(views::get)
                .findFirst();
    }

    private Rectangle menuButton() {
        return new Rectangle(canvas.getSize().x - BUTTON, (canvas.getSize().y - BUTTON) / 2 - 1, BUTTON, BUTTON);
    }

    /** It gives way to the titles. */
    private Optional<Rectangle> closeButton() {
        Rectangle button = menuButton();
        button.x -= BUTTON;
        return Optional.of(button).filter(place -> tabs.stream().noneMatch(place::intersects));
    }

    private void click(Event event) {
        Point point = new Point(event.x, event.y);
        String id = viewAt(point).orElse(front);
        clicked = true;
        if (event.button == 1 && menuButton().contains(point)) {
            PopUp.showGroups(canvas, menuButton().x, canvas.getSize().y, owner.commands(front));
        } else if (event.button == 1
                && closeButton().filter(button -> button.contains(point)).isPresent()) {
            close(front);
        } else if (event.button == 2 && viewAt(point).isPresent()) {
            close(id);
        } else if (event.button == 1) {
            select(id);
            owner.grab(this, id, canvas.toDisplay(point));
        }
    }

    private void close(String id) {
        canvas.getDisplay().asyncExec(() -> {
            model.setOpen(id, false);
            owner.leave();
        });
    }

    private void hover(Point point) {
        pointer = point;
        String tip = menuButton().contains(point)
                ? tr("Move or close {0}", model.title(front))
                : closeButton().filter(button -> button.contains(point)).isPresent()
                        ? tr("Close {0}", model.title(front))
                        : viewAt(point)
                                .filter(id -> closeButton().isEmpty())
                                .map(model::title)
                                .orElse("");
        if (!Labels.passage(tip).equals(canvas.getToolTipText())) {
            canvas.setToolTipText(Labels.passage(tip));
        }
        canvas.redraw();
    }

    private void openMenu(Event event) {
        boolean byMouse = event.detail == SWT.MENU_MOUSE;
        Point point = byMouse ? canvas.toControl(event.x, event.y) : new Point(0, canvas.getSize().y);
        String id = byMouse ? viewAt(point).orElse(front) : front;
        select(id);
        PopUp.showGroups(canvas, point.x, point.y, owner.commands(id));
    }

    private void press(Event key) {
        clicked = false;
        if ((key.stateMask & SWT.MODIFIER_MASK) == 0 && pressPlain(key.keyCode)) {
            return;
        }
        owner.commands(front).stream()
                .flatMap(List::stream)
                .filter(command -> command.isEnabled() && Shortcuts.matches(command.shortcut(), key))
                .findFirst()
                .ifPresent(command -> command.action().run());
    }

    private boolean pressPlain(int key) {
        switch (key) {
            case SWT.ARROW_LEFT -> turn(-1);
            case SWT.ARROW_RIGHT -> turn(1);
            case SWT.CR, SWT.KEYPAD_CR, SWT.ARROW_DOWN -> owner.enter(front);
            case SWT.ESC -> owner.leave();
            case SWT.SPACE -> PopUp.showGroups(canvas, 0, canvas.getSize().y, owner.commands(front));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void paint(GC gc) {
        Point size = canvas.getSize();
        gc.setAntialias(SWT.ON);
        gc.setBackground(Palette.paper());
        gc.fillRectangle(0, 0, size.x, size.y);
        gc.setBackground(Palette.rule());
        gc.fillRectangle(0, size.y - 1, size.x, 1);
        gc.setFont(Fonts.of(canvas).plain());
        measure(gc);
        for (int i = 0; i < views.size(); i++) {
            paintTab(gc, views.get(i), tabs.get(i));
        }
        Rectangle menu = menuButton();
        paintButton(gc, menu);
        gc.setBackground(pointer.equals(NOWHERE) ? Palette.twig() : Palette.faintInk());
        for (int dot = -1; dot <= 1; dot++) {
            gc.fillOval(menu.x + BUTTON / 2 - 1 + 5 * dot, menu.y + BUTTON / 2 - 1, 3, 3);
        }
        closeButton().filter(button -> !pointer.equals(NOWHERE)).ifPresent(button -> {
            paintButton(gc, button);
            gc.setForeground(Palette.faintInk());
            gc.drawLine(button.x + 7, button.y + 7, button.x + BUTTON - 7, button.y + BUTTON - 7);
            gc.drawLine(button.x + 7, button.y + BUTTON - 7, button.x + BUTTON - 7, button.y + 7);
        });
    }

    /** If the titles do not fit, the longest are cut first, and the one in front last. */
    private void measure(GC gc) {
        int[] widths = views.stream()
                .mapToInt(id -> gc.stringExtent(Labels.line(model.title(id))).x + 2 * PADDING)
                .toArray();
        int room = canvas.getSize().x - BUTTON - GAP * (widths.length - 1);
        int inFront = views.indexOf(front);
        int longest = room;
        while (longest > 2 * PADDING && total(widths, inFront, longest, room) > room) {
            longest--;
        }
        tabs.clear();
        int x = 0;
        for (int i = 0; i < widths.length; i++) {
            int width = Math.min(widths[i], i == inFront ? Math.max(longest, room / 2) : longest);
            tabs.add(new Rectangle(x, 0, width, canvas.getSize().y));
            x += width + GAP;
        }
    }

    private static int total(int[] widths, int inFront, int longest, int room) {
        return IntStream.range(0, widths.length)
                .map(i -> Math.min(widths[i], i == inFront ? Math.max(longest, room / 2) : longest))
                .sum();
    }

    private void paintTab(GC gc, String id, Rectangle tab) {
        boolean inFront = id.equals(front);
        gc.setForeground(inFront || tab.contains(pointer) ? Palette.ink() : Palette.faintInk());
        Labels.draw(gc, model.title(id), tab.x + PADDING, tab.height / 2 - 1, tab.width - 2 * PADDING);
        // A lone title is a heading, and offers no choice.
        if (inFront && views.size() > 1) {
            gc.setBackground(Palette.accent());
            gc.fillRectangle(tab.x, tab.height - 2, tab.width, 2);
        }
        if (inFront && canvas.isFocusControl() && !clicked) {
            gc.setForeground(Palette.accent());
            gc.drawRoundRectangle(tab.x, 2, tab.width - 1, tab.height - 7, 6, 6);
        }
    }

    private void paintButton(GC gc, Rectangle button) {
        if (button.contains(pointer)) {
            gc.setBackground(Palette.rule());
            gc.fillRoundRectangle(button.x, button.y, button.width, button.height, 8, 8);
        }
    }
}
