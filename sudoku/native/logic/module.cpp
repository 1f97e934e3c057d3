// The bindings. sudoku/native/_logic.pyi documents them.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <stdexcept>

#include "ladder.hpp"

namespace nb = nanobind;

namespace logic {
namespace {

using Digits = std::vector<int>;
using CandidateMasks = std::vector<Mask>;

// Now and then lets Python see Ctrl-C, and calls `check_time` unless that is None.
Checkpoint checkpoint_for(nb::handle check_time) {
  using Clock = std::chrono::steady_clock;
  constexpr auto kInterval = std::chrono::milliseconds(20);
  constexpr int kCallsPerLook = 16;
  return [=, due = Clock::now() + kInterval, calls = 0u]() mutable {
    if (++calls % kCallsPerLook != 0 || Clock::now() < due) return;
    nb::gil_scoped_acquire locked;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (!check_time.is_none()) check_time();
    due = Clock::now() + kInterval;
  };
}

Technique technique_named(const std::string& name) {
  const auto found = techniques().find(name);
  if (found == techniques().end()) throw std::invalid_argument("no technique is named " + name);
  return found->second;
}

std::pair<Digits, CandidateMasks> state_of(const Board& board) {
  Digits digits(board.layout.cell_count);
  for (std::size_t cell = 0; cell < digits.size(); ++cell)
    digits[cell] = static_cast<int>(std::bit_width(board.filled[cell]));
  return {digits, {board.masks.begin(), board.masks.begin() + digits.size()}};
}

}  // namespace

// nanobind knows classes by name across modules, so each width has its own.
template <int Words>
class Grid {
 public:
  Grid(int size, const std::vector<int>& kinds, const Layout::Lists& houses,
       const Layout::Lists& peers, const std::vector<int>& constrained)
      : layout(size, kinds, houses, peers, constrained) {}

  using Cell = std::pair<int, int>;
  using Outline = std::tuple<int, int, std::vector<Cell>>;

  std::optional<Outline> first(const std::string& name, const Digits& digits,
                               const CandidateMasks& masks, bool unique,
                               nb::handle check_time) const {
    nb::gil_scoped_release unlocked;
    const Checkpoint checkpoint = checkpoint_for(check_time);
    Found step = technique_named(name)(Board(layout, digits, masks, unique, checkpoint));
    if (!step) return {};
    if (step->placed) step->removed.push_back(*step->placed);
    std::vector<Cell> targets;
    for (auto [cell, digit] : step->removed) targets.emplace_back(cell, digit + 1);
    return Outline{step->rating, step->origin, targets};
  }

  const Layout layout;
};

template <int Words>
class Ladder {
 public:
  using Rungs = std::vector<std::tuple<std::string, int, bool, int>>;

  Ladder(const Grid<Words>& grid, const Rungs& rungs) : layout_(grid.layout) {
    if (rungs.size() > 64) throw std::invalid_argument("a ladder has at most 64 rungs");
    for (const auto& [name, lowest_rating, rivals_previous, most_candidates] : rungs)
      rungs_.push_back({technique_named(name), lowest_rating, rivals_previous, most_candidates});
  }

  auto run(const Digits& digits, const CandidateMasks& masks, bool unique, int ceiling,
           bool always_state, nb::handle check_time) const {
    nb::gil_scoped_release unlocked;
    const Checkpoint checkpoint = checkpoint_for(check_time);
    Board board(layout_, digits, masks, unique, checkpoint);
    const Climb result = climb(board, rungs_, ceiling);
    const bool broken = board.broken();
    std::optional<std::pair<Digits, CandidateMasks>> state;
    if (!broken && (board.open || always_state)) state = state_of(board);
    return std::tuple{result.rating,       result.hardest, result.used,
                      result.over_ceiling, broken,         state};
  }

 private:
  const Layout& layout_;
  std::vector<Rung> rungs_;
};

}  // namespace logic

#define DEFINE_MODULE(name, variable) NB_MODULE(name, variable)

DEFINE_MODULE(MODULE_NAME, module) {
  nb::set_leak_warnings(false);  // Cached objects may outlive the interpreter's last collection.
  using namespace nb::literals;
  using Grid = logic::Grid<logic::kWords>;
  using Ladder = logic::Ladder<logic::kWords>;
  using Lists = logic::Layout::Lists;

  nb::list names;
  for (const auto& entry : logic::techniques()) names.append(entry.first);
  module.attr("TECHNIQUES") = names;

  nb::class_<Grid>(module, "Grid")
      .def(nb::init<int, const std::vector<int>&, const Lists&, const Lists&,
                    const std::vector<int>&>())
      .def("first", &Grid::first, "name"_a, "digits"_a, "masks"_a, "unique"_a,
           "check_time"_a.none());
  nb::class_<Ladder>(module, "Ladder")
      .def(nb::init<const Grid&, const Ladder::Rungs&>(), nb::keep_alive<1, 2>())
      .def("climb", &Ladder::run, "digits"_a, "masks"_a, "unique"_a, "ceiling"_a, "always_state"_a,
           "check_time"_a.none());
}
