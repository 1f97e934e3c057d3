// Solving with the easiest step each time: the twin of the loop in sudoku/logic/rater.py.
#pragma once

#include <map>
#include <string>

#include "board.hpp"

namespace logic {

using Technique = Found (*)(const Board&);

// Every technique, by its name in Python.
const std::map<std::string, Technique>& techniques();

struct Rung {
  Technique find;
  int lowest_rating;
  bool rivals_previous;  // Whether it is in one contest with the rung before.
  int most_candidates;
};

struct Climb {
  int rating = 0;
  int hardest = -1;        // The rung of the first step with that rating.
  std::uint64_t used = 0;  // A bit for each rung.
  bool over_ceiling = false;
};

// Applies steps until none is left, the next is above `ceiling`, or the board is seen to be broken.
Climb climb(Board& board, const std::vector<Rung>& ladder, int ceiling);

}  // namespace logic
