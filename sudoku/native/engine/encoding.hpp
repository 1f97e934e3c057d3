// A puzzle without sums or automata as clauses, with a variable for each candidate.
#pragma once

#include "clauses.hpp"
#include "findings.hpp"
#include "network.hpp"

namespace engine {

class Encoding {
 public:
  Encoding(const Network& network, std::vector<Mask> masks);

  std::size_t variable_count() const { return firsts_.back(); }
  Clauses clauses() const;
  // For each variable, one over the number of candidates in its cell.
  std::vector<float> likelihoods() const;
  Grid grid(const Clauses& solved) const;

 private:
  Variable variable(Cell cell, Mask digit) const {
    return firsts_[cell] + count_digits(masks_[cell] & (digit - 1));
  }
  void encode_cell(Cell cell, Clauses& clauses) const;
  void encode_house(const Cells& house, Clauses& clauses) const;
  void encode_pair(const PairSpec& pair, Clauses& clauses) const;

  const Network& network_;
  std::vector<Mask> masks_;       // Without the digits that solved cells take from their peers.
  std::vector<Variable> firsts_;  // Each cell's first variable, and then the number of variables.
};

}  // namespace engine
