#include "propagators.hpp"

#include <map>

namespace engine {

Pointing::Pointing(const Cells& cells, const Peers& peers) {
  if (cells.size() < 2) return;
  std::vector<Mask> seen(peers.size());
  for (std::size_t index = 0; index < cells.size(); ++index) {
    for (Cell peer : peers[cells[index]]) seen[peer] |= Mask{1} << index;
  }
  for (Cell cell : cells) seen[cell] = 0;
  std::map<Mask, Cells> seeing;
  for (Cell cell = 0; cell < seen.size(); ++cell) {
    if (count_digits(seen[cell]) > 1) seeing[seen[cell]].push_back(cell);
  }
  for (auto& [places, outside] : seeing) {
    View& view = views_.emplace_back(View{{}, std::move(outside)});
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (!(places >> index & 1)) view.unseen.push_back(cells[index]);
    }
  }
}

bool Pointing::eliminate(Board& board, Mask required) const {
  if (!required) return true;
  for (const View& view : views_) {
    Mask confined = required;
    for (Cell cell : view.unseen) confined &= ~board[cell];
    if (confined && !board.eliminate(view.seeing, confined)) return false;
  }
  return true;
}

bool LockedCandidates::propagate(Board& board) const {
  Mask unplaced = 0;
  for (Cell cell : cells) unplaced |= is_open(board[cell]) ? board[cell] : 0;
  return pointing_.eliminate(board, unplaced);
}

bool Pair::propagate(Board& board) const {
  Mask for_first = 0, for_second = 0;
  for (Mask rest = board[cells[0]]; rest; rest = without_lowest(rest)) {
    const Mask partners = table_[lowest_digit(rest) - 1] & board[cells[1]];
    for_first |= partners ? lowest_bit(rest) : 0;
    for_second |= partners;
  }
  return board.restrict(cells[0], for_first) && board.restrict(cells[1], for_second);
}

}  // namespace engine
