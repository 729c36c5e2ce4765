package gomoku.records.playok;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.text.Text;
import gomoku.records.text.Mentions;
import gomoku.records.text.TextSpan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** Games that follow each other, each a block of tags such as [Black "ann"] and then the moves. */
@Component
public final class PlayOkFormat implements RecordFormat {
    private static final FileType TYPE = FileType.of(
            Text.of("PlayOK games"), List.of("txt", "pgn"), FileType.Ability.READ, FileType.Ability.SEVERAL_GAMES);
    private static final int GAMES_TO_RECOGNISE = 100;

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        return PlayOkGame.TAG.matcher(TextSpan.head(file)).find() ? Match.LIKELY : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        List<TextSpan> games = TextSpan.split(file, file.text(), PlayOkGame.TAG, new GameStarts(file.text()));
        if (games.isEmpty()) {
            throw new FormatException(
                    tr("No game was found in it. PlayOK's games begin with tags such as [Event \"?\"]."));
        }
        int size = file.options().size().orElse(file.options().assumedSize());
        if (games.stream().limit(GAMES_TO_RECOGNISE).noneMatch(game -> new PlayOkGame(game, size).isGomoku())) {
            throw new FormatException(PlayOkGame.anotherGame());
        }
        Mentions.warningFor(games.get(0).textBefore()).ifPresent(file::warn);
        games.forEach(game -> file.defer(new PlayOkGame(game, size)::parse));
    }

    /** A tag begins a game if moves have come since the last tag, or if the game has that tag already. */
    private static final class GameStarts implements Predicate<Matcher> {
        private static final Pattern MOVES = Pattern.compile("(?i)(?:^|\\n)[\\s>]*+(?:[0-9]++[-./]|[a-z][0-9]|\\*)");

        private final Matcher between;
        private final Set<String> names = new HashSet<>();
        private int end;

        GameStarts(String text) {
            between = MOVES.matcher(text);
        }

        @Override
        public boolean test(Matcher tag) {
            boolean starts = names.isEmpty()
                    || names.contains(tag.group(1))
                    || between.region(end, tag.start()).find();
            if (starts) {
                names.clear();
            }
            names.add(tag.group(1));
            end = tag.end();
            return starts;
        }
    }
}
