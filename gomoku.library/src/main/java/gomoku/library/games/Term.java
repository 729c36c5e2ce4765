package gomoku.library.games;

import gomoku.library.index.Facet;

/**
 * A name, an event, a date or another fact, which is stored once for all the games that have it.
 *
 * @param alias another spelling by which it is found, such as a name in its own script; empty text if there is none
 */
public record Term(String text, String alias) {
    public static Term of(String text) {
        return new Term(text, "");
    }

    /** Its spellings, one a line. */
    String folded(Facet facet) {
        return facet == Facet.DATE
                ? Spellings.dateOfGame(text)
                : Spellings.fold(text) + (alias.isEmpty() ? "" : "\n" + Spellings.fold(alias));
    }
}
