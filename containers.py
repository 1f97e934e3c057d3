"""The composition root: the only place that names implementations.

`build("module:Class", argument=provider)` is a factory that imports its class at first use, so a
command pays only for the parts that it runs. `config` holds the validated config.yaml.
"""

from dependency_injector import containers, providers

from sudoku.wiring import build, choices, first_complete, technique


class Container(containers.DeclarativeContainer):
    config = providers.Configuration(strict=True)

    # Techniques, in the order that they are tried. Ratings skip those that their scale lacks.
    techniques = providers.List(
        technique("singles:FullHouse"),
        technique("singles:HiddenSingle"),
        technique("intersections:DirectPointing"),
        technique("intersections:DirectClaiming"),
        technique("subsets:DirectHiddenSubset", 2),
        technique("singles:NakedSingle"),
        technique("variant_rules:VariantRule"),
        technique("cages:CageCombinations"),
        technique("subsets:DirectHiddenSubset", 3),
        technique("intersections:Pointing"),
        technique("intersections:Claiming"),
        technique("variant_rules:RulePointing"),
        technique("subsets:NakedSubset", 2),
        technique("cages:RuleOf45"),
        technique("fish:Fish", 2),
        technique("subsets:HiddenSubset", 2),
        technique("finned_fish:FinnedFish", 2),
        technique("subsets:NakedSubset", 3),
        technique("fish:Fish", 3),
        technique("subsets:HiddenSubset", 3),
        technique("strong_links:Skyscraper"),
        technique("strong_links:TwoStringKite"),
        technique("strong_links:TurbotFish"),
        technique("strong_links:EmptyRectangle"),
        technique("strong_links:GroupedTurbotFish"),
        technique("wings:XYWing"),
        technique("finned_fish:SashimiFish", 2),
        technique("wings:XYZWing"),
        technique("w_wing:WWing"),
        technique("colouring:SimpleColouring"),
        technique("unique_loops:UniqueRectangle"),
        technique("unique_loops:UniqueLoop"),
        technique("incomplete_rectangle:IncompleteRectangle"),
        technique("finned_fish:FinnedFish", 3),
        technique("finned_fish:SashimiFish", 3),
        technique("subsets:NakedSubset", 4),
        technique("fish:Fish", 4),
        technique("subsets:HiddenSubset", 4),
        technique("finned_fish:FinnedFish", 4),
        technique("finned_fish:SashimiFish", 4),
        technique("strong_links:StrongLinks", 3),
        technique("wings:BigWing", 4),
        technique("bug:Bug"),
        technique("strong_links:StrongLinks", 4),
        technique("wings:BigWing", 5),
        technique("exclusion:AlignedExclusion", 2),
        technique("wings:BigWing", 6),
        technique("als:AlsXz"),
        technique("chains:XCycle"),
        technique("chains:YCycle"),
        technique("chains:XChain"),
        technique("chains:MixedCycle"),
        technique("chains:MixedChain"),
        technique("wings:BigWing", 7),
        technique("exclusion:AlignedExclusion", 3),
        technique("forcing:Nishio"),
        technique("forcing:MultipleChains"),
        technique("forcing:DynamicChains"),
        technique("forcing:DynamicChainsPlus"),
    )
    rater = build("sudoku.logic.rater:ScaleRater", techniques=techniques)
    reasoner = build(
        "sudoku.logic.reasoner:Reasoner", techniques=techniques, names=config.logic.techniques
    )

    # Solvers
    cpu_path = build("sudoku.solvers.lanes:active_path", config.solver.cpu_path)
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
        logic=build("sudoku.solvers.logic:LogicSolver", reasoner),
    )
    # Uniqueness needs a proof, which `logic` cannot always give.
    prover = providers.Callable(first_complete, solver.provider, auto.provider)

    # Generators
    removal = build(
        "sudoku.generators.removal:RemovalGenerator",
        prover,
        rater,
        config.generator.removal.minimal,
    )
    generator = providers.Selector(
        config.generator.algorithm,
        removal=removal,
        constructive=build(
            "sudoku.generators.constructive:ConstructiveGenerator",
            solver=prover,
            rater=rater,
            ceiling=config.generator.constructive.ceiling,
        ),
        genetic=build(
            "sudoku.generators.genetic:GeneticGenerator",
            solver=prover,
            rater=rater,
            population=config.generator.genetic.population,
            tournament=config.generator.genetic.tournament,
            crossover=config.generator.genetic.crossover,
            mutations=config.generator.genetic.mutations,
            litter=config.generator.genetic.litter,
            lifespan=config.generator.genetic.lifespan,
        ),
    )
    # Variants that are drawn afresh for each puzzle. Each wraps the generator, the first outermost.
    jigsaw = build("sudoku.generators.jigsaw:JigsawGenerator", filler=removal)
    killer = build(
        "sudoku.generators.killer:KillerGenerator", filler=removal, solver=prover, rater=rater
    )
    layouts = providers.Dict(jigsaw=jigsaw.provider, killer=killer.provider)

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
    digit_reader = providers.Selector(
        config.photo.reader,
        network=build("sudoku.photo.reader:NetworkReader"),
    )
    scanner = build(
        "sudoku.photo.scanner:PhotoScanner",
        reader=digit_reader,
        solver=auto,
        max_megapixels=config.photo.max_megapixels,
        max_repairs=config.photo.max_repairs,
    )

    # Services
    inputs = build(
        "sudoku.services.inputs:InputService", scanner=scanner.provider, solver=auto.provider
    )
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
        layouts=layouts,
        rater=rater,
        runner=runner,
        patience=config.generator.patience,
    )
    explaining = build(
        "sudoku.services.explaining:ExplainingService",
        reasoner=reasoner,
        solver=auto,
        timeout=config.logic.timeout,
        hint_level=config.logic.hint_level,
    )
    checking = build("sudoku.services.checking:CheckingService", auto, config.logic.timeout)
    rating = build(
        "sudoku.services.rating:RatingService", auto, rater, runner, config.logic.timeout
    )
    scanning = build("sudoku.services.scanning:ScanningService", scanner=scanner, solver=auto)
    drawing = build("sudoku.services.drawing:DrawingService", auto, config.solver.timeout)
    books = build(
        "sudoku.services.books:BookService",
        generating=generating,
        inputs=inputs,
        solver=auto,
        rater=rater,
        runner=runner,
        timeout=config.logic.timeout,
        title=config.book.title,
        page=config.book.page,
    )
