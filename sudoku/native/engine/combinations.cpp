#include "combinations.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <mutex>
#include <numeric>

namespace engine {
namespace {

// A combination in each lane. A comparison gives all ones in the lanes where it holds.
constexpr int LANES = 8;
using Lanes = Combination __attribute__((vector_size(LANES * sizeof(Combination))));
constexpr Lanes LANE_BITS{1, 2, 4, 8, 16, 32, 64, 128};

Lanes where_zero(Lanes lanes) { return std::bit_cast<Lanes>(lanes == 0); }

Mask union_of(Lanes lanes) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  std::uint64_t folded = halves[0] | halves[1];
  folded |= folded >> 32;
  return (folded | folded >> 16) & 0xFFFF;
}

// One round of naked and hidden singles among cells that share out each lane's combination.
// Returns the lanes in which that still looks possible.
Lanes share_out(Lanes sets, std::span<Lanes> cells) {
  Lanes taken{}, broken{}, once{}, twice{};
  for (Lanes cell : cells) {
    const Lanes single = cell & where_zero(cell & (cell - 1));
    broken |= taken & single;
    taken |= single;
  }
  for (Lanes& cell : cells) {
    cell &= ~taken | where_zero(cell & (cell - 1));
    broken |= where_zero(cell);
    twice |= once & cell;
    once |= cell;
  }
  for (Lanes& cell : cells) {
    const Lanes hidden = cell & ~twice;
    broken |= hidden & (hidden - 1);
    cell &= hidden | where_zero(hidden);
  }
  return where_zero(broken | (once ^ sets));
}

}  // namespace

const Combinations* Combinations::of_size(int size) {
  static std::mutex mutex;
  static std::array<std::unique_ptr<Combinations>, MAX_LISTED_SIZE + 1> tables;
  if (size > MAX_LISTED_SIZE) return nullptr;
  const std::lock_guard lock(mutex);
  if (!tables[size]) tables[size].reset(new Combinations(size));
  return tables[size].get();
}

// A counting sort of every set of digits, by its size and then its total.
Combinations::Combinations(int size) : sets_(1 << size), starts_((size + 1) * TOTALS + 1) {
  std::vector<int> keys(sets_.size());
  for (Mask set = 1; set < keys.size(); ++set) {
    keys[set] = keys[without_lowest(set)] + TOTALS + lowest_digit(set);
  }
  for (int key : keys) ++starts_[key];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (Mask set = 0; set < keys.size(); ++set) sets_[--starts_[keys[set]]] = set;
}

Shortlist::Fit Shortlist::fit(std::span<Mask> masks, Mask alive, Mask needed) const {
  std::array<Lanes, MAX_LISTED_SIZE> storage;
  const std::span cells(storage.data(), masks.size());
  std::array<Mask, MAX_LISTED_SIZE> kept{};
  Lanes missing{};
  Mask survivors = 0;
  alive &= (std::uint64_t{1} << count_) - 1;
  for (int first = 0; first < count_; first += LANES) {
    const Combination tried = alive >> first & digits_up_to(LANES);
    if (!tried) continue;
    Lanes sets;
    std::memcpy(&sets, &sets_[first], sizeof sets);
    for (std::size_t index = 0; index < masks.size(); ++index) {
      cells[index] = sets & static_cast<Combination>(masks[index]);
    }
    Lanes fits = ~where_zero(LANE_BITS & tried);
    fits &= where_zero(~sets & static_cast<Combination>(needed));
    fits &= share_out(sets, cells);
    if (masks.size() > 2) fits &= share_out(sets, cells);
    for (std::size_t index = 0; index < masks.size(); ++index) {
      kept[index] |= union_of(cells[index] & fits);
    }
    missing |= ~sets & fits;
    survivors |= union_of(LANE_BITS & fits) << first;
  }
  for (std::size_t index = 0; index < masks.size(); ++index) masks[index] &= kept[index];
  return {survivors, ~union_of(missing) & digits_up_to(MAX_LISTED_SIZE)};
}

}  // namespace engine
