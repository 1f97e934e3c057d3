// Sets of digits as bit masks, with digit d at bit d - 1.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace engine {

using Mask = std::uint32_t;
using Cell = std::uint16_t;
using Cells = std::vector<Cell>;

constexpr int MAX_SIZE = 25;
constexpr int MAX_CELLS = 1024;  // Those of the largest grid, and some to spare for cages.

constexpr Mask bit(int digit) { return Mask{1} << (digit - 1); }
constexpr Mask digits_up_to(int digit) { return (Mask{1} << digit) - 1; }
constexpr Mask lowest_bit(Mask mask) { return mask & (0 - mask); }
constexpr Mask without_lowest(Mask mask) { return mask & (mask - 1); }
constexpr bool is_open(Mask mask) { return without_lowest(mask) != 0; }
constexpr int lowest_digit(Mask mask) { return std::countr_zero(mask) + 1; }
constexpr int highest_digit(Mask mask) { return 32 - std::countl_zero(mask); }

// A table, because the baseline x86-64 instruction set cannot count bits.
inline int count_digits(Mask mask) {
  constexpr int HALF = 13;
  static constexpr auto COUNTS = [] {
    std::array<std::uint8_t, 1 << HALF> counts{};
    for (unsigned each = 0; each < counts.size(); ++each) counts[each] = std::popcount(each);
    return counts;
  }();
  return COUNTS[mask & digits_up_to(HALF)] + COUNTS[mask >> HALF];
}

}  // namespace engine
