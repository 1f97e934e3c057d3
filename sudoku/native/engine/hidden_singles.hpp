// Each digit needs a place in each house, and takes it if there is only one.
#pragma once

#include "network.hpp"

namespace engine {

// Few looks at a house find anything, and there are very many. So this keeps a copy of the
// candidates with a house in each SIMD lane, and looks at all the houses at once.
class HiddenSingles {
 public:
  explicit HiddenSingles(const Network& network);

  // Must be told of each change to the board, also those that undo a guess.
  void note(Cell cell, Mask mask) {
    for (const auto [house, position] : network_.seats[cell]) {
      copies_[house / LANES * size_ + position][house % LANES] = mask;
    }
    is_due_ = true;
  }

  bool is_due() const { return is_due_; }

  // Places the singles. At a dead end, gives the house in which it lies.
  const Cells* place(Board& board);

 private:
  static constexpr int LANES = 4;
  using Lanes = Mask __attribute__((vector_size(LANES * sizeof(Mask))));

  const Network& network_;
  const std::size_t size_;
  std::vector<Lanes> copies_;  // For each four houses, a row for each of their cells.
  bool is_due_ = false;
};

}  // namespace engine
