package gomoku.records;

import gomoku.api.board.Colour;
import gomoku.api.format.GameHeader;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.records.movelist.MoveListFormat;
import gomoku.records.text.Header;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.zip.CRC32C;

/**
 * All that is known of the file that a game was read from or saved to.
 *
 * @param checksum of the whole file as it was then
 * @param options those that it was read with, which may decide what counts as a game in it
 * @param omissions what of the file did not get into the game
 */
record OpenedFile(Path path, long checksum, ReadOptions options, Place place, Likeness game, Omissions omissions)
        implements RecordFile {

    /**
     * A game's place among those of its file. A file that is no archive counts as one entry without a name.
     *
     * @param entryStart the index of the first game of its entry
     */
    record Place(int index, int count, String entry, int entryStart, int entryCount) {
        static final Place ALONE = new Place(0, 1, "", 0, 1);

        /** {@code entries} has each game's. */
        static Place of(int index, List<String> entries) {
            String entry = entries.get(index);
            return new Place(
                    index, entries.size(), entry, entries.indexOf(entry), Collections.frequency(entries, entry));
        }
    }

    /** Enough to know a game again in a file that has changed, whatever has been written about it since. */
    record Likeness(String black, String white, int moveCount, String moves, int size, String ruleId) {
        static Likeness of(GameRecord game) {
            Header header = Header.of(game, "");
            return new Likeness(
                    header.black(),
                    header.white(),
                    header.moveCount(),
                    MoveListFormat.text(game),
                    game.size(),
                    game.ruleId());
        }

        /** The header comes first, since it takes no replay. */
        boolean matches(LoadedGame other) {
            GameHeader header = other.header();
            return header.moveCount() == moveCount
                    && header.name(Colour.BLACK).equals(black)
                    && header.name(Colour.WHITE).equals(white)
                    && MoveListFormat.text(other.record()).equals(moves);
        }
    }

    /** The warnings that may stand for something left out: of the game's own text, and of the rest of its file. */
    record Omissions(List<String> ofGame, List<String> ofFile) {
        static final Omissions NONE = new Omissions(List.of(), List.of());
    }

    /** Unlike a time stamp, it notices any change, and nothing but a change. */
    static long checksum(byte[] content) {
        CRC32C crc = new CRC32C();
        crc.update(content);
        return (long) content.length << Integer.SIZE | crc.getValue();
    }

    @Override
    public OptionalInt gameNumber() {
        return place.count() > 1 ? OptionalInt.of(place.index() + 1) : OptionalInt.empty();
    }

    @Override
    public String fingerprint() {
        return Long.toHexString(checksum) + "-" + place.index() + "-" + place.count();
    }
}
