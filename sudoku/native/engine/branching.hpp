// Where to guess next: where the options leave little to search, and dead ends were met before.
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

  // Nothing if the board is full. It takes longer, and chooses better, if it is `thorough`.
  std::optional<Choice> choose(const Board& board, bool thorough);

  // Notes that a guess took `removed` candidates from the board, or else met a dead end.
  void observe(Choice choice, std::optional<int> removed);

  // Notes that a guess solved some cells, and so broke a rule about some others.
  void blame(std::span<const Cell> solved, std::span<const Cell> broken);

 private:
  struct Scored {
    Choice choice;
    float score;
  };

  // What an open cell adds to the choice among the places of each of four digits.
  using Four = float __attribute__((vector_size(4 * sizeof(float))));
  struct Places {
    Four count, work, weight;
  };

  Scored best_cell(const Board& board, Cell first, Cell end) const;
  Scored best_two_places(const Board& board, const Cells& house) const;
  Choice least_work(const Board& board);
  float note_places(Cell cell, Mask candidates);
  void improve_in(const Board& board, const Cells& house, Scored& best) const;

  const Network& network_;
  std::vector<float> weights_;
  // For each candidate, how much was left to search after the latest guesses of it.
  std::vector<std::array<float, MAX_SIZE + 3>> work_;
  std::vector<Places> places_;  // `blocks_` for each cell.
  int blocks_ = 0;
  float blame_ = 1;
};

}  // namespace engine
