"""The composition root: the only place that names implementations.

`build("module:Class", argument=provider)` is a factory that imports its class at first use, so a
command pays only for the parts that it runs. `config` holds the validated config.yaml.
"""

from dependency_injector import containers, providers

from sudoku.wiring import build, choices, first_complete


class Container(containers.DeclarativeContainer):
    config = providers.Configuration(strict=True)

    # Techniques, in the order that ratings try them.
    techniques = providers.List()
    rater = build("sudoku.logic.rater:ScaleRater", techniques=techniques)
    reasoner = build(
        "sudoku.logic.reasoner:Reasoner", techniques=techniques, names=config.logic.techniques
    )

    # Solvers
    native = build("sudoku.solvers.native:NativeSolver", cpu_path=config.solver.cpu_path)
    propagation = build("sudoku.solvers.propagation:PropagationSolver")
    sat = build("sudoku.solvers.sat:SatSolver")
    auto = build(
        "sudoku.solvers.auto:AutoSolver", native, propagation, sat, config.solver.node_budget
    )
    solver = providers.Selector(
        config.solver.algorithm,
        auto=auto,
        native=native,
        propagation=propagation,
        dlx=build("sudoku.solvers.dlx:DlxSolver"),
        sat=sat,
    )
    # Uniqueness needs a proof, which `logic` cannot always give.
    prover = providers.Callable(first_complete, solver.provider, auto.provider)

    # Generators
    generator = providers.Selector(
        config.generator.algorithm,
        removal=build(
            "sudoku.generators.removal:RemovalGenerator",
            solver=prover,
            rater=rater,
            minimal=config.generator.removal.minimal,
        ),
    )

    # Runners
    runner = providers.Selector(
        config.runner.kind,
        local=build("sudoku.runners.local:LocalRunner", jobs=config.runner.jobs),
        dask=build(
            "sudoku.runners.dask:DaskRunner",
            scheduler=config.runner.dask.scheduler,
            workers=config.runner.dask.workers,
            timeout=config.runner.dask.timeout,
        ),
    )

    # Pictures to puzzles
    scanner = build("sudoku.photo.scanner:PhotoScanner")

    # Services
    inputs = build("sudoku.services.inputs:InputService", scanner=scanner.provider)
    solving = build(
        "sudoku.services.solving:SolvingService",
        solver=solver,
        solvers=choices(solver),
        runner=runner,
        timeout=config.solver.timeout,
    )
    generating = build(
        "sudoku.services.generating:GeneratingService",
        generator=generator,
        generators=choices(generator),
        layouts=providers.Dict(),
        runner=runner,
        patience=config.generator.patience,
    )
    explaining = build("sudoku.services.explaining:ExplainingService", reasoner, auto)
    hinting = build("sudoku.services.hinting:HintingService", reasoner, auto)
    checking = build("sudoku.services.checking:CheckingService", auto)
    rating = build("sudoku.services.rating:RatingService", auto, rater, runner)
