// The twins of Layout, Position and Step. A deduction carries no evidence: Python supplies that.
#pragma once

#include <functional>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "sets.hpp"

namespace logic {

// In the order in which the scale looks through houses.
enum Kind { kBox, kColumn, kRow, kExtra, kKinds };

struct House {
  Kind kind;
  std::vector<int> order;
  Cells cells;
};

struct Layout {
  using Lists = std::vector<std::vector<int>>;

  // Throws std::invalid_argument unless the tables describe a grid.
  Layout(int size, const std::vector<int>& kinds, const Lists& house_cells, const Lists& peer_cells,
         const std::vector<int>& constrained_cells);
  Layout(const Layout&) = delete;

  // Those of `among` that are peers of every one of `cells`.
  Cells seeing(const Cells& cells, Cells among) const {
    for (int cell : cells) among &= peers[cell];
    return among;
  }

  int size;
  int cell_count;
  std::vector<House> houses;
  std::vector<const House*> scan;
  std::array<std::vector<const House*>, kKinds> of_kind;
  std::vector<std::vector<const House*>> houses_at;
  std::vector<std::pair<const House*, const House*>> crossings;
  std::vector<Cells> peers;
  Cells constrained;
};

struct Candidate {
  int cell;
  int digit;
};

struct Deduction {
  int rating = 0;  // In tenths.
  std::optional<Candidate> placed;
  std::vector<Candidate> removed;
  int length = 0;  // The statements in its chains.
  int origin = 0;  // The cell where its chains start.

  void remove(const Cells& cells, int digit) {
    for (int cell : cells) removed.push_back({cell, digit});
  }
  void remove(int cell, Mask digits) {
    for (int digit : Members{digits}) removed.push_back({cell, digit});
  }
};

using Found = std::optional<Deduction>;

inline Deduction rated(int rating) {
  Deduction deduction;
  deduction.rating = rating;
  return deduction;
}

inline Deduction placing(int rating, int cell, int digit) {
  Deduction deduction = rated(rating);
  deduction.placed = Candidate{cell, digit};
  return deduction;
}

// Keeps the first deduction of the lowest rating and, within that, of the lowest rank.
class Easiest {
 public:
  bool would_take(int rating, int rank) const {
    return !found_ || std::tie(rating, rank) < std::tie(found_->rating, rank_);
  }
  void offer(Deduction deduction, int rank) {
    if (deduction.removed.empty() || !would_take(deduction.rating, rank)) return;
    found_ = std::move(deduction);
    rank_ = rank;
  }
  Found take() { return std::move(found_); }

 private:
  Found found_;
  int rank_ = 0;
};

// Long searches call this now and then. It throws to end them.
using Checkpoint = std::function<void()>;

class Board {
 public:
  // Places each digit (from 1, with 0 for none) among the candidates `masks`.
  Board(const Layout& layout, const std::vector<int>& digits, const std::vector<Mask>& masks,
        bool unique, const Checkpoint& checkpoint);

  void eliminate(int cell, int digit) {
    masks[cell] &= ~bit(digit);
    places[digit].drop(cell);
  }
  void place(int cell, int digit);
  void apply(const Deduction& deduction);

  bool broken() const;
  int candidate_count() const;
  // The open cells with from `fewest` to `most` candidates.
  Cells holding(int fewest, int most) const;

  const Layout& layout;
  const Checkpoint& check_time;
  bool unique;
  Cells open;
  std::array<Cells, kMaxSize> places{};
  std::array<Mask, kMaxCells> masks{};
  std::array<Mask, kMaxCells> filled{};  // The mask of each placed digit.

 private:
  bool clash_ = false;
};

}  // namespace logic
