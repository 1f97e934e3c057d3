// Some rules, compiled. It never changes, so any number of searches may share one.
#pragma once

#include <memory>

#include "path.hpp"
#include "sums.hpp"
#include "tally.hpp"

namespace engine {

using PairSpec = std::tuple<Cell, Cell, std::vector<Mask>>;
using SumSpec = std::tuple<std::vector<PartSpec>, std::int64_t, bool>;
using AutomatonSpec = std::tuple<Cells, std::vector<Layer>>;
using SetsSpec = std::tuple<Cells, std::vector<Combination>>;
using TallySpec = std::tuple<Cells, std::vector<Counts>, std::vector<std::vector<Cells>>>;

// A cell's place in one of its houses.
struct Seat {
  unsigned house, position;
};

struct Network {
  // The fields of sudoku.solvers.network.Network. Throws std::invalid_argument for bad ones.
  Network(int size, std::vector<Mask> masks, const std::vector<Cells>& groups,
          const std::vector<PairSpec>& pairs, const std::vector<SumSpec>& sums,
          const std::vector<AutomatonSpec>& automata, const std::vector<SetsSpec>& digit_sets,
          const std::vector<TallySpec>& tallies);
  Network(const Network&) = delete;

  int size;
  int grid_cells;
  int cell_count;  // With the cells of the cages.
  std::vector<Mask> masks;
  Peers peers;
  std::vector<Cells> houses;
  std::vector<std::vector<Seat>> seats;  // For each cell.
  std::vector<PairSpec> pairs;
  bool is_clausal;  // Whether there are only groups and pairs.
  // In the order in which they run. The first `cheap_count` run before any of the others.
  std::vector<std::unique_ptr<const Propagator>> propagators;
  int cheap_count;
  // For each cell, `words` words with a bit for each propagator that looks at it.
  std::vector<std::uint64_t> watchers;
  int words;

 private:
  void check_cells(const Cells& cells) const;
  void add_groups(const std::vector<Cells>& groups);
  void add_house(const Cells& cells);
  void check_sum(const SumSpec& sum) const;
  bool add_cage(const SumSpec& sum);
  void add_digit_sets(const SetsSpec& spec);
  void add_tally(const TallySpec& spec);
  Cell add_choice(std::size_t options);
  void index_watchers();
};

}  // namespace engine
