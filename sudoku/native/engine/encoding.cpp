#include "encoding.hpp"

#include <stdexcept>

namespace engine {

Encoding::Encoding(const Network& network, std::vector<Mask> masks)
    : network_(network), masks_(std::move(masks)), firsts_{0} {
  if (!network.is_clausal) throw std::invalid_argument("sums and automata have no clauses here");
  for (Cell cell = 0; cell < masks_.size(); ++cell) masks_[cell] &= network.masks[cell];
  for (Cell cell = 0; cell < masks_.size(); ++cell) {
    if (is_open(masks_[cell])) continue;
    for (Cell peer : network.peers[cell]) masks_[peer] &= ~masks_[cell];
  }
  for (Mask mask : masks_) firsts_.push_back(firsts_.back() + count_digits(mask));
}

Clauses Encoding::clauses() const {
  Clauses clauses(variable_count());
  for (Cell cell = 0; cell < masks_.size(); ++cell) encode_cell(cell, clauses);
  for (const Cells& house : network_.houses) encode_house(house, clauses);
  for (const PairSpec& pair : network_.pairs) encode_pair(pair, clauses);
  return clauses;
}

std::vector<float> Encoding::likelihoods() const {
  std::vector<float> shares;
  for (Mask mask : masks_) {
    if (const int count = count_digits(mask)) shares.insert(shares.end(), count, 1.0f / count);
  }
  return shares;
}

Grid Encoding::grid(const Clauses& solved) const {
  Grid digits;
  for (Cell cell = 0; cell < masks_.size(); ++cell) {
    Mask rest = masks_[cell];
    while (!solved.is_true(holds(variable(cell, lowest_bit(rest))))) rest = without_lowest(rest);
    digits.push_back(lowest_digit(rest));
  }
  return digits;
}

void Encoding::encode_cell(Cell cell, Clauses& clauses) const {
  std::vector<Literal> options;
  for (Mask rest = masks_[cell]; rest; rest = without_lowest(rest)) {
    const Mask digit = lowest_bit(rest);
    const Variable own = variable(cell, digit);
    options.push_back(holds(own));
    for (Variable other = firsts_[cell]; other < firsts_[cell + 1]; ++other) {
      if (other != own) clauses.exclude(own, other);
    }
    for (Cell peer : network_.peers[cell]) {
      if (masks_[peer] & digit) clauses.exclude(own, variable(peer, digit));
    }
  }
  clauses.require(options);
}

void Encoding::encode_house(const Cells& house, Clauses& clauses) const {
  for (int digit = 1; digit <= network_.size; ++digit) {
    std::vector<Literal> places;
    for (Cell cell : house) {
      if (masks_[cell] & bit(digit)) places.push_back(holds(variable(cell, bit(digit))));
    }
    clauses.require(places);
  }
}

// Each digit of either cell needs a partner in the other, and excludes the rest.
void Encoding::encode_pair(const PairSpec& pair, Clauses& clauses) const {
  const auto& [first, second, table] = pair;
  for (const auto& [cell, partner] : {std::pair(first, second), std::pair(second, first)}) {
    for (Mask digits = masks_[cell]; digits; digits = without_lowest(digits)) {
      const Variable own = variable(cell, lowest_bit(digits));
      std::vector<Literal> support{negated(holds(own))};
      for (Mask others = masks_[partner]; others; others = without_lowest(others)) {
        const Variable other = variable(partner, lowest_bit(others));
        const bool fits = cell == first ? table[lowest_digit(digits) - 1] & lowest_bit(others)
                                        : table[lowest_digit(others) - 1] & lowest_bit(digits);
        if (fits) support.push_back(holds(other));
        if (!fits) clauses.exclude(own, other);
      }
      clauses.require(support);
    }
  }
}

}  // namespace engine
