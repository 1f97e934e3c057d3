#include "branching.hpp"

#include <cmath>
#include <cstring>

namespace engine {
namespace {

// A choice scores its weight over the square of its number of options; a solved cell scores 0.
constexpr auto NARROWNESS = [] {
  std::array<float, MAX_SIZE + 1> table{};
  for (int options = 2; options <= MAX_SIZE; ++options) table[options] = 1.0f / (options * options);
  return table;
}();

// How the other kinds of choice count against that of a cell's digit.
constexpr float COMBINATION_WORTH = 4;
constexpr float PLACE_WORTH = 0.75f;

// At a dead end, the cells solved since the last guess share some weight, as do the broken rule's.
constexpr float SOLVED_BLAME = 20;
constexpr float BROKEN_BLAME = 3;

// Each dead end weighs a little more than the last, so that old ones fade.
constexpr float BLAME_GROWTH = 1.0001f;
constexpr float RESCALE_AT = 1e20f;

// Before any dead end, the cells of a clue share this much weight, so the search starts among them.
constexpr float CLUE_WEIGHT = 8;

// The work after a guess is a little for a dead end, and up to 1 more if it settles nothing.
constexpr float DEAD_END_WORK = 0.06f;
constexpr float UNTRIED_WORK = 0.18f;
constexpr float REMOVALS_TO_HALVE_WORK = 12;
constexpr float LEARNING_RATE = 0.1f;

}  // namespace

Branching::Branching(const Network& network) : network_(network), weights_(network.cell_count, 1) {
  for (const auto& propagator : network.propagators) {
    const Cells& cells = propagator->cells;
    const bool is_wide = std::ssize(cells) >= network.size;
    if (is_wide || propagator->duty == Propagator::Duty::OPTIONAL) continue;
    for (Cell cell : cells) weights_[cell] += CLUE_WEIGHT / cells.size();
  }
}

std::optional<Choice> Branching::choose(const Board& board, bool thorough) {
  Scored best = best_cell(board, 0, network_.grid_cells);
  if (best.score == 0) return std::nullopt;
  if (thorough && !work_.empty()) return least_work(board);
  const auto consider = [&](Scored other, float worth) {
    if (other.score * worth > best.score) best = {other.choice, other.score * worth};
  };
  consider(best_cell(board, network_.grid_cells, network_.cell_count), COMBINATION_WORTH);
  for (const Cells& house : network_.houses) consider(best_two_places(board, house), PLACE_WORTH);
  return best.choice;
}

Branching::Scored Branching::best_cell(const Board& board, Cell first, Cell end) const {
  Scored best{};
  for (Cell cell = first; cell < end; ++cell) {
    const float score = weights_[cell] * NARROWNESS[count_digits(board[cell])];
    if (score > best.score) best = {{cell, lowest_bit(board[cell])}, score};
  }
  return best;
}

// Among the digits that have just two places in the house.
Branching::Scored Branching::best_two_places(const Board& board, const Cells& house) const {
  Mask once = 0, twice = 0, thrice = 0;
  for (Cell cell : house) {
    thrice |= twice & board[cell];
    twice |= once & board[cell];
    once |= board[cell];
  }
  Scored best{};
  for (Mask rest = twice & ~thrice; rest; rest = without_lowest(rest)) {
    const Mask digit = lowest_bit(rest);
    const auto holds = [&](Cell cell) { return (board[cell] & digit) != 0; };
    const auto one = std::find_if(house.begin(), house.end(), holds);
    const auto other = std::find_if(one + 1, house.end(), holds);
    const float score = (weights_[*one] + weights_[*other]) / 2 * NARROWNESS[2];
    if (score > best.score) best = {{*one, digit}, score};
  }
  return best;
}

// The options count by the work that they have left before. So where placing the 1 decides much,
// as in a sandwich, its five places beat the two digits of a cell that decides little.
Choice Branching::least_work(const Board& board) {
  Scored best{};
  for (Cell cell = 0; cell < network_.cell_count; ++cell) {
    const Mask open = is_open(board[cell]) ? board[cell] : 0;
    float total = 0;
    if (cell < network_.grid_cells) total = note_places(cell, open);
    for (Mask rest = cell < network_.grid_cells ? 0 : open; rest; rest = without_lowest(rest)) {
      total += work_[cell][lowest_digit(rest) - 1];
    }
    const float worth = cell < network_.grid_cells ? 1 : COMBINATION_WORTH;
    const float score = open ? weights_[cell] * worth / (total * total) : 0;
    if (score > best.score) best = {{cell, open}, score};
  }
  const auto& work = work_[best.choice.cell];
  int quickest = lowest_digit(best.choice.candidate);
  for (Mask rest = best.choice.candidate; rest; rest = without_lowest(rest)) {
    if (work[lowest_digit(rest) - 1] < work[quickest - 1]) quickest = lowest_digit(rest);
  }
  best.choice.candidate = bit(quickest);
  for (const Cells& house : network_.houses) improve_in(board, house, best);
  return best.choice;
}

// Fills in the cell's `places_`, four digits at a time, and gives the work of all its candidates.
float Branching::note_places(Cell cell, Mask candidates) {
  static constexpr auto FLAGS = [] {
    std::array<std::array<float, 4>, 16> flags{};
    for (int bits = 0; bits < 16; ++bits) {
      for (int lane = 0; lane < 4; ++lane) flags[bits][lane] = bits >> lane & 1;
    }
    return flags;
  }();
  Four total{};
  for (int block = 0; block < blocks_; ++block) {
    Four holds, work;
    std::memcpy(&holds, &FLAGS[candidates >> 4 * block & 15], sizeof holds);
    std::memcpy(&work, &work_[cell][4 * block], sizeof work);
    places_[cell * blocks_ + block] = {holds, holds * work, holds * weights_[cell]};
    total += holds * work;
  }
  return total[0] + total[1] + total[2] + total[3];
}

// Takes a place of a digit in the house, if that beats the best choice so far.
void Branching::improve_in(const Board& board, const Cells& house, Scored& best) const {
  for (int block = 0; block < blocks_; ++block) {
    Places sum{};
    for (Cell cell : house) {
      const Places& own = places_[cell * blocks_ + block];
      sum = {sum.count + own.count, sum.work + own.work, sum.weight + own.weight};
    }
    const Four cost = sum.count * sum.work * sum.work;
    const auto wins = sum.weight > best.score * cost;
    if (!(wins[0] | wins[1] | wins[2] | wins[3])) continue;
    for (int lane = 0; lane < 4; ++lane) {
      if (sum.weight[lane] <= best.score * cost[lane]) continue;
      const int digit = 4 * block + lane + 1;
      const auto work = [&](Cell cell) {
        return board[cell] & bit(digit) ? work_[cell][digit - 1] : INFINITY;
      };
      best = {{std::ranges::min(house, {}, work), bit(digit)}, sum.weight[lane] / cost[lane]};
    }
  }
}

void Branching::observe(Choice choice, std::optional<int> removed) {
  if (work_.empty()) {
    blocks_ = (network_.size + 3) / 4;
    places_.resize(network_.grid_cells * blocks_);
    work_.resize(network_.cell_count);
    for (auto& each : work_) each.fill(UNTRIED_WORK);
  }
  const float settled = removed.value_or(0) / REMOVALS_TO_HALVE_WORK;
  const float left = DEAD_END_WORK + (removed ? 1 / (1 + settled * settled) : 0);
  float& work = work_[choice.cell][lowest_digit(choice.candidate) - 1];
  work += LEARNING_RATE * (left - work);
}

void Branching::blame(std::span<const Cell> solved, std::span<const Cell> broken) {
  for (Cell cell : solved) weights_[cell] += SOLVED_BLAME * blame_ / solved.size();
  for (Cell cell : broken) weights_[cell] += BROKEN_BLAME * blame_ / broken.size();
  blame_ *= BLAME_GROWTH;
  if (blame_ < RESCALE_AT) return;
  blame_ /= RESCALE_AT;
  for (float& weight : weights_) weight = std::max(weight / RESCALE_AT, 1 / RESCALE_AT);
}

}  // namespace engine
