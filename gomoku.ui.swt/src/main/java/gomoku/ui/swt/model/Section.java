package gomoku.ui.swt.model;

/** A heading, and the paragraphs under it. */
public record Section(String heading, String text) {}
