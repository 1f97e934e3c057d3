// The candidates of every cell, and a note of which have changed. After the grid's own cells come
// those of the cages, whose candidates are the combinations that each can still hold.
#pragma once

#include <algorithm>
#include <span>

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
    mark_changed(cell);
    solved_[solved_count_] = cell;
    solved_count_ += !is_open(mask);
  }

  void mark_changed(Cell cell) {
    changed_[cell / 64] |= std::uint64_t{1} << cell % 64;
    has_changed_ = true;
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
  bool has_solved() const { return taken_count_ < solved_count_; }
  Cell take_solved() { return solved_[taken_count_++]; }

  // All that were solved since the board was saved or restored.
  std::span<const Cell> solved_lately() const { return {solved_.data(), solved_count_}; }

  bool has_changed() const { return has_changed_; }

  // Visits the cells that have changed since the last call.
  template <class Visit>
  void take_changed(int cell_count, Visit visit) {
    for (int word = 0; word * 64 < cell_count; ++word) {
      for (auto bits = changed_[word]; bits; bits &= bits - 1) {
        visit(word * 64 + std::countr_zero(bits));
      }
      changed_[word] = 0;
    }
    has_changed_ = false;
  }

  void save(Mask* copy, int cell_count) {
    std::copy_n(masks_.begin(), cell_count, copy);
    solved_count_ = taken_count_ = 0;
  }

  void restore(const Mask* copy, int cell_count) {
    std::copy_n(copy, cell_count, masks_.begin());
    changed_ = {};
    has_changed_ = false;
    solved_count_ = taken_count_ = 0;
  }

 private:
  std::array<Mask, MAX_CELLS> masks_;
  std::array<std::uint64_t, MAX_CELLS / 64> changed_{};
  std::array<Cell, MAX_CELLS + 1> solved_;
  std::size_t solved_count_ = 0, taken_count_ = 0;
  bool has_changed_ = false;
};

}  // namespace engine
