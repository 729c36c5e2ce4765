package gomoku.net.wire;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a game is hosted. An invitation adds the code and the fingerprint: {@code gomoku://HOST:PORT/CODE/PRINT}. */
public record Address(String host, int port, Optional<String> code, Optional<String> fingerprint) {
    public static final int USUAL_PORT = 15015;
    public static final int LAST_PORT = 65_535;

    private static final String PLACE = "(?:\\[([0-9a-f:.]+(?:%[\\w.]+)?)]|([\\w.-]+))(?::([0-9]{1,5}))?";
    private static final Pattern TYPED = Pattern.compile(PLACE, Pattern.CASE_INSENSITIVE);
    private static final Pattern INVITATION = Pattern.compile(
            "gomoku://" + PLACE + "/((?:[\\w.*+-]|%[0-9a-f]{2}){1,800}+)/([0-9a-f]{32})(?![0-9a-z])",
            Pattern.CASE_INSENSITIVE);

    /** Reads "HOST:PORT", or finds an invitation in the message that it was pasted with. */
    public static Ruling<Address> parse(String text) {
        String tidy = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('。', '.')
                .strip();
        Matcher invitation = INVITATION.matcher(tidy);
        if (invitation.find()) {
            return at(
                    invitation,
                    Optional.of(URLDecoder.decode(invitation.group(4), StandardCharsets.UTF_8)),
                    Optional.of(invitation.group(5).toLowerCase(Locale.ROOT)));
        }
        if (tidy.toLowerCase(Locale.ROOT).contains("gomoku:/")) {
            return Ruling.refused(
                    tr("That invitation is not whole. Copy all of it, from gomoku:// to the end of its line."));
        }
        Matcher typed = TYPED.matcher(tidy);
        return typed.matches()
                ? at(typed, Optional.empty(), Optional.empty())
                : Ruling.refused(tr(
                        "\"{0}\" is neither an invitation nor an address such as 192.168.1.5:{1}.",
                        WireText.plain(text, 80), USUAL_PORT));
    }

    public String link() {
        return "gomoku://" + this + "/" + URLEncoder.encode(code.orElseThrow(), StandardCharsets.UTF_8) + "/"
                + fingerprint.orElseThrow();
    }

    /** "HOST:PORT". */
    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }

    private static Ruling<Address> at(Matcher place, Optional<String> code, Optional<String> fingerprint) {
        int port = place.group(3) == null ? USUAL_PORT : Integer.parseInt(place.group(3));
        String host = place.group(1) == null ? place.group(2) : place.group(1);
        return port == 0 || port > LAST_PORT
                ? Ruling.refused(tr("The port must be from 1 to {0}, not {1}.", LAST_PORT, port))
                : Ruling.accepted(new Address(host, port, code, fingerprint));
    }
}
