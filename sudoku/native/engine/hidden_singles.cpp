#include "hidden_singles.hpp"

namespace engine {
namespace {

// False if some digit has no place, or two have only the same one.
bool place_in(Board& board, const Cells& house, Mask lonely) {
  for (Cell cell : house) {
    const Mask hidden = board[cell] & lonely;
    if (!hidden) continue;
    if (is_open(hidden) || !board.restrict(cell, hidden)) return false;
    lonely ^= hidden;
  }
  return !lonely;
}

}  // namespace

// A lane without a house stays full of candidates.
HiddenSingles::HiddenSingles(const Network& network)
    : network_(network),
      size_(network.size),
      copies_((network.houses.size() + LANES - 1) / LANES * size_, ~Lanes{}) {}

const Cells* HiddenSingles::place(Board& board) {
  is_due_ = false;
  const Cells* houses = network_.houses.data();
  for (auto row = copies_.begin(); row != copies_.end(); houses += LANES) {
    Lanes once{}, twice{}, placed{};
    for (const auto end = row + size_; row != end; ++row) {
      twice |= once & *row;
      once |= *row;
      placed |= *row & ((*row & (*row - 1)) == 0);
    }
    const Lanes lonely = ~twice & ~placed & digits_up_to(size_);
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lonely);
    if (!(halves[0] | halves[1])) continue;
    for (int lane = 0; lane < LANES; ++lane) {
      if (lonely[lane] && !place_in(board, houses[lane], lonely[lane])) return &houses[lane];
    }
  }
  return nullptr;
}

}  // namespace engine
