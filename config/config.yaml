# Every setting of sudoku-di, with its default. In a checkout, edit this file. Elsewhere, put
# only the settings that you change in ./config.yaml. `sudoku-di config` shows what is in force.

solver:
  algorithm: auto      # auto, native, propagation, dlx, sat, logic
  timeout: 60.0        # seconds for one puzzle, after which it is `unknown`; 0 is no limit
  count_limit: 1000000 # `count` stops at this many solutions; 0 is no limit
  node_budget: 20000   # guesses after which `auto` may hand a puzzle to `sat`
  cpu_path: auto       # the compiled core's instructions: auto, avx512, avx2, portable

generator:
  algorithm: removal   # removal, constructive, genetic, vicinity
  patience: 120.0      # seconds to look for one puzzle when there is no --timeout; 0 is no limit
  removal:
    minimal: true      # clear every clue that can go; false stops at the first that cannot
  constructive:
    ceiling: 4.4       # the hardest rating that the setter follows; a request may lower or raise it
  genetic:
    population: 100    # puzzles kept at a time
    tournament: 20     # a parent is the fittest of so many, drawn at random
    crossover: 0.05    # the share of litters with two parents; the others are mutants of one
    mutations: 8       # clues of the parent that are each tried elsewhere, for one litter
    litter: 2          # the most children of one litter that are judged
    lifespan: 3        # litters after which a parent dies
  vicinity:
    pool: 2000         # the most puzzles that wait for a visit
    restart: 400       # steps in a row that come no nearer, after which a new walk starts

logic:
  techniques: []       # names in the order that hints and explanations try them; empty is all
  timeout: 60.0        # seconds for one puzzle in explain, hint, check and rate; 0 is no limit
  hint_level: 3        # 1 where to look, 2 the technique and its cells, 3 the deduction

book:
  title: Sudoku        # when neither --title nor a description gives one
  page: A4             # A4, A5, Letter, or a trim size such as 6x9in or 170x240mm

photo:
  reader: network      # what reads the digits: network
  max_megapixels: 250  # larger pictures are refused; the largest phone cameras take 200
  max_repairs: 3       # unsure cells that the rules may change to the reader's next choice

runner:
  kind: local          # local, dask
  jobs: 1              # cores for the local runner; 0 is all
  dask:
    scheduler: ""      # such as tcp://127.0.0.1:8786; empty starts a cluster on this machine
    workers: 0         # workers in a cluster started on this machine; 0 is one per core
    timeout: 5.0       # seconds to wait for the scheduler, and for a worker to join it
