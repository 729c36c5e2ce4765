package gomoku.records.contest;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.text.Text;
import gomoku.records.text.Mentions;
import gomoku.records.text.TextSpan;
import java.util.List;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** The "C5" record: {[C5][first team][second team][result][date and place][event];B(H,8);W(I,9)}. */
@Component
public final class ContestFormat implements RecordFormat {
    private static final FileType TYPE = FileType.of(
            Text.of("Chinese contest record"), List.of("txt"), FileType.Ability.READ, FileType.Ability.SEVERAL_GAMES);
    private static final Pattern START = Pattern.compile("[{｛]\\s*+[\\[［]\\s*+[CcＣｃ][56５６]\\s*+[\\]］]");

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        return START.matcher(TextSpan.head(file)).find() ? Match.LIKELY : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        List<TextSpan> games = TextSpan.split(file, START);
        if (games.stream().noneMatch(game -> ContestGame.isGomoku(game.text()))) {
            throw new FormatException(ContestGame.anotherGame());
        }
        Mentions.warningFor(games.get(0).textBefore()).ifPresent(file::warn);
        games.forEach(game -> file.defer(() -> ContestGame.parse(game)));
    }
}
