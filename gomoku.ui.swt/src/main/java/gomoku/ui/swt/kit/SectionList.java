package gomoku.ui.swt.kit;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Scrollable;

/** Text under headings, which can be scrolled and copied. */
public final class SectionList {
    private final StyledText text;
    private List<Section> shown = List.of();

    /** The parent has a grid layout. */
    public SectionList(Composite parent, String name) {
        text = new StyledText(parent, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
        text.setAlwaysShowScrollBars(false);

        text.setBackground(parent.getBackground());
        text.setForeground(Palette.ink());
        text.setLineSpacing(3);
        text.setMargins(2, 0, Widgets.SCROLL_BAR, 0);
        text.setLayoutData(Widgets.filling());
        Widgets.describe(text, () -> name);
    }

    public Scrollable control() {
        return text;
    }

    public void show(List<Section> sections) {
        if (sections.equals(shown)) {
            return;
        }
        shown = sections;
        StringBuilder all = new StringBuilder();
        List<StyleRange> headings = new ArrayList<>();
        for (Section section : sections) {
            all.append(all.isEmpty() ? "" : "\n\n");
            StyleRange heading = new StyleRange(all.length(), section.heading().length(), Palette.accent(), null);
            heading.fontStyle = SWT.BOLD;
            headings.add(heading);
            all.append(section.heading()).append('\n').append(section.text());
        }
        text.setText(all.toString());
        text.setStyleRanges(headings.toArray(StyleRange[]::new));
    }
}
