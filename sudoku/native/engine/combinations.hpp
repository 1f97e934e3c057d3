// The sets of different digits that make a total, and what they leave to each cell.
#pragma once

#include <span>

#include "digits.hpp"

namespace engine {

// Larger grids have too many combinations to list, and reason by bounds alone.
constexpr int MAX_LISTED_SIZE = 16;

using Combination = std::uint16_t;

class Combinations {
 public:
  // The shared table for the digits up to `size`; null if it would be too large.
  static const Combinations* of_size(int size);

  std::span<const Combination> making(int count, std::int64_t total) const {
    if (total < 0 || total >= TOTALS) return {};
    const auto key = count * TOTALS + total;
    return {sets_.data() + starts_[key], sets_.data() + starts_[key + 1]};
  }

 private:
  static constexpr int TOTALS = MAX_LISTED_SIZE * (MAX_LISTED_SIZE + 1) / 2 + 1;
  explicit Combinations(int size);

  std::vector<Combination> sets_;
  std::vector<std::uint32_t> starts_;
};

// Combinations that some cells might hold.
class Shortlist {
 public:
  static constexpr int CAPACITY = 32;

  struct Fit {
    Mask survivors;  // A bit for each combination that fits, in the order of the list.
    Mask required;   // The digits that all of those have.
  };

  // Adds those within `available`. False if there are too many to be worth trying.
  bool add(std::span<const Combination> sets, Mask available) {
    for (Combination set : sets) {
      sets_[count_] = set;
      count_ += (set & ~available) == 0;
      if (count_ > CAPACITY) return false;
    }
    return true;
  }

  // Narrows each mask to its digits in the combinations that fit, or to 0 if none does.
  // Only those among `alive` that have all the digits of `needed` are tried.
  Fit fit(std::span<Mask> masks, Mask alive = ~Mask{0}, Mask needed = 0) const;

 private:
  std::array<Combination, CAPACITY + 1> sets_{};
  int count_ = 0;
};

}  // namespace engine
