package gomoku.records.link;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.text.Text;
import gomoku.records.text.Mentions;
import gomoku.records.text.TextSpan;
import gomoku.records.text.Warnings;
import gomoku.records.text.Words;
import gomoku.support.Links;
import java.util.List;
import java.util.regex.Matcher;
import org.osgi.service.component.annotations.Component;

/** Text whose games are links, such as one from the clipboard, a list of them, or a Windows shortcut. */
@Component
public final class LinkFormat implements RecordFormat {
    private static final FileType TYPE = FileType.of(
            Text.of("Link to a position"), List.of("url"), FileType.Ability.READ, FileType.Ability.SEVERAL_GAMES);

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        String head = TextSpan.head(file);
        boolean holdsOne =
                Links.LINK.matcher(head).results().anyMatch(link -> new PositionLink(link.group()).holdsPosition());
        return holdsOne || Links.isLink(head) ? Match.POSSIBLE : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        int size = file.options().size().orElse(file.options().assumedSize());
        Warnings skipped = new Warnings();
        boolean any = false;
        for (Matcher found = Links.LINK.matcher(file.text()); found.find(); ) {
            file.progress((double) found.start() / file.text().length());
            PositionLink link = new PositionLink(found.group());
            if (link.holdsPosition()) {
                file.defer(() -> link.parse(size));
                any = true;
            } else {
                skipped.add(() -> tr("The link {0} holds no moves, and is left out.", Words.quote(link.address())));
            }
        }
        if (!any) {
            throw new FormatException(tr("The link holds no moves. Save the game from its site, and open that file."));
        }
        skipped.toList().forEach(file::warn);
        Mentions.warningFor(Links.LINK.matcher(file.text()).replaceAll(" ")).ifPresent(file::warn);
    }
}
