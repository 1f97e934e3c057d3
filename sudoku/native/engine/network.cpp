#include "network.hpp"

#include <bitset>
#include <stdexcept>

#include "cage.hpp"

namespace engine {
namespace {

using CellSet = std::bitset<MAX_CELLS>;

void require(bool condition, const char* complaint) {
  if (!condition) throw std::invalid_argument(complaint);
}

}  // namespace

Network::Network(int size, std::vector<Mask> allowed, const std::vector<Cells>& groups,
                 const std::vector<PairSpec>& pairs, const std::vector<SumSpec>& sums,
                 const std::vector<AutomatonSpec>& automata,
                 const std::vector<SetsSpec>& digit_sets, const std::vector<TallySpec>& tallies)
    : size(size),
      masks(std::move(allowed)),
      pairs(pairs),
      is_clausal(sums.empty() && automata.empty() && digit_sets.empty() && tallies.empty()) {
  require(size >= 2 && size <= MAX_SIZE, "the size must be from 2 to 25");
  cell_count = grid_cells = size * size;
  require(std::ssize(masks) == cell_count, "a mask is needed for each cell");
  for (Mask& mask : masks) mask &= digits_up_to(size);
  add_groups(groups);
  for (const auto& [first, second, table] : pairs) {
    check_cells({first, second});
    require(std::ssize(table) == size, "a pair table needs a mask for each digit");
    propagators.push_back(std::make_unique<Pair>(first, second, table));
  }
  for (const SetsSpec& spec : digit_sets) add_digit_sets(spec);
  for (const TallySpec& spec : tallies) add_tally(spec);
  std::vector<std::unique_ptr<const Propagator>> costly;
  for (const Cells& house : houses) {
    costly.push_back(std::make_unique<LockedCandidates>(house, peers));
  }
  const Combinations* combinations = Combinations::of_size(size);
  for (const SumSpec& sum : sums) {
    check_sum(sum);
    if (add_cage(sum)) continue;
    const auto& [parts, total, implied] = sum;
    auto& list = implied ? costly : propagators;
    list.push_back(std::make_unique<Sum>(parts, total, implied, combinations, peers));
  }
  for (const auto& [cells, layers] : automata) {
    check_cells(cells);
    require(layers.size() == cells.size(), "an automaton needs a layer for each cell");
    auto& list = std::ssize(cells) < size ? propagators : costly;
    list.push_back(std::make_unique<Path>(cells, layers, peers, size));
  }
  cheap_count = propagators.size();
  for (auto& each : costly) propagators.push_back(std::move(each));
  index_watchers();
}

void Network::check_cells(const Cells& cells) const {
  require(!cells.empty(), "a rule needs cells");
  CellSet seen;
  for (Cell cell : cells) {
    require(cell < grid_cells && !seen[cell], "a rule's cell is off the grid, or repeats");
    seen.set(cell);
  }
}

void Network::add_groups(const std::vector<Cells>& groups) {
  peers.resize(cell_count);
  seats.resize(cell_count);
  std::vector<CellSet> known(cell_count);
  for (const Cells& group : groups) {
    check_cells(group);
    if (std::ssize(group) == size) add_house(group);
    for (Cell cell : group) {
      for (Cell other : group) {
        if (other != cell && !known[cell][other]) peers[cell].push_back(other);
        known[cell].set(other);
      }
    }
  }
}

void Network::add_house(const Cells& cells) {
  Seat seat{static_cast<unsigned>(houses.size()), 0};
  for (; seat.position < cells.size(); ++seat.position) seats[cells[seat.position]].push_back(seat);
  houses.push_back(cells);
}

void Network::check_sum(const SumSpec& sum) const {
  const auto& [parts, total, implied] = sum;
  constexpr int MAX_WEIGHT = 1 << 30;
  constexpr std::int64_t MAX_TOTAL = std::int64_t{1} << 60;
  require(!parts.empty() && total > -MAX_TOTAL && total < MAX_TOTAL, "a sum is out of range");
  for (const auto& [weight, cells] : parts) {
    check_cells(cells);
    require(weight != 0 && weight > -MAX_WEIGHT && weight < MAX_WEIGHT, "a weight is out of range");
    require(std::ssize(cells) <= size, "a part has more cells than there are digits");
  }
}

// False if the sum is no cage, or has too many combinations to make a cell of them.
bool Network::add_cage(const SumSpec& sum) {
  const auto& [parts, total, implied] = sum;
  const auto& [weight, cells] = parts.front();
  const Combinations* combinations = Combinations::of_size(size);
  if (parts.size() > 1 || weight != 1 || !combinations || cell_count == MAX_CELLS) return false;
  const auto sets = combinations->making(cells.size(), total);
  if (sets.size() > Cage::MAX_COMBINATIONS) return false;
  const Cell choice = add_choice(sets.size());
  propagators.push_back(std::make_unique<Cage>(cells, choice, sets, peers, houses));
  return true;
}

void Network::add_digit_sets(const SetsSpec& spec) {
  const auto& [cells, sets] = spec;
  check_cells(cells);
  require(size <= MAX_LISTED_SIZE && std::ssize(cells) <= size, "too many digits for listed sets");
  const Cell choice = add_choice(sets.size() > Cage::MAX_COMBINATIONS ? 1 : sets.size());
  propagators.push_back(std::make_unique<Cage>(cells, choice, sets, peers, houses));
}

void Network::add_tally(const TallySpec& spec) {
  const auto& [cells, options, partitions] = spec;
  check_cells(cells);
  require(!options.empty() && options.size() <= MAX_SIZE, "a tally needs 1 to 25 options");
  for (const Counts& counts : options) require(std::ssize(counts) == size, "a count is missing");
  require(!partitions.empty(), "a tally needs a partition");
  for (const auto& groups : partitions) {
    for (const Cells& group : groups) check_cells(group);
  }
  const Cell choice = add_choice(options.size());
  propagators.push_back(std::make_unique<Tally>(cells, choice, options, partitions, peers));
}

// A cell beyond the grid, whose candidates are the options of some rule.
Cell Network::add_choice(std::size_t options) {
  require(cell_count < MAX_CELLS, "too many rules have options of their own");
  masks.push_back(digits_up_to(options));
  peers.emplace_back();
  seats.emplace_back();
  return cell_count++;
}

void Network::index_watchers() {
  words = propagators.size() / 64 + 1;
  watchers.resize(cell_count * words);
  for (std::size_t index = 0; index < propagators.size(); ++index) {
    for (Cell cell : propagators[index]->cells) {
      watchers[cell * words + index / 64] |= std::uint64_t{1} << index % 64;
    }
  }
}

}  // namespace engine
