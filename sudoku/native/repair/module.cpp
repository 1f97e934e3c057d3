// Completing a grid by local search. sudoku/generators/repair.py explains the method.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace nb = nanobind;

namespace {

constexpr std::size_t kCellsPerStep = 24;

using Numbers = std::vector<int>;

void check_below(const Numbers& numbers, std::size_t bound) {
  for (const std::size_t number : numbers) {
    if (number >= bound) throw nb::value_error("a cell or a choice lies off the grid");
  }
}

struct Clashes {
  int size;
  std::vector<Numbers> of;

  Clashes(int grid_size, std::vector<Numbers> clashes) : size(grid_size), of(std::move(clashes)) {
    if (size < 1 || size > 25 || std::ssize(of) != size * size * size) {
      throw nb::value_error("each choice needs a list of clashes");
    }
    for (const Numbers& choices : of) check_below(choices, of.size());
  }
};

class Repair {
 public:
  Repair(const Clashes& clashes, std::uint64_t seed)
      : clashes_(clashes), size_(clashes.size), random_state_(seed), digits_(size_ * size_),
        weights_(size_ * size_, 1), costs_(clashes.of.size()), barred_until_(clashes.of.size()) {}

  std::optional<Numbers> run(Numbers open_cells, const Numbers& ruled_out, int longest_bar,
                             int weighing, int steps) {
    for (const int choice : ruled_out) barred_until_[choice] = steps;
    for (int step = 1; step < steps; ++step) {
      if (open_cells.empty()) return digits_;
      find_cheapest(std::span(open_cells).last(std::min(open_cells.size(), kCellsPerStep)), step);
      if (!cheapest_.empty()) {
        const int choice = cheapest_[below(cheapest_.size())];
        std::erase(open_cells, choice / size_);
        for (const int other : clashes_.of[choice]) {
          if (digits_[other / size_] != other % size_ + 1) continue;
          set(other, false);
          barred_until_[other] = step + 1 + below(longest_bar);
          open_cells.push_back(other / size_);
        }
        set(choice, true);
      }
      if (weighing != 0 && step % weighing == 0) {
        for (const int cell : open_cells) ++weights_[cell];
      }
    }
    return std::nullopt;
  }

 private:
  void find_cheapest(std::span<const int> cells, int step) {
    cheapest_.clear();
    int least = std::numeric_limits<int>::max();
    for (const int cell : cells) {
      for (int choice = cell * size_; choice < (cell + 1) * size_; ++choice) {
        const int loss = costs_[choice] - weights_[cell];
        if (loss > least || barred_until_[choice] >= step) continue;
        if (loss < least) cheapest_.clear();
        least = loss;
        cheapest_.push_back(choice);
      }
    }
  }

  void set(int choice, bool made) {
    const int cell = choice / size_;
    digits_[cell] = made ? choice % size_ + 1 : 0;
    const int change = made ? weights_[cell] : -weights_[cell];
    for (const int other : clashes_.of[choice]) costs_[other] += change;
  }

  // As Chance.below in sudoku/model/chance.py.
  int below(std::uint64_t bound) {
    std::uint64_t word = random_state_ += 0x9E3779B97F4A7C15;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
    word = (word ^ word >> 27) * 0x94D049BB133111EB;
    return static_cast<int>(((word ^ word >> 31) >> 32) * bound >> 32);
  }

  const Clashes& clashes_;
  const int size_;
  std::uint64_t random_state_;
  Numbers digits_, weights_, costs_, barred_until_, cheapest_;
};

// One attempt takes a fraction of a second, so Python looks at the clock and Ctrl-C between them.
std::optional<Numbers> repair(const Clashes& clashes, Numbers open_cells, const Numbers& ruled_out,
                              int longest_bar, int weighing, int steps, std::uint64_t seed) {
  check_below(open_cells, clashes.of.size() / clashes.size);
  check_below(ruled_out, clashes.of.size());
  nb::gil_scoped_release unlocked;
  return Repair(clashes, seed).run(std::move(open_cells), ruled_out, longest_bar, weighing, steps);
}

}  // namespace

NB_MODULE(_repair, module) {
  nb::set_leak_warnings(false);  // Cached objects may outlive the interpreter's last collection.
  nb::class_<Clashes>(module, "Clashes")
      .def(nb::init<int, std::vector<Numbers>>(), nb::arg("size"), nb::arg("clashes"))
      .def("repair", &repair, nb::arg("open_cells"), nb::arg("ruled_out"), nb::arg("longest_bar"),
           nb::arg("weighing"), nb::arg("steps"), nb::arg("seed"));
}
