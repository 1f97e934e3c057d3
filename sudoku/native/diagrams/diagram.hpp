// The fillings of a few cells as a decision diagram. sudoku/logic/diagrams.py explains the method.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

namespace diagrams {

constexpr int kNoFilling = 1 << 20;
constexpr int kRejected = -1;
constexpr int kEnd = 0;  // The state in which every filling ends.

using Numbers = std::vector<int>;
using Tie = std::tuple<std::size_t, std::size_t, Numbers>;
using Total = std::pair<Numbers, int>;
using Layers = std::vector<std::optional<std::vector<std::tuple<int, int, int>>>>;

// What each sum lacks, each automaton's state, and then the masks of the cells still to fill, the
// next one last. It is a string because the standard library can hash those.
using State = std::u32string;

inline void require(bool condition) {
  if (!condition) throw std::invalid_argument("the demands do not fit the cells");
}

// States are numbered through all the layers.
struct Move {
  int before, digits, after;
};

// The moves from one state, which lie together in their layer.
struct Run {
  int state, first, last;
};

struct Diagram {
  std::vector<std::vector<Move>> layers;
  std::vector<std::vector<Run>> runs;
  int start = 0, states = 1;

  Numbers narrowed(const Numbers& masks) const {
    require(masks.size() == layers.size());
    // Narrow masks reach few of the states, so only their moves are followed.
    std::vector<char> reached(states), alive(states);
    std::vector<std::pair<std::size_t, const Move*>> taken;
    reached[start] = true;
    for (std::size_t cell = 0; cell < layers.size(); ++cell) {
      const Move* const moves = layers[cell].data();
      const int mask = masks[cell];
      for (const auto& [state, first, last] : runs[cell]) {
        if (!reached[state]) continue;
        for (const Move* move = moves + first; move != moves + last; ++move) {
          if (!(move->digits & mask)) continue;
          reached[move->after] = true;
          taken.emplace_back(cell, move);
        }
      }
    }
    alive[kEnd] = true;
    Numbers kept(layers.size());
    for (auto each = taken.rbegin(); each != taken.rend(); ++each) {
      const auto [cell, move] = *each;
      kept[cell] |= move->digits & masks[cell] & -alive[move->after];
      alive[move->before] |= alive[move->after];
    }
    return kept;
  }

  int fewest(const Numbers& masks, const Numbers& counted) const {
    require(masks.size() == layers.size() && counted.size() == layers.size());
    Numbers least(states, kNoFilling);
    least[start] = 0;
    for (std::size_t cell = 0; cell < layers.size(); ++cell) {
      for (const Move& move : layers[cell]) {
        if (!(move.digits & masks[cell])) continue;
        const int count = least[move.before] + !(move.digits & masks[cell] & ~counted[cell]);
        least[move.after] = std::min(least[move.after], count);
      }
    }
    return least[kEnd];
  }

  // Drops the moves that lead nowhere, and joins the states that go on alike and the moves
  // between the same two states. States are numbered afresh.
  void shrink(int first_end) {
    Numbers number(states, kRejected);
    std::fill(number.begin() + first_end, number.end(), kEnd);
    states = 1;
    runs.resize(layers.size());
    for (std::size_t cell = layers.size(); cell--;) {
      std::unordered_map<State, int> known;
      std::vector<Move> kept;
      State onwards;
      for (auto move = layers[cell].begin(); move != layers[cell].end();) {
        const int before = move->before, first = static_cast<int>(kept.size());
        onwards.clear();
        for (; move != layers[cell].end() && move->before == before; ++move) {
          if (number[move->after] == kRejected) continue;
          const int after = number[move->after];
          onwards.append(1, move->digits).append(1, after);
          const auto alike = std::find_if(kept.begin() + first, kept.end(),
                                          [&](const Move& each) { return each.after == after; });
          if (alike == kept.end()) kept.push_back({states, move->digits, after});
          else alike->digits |= move->digits;
        }
        if (onwards.empty()) continue;
        const auto [found, is_new] = known.try_emplace(onwards, states);
        number[before] = found->second;
        if (is_new) runs[cell].push_back({states++, first, static_cast<int>(kept.size())});
        else kept.resize(first);
      }
      layers[cell] = kept;
    }
    // Without a filling, the start is a state of its own that leads nowhere.
    start = number[0] == kRejected ? states++ : number[0];
  }
};

class Demands {
 public:
  Demands(int size, std::size_t count, const std::vector<Tie>& ties, std::vector<Total> sums,
          const std::vector<Layers>& automata, bool looks_ahead)
      : size_(size), cells_(count), sums_(std::move(sums)), automata_(automata.size()) {
    require(size > 0 && size < 31);
    for (const auto& [one, other, table] : ties) {
      require(one < other && other < count && table.size() == static_cast<std::size_t>(size));
      cells_[one].ties.emplace_back(count - 1 - other, table);
    }
    for (const auto& [weights, total] : sums_) {
      require(weights.size() == count);
      std::pair<std::int64_t, std::int64_t> reach{0, 0};
      for (std::size_t cell = count; cell--;) {
        if (looks_ahead || cell == count - 1) cells_[cell].reach.push_back(reach);
        const std::int64_t weight = weights[cell];
        reach.first += std::min(weight, weight * size);
        reach.second += std::max(weight, weight * size);
      }
    }
    for (std::size_t index = 0; index < automata.size(); ++index) add(index, automata[index]);
  }

