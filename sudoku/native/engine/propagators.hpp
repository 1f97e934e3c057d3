// What each primitive can rule out. sudoku/solvers/propagators.py is the plain version.
#pragma once

#include <tuple>

#include "board.hpp"

namespace engine {

using Peers = std::vector<Cells>;

// Never rules out part of a solution, and always objects to a full grid that breaks its rule.
class Propagator {
 public:
  enum class Duty {
    ONCE,      // Runs when another has changed its cells.
    REPEATED,  // Must also check its own changes.
    OPTIONAL,  // Follows from other rules and is costly, so the search may skip it.
  };

  explicit Propagator(Cells cells, Duty duty = Duty::ONCE) : cells(std::move(cells)), duty(duty) {}
  virtual ~Propagator() = default;

  // False at a dead end.
  virtual bool propagate(Board& board) const = 0;

  // A form that rules out more, but takes too long to make for an easy search.
  virtual const Propagator& strongest() const { return *this; }

  const Cells cells;
  const Duty duty;
};

inline Cells followed_by(Cells cells, Cell last) {
  cells.push_back(last);
  return cells;
}

// A digit that some cells must hold leaves every cell that sees all its places among them.
class Pointing {
 public:
  Pointing(const Cells& cells, const Peers& peers);
  bool eliminate(Board& board, Mask required) const;

 private:
  // `seeing` are the outside cells that see all of the cells except the `unseen`.
  struct View {
    Cells unseen;
    Cells seeing;
  };
  std::vector<View> views_;
};

// Pointing and claiming for every digit of a house, as the house must hold them all.
class LockedCandidates : public Propagator {
 public:
  LockedCandidates(const Cells& house, const Peers& peers)
      : Propagator(house), pointing_(house, peers) {}
  bool propagate(Board& board) const override;

 private:
  Pointing pointing_;
};

// Each of two cells keeps the digits that go with some digit of the other.
class Pair : public Propagator {
 public:
  Pair(Cell first, Cell second, std::vector<Mask> table)
      : Propagator({first, second}), table_(std::move(table)) {}
  bool propagate(Board& board) const override;

 private:
  std::vector<Mask> table_;
};

}  // namespace engine
