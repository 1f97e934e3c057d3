// Supposing a digit and following it. sudoku/logic/techniques/variants/trials.py explains the
// method and keeps the evidence; this twin only says in which round a trial fails.
#pragma once

#include <bitset>
#include <map>

#include "diagram.hpp"

namespace diagrams {

constexpr std::size_t kMostCells = 25 * 25;
using CellSet = std::bitset<kMostCells>;

inline CellSet set_of(const Numbers& cells, std::size_t count) {
  CellSet members;
  for (const int cell : cells) {
    require(static_cast<std::size_t>(cell) < count);
    members.set(cell);
  }
  return members;
}

// The digits that each cell holds in some filling of a house, which has as many digits as cells.
// From one filling, a cell can take another's digit if a ring of such swaps leads back to it.
inline Numbers narrowed_house(const Numbers& masks) {
  const std::size_t count = masks.size();
  Numbers held(count), reach = masks;
  int tried = 0;
  const auto give = [&](const auto& again, std::size_t cell) -> bool {
    while (const int digit = std::bit_floor<unsigned>(masks[cell] & ~tried)) {
      tried |= digit;
      const std::size_t holder = std::find(held.begin(), held.end(), digit) - held.begin();
      if (holder == count || again(again, holder)) return (held[cell] = digit) != 0;
    }
    return false;
  };
  for (std::size_t cell = 0; cell < count; ++cell, tried = 0) {
    if (!give(give, cell)) return Numbers(count);
  }
  for (std::size_t via = 0; via < count; ++via) {
    for (int& digits : reach) digits |= digits & held[via] ? reach[via] : 0;
  }
  Numbers kept(count);
  for (std::size_t cell = 0; cell < count; ++cell) {
    for (std::size_t other = 0; other < count; ++other) {
      if (reach[other] & held[cell]) kept[cell] |= masks[cell] & held[other];
    }
  }
  return kept;
}

struct Propagator {
  Numbers cells;
  CellSet members;
  std::optional<Diagram> diagram;  // A house needs none.
  mutable std::map<Numbers, Numbers> answers = {};  // Many trials do the same to one rule.

  Numbers narrowed(const Numbers& masks) const {
    if (!diagram) return narrowed_house(masks);
    const auto [answer, is_new] = answers.try_emplace(masks);
    if (is_new) {
      answer->second = diagram->narrowed(masks);
      answers.try_emplace(answer->second, answer->second);  // The next round will ask for this.
    }
    return answer->second;
  }
};

struct House {
  Numbers cells;  // The open ones.
  CellSet members;
  int lacking;
};

using Propagators = std::vector<std::pair<Numbers, std::optional<Diagram>>>;

struct Setting {
  Setting(Numbers masks, std::vector<Numbers> open_peers,
          const std::vector<std::pair<Numbers, int>>& open_houses, Propagators first_parts,
          Propagators further_parts)
      : options(std::move(masks)), peers(std::move(open_peers)) {
    const std::size_t count = options.size();
    require(count <= kMostCells && peers.size() == count);
    for (const Numbers& cells : peers) peer_sets.push_back(set_of(cells, count));
    for (const auto& [cells, lacking] : open_houses) {
      houses.push_back({cells, set_of(cells, count), lacking});
    }
    for (auto& [cells, diagram] : first_parts) {
      first.push_back({cells, set_of(cells, count), std::move(diagram)});
    }
    for (auto& [cells, diagram] : further_parts) {
      further.push_back({cells, set_of(cells, count), std::move(diagram)});
    }
  }

  Numbers options;
  std::vector<Numbers> peers;
  std::vector<CellSet> peer_sets;
  std::vector<House> houses;
  std::vector<Propagator> first, further;
};

class Trial {
 public:
  explicit Trial(const Setting& setting) : setting_(setting), masks_(setting.options) {}

  // Rounds count from 0. Nothing if the digit does not fail in so many.
  std::optional<int> failing_round(int cell, int digit, int most_rounds) {
    require(static_cast<std::size_t>(cell) < masks_.size() && digit > 0 && digit < 31);
    place(cell, 1 << (digit - 1));
    for (int round = 0; round < most_rounds; ++round) {
      if (changed_.none()) {
        propagate(setting_.further, std::exchange(unseen_by_further_, {}), true);
      }
      if (changed_.none() && !failed_) break;
      const CellSet changed = std::exchange(changed_, {});
      unseen_by_further_ |= changed;
      propagate(setting_.first, changed, false);
      place_singles(changed | changed_);
      if (failed_) return round;
    }
    return std::nullopt;
  }

 private:
  void remove(int cell, int digits) {
    if (!(masks_[cell] & digits)) return;
    changed_.set(cell);
    failed_ |= !(masks_[cell] &= ~digits);
  }

  void place(int cell, int digit) {
    placed_.set(cell);
    for (const int peer : setting_.peers[cell]) remove(peer, digit);
    remove(cell, ~digit);
  }

  void place_singles(const CellSet& changed) {
    std::vector<std::pair<int, int>> found;
    for (const House& house : setting_.houses) {
      if (failed_ || (house.members & changed).none()) continue;
      int once = 0, twice = 0;
      for (const int cell : house.cells) {
        twice |= once & masks_[cell];
        once |= masks_[cell];
      }
      failed_ |= (house.lacking & ~once) != 0;
      for (const int cell : house.cells) {
        const unsigned mask = masks_[cell], only = std::has_single_bit(mask) ? mask : mask & ~twice;
        if (only && !placed_[cell]) found.emplace_back(cell, std::bit_floor(only));
      }
    }
    for (const auto& [cell, digit] : found) {
      if (!placed_[cell] && masks_[cell] & digit) place(cell, digit);
    }
  }

  void propagate(const std::vector<Propagator>& propagators, const CellSet& changed,
                 bool also_outside) {
    Numbers masks;
    for (const Propagator& propagator : propagators) {
      if (failed_ || (propagator.members & changed).none()) continue;
      masks.clear();
      for (const int cell : propagator.cells) masks.push_back(masks_[cell]);
      masks = propagator.narrowed(masks);
      for (std::size_t at = 0; at < masks.size(); ++at) remove(propagator.cells[at], ~masks[at]);
      if (also_outside && !failed_) point(propagator, masks);
    }
  }

  // A digit that the propagator needs leaves the cells that see all its places.
  void point(const Propagator& propagator, const Numbers& masks) {
    unsigned open = 0, fixed = 0;
    for (const unsigned mask : masks) (std::has_single_bit(mask) ? fixed : open) |= mask;
    for (unsigned left = open & ~fixed; left; left &= left - 1) {
      const int digit = 1 << std::countr_zero(left);
      CellSet seeing = ~propagator.members;
      int spot = 0;
      for (std::size_t at = 0; at < masks.size(); ++at) {
        if (masks[at] & digit) seeing &= setting_.peer_sets[spot = propagator.cells[at]];
      }
      const auto is_target = [&](int cell) { return seeing[cell] && masks_[cell] & digit; };
      const Numbers& peers = setting_.peers[spot];
      if (std::none_of(peers.begin(), peers.end(), is_target)) continue;
      const auto& diagram = propagator.diagram;
      if (diagram && !diagram->fewest(masks, Numbers(masks.size(), digit))) continue;
      for (const int cell : peers) {
        if (seeing[cell]) remove(cell, digit);
      }
    }
  }

  const Setting& setting_;
  Numbers masks_;
  CellSet placed_, changed_, unseen_by_further_;
  bool failed_ = false;
};

}  // namespace diagrams
