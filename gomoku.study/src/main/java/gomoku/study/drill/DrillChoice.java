package gomoku.study.drill;

import gomoku.api.board.Colour;

/**
 * What the user has chosen to drill of a library.
 *
 * @param start a {@link DrillSource.Start#id}
 * @param lastMove as in {@link DrillScope}
 */
public record DrillChoice(Colour mine, String start, int lastMove) {}
