"""The composition root: the only place that names implementations.

Each Selector offers interchangeable algorithms, and config/config.yaml picks one. `factory` is a
`providers.Factory` that imports its class at first use, and whose arguments mypy checks.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from dependency_injector import containers, providers

from sudoku import generators, logic, photo, runners, services, solvers
from sudoku.ports import DigitReader, Generator, Runner, Solver
from sudoku.wiring import choices, delegated, factory, first_complete, provided


class Container(containers.DeclarativeContainer):
    config: Any = providers.Configuration(strict=True)

    techniques = factory(lambda: logic.techniques.catalogue.all_techniques)
    rater = factory(lambda: logic.rater.ScaleRater, provided(techniques))
    # Only what release 1 could ask for is steered by `first_scale_rater`, so that its seeds keep
    # their puzzles. A request for a grade, the generators that serve it, and --rate use `rater`.
    first_scale_rater = factory(lambda: logic.first_scale.first_scale_rater, provided(rater))
    reasoner = factory(
        lambda: logic.reasoner.Reasoner, provided(techniques), names=config.logic.techniques
    )

    native = factory(lambda: solvers.native.NativeSolver, config.solver.cpu_path)
    propagation = factory(lambda: solvers.propagation.PropagationSolver)
    sat = factory(lambda: solvers.sat.SatSolver)
    auto = factory(
        lambda: solvers.auto.AutoSolver,
        native=provided(native),
        propagation=provided(propagation),
        sat=provided(sat),
        node_budget=config.solver.node_budget,
    )
    solver: providers.Selector[Solver] = providers.Selector(
        config.solver.algorithm,
        auto=auto,
        native=native,
        propagation=propagation,
        dlx=factory(lambda: solvers.dlx.DlxSolver),
        sat=sat,
        logic=factory(lambda: solvers.logic.LogicSolver, provided(reasoner)),
    )
    prover = first_complete(solver, auto)  # Uniqueness needs a proof, which `logic` may not give.

    removal = factory(
        lambda: generators.removal.RemovalGenerator,
        solver=provided(prover),
        rater=provided(first_scale_rater),
        minimal=config.generator.removal.minimal,
    )
    generator: providers.Selector[Generator] = providers.Selector(
        config.generator.algorithm,
        removal=removal,
        constructive=factory(
            lambda: generators.constructive.ConstructiveGenerator,
            solver=provided(prover),
            rater=provided(first_scale_rater),
            ceiling=config.generator.constructive.ceiling,
        ),
        genetic=factory(
            lambda: generators.genetic.GeneticGenerator,
            solver=provided(prover),
            rater=provided(first_scale_rater),
            population=config.generator.genetic.population,
            tournament=config.generator.genetic.tournament,
            crossover=config.generator.genetic.crossover,
            mutations=config.generator.genetic.mutations,
            litter=config.generator.genetic.litter,
            lifespan=config.generator.genetic.lifespan,
        ),
        vicinity=factory(
            lambda: generators.vicinity.VicinityGenerator,
            solver=provided(prover),
            rater=provided(first_scale_rater),
            pool=config.generator.vicinity.pool,
            restart=config.generator.vicinity.restart,
        ),
    )

    steered = factory(
        lambda: generators.steering.SteeredGenerator,
        inner=provided(generator),
        solver=provided(prover),
        rater=provided(rater),
    )

    # Variants that are drawn afresh for each puzzle. Each wraps the generator, the first outermost.
    jigsaw = factory(
        lambda: generators.jigsaw.JigsawGenerator,
        inner=provided(generator),
        filler=provided(removal),
    )
    killer = factory(
        lambda: generators.killer.KillerGenerator,
        inner=provided(generator),
        filler=provided(removal),
        solver=provided(prover),
        rater=provided(first_scale_rater),
    )
    # Lines, signs, and a killer with a grade or a cage size, in any combination.
    drawn = factory(
        lambda: generators.drawn.setter.DrawnVariantGenerator,
        jigsaw=provided(jigsaw),
        solver=provided(auto),
        rater=provided(rater),
    )
    layouts = providers.Dict(
        jigsaw=jigsaw.provider,
        killer=killer.provider,
        thermometer=drawn.provider,
        arrow=drawn.provider,
        kropki=drawn.provider,
        xv=drawn.provider,
        renban=drawn.provider,
        whispers=drawn.provider,
        sandwich=drawn.provider,
    )

    runner: providers.Selector[Runner] = providers.Selector(
        config.runner.kind,
        local=factory(lambda: runners.local.LocalRunner, jobs=config.runner.jobs),
        dask=factory(
            lambda: runners.dask.DaskRunner,
            scheduler=config.runner.dask.scheduler,
            workers=config.runner.dask.workers,
            timeout=config.runner.dask.timeout,
        ),
    )
    cpu_path = factory(lambda: solvers.lanes.active_path, config.solver.cpu_path)

    digit_reader: providers.Selector[DigitReader] = providers.Selector(
        config.photo.reader,
        network=factory(lambda: photo.reader.NetworkReader),
    )
    scanner = factory(
        lambda: photo.scanner.PhotoScanner,
        reader=provided(digit_reader),
        solver=provided(auto),
        max_megapixels=config.photo.max_megapixels,
        max_repairs=config.photo.max_repairs,
    )

    # The use cases, which are all that a front end asks for.
    inputs = factory(
        lambda: services.inputs.InputService, scanner=delegated(scanner), solver=delegated(auto)
    )
    exclusions = factory(
        lambda: services.exclusions.ExclusionService,
        inputs=provided(inputs),
        solver=delegated(auto),
        timeout=config.solver.timeout,
    )
    solving = factory(
        lambda: services.solving.SolvingService,
        solver=provided(solver),
        solvers=choices(solver),
        runner=provided(runner),
        timeout=config.solver.timeout,
        count_limit=config.solver.count_limit,
    )
    generating = factory(
        lambda: services.generating.GeneratingService,
        generator=provided(generator),
        generators=choices(generator),
        layouts=provided(layouts),
        steered=delegated(steered),
        drawn=delegated(drawn),
        solver=provided(auto),
        rater=provided(rater),
        first_scale_rater=provided(first_scale_rater),
        runner=provided(runner),
        patience=config.generator.patience,
    )
    drafts = factory(
        lambda: services.drafts.DraftService,
        solver=provided(auto),
        rater=provided(rater),
        patience=config.generator.patience,
    )
    data_sets = factory(
        lambda: services.datasets.DataSetService,
        generating=provided(generating),
        generator_settings=config.generator,
    )
    explaining = factory(
        lambda: services.explaining.ExplainingService,
        reasoner=provided(reasoner),
        solver=provided(auto),
        timeout=config.logic.timeout,
        hint_level=config.logic.hint_level,
    )
    tracing = factory(
        lambda: services.tracing.TracingService, provided(explaining), runner=provided(runner)
    )
    converting = factory(
        lambda: services.converting.ConvertingService,
        delegated(auto),
        timeout=config.solver.timeout,
    )
    checking = factory(
        lambda: services.checking.CheckingService, provided(auto), timeout=config.logic.timeout
    )
    rating = factory(
        lambda: services.rating.RatingService,
        solver=provided(auto),
        rater=provided(rater),
        runner=provided(runner),
        timeout=config.logic.timeout,
    )
    lessons = factory(
        lambda: services.lessons.LessonService,
        guide=Path(__file__).parent / "docs" / "techniques.md",
        inputs=provided(inputs),
        generating=provided(generating),
        reasoner=provided(factory(lambda: logic.reasoner.Reasoner, provided(techniques))),
        rater=provided(rater),
        timeout=config.logic.timeout,
    )
    scanning = factory(
        lambda: services.scanning.ScanningService, provided(scanner), solver=provided(auto)
    )
    drawing = factory(
        lambda: services.drawing.DrawingService, provided(auto), timeout=config.solver.timeout
    )
    books = factory(
        lambda: services.books.printing.BookService,
        generating=provided(generating),
        inputs=provided(inputs),
        solver=provided(auto),
        rater=provided(rater),
        runner=provided(runner),
        exclusions=provided(exclusions),
        lessons=delegated(lessons),
        timeout=config.logic.timeout,
        title=config.book.title,
        page=config.book.page,
    )
    algorithms = factory(
        lambda: services.algorithms.AlgorithmService,
        solvers=choices(solver),
        generators=choices(generator),
        runners=choices(runner),
        techniques=provided(techniques),
        settings=config,
    )
