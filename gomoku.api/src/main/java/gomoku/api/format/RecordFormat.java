package gomoku.api.format;

import static gomoku.api.text.Text.tr;

import gomoku.api.record.GameRecord;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A service that reads or writes one kind of file. A format only translates: {@link Records} settles the rule, checks
 * the moves, names the file in messages and replaces files safely. It is called from many threads.
 */
@ConsumerType
public interface RecordFormat {
    /** How sure a format is that some content is its own, from least to most. */
    enum Match {
        /** The content is not in this format. */
        NO,
        /** The content would do, but has no sign of this format. */
        POSSIBLE,
        /** It has such a sign, which might also be a quotation in another format's file. */
        LIKELY,
        /** It begins as only this format does. */
        CERTAIN
    }

    /** One file that is being read, and the place to hand its games to. */
    @ProviderType
    interface Reading {
        /** The file's name without its folder; empty text for pasted text. */
        String fileName();

        /** The file's content. Do not change it. */
        byte[] bytes();

        /** The content as text, in the character set that it appears to have, with "\n" for every line end. */
        String text();

        /** What the user has said about the file. */
        ReadOptions options();

        /** Reports the part done, from 0 to 1. Call it often: it throws when the user has cancelled. */
        void progress(double fraction) throws FormatException;

        /**
         * Hands over the next game. Its rule id is empty text unless the file states the rule.
         *
         * @param ruleHints the ids of the rules that the file suggests without stating one, the likeliest first
         */
        void add(GameRecord game, List<String> ruleHints, List<String> warnings);

        /** Hands over the next game without parsing it yet, so that a large collection opens quickly. */
        void defer(Parser game);

        /** Adds a warning about the file as a whole, which every game of it then carries. */
        void warn(String sentence);
    }

    /** Parses one game whose place in its file is known. */
    @ConsumerType
    @FunctionalInterface
    interface Parser {
        /** It may be called long after the reading has ended, more than once, and on any thread. */
        ParsedGame parse() throws FormatException;
    }

    /** The format's name, extensions and abilities. The first extension is its id. */
    FileType type();

    /** Judges a file by its content. The extension decides among equal matches, and when there is none. */
    default Match recognise(Reading file) {
        return Match.NO;
    }

    /** Reads every game. A game that breaks off is handed over as far as it goes, with a warning. */
    default void read(Reading file) throws FormatException {
        throw new FormatException(tr("{0} files cannot be opened.", type().name()));
    }

    /**
     * What of this game the format cannot hold, each as a phrase such as "3 comments".
     *
     * @throws FormatException if it cannot hold the game at all
     */
    default List<String> leftOut(GameRecord game) throws FormatException {
        return List.of();
    }

    /** Writes the games. There is exactly one unless the type {@linkplain FileType#holdsSeveral holds several}. */
    default void write(List<GameRecord> games, OutputStream out) throws FormatException, IOException {
        throw new FormatException(tr("{0} files cannot be written.", type().name()));
    }
}
