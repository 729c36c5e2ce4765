package gomoku.records;

import gomoku.api.format.LoadedGame;

/** A game as this bundle loads it. */
interface CheckedGame extends LoadedGame {
    /** Its file's path inside an archive, or empty text. Unlike the header, this takes no parsing. */
    String archiveEntry();

    OpenedFile.Omissions omissions();
}
