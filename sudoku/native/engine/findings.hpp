// What a search has found so far.
#pragma once

#include <cstdint>
#include <vector>

namespace engine {

using Grid = std::vector<std::uint8_t>;

struct Findings {
  static constexpr std::uint64_t KEPT = 2;

  std::uint64_t found = 0;
  std::uint64_t guesses = 0;
  std::vector<Grid> solutions;  // The first `KEPT`.
};

}  // namespace engine
