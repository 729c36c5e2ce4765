package gomoku.verify;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.cli.Invocation;
import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One jar's findings. As text they are printed as they come; as JSON, in one line at the end. */
final class VerifyReport {
    private final Invocation call;
    private final String input;
    private final List<Finding> findings = new ArrayList<>();
    private String lastFix = "";

    VerifyReport(Invocation call, String input) {
        this.call = call;
        this.input = input;
        print("", input);
    }

    void add(Finding finding) {
        findings.add(finding);
        String verdict = finding.verdict().title();
        print(
                "  ",
                tr(
                        "{0} {1}, {2}: {3}",
                        verdict, finding.subject(), finding.check().title(), finding.detail()));
        if (finding.isFailure() && !finding.fix().equals(lastFix)) {
            print(" ".repeat(9), tr("To fix: {0}", finding.fix()));
        }
        lastFix = finding.fix();
    }

    boolean hasFailed() {
        return findings.stream().anyMatch(Finding::isFailure);
    }

    /** Prints the sum, and tells whether the jar has passed. */
    boolean finish() {
        long failures = findings.stream().filter(Finding::isFailure).count();
        print("", failures == 0 ? tr("All checks passed.") : trn(failures, "{0} check failed.", "{0} checks failed."));
        if (call.has("json")) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("input", input);
            fields.put("passed", failures == 0);
            fields.put("checks", findings.stream().map(VerifyReport::fields).toList());
            call.printJson(fields);
        }
        return failures == 0;
    }

    private static Map<String, @Nullable Object> fields(Finding finding) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("subject", finding.subject());
        fields.put("check", finding.check().name().toLowerCase(Locale.ROOT));
        fields.put("verdict", finding.verdict().name().toLowerCase(Locale.ROOT));
        fields.put("detail", finding.detail());
        fields.put("fix", finding.isFailure() ? finding.fix() : null);
        return fields;
    }

    /** The words come partly from a stranger's jar, so control characters are taken out. */
    private void print(String indent, String line) {
        if (!call.has("json")) {
            call.out().println(indent + Printable.line(line));
        }
    }
}
