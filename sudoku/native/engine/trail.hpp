// The guesses that lead to the present board, and those that led to each restart.
#pragma once

#include <utility>

#include "branching.hpp"

namespace engine {

// All that lies behind a refuted guess has been searched. So a trail is a short record of the work
// done, and a restart need not repeat any of it, nor count a solution twice.
class Trail {
 public:
  void guess(Choice choice) { present_.push_back({choice, false}); }

  // Marks the latest guess that still stands as refuted, and gives it.
  Choice refute() {
    while (present_.back().is_refuted) present_.pop_back();
    present_.back().is_refuted = true;
    return present_.back().choice;
  }

  void restart() { earlier_.push_back(std::exchange(present_, {})); }

  // Rules out what was searched before the restarts. False if that is all that the board allows.
  bool avoid_searched(Board& board) const;

 private:
  struct Step {
    Choice choice;
    bool is_refuted;
  };
  using Steps = std::vector<Step>;

  static bool avoid(Board& board, const Steps& steps);

  Steps present_;
  std::vector<Steps> earlier_;
};

}  // namespace engine
