// Linear sums, taken part by part. A part's cells share a weight and cannot repeat a digit.
#pragma once

#include "combinations.hpp"
#include "propagators.hpp"

namespace engine {

using PartSpec = std::tuple<int, Cells>;

struct Part {
  int weight;
  Cells cells;
  Pointing pointing;
};

// Each part keeps the subtotals that the other parts can complete.
class Sum : public Propagator {
 public:
  Sum(const std::vector<PartSpec>& parts, std::int64_t total, bool implied,
      const Combinations* combinations, const Peers& peers);
  bool propagate(Board& board) const override;

 private:
  std::vector<Part> parts_;
  std::int64_t total_;
  const Combinations* combinations_;
};

}  // namespace engine
