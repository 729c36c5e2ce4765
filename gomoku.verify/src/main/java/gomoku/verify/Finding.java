package gomoku.verify;

import static gomoku.api.text.Text.tr;

import java.util.Optional;

/**
 * What one check found. It is only text, so it keeps no bundle in memory.
 *
 * @param subject the id of the service that was checked, or the bundle's name
 * @param fix what the author should change; empty text unless the check failed
 */
record Finding(String subject, Check check, Verdict verdict, String detail, String fix) {
    enum Check {
        LOAD,
        ID,
        RULES,
        OPENING,
        LEGAL,
        TIME,
        STOP,
        UNLOAD;

        Finding passed(String subject, String detail) {
            return new Finding(subject, this, Verdict.PASSED, detail, "");
        }

        Finding failed(String subject, Fault fault) {
            return new Finding(subject, this, Verdict.FAILED, fault.detail(), fault.advice());
        }

        Finding skipped(String subject, String reason) {
            return new Finding(subject, this, Verdict.SKIPPED, reason, "");
        }

        /** Failed if there is a fault, and else passed with that detail. */
        Finding judged(String subject, Optional<Fault> fault, String detail) {
            return fault.map(found -> failed(subject, found)).orElseGet(() -> passed(subject, detail));
        }

        String title() {
            return switch (this) {
                case LOAD -> tr("loading");
                case ID -> tr("id");
                case RULES -> tr("judging moves");
                case OPENING -> tr("directing the opening");
                case LEGAL -> tr("legal moves");
                case TIME -> tr("time limit");
                case STOP -> tr("stopping");
                case UNLOAD -> tr("unloading");
            };
        }
    }

    enum Verdict {
        PASSED,
        FAILED,
        SKIPPED;

        String title() {
            return switch (this) {
                case PASSED -> tr("[pass]");
                case FAILED -> tr("[FAIL]");
                case SKIPPED -> tr("[skip]");
            };
        }
    }

    boolean isFailure() {
        return verdict == Verdict.FAILED;
    }
}
