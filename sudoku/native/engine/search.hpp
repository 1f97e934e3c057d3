// Depth-first search that can pause, so that its caller can check the clock and Ctrl-C.
#pragma once

#include "branching.hpp"
#include "findings.hpp"
#include "hidden_singles.hpp"
#include "trail.hpp"

namespace engine {

class Search : public Findings {
 public:
  Search(const Network& network, const std::vector<Mask>& masks, std::uint64_t limit);

  // Goes on until it has made `guess_limit` guesses in all. True once there is no more to do.
  bool run(std::uint64_t guess_limit);

 private:
  // An optional propagator that keeps finding nothing is skipped more and more often.
  struct Idleness {
    std::uint16_t misses = 0;
    std::uint16_t skips_left = 0;
  };

  bool guess(Choice choice);
  bool is_hard() const;
  int candidate_count() const;
  bool backtrack();
  bool restart();
  void go_back_to(std::size_t depth);
  void record_solution();
  bool settle();
  bool spread_changes();
  bool run_propagator(int index);
  void wake_watchers();
  int next_pending(int index) const;
  bool dead_end(std::span<const Cell> cells);

  const Network& network_;
  const std::uint64_t limit_;
  std::vector<const Propagator*> propagators_;  // The network's, or their strongest forms.
  Board board_;
  Branching branching_;
  HiddenSingles hidden_singles_;
  Trail trail_;
  bool loaded_ = false;
  bool alive_ = true;
  std::uint64_t dead_ends_ = 0;
  std::uint64_t restart_at_;
  std::vector<std::uint64_t> pending_;  // A bit for each propagator that is due to run.
  std::vector<Idleness> idleness_;
  std::size_t depth_ = 0;     // How many guesses have their other side still to be tried,
  std::vector<Mask> boards_;  // and the board before each.
};

}  // namespace engine
