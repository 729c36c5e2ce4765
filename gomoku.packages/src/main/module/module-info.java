/** Linked into the application's own Java. A module that exports a package is there without being asked for. */
module gomoku.launcher {
    exports gomoku.packages.launcher;
}
