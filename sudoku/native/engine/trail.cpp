#include "trail.hpp"

namespace engine {

bool Trail::avoid_searched(Board& board) const {
  return std::ranges::all_of(earlier_, [&](const Steps& steps) { return avoid(board, steps); });
}

// A refuted guess cannot hold together with all the standing guesses before it.
bool Trail::avoid(Board& board, const Steps& steps) {
  const Choice* undecided = nullptr;
  for (const auto& [choice, is_refuted] : steps) {
    const Mask mask = board[choice.cell];
    const bool holds = mask == choice.candidate;
    if (is_refuted) {
      if (undecided && holds) return board.restrict(undecided->cell, ~undecided->candidate);
      if (!undecided && !board.restrict(choice.cell, ~choice.candidate)) return false;
    } else if (!holds) {
      if (undecided || !(mask & choice.candidate)) break;
      undecided = &choice;
    }
  }
  return true;
}

}  // namespace engine
