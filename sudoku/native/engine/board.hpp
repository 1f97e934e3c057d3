// The candidates of every cell, and a note of which have changed. After the grid's own cells come
// those of the cages, whose candidates are the combinations that each can still hold.
#pragma once

#include <algorithm>

#include "digits.hpp"

namespace engine {

class Board {
 public:
  Mask operator[](Cell cell) const { return masks_[cell]; }

  // Keeps only the allowed candidates. False if none is left.
  [[nodiscard]] bool restrict(Cell cell, Mask allowed) {
    const Mask left = masks_[cell] & allowed;
    if (left == masks_[cell]) return true;
    if (!left) return false;
    set(cell, left);
    return true;
  }

  void set(Cell cell, Mask mask) {
    masks_[cell] = mask;
    changed_[cell / 64] |= std::uint64_t{1} << cell % 64;
    solved_[solved_count_] = cell;
    solved_count_ += !is_open(mask);
  }

  // Takes digits from all of `cells`, without the branches that would be mispredicted here.
  [[nodiscard]] bool eliminate(const Cells& cells, Mask digits) {
    std::array<Cell, MAX_CELLS> holders;
    int count = 0;
    for (Cell cell : cells) {
      holders[count] = cell;
      count += (masks_[cell] & digits) != 0;
    }
    for (int index = 0; index < count; ++index) {
      const Mask left = masks_[holders[index]] & ~digits;
      if (!left) return false;
      set(holders[index], left);
    }
    return true;
  }

  // Cells that are down to one digit, which their peers have yet to lose.
  bool has_solved() const { return solved_count_ > 0; }
  Cell take_solved() { return solved_[--solved_count_]; }

  // Visits the cells that have changed since the last call, and says whether there were any.
  template <class Visit>
  bool take_changed(int cell_count, Visit visit) {
    bool any = false;
    for (int word = 0; word * 64 < cell_count; ++word) {
      for (auto bits = changed_[word]; bits; bits &= bits - 1) {
        visit(word * 64 + std::countr_zero(bits));
      }
      any |= changed_[word] != 0;
      changed_[word] = 0;
    }
    return any;
  }

  void save(Mask* copy, int cell_count) const { std::copy_n(masks_.begin(), cell_count, copy); }

  void restore(const Mask* copy, int cell_count) {
    std::copy_n(copy, cell_count, masks_.begin());
    changed_ = {};
    solved_count_ = 0;
  }

 private:
  std::array<Mask, MAX_CELLS> masks_;
  std::array<std::uint64_t, MAX_CELLS / 64> changed_{};
  std::array<Cell, MAX_CELLS + 1> solved_;
  std::size_t solved_count_ = 0;
};

}  // namespace engine
