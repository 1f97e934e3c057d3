#include "search.hpp"

namespace engine {
namespace {

constexpr std::uint64_t HARD_FROM = 30;  // In dead ends. The first restart comes then.
constexpr double RESTART_GROWTH = 1.2;
constexpr int MISSES_PER_SKIP = 4;
constexpr int MAX_MISSES = 256;

}  // namespace

Search::Search(const Network& network, const std::vector<Mask>& masks, std::uint64_t limit)
    : network_(network),
      limit_(limit),
      branching_(network),
      hidden_singles_(network),
      restart_at_(HARD_FROM),
      pending_(network.words),
      idleness_(network.propagators.size()) {
  for (const auto& propagator : network.propagators) propagators_.push_back(propagator.get());
  for (Cell cell = 0; cell < network.cell_count; ++cell) {
    board_.set(cell, network.masks[cell] & (cell < masks.size() ? masks[cell] : ~Mask{0}));
    alive_ = alive_ && board_[cell];
  }
}

bool Search::run(std::uint64_t guess_limit) {
  if (!loaded_) alive_ = alive_ && settle();
  loaded_ = true;
  while (found < limit_ && backtrack()) {
    if (is_hard() && dead_ends_ >= restart_at_ && depth_ > 0) {
      alive_ = restart();
      continue;
    }
    const std::optional<Choice> choice = branching_.choose(board_, is_hard());
    if (choice && guesses >= guess_limit) return false;
    if (!choice) record_solution();
    alive_ = choice && guess(*choice);
  }
  return true;
}

bool Search::guess(Choice choice) {
  ++guesses;
  const std::size_t offset = depth_++ * network_.cell_count;
  if (boards_.size() <= offset) boards_.resize(offset + network_.cell_count);
  board_.save(&boards_[offset], network_.cell_count);
  trail_.guess(choice);
  const int before = is_hard() ? candidate_count() : 0;
  const bool alive = board_.restrict(choice.cell, choice.candidate) && settle();
  if (before) {
    branching_.observe(choice, alive ? std::optional(before - candidate_count()) : std::nullopt);
  }
  return alive;
}

// Whether care over each guess will pay. It does not when there are many solutions to count.
bool Search::is_hard() const { return dead_ends_ >= HARD_FROM && found <= KEPT; }

int Search::candidate_count() const {
  int count = 0;
  for (Cell cell = 0; cell < network_.grid_cells; ++cell) count += count_digits(board_[cell]);
  return count;
}

// Takes the other side of the latest guesses until the board is alive. False if it never is.
bool Search::backtrack() {
  while (!alive_ && depth_ > 0) {
    go_back_to(depth_ - 1);
    const Choice choice = trail_.refute();
    alive_ = board_.restrict(choice.cell, ~choice.candidate) && settle();
  }
  return alive_;
}

// The first guesses matter most, and were made when least was known, so they are made again.
bool Search::restart() {
  restart_at_ = dead_ends_ * RESTART_GROWTH;
  trail_.restart();
  go_back_to(0);
  for (std::size_t index = 0; index < propagators_.size(); ++index) {
    const Propagator& strongest = network_.propagators[index]->strongest();
    if (&strongest != propagators_[index]) board_.mark_changed(strongest.cells.front());
    propagators_[index] = &strongest;
  }
  return settle();
}

void Search::go_back_to(std::size_t depth) {
  depth_ = depth;
  const Mask* const saved = &boards_[depth * network_.cell_count];
  for (Cell cell = 0; cell < network_.grid_cells; ++cell) {
    if (board_[cell] != saved[cell]) hidden_singles_.note(cell, saved[cell]);
  }
  board_.restore(saved, network_.cell_count);
}

void Search::record_solution() {
  if (++found > KEPT) return;
  auto& grid = solutions.emplace_back(network_.grid_cells);
  for (Cell cell = 0; cell < grid.size(); ++cell) grid[cell] = lowest_digit(board_[cell]);
}

// Propagates until nothing removes a candidate. The cheap propagators take turns, so that each sees
// many changes at once. A costly one runs only when they have nothing left to do.
bool Search::settle() {
  std::ranges::fill(pending_, 0);
  const int cheap = network_.cheap_count, all = propagators_.size();
  while (spread_changes()) {
    for (int index = next_pending(0); index < cheap; index = next_pending(index + 1)) {
      if (!run_propagator(index)) return false;
    }
    if (hidden_singles_.is_due()) {
      if (const Cells* house = hidden_singles_.place(board_)) return dead_end(*house);
    } else if (const int index = next_pending(0); index < all) {
      if (!run_propagator(index)) return false;
    } else {
      if (!trail_.avoid_searched(board_)) return dead_end({});
      if (!board_.has_changed()) return true;
    }
  }
  return false;
}

// Takes each solved cell's digit from its peers, and wakes those who watch a changed cell.
bool Search::spread_changes() {
  while (board_.has_solved()) {
    const Cell cell = board_.take_solved();
    if (!board_.eliminate(network_.peers[cell], board_[cell])) return dead_end({&cell, 1});
  }
  if (board_.has_changed()) wake_watchers();
  return true;
}

bool Search::run_propagator(int index) {
  const Propagator& propagator = *propagators_[index];
  const auto rest = [&] { pending_[index / 64] &= ~(std::uint64_t{1} << index % 64); };
  rest();
  Idleness& idleness = idleness_[index];
  if (idleness.skips_left > 0) {
    --idleness.skips_left;
    return true;
  }
  if (!propagator.propagate(board_)) {
    idleness = {};
    return dead_end(propagator.cells);
  }
  const bool useful = board_.has_changed();
  if (propagator.duty == Propagator::Duty::OPTIONAL) {
    idleness.misses = useful ? 0 : std::min(idleness.misses + 1, MAX_MISSES);
    idleness.skips_left = idleness.misses / MISSES_PER_SKIP;
  }
  if (!useful) return true;
  if (propagator.duty != Propagator::Duty::REPEATED) {
    wake_watchers();
    rest();
  }
  return spread_changes();
}

void Search::wake_watchers() {
  const int words = network_.words;
  std::uint64_t* const pending = pending_.data();
  const std::uint64_t* const watchers = network_.watchers.data();
  board_.take_changed(network_.cell_count, [&](int cell) {
    hidden_singles_.note(cell, board_[cell]);
    for (int word = 0; word < words; ++word) pending[word] |= watchers[cell * words + word];
  });
}

// The first propagator from `index` on that is due to run; past the last if there is none.
int Search::next_pending(int index) const {
  for (; index < 64 * network_.words; index += 64 - index % 64) {
    if (const std::uint64_t bits = pending_[index / 64] >> index % 64) {
      return index + std::countr_zero(bits);
    }
  }
  return index;
}

bool Search::dead_end(std::span<const Cell> cells) {
  ++dead_ends_;
  branching_.blame(board_.solved_lately(), cells);
  return false;
}

}  // namespace engine
