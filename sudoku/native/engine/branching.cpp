#include "branching.hpp"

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

// Each dead end weighs a little more than the last, so that old ones fade.
constexpr float BLAME_GROWTH = 1.0001f;
constexpr float RESCALE_AT = 1e20f;

// Before any dead end, the cells of a clue share this much weight, so the search starts among them.
constexpr float CLUE_WEIGHT = 8;

}  // namespace

Branching::Branching(const Network& network) : network_(network), weights_(network.cell_count, 1) {
  for (const auto& propagator : network.propagators) {
    const Cells& cells = propagator->cells;
    const bool is_wide = std::ssize(cells) >= network.size;
    if (is_wide || propagator->duty == Propagator::Duty::OPTIONAL) continue;
    for (Cell cell : cells) weights_[cell] += CLUE_WEIGHT / cells.size();
  }
}

std::optional<Choice> Branching::choose(const Board& board) const {
  Scored best = best_cell(board, 0, network_.grid_cells);
  if (best.score == 0) return std::nullopt;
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

void Branching::blame(Cell guessed, std::span<const Cell> cells) {
  weights_[guessed] += blame_;
  for (Cell cell : cells) weights_[cell] += blame_;
  blame_ *= BLAME_GROWTH;
  if (blame_ < RESCALE_AT) return;
  blame_ /= RESCALE_AT;
  for (float& weight : weights_) weight = std::max(weight / RESCALE_AT, 1 / RESCALE_AT);
}

}  // namespace engine
