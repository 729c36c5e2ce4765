package gomoku.ui.learn;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A coloured card with a heading and a sentence, which is there only while it has something to say. */
final class RemarkCard {
    private final Composite card;
    private final Label heading;
    private final Label words;

    RemarkCard(Composite parent, Color ground, Color headingInk) {
        card = Widgets.card(parent, ground);
        heading = Widgets.paragraph(card, Fonts.of(parent).title(), headingInk);
        words = Widgets.paragraph(card, Fonts.of(parent).plain(), Palette.ink());
    }

    void show(boolean shown, String title, String sentence) {
        Widgets.setText(heading, shown ? title : "");
        Widgets.setText(words, shown ? sentence : "");
        Widgets.setShown(heading, !title.isEmpty());
        Widgets.setShown(card.getParent(), shown && !sentence.isEmpty());
    }
}
