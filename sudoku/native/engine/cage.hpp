// A sum of cells that all differ.
#pragma once

#include "combinations.hpp"
#include "propagators.hpp"

namespace engine {

// The cage has a cell of its own, `choice`, whose candidates are its combinations. So it remembers
// those that were ruled out, and the search can guess one before it guesses their order.
class Cage : public Propagator {
 public:
  static constexpr std::size_t MAX_COMBINATIONS = MAX_SIZE;

  Cage(const Cells& members, Cell choice, std::span<const Combination> sets, const Peers& peers,
       const std::vector<Cells>& houses);
  bool propagate(Board& board) const override;

 private:
  Mask needed_by_houses(const Board& board) const;

  Shortlist combinations_;
  Pointing pointing_;
  // For each house that shares several cells with the cage, its other cells.
  std::vector<Cells> remainders_;
  Mask all_digits_ = 0;
};

}  // namespace engine
