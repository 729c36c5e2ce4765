package gomoku.runtime.plugins;

import gomoku.api.text.Text;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.osgi.framework.BundleException;

/** Says in one line why a bundle failed. Only text is kept, because an exception pins its bundle's class loader. */
final class FailureCauses {
    private static final int MAX_LENGTH = 300;
    private static final Pattern REQUIREMENT = Pattern.compile(
            "\\((osgi\\.(?:wiring\\.\\w+|ee|extender|service))=([^)]+)\\)((?:\\(!?\\(?[\\w-]+>?=[^)]+\\)+)*)");
    private static final Pattern VERSION = Pattern.compile("version>?=([^)]+)");

    private FailureCauses() {}

    static Text of(Throwable failure) {
        if (failure instanceof BundleException refusal && refusal.getType() == BundleException.RESOLVE_ERROR) {
            return unresolved(String.valueOf(refusal.getMessage()));
        }
        if (failure instanceof BundleException refusal && refusal.getType() == BundleException.ACTIVATOR_ERROR) {
            return Text.of("its activator failed: {0}", shorten(root(failure).toString()));
        }
        Throwable root = root(failure);
        return Text.verbatim(
                shorten(root instanceof BundleException ? String.valueOf(root.getMessage()) : root.toString()));
    }

    /** The innermost cause in a printed stack trace. */
    static String inTrace(String trace) {
        String cause = "Caused by: ";
        List<String> lines = trace.lines().toList();
        return shorten(lines.stream()
                .filter(line -> line.startsWith(cause))
                .reduce((outer, inner) -> inner)
                .map(line -> line.substring(cause.length()))
                .orElse(lines.isEmpty() ? "" : lines.get(0)));
    }

    /** Felix names the missing requirement only in its message, as an LDAP filter. */
    static Text unresolved(String message) {
        return REQUIREMENT
                .matcher(message)
                .results()
                .findFirst()
                .filter(requirement -> message.contains("missing requirement"))
                .map(FailureCauses::missing)
                .orElseGet(() -> Text.of("it cannot be resolved: {0}", shorten(message)));
    }

    private static Text missing(MatchResult requirement) {
        List<String> bounds = VERSION.matcher(requirement.group(3))
                .results()
                .map(version -> version.group(1))
                .toList();
        String namespace = requirement.group(1);
        if (namespace.equals("osgi.ee") && !bounds.isEmpty()) {
            return Text.of(
                    "it needs Java {0}, and this is Java {1}",
                    bounds.get(0), Runtime.version().feature());
        }
        String need = namespace.substring(namespace.lastIndexOf('.') + 1) + " " + requirement.group(2);
        return Text.of(
                "it cannot be resolved: it needs the {0}, which nothing provides",
                switch (bounds.size()) {
                    case 0 -> Text.verbatim(need);
                    case 1 -> Text.of("{0} (version {1} or later)", need, bounds.get(0));
                    default -> Text.of("{0} (version {1} to below {2})", need, bounds.get(0), bounds.get(1));
                });
    }

    private static Throwable root(Throwable failure) {
        Throwable root = failure;
        // The bound guards against a chain of causes that loops.
        for (int depth = 0; depth < 20 && root.getCause() != null; depth++) {
            root = root.getCause();
        }
        return root;
    }

    private static String shorten(String text) {
        return text.length() <= MAX_LENGTH ? text : text.substring(0, MAX_LENGTH) + "...";
    }
}
