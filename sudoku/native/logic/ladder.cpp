#include "ladder.hpp"

#include "techniques.hpp"

namespace logic {
namespace {

// Steps below this rating cost too little to be worth a search for a contradiction first.
constexpr int kCostlyRating = 26;

template <class Each, class Option>
Found first_of(Each each_step, const Board& board, Option option) {
  Found found;
  each_step(board, option, [&](Deduction& step, const Cells&, Mask) {
    found = std::move(step);
    return true;
  });
  return found;
}

// The easiest step, and its rung.
std::pair<Found, int> easiest_step(const Board& board, const std::vector<Rung>& ladder) {
  Found best;
  int best_rung = -1;
  bool checked = false;
  for (int at = 0; at < std::ssize(ladder); ++at) {
    const Rung& rung = ladder[at];
    if (best && !rung.rivals_previous) break;
    if (best && rung.lowest_rating > best->rating) continue;
    if (rung.lowest_rating >= kCostlyRating) {
      if (!std::exchange(checked, true) && board.broken()) break;
      if (board.candidate_count() > rung.most_candidates) continue;
    }
    Found step = rung.find(board);
    if (!step) continue;
    if (!best || std::tie(step->rating, step->length) < std::tie(best->rating, best->length)) {
      best = std::move(step);
      best_rung = at;
    }
  }
  return {std::move(best), best_rung};
}

}  // namespace

const std::map<std::string, Technique>& techniques() {
  using On = const Board&;
  using enum LinkShape;
  using enum Links;
  using enum Depth;
  static const std::map<std::string, Technique> table{
      {"full-house", [](On b) { return full_house(b); }},
      {"hidden-single", [](On b) { return hidden_single(b); }},
      {"naked-single", [](On b) { return naked_single(b); }},
      {"direct-pointing", [](On b) { return direct_lock(b, true); }},
      {"direct-claiming", [](On b) { return direct_lock(b, false); }},
      {"direct-hidden-pair", [](On b) { return direct_hidden_subset(b, 2); }},
      {"direct-hidden-triple", [](On b) { return direct_hidden_subset(b, 3); }},
      {"pointing", [](On b) { return first_of(each_lock, b, true); }},
      {"claiming", [](On b) { return first_of(each_lock, b, false); }},
      {"naked-pair", [](On b) { return first_of(each_naked_subset, b, 2); }},
      {"naked-triple", [](On b) { return first_of(each_naked_subset, b, 3); }},
      {"naked-quad", [](On b) { return first_of(each_naked_subset, b, 4); }},
      {"hidden-pair", [](On b) { return first_of(each_hidden_subset, b, 2); }},
      {"hidden-triple", [](On b) { return first_of(each_hidden_subset, b, 3); }},
      {"hidden-quad", [](On b) { return first_of(each_hidden_subset, b, 4); }},
      {"x-wing", [](On b) { return first_of(each_fish, b, 2); }},
      {"swordfish", [](On b) { return first_of(each_fish, b, 3); }},
      {"jellyfish", [](On b) { return first_of(each_fish, b, 4); }},
      {"skyscraper", [](On b) { return strong_links(b, 2, kSkyscraper); }},
      {"two-string-kite", [](On b) { return strong_links(b, 2, kKite); }},
      {"turbot-fish", [](On b) { return strong_links(b, 2, kTurbot); }},
      {"empty-rectangle", [](On b) { return strong_links(b, 2, kEmptyRectangle); }},
      {"grouped-turbot-fish", [](On b) { return strong_links(b, 2, kGroupedTurbot); }},
      {"three-strong-links", [](On b) { return strong_links(b, 3, kAny); }},
      {"four-strong-links", [](On b) { return strong_links(b, 4, kAny); }},
      {"xy-wing", [](On b) { return pivot_wing(b, 2); }},
      {"xyz-wing", [](On b) { return pivot_wing(b, 3); }},
      {"wxyz-wing", [](On b) { return big_wing(b, 4); }},
      {"vwxyz-wing", [](On b) { return big_wing(b, 5); }},
      {"uvwxyz-wing", [](On b) { return big_wing(b, 6); }},
      {"tuvwxyz-wing", [](On b) { return big_wing(b, 7); }},
      {"unique-rectangle", [](On b) { return unique_loop(b, 4, 4); }},
      {"unique-loop", [](On b) { return unique_loop(b, 6, 18); }},
      {"bug", [](On b) { return bug(b); }},
      {"aligned-pair-exclusion", [](On b) { return aligned_exclusion(b, 2); }},
      {"aligned-triple-exclusion", [](On b) { return aligned_exclusion(b, 3); }},
      {"x-cycle", [](On b) { return cycle(b, kX, 65); }},
      {"y-cycle", [](On b) { return cycle(b, kY, 65); }},
      {"mixed-cycle", [](On b) { return cycle(b, kMixed, 70); }},
      {"x-chain", [](On b) { return self_denial(b, kX, 66); }},
      {"mixed-chain", [](On b) { return self_denial(b, kMixed, 70); }},
      {"nishio", [](On b) { return forcing_chains(b, kX, kDynamic, 75); }},
      {"multiple-chains", [](On b) { return forcing_chains(b, kMixed, kStatic, 80); }},
      {"dynamic-chains", [](On b) { return forcing_chains(b, kMixed, kDynamic, 85); }},
      {"dynamic-chains-plus", [](On b) { return forcing_chains(b, kMixed, kPatterns, 90); }},
  };
  return table;
}

Climb climb(Board& board, const std::vector<Rung>& ladder, int ceiling) {
  Climb result;
  while (board.open) {
    const auto [step, rung] = easiest_step(board, ladder);
    result.over_ceiling = step && step->rating > ceiling;
    if (!step || result.over_ceiling) break;
    if (step->rating > result.rating) {
      result.rating = step->rating;
      result.hardest = rung;
    }
    result.used |= std::uint64_t{1} << rung;
    board.apply(*step);
  }
  return result;
}

}  // namespace logic
