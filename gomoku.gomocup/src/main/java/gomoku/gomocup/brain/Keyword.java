package gomoku.gomocup.brain;

import gomoku.gomocup.protocol.ProtocolLine;
import java.util.stream.Stream;

/** The commands that the brain carries out: the Gomocup protocol's, and those that Yixin-Board adds. */
enum Keyword {
    ABOUT,
    INFO,
    START,
    RECTSTART,
    RESTART,
    BEGIN,
    TURN,
    BOARD,
    TAKEBACK,
    SWAP2BOARD,
    STOP,
    END,
    YXSHOWINFO,
    YXSTOP,
    YXBOARD,
    YXSHOWFORBID,
    YXHASHCLEAR,
    YXBLOCK,
    YXBLOCKUNDO,
    YXBLOCKRESET,
    YXNBEST,
    YXSEARCHDEFEND,
    YXBALANCEONE,
    YXBALANCETWO,
    YXSWAP2STEP1,
    YXSWAP2STEP2,
    YXSWAP2STEP3,
    YXSOOSORVSTEP1,
    YXSOOSORVSTEP2,
    YXSOOSORVSTEP3,
    YXSOOSORVSTEP4,
    YXSOOSORVSTEP5,
    YXSOOSORVSTEP6,
    /** Any other word. */
    UNKNOWN;

    static Keyword of(ProtocolLine line) {
        return Stream.of(values())
                .filter(keyword -> keyword.name().equals(line.word()))
                .findAny()
                .orElse(UNKNOWN);
    }

    /** Whether lines of points follow, up to {@code DONE}. */
    boolean hasList() {
        return switch (this) {
            case BOARD, SWAP2BOARD, YXBOARD, YXBLOCK, YXBLOCKUNDO -> true;
            case YXSOOSORVSTEP2, YXSOOSORVSTEP3, YXSOOSORVSTEP4, YXSOOSORVSTEP5, YXSOOSORVSTEP6 -> true;
            default -> false;
        };
    }
}
