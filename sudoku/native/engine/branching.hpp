// Where to guess next: where there are few options, and where dead ends were met before.
#pragma once

#include <optional>

#include "network.hpp"

namespace engine {

// Either `cell` takes `candidate`, or it does not.
struct Choice {
  Cell cell;
  Mask candidate;
};

class Branching {
 public:
  explicit Branching(const Network& network);

  // Nothing if the board is full.
  std::optional<Choice> choose(const Board& board) const;

  // Notes that a guess about `guessed` led to a dead end among `cells`.
  void blame(Cell guessed, std::span<const Cell> cells);

 private:
  struct Scored {
    Choice choice;
    float score;
  };

  Scored best_cell(const Board& board, Cell first, Cell end) const;
  Scored best_two_places(const Board& board, const Cells& house) const;

  const Network& network_;
  std::vector<float> weights_;
  float blame_ = 1;
};

}  // namespace engine
