package gomoku.records;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Position;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.MoveList;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Caro;
import gomoku.rules.gomoku.CaroExact;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.omok.Omok;
import gomoku.rules.openings.Rif;
import gomoku.rules.openings.Soosyrv8;
import gomoku.rules.openings.Swap2;
import gomoku.rules.openings.Taraguchi10;
import gomoku.rules.renju.Renju;
import gomoku.testkit.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** The records service with the real referees, and a folder to keep files in. */
public final class Shelf implements AutoCloseable {
    private final Scratch home = new Scratch();
    private final Scratch files = new Scratch();
    private final Standalone engine = new Standalone(home.folder())
            .add(new Freestyle(), new Standard(), new Caro(), new CaroExact(), new Renju(), new Omok())
            .add(new Rif(), new Swap2(), new Soosyrv8(), new Taraguchi10());
    private final RecordService records =
            new RecordService(engine.boards(), engine.settings(), engine.notices()).withOwnFormats();

    public RecordService records() {
        return records;
    }

    public Path home() {
        return home.folder();
    }

    /** The service as the next start would make it. */
    public RecordService restarted() {
        return new RecordService(engine.boards(), engine.settings(), engine.notices());
    }

    public void install(RuleSet rules) {
        engine.add(rules);
    }

    public BoardService boards() {
        return engine.boards();
    }

    public Path path(String name) {
        return files.folder().resolve(name);
    }

    public Path put(String name, byte[] content) {
        try {
            return Files.write(path(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Ruling<List<LoadedGame>> read(String name, byte[] content) {
        return records.read(put(name, content), ReadOptions.DEFAULTS);
    }

    public Ruling<List<LoadedGame>> read(String name, String content) {
        return read(name, content.getBytes(StandardCharsets.UTF_8));
    }

    /** The only game of a file with this content. */
    public LoadedGame open(String name, byte[] content) {
        List<LoadedGame> games = read(name, content).value();
        assertThat(games).hasSize(1);
        return games.get(0);
    }

    public LoadedGame open(String name, String content) {
        return open(name, content.getBytes(StandardCharsets.UTF_8));
    }

    /** The content of the file that the game is saved as. */
    public byte[] save(GameRecord game, String name) {
        records.write(List.of(game), path(name)).value();
        try {
            return Files.readAllBytes(path(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String saveText(GameRecord game, String name) {
        return new String(save(game, name), StandardCharsets.UTF_8);
    }

    public String leftOut(GameRecord game, String name) {
        return String.join("\n", records.leftOut(List.of(game), path(name)).value());
    }

    public Referee referee(GameRecord game) {
        return boards().referee(game.ruleId(), game.openingId(), game.size()).value();
    }

    public Position end(GameRecord game) {
        return game.replay(referee(game)).value().position();
    }

    public String moves(LoadedGame game) {
        return records.moveList(game.record());
    }

    public static GameRecord game(String rule, String moves) {
        return GameRecord.builder(15, rule)
                .actions(MoveList.parse(moves).value())
                .build();
    }

    public static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    @Override
    public void close() {
        engine.close();
        home.close();
        files.close();
    }
}