  std::optional<Diagram> diagram(const Numbers& masks, std::size_t most_states) const {
    require(masks.size() == cells_.size());
    State next;
    for (const Total& sum : sums_) next.push_back(sum.second);
    next.append(automata_, 0).append(masks.rbegin(), masks.rend());
    Diagram made;
    int first_end = 0;
    std::unordered_map<State, int> earlier, states{{next, 0}};
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      earlier = std::exchange(states, {});
      first_end = made.states;
      auto& layer = made.layers.emplace_back();
      for (const auto& [state, number] : earlier) {
        for (unsigned left = state.back(); left; left &= left - 1) {
          const int digit = std::countr_zero(left) + 1;
          next.assign(state, 0, state.size() - 1);
          if (digit > size_ || !advance(cell, digit, next)) continue;
          const auto [found, is_new] = states.try_emplace(next, made.states);
          made.states += is_new;
          layer.push_back({number, 1 << (digit - 1), found->second});
        }
        if (states.size() > most_states) return std::nullopt;
      }
    }
    made.shrink(first_end);
    return made;
  }

 private:
  struct Cell {
    std::vector<std::pair<std::size_t, Numbers>> ties;  // A later cell, counted from the end.
    std::vector<std::pair<std::int64_t, std::int64_t>> reach;  // Of each sum's later cells.
    std::vector<std::pair<std::size_t, Numbers>> moves;  // An automaton, and its next states.
  };

  void add(std::size_t automaton, const Layers& layers) {
    require(layers.size() == cells_.size());
    for (std::size_t cell = 0; cell < layers.size(); ++cell) {
      if (!layers[cell]) continue;
      Numbers next;
      for (const auto& [state, mask, after] : *layers[cell]) {
        require(state >= 0 && after >= 0);
        next.resize(std::max(next.size(), (state + std::size_t{1}) * size_), kRejected);
        for (int index = 0; index < size_; ++index) {
          if (mask >> index & 1) next[state * size_ + index] = after;
        }
      }
      cells_[cell].moves.emplace_back(automaton, std::move(next));
    }
  }

  // Puts the digit in the cell, and says whether the state can go on.
  bool advance(std::size_t cell, int digit, State& state) const {
    const auto& [ties, reach, moves] = cells_[cell];
    for (std::size_t sum = 0; sum < sums_.size(); ++sum) {
      const int lacking = static_cast<int>(state[sum] -= sums_[sum].first[cell] * digit);
      if (reach.empty()) continue;
      if (lacking < reach[sum].first || lacking > reach[sum].second) return false;
    }
    for (const auto& [automaton, next] : moves) {
      char32_t& at = state[sums_.size() + automaton];
      const std::size_t move = std::size_t{at} * size_ + digit - 1;
      if (move >= next.size() || next[move] == kRejected) return false;
      at = next[move];
    }
    const std::size_t masks = sums_.size() + automata_;
    for (const auto& [later, table] : ties) state[masks + later] &= table[digit - 1];
    return state.find(char32_t{0}, masks) == State::npos;
  }

  int size_;
  std::vector<Cell> cells_;
  std::vector<Total> sums_;
  std::size_t automata_;
};

}  // namespace diagrams
