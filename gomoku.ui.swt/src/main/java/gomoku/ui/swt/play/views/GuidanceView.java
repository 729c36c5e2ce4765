package gomoku.ui.swt.play.views;

import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.ReplyButtons;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.Guidance;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The card that says what is going on and what to do now, with the buttons to do it. */
public final class GuidanceView extends BasicView {
    private static final int CORNER = 14;
    private static final double STAR_IN_EMS = 2.6;

    private final Supplier<Guidance> guide;

    public GuidanceView(Supplier<Guidance> guide) {
        super("guidance", Text.of("Guidance"), Place.HEADER, 300, Perspective.PLAY);
        this.guide = guide;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        Fonts fonts = Fonts.of(parent);
        GridLayout margins = Widgets.grid(1, 13, 0);
        margins.marginHeight = 10;
        parent.setLayout(margins);
        Composite card = Widgets.panel(parent);
        card.setLayoutData(Widgets.wide());
        card.setLayout(Widgets.grid(2, 0, 4));
        parent.addListener(SWT.Paint, event -> {
            event.gc.setAntialias(SWT.ON);
            event.gc.setBackground(card.getBackground());
            event.gc.fillRoundRectangle(0, 0, parent.getSize().x, parent.getSize().y, CORNER, CORNER);
        });
        Label headline = Widgets.paragraph(card, fonts.strong(), Palette.ink());
        Canvas star = Widgets.sizedDrawing(card, STAR_IN_EMS, GuidanceView::paintStar);
        int side = (int) (STAR_IN_EMS * fonts.em());
        star.setLayoutData(new GridData(side, side));
        Label sentence = Widgets.paragraph(card, fonts.plain(), Palette.ink());
        sentence.setLayoutData(across());
        ReplyButtons buttons = new ReplyButtons(card, across());
        Label footnote = Widgets.paragraph(card, fonts.plain(), Palette.ink());
        footnote.setLayoutData(across());
        return () -> {
            Guidance guidance = guide.get();
            Color wash = wash(guidance.tone());
            if (!wash.equals(card.getBackground())) {
                card.setBackground(wash);
                Stream.of(card.getChildren()).forEach(child -> child.setBackground(wash));
                parent.redraw();
            }
            boolean isResult = guidance.tone() == Guidance.Tone.WON || guidance.tone() == Guidance.Tone.LOST;
            Font font = isResult ? fonts.fitting(1.7 * fonts.em(), SWT.BOLD) : fonts.strong();
            boolean changed = !font.equals(headline.getFont());
            if (changed) {
                headline.setFont(font);
            }
            changed |= Widgets.setShown(star, guidance.tone() == Guidance.Tone.WON);
            ((GridData) headline.getLayoutData()).horizontalSpan = star.getVisible() ? 1 : 2;
            changed |= refill(headline, guidance.headline());
            changed |= refill(footnote, guidance.footnote());
            changed |= Widgets.setShown(footnote, !guidance.footnote().isEmpty());
            changed |= refill(sentence, guidance.sentence());
            changed |= Widgets.setShown(sentence, !guidance.sentence().isEmpty());
            changed |= buttons.show(guidance.replies().stream()
                    .map(reply -> reply.precededBy(workbench::focusBoard))
                    .toList());
            if (changed) {
                Widgets.layOut(parent);
            }
        };
    }

    private static GridData across() {
        return new GridData(SWT.FILL, SWT.CENTER, true, false, 2, 1);
    }

    private static void paintStar(GC gc, Rectangle room) {
        int[] corners = new int[2 * 10];
        for (int i = 0; i < corners.length / 2; i++) {
            double reach = room.height * (i % 2 == 0 ? 0.52 : 0.24);
            corners[2 * i] = (int) Math.round(room.width / 2.0 + reach * Math.sin(i * Math.PI / 5));
            corners[2 * i + 1] = (int) Math.round(room.height * 0.54 - reach * Math.cos(i * Math.PI / 5));
        }
        gc.setBackground(Palette.CAUTION);
        gc.fillPolygon(corners);
    }

    /** Sets the text, and tells whether it needs another height. Most moves then cost no layout. */
    private static boolean refill(Label label, String text) {
        return Widgets.setText(label, text) && label.computeSize(label.getSize().x, SWT.DEFAULT).y != label.getSize().y;
    }

    private static Color wash(Guidance.Tone tone) {
        return switch (tone) {
            case QUIET -> Palette.wash();
            case ASKING -> Palette.accentWash();
            case PROBLEM -> Palette.alarmWash();
            case WON -> Palette.goldWash();
            case LOST -> Palette.duskWash();
        };
    }
}
