// Automata, as paths through a layer of states for each cell.
#pragma once

#include <memory>
#include <mutex>

#include "propagators.hpp"

namespace engine {

// The moves for one cell: a state, some digits, and the next state.
using Layer = std::vector<std::tuple<std::uint32_t, Mask, std::uint32_t>>;

// Each cell keeps the digits that lie on some complete path.
class Path : public Propagator {
 public:
  Path(Cells cells, const std::vector<Layer>& layers, const Peers& peers, int size);
  bool propagate(Board& board) const override;

  // Where that costs few enough states, they also remember the digits read, so that no path repeats
  // one among cells that see each other.
  const Propagator& strongest() const override;

 private:
  struct Move {
    std::uint32_t from;
    Mask digits;
    std::uint32_t to;
  };

  // States are numbered across all the layers here, and the moves are sorted by their state.
  std::vector<Move> moves_;
  std::vector<std::uint32_t> first_move_;
  bool points_;  // Whether to look for digits that are on every path.
  Pointing pointing_;

  // What `strongest` needs. A network's searches share its result.
  std::vector<Layer> layers_;
  const Peers& peers_;
  int size_;
  mutable std::once_flag strengthened_;
  mutable std::unique_ptr<const Path> stronger_;
};

}  // namespace engine
