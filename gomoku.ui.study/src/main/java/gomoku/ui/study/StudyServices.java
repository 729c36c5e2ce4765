package gomoku.ui.study;

import gomoku.api.app.Catalog;
import gomoku.api.app.Settings;
import gomoku.api.format.Records;
import gomoku.api.game.Autosaves;
import gomoku.api.options.Options;
import gomoku.api.picture.Pictures;
import gomoku.api.rules.BoardService;
import gomoku.api.study.Reviewer;
import gomoku.api.study.Solver;
import gomoku.study.analysis.AnalysisService;
import gomoku.study.proof.Prover;
import java.util.Optional;
import java.util.function.Supplier;

/** The services that the study is put together from. Those behind a supplier may come and go. */
record StudyServices(
        BoardService boards,
        Catalog catalog,
        AnalysisService analysis,
        Autosaves autosaves,
        Settings settings,
        Options options,
        Supplier<Optional<Solver>> solver,
        Supplier<Optional<Prover>> prover,
        Supplier<Optional<Reviewer>> reviewer,
        Supplier<Optional<Pictures>> pictures,
        Supplier<Optional<Records>> records) {}
