package gomoku.records.database;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.text.Text;
import gomoku.records.text.TextSpan;
import java.util.List;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** RenjuNet's database: XML with tables of players, tournaments and rules, to which its games refer by id. */
@Component
public final class RifFormat implements RecordFormat {
    private static final FileType TYPE = FileType.of(
            Text.of("RenjuNet database"), List.of("rif", "xml"), FileType.Ability.READ, FileType.Ability.SEVERAL_GAMES);
    private static final Pattern DATABASE =
            Pattern.compile("(?is)<database\\b.{0,20000}?<(?:countries|cities|rules|players|tournaments|games)\\b");
    private static final Pattern GAME = Pattern.compile("(?i)<game\\s[^<>]{0,500}?\\bbresult\\s*=");

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        String head = TextSpan.head(file);
        if (DATABASE.matcher(head).find()) {
            return Match.CERTAIN;
        }
        return GAME.matcher(head).find() ? Match.LIKELY : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        RifDatabase.read(file);
    }
}
