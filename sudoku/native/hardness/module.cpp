// Trial and error, many trials at once. sudoku/generators/hardness.py explains the method.
#include <nanobind/nanobind.h>
#include <nanobind/stl/vector.h>

#include <bitset>
#include <cstdint>
#include <utility>
#include <vector>

namespace nb = nanobind;

namespace {

constexpr std::size_t kTrials = 512;
constexpr int kRounds = 3;

using Trials = std::bitset<kTrials>;
using Numbers = std::vector<std::size_t>;

struct Endings {
  Trials alive, stuck;
};

// Each set lists numbered candidates, of which exactly one is true.
struct Choices {
  std::size_t count = 0;
  std::vector<Numbers> sets;

  Choices(const Numbers& masks, const std::vector<Numbers>& houses, std::size_t size) {
    Numbers number(masks.size() * size);
    for (std::size_t cell = 0; cell < masks.size(); ++cell) {
      Numbers members;
      for (std::size_t digit = 0; digit < size; ++digit) {
        if (masks[cell] >> digit & 1) members.push_back(number[cell * size + digit] = count++);
      }
      if (!members.empty()) sets.push_back(std::move(members));
    }
    for (const Numbers& house : houses) {
      for (std::size_t digit = 0; digit < size; ++digit) {
        Numbers members;
        for (const std::size_t cell : house) {
          if (masks.at(cell) >> digit & 1) members.push_back(number[cell * size + digit]);
        }
        if (!members.empty()) sets.push_back(std::move(members));
      }
    }
  }

  Endings follow_singles(std::vector<Trials> placed, std::vector<Trials> possible) const {
    Trials alive = ~Trials(), unfinished;
    for (Trials advanced = alive; (advanced & alive).any();) {
      advanced = unfinished = Trials();
      for (const Numbers& members : sets) {
        Trials some, several, filled, clashing;
        for (const std::size_t candidate : members) {
          several |= some & possible[candidate];
          some |= possible[candidate];
          clashing |= filled & placed[candidate];
          filled |= placed[candidate];
        }
        alive &= some & ~clashing;
        unfinished |= several;
        const Trials single = ~several, unfilled = ~filled;
        advanced |= (single & unfilled) | (several & filled);
        for (const std::size_t candidate : members) {
          placed[candidate] |= possible[candidate] & single;
          possible[candidate] &= unfilled | placed[candidate];
        }
      }
    }
    return {alive, alive & unfinished};
  }
};

std::size_t stuck_trials(const Numbers& masks, const std::vector<Numbers>& houses,
                         std::size_t size) {
  if (size > 25) throw nb::value_error("a grid has at most 25 digits");
  const Choices choices(masks, houses, size);
  const std::size_t count = choices.count;
  if (count == 0 || count > kTrials) throw nb::value_error("each candidate needs a trial");

  std::vector<Trials> alone(count), paired(count), possible(count, ~Trials());
  for (std::uint64_t trial = 0; trial < kTrials; ++trial) {
    alone[trial % count].set(trial);
    paired[trial % count].set(trial);
    paired[(trial * trial * 0x9E3779B9 >> 16) % count].set(trial);
  }
  const std::size_t at_first = choices.follow_singles(paired, possible).stuck.count();
  for (int round = 0; round < kRounds; ++round) {
    const Trials alive = choices.follow_singles(alone, possible).alive;
    for (std::size_t candidate = 0; candidate < count; ++candidate) {
      if (!alive[candidate]) possible[candidate].reset();
    }
  }
  return at_first + choices.follow_singles(paired, possible).stuck.count();
}

}  // namespace

NB_MODULE(_hardness, module) {
  module.def("stuck_trials", &stuck_trials, nb::arg("masks"), nb::arg("houses"), nb::arg("size"));
}
