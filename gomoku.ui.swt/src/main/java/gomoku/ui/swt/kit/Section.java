package gomoku.ui.swt.kit;

/** A heading, and the paragraphs under it. */
public record Section(String heading, String text) {}
