package gomoku.records.picture;

import gomoku.api.board.Colour;
import gomoku.api.ui.Overlay;

/** The colours of a diagram: on wood, or black on white for print. */
enum Ink {
    WOOD(0xEFCF94, 0xDCB068, 0x4F3818, 0xD2321E, 0x14488F),
    PRINT(0xFFFFFF, 0xFFFFFF, 0x000000, 0x000000, 0x000000);

    final int lightGround;
    final int darkGround;
    final int grid;
    final int accent;
    final int mark;

    Ink(int lightGround, int darkGround, int grid, int accent, int mark) {
        this.lightGround = lightGround;
        this.darkGround = darkGround;
        this.grid = grid;
        this.accent = accent;
        this.mark = mark;
    }

    static int of(Colour stone) {
        return stone == Colour.BLACK ? 0x000000 : 0xFFFFFF;
    }

    /** What shows on a stone. */
    static int on(Colour stone) {
        return of(stone.other());
    }

    /** A colour as it looks when it covers the ground only in part. */
    int faded(int colour, double strength) {
        return Colours.mix(Colours.mix(lightGround, darkGround, 0.5), colour, strength);
    }

    /** In print, the tones are greys. */
    int of(Overlay.Tone tone) {
        return switch (tone) {
            case GOOD -> this == WOOD ? 0x267060 : 0x505050;
            case BAD -> this == WOOD ? 0xBE3024 : 0x808080;
            case FAIR -> this == WOOD ? 0x8CC8B0 : 0xE0E0E0;
            case CAUTION -> this == WOOD ? 0xE8A020 : 0xC0C0C0;
            default -> this == WOOD ? 0x408CDC : 0xD0D0D0;
        };
    }

    /** What shows on a disc of that tone. */
    static int on(Overlay.Tone tone) {
        return on(tone == Overlay.Tone.GOOD || tone == Overlay.Tone.BAD ? Colour.BLACK : Colour.WHITE);
    }
}
