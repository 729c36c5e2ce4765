package gomoku.api.library;

/** So many games, and how they ended. Those that are neither won nor drawn have no known result. */
public record ResultCounts(int games, int black, int white, int draws) {}
