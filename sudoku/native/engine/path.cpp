#include "path.hpp"

#include <map>
#include <optional>
#include <unordered_map>

namespace engine {
namespace {

constexpr std::size_t MOST_MOVES_TO_BUILD = 100'000;
constexpr std::size_t MOST_MOVES_PER_CELL = 700;
constexpr std::uint32_t DEAD = ~std::uint32_t{0};

std::size_t state_count(const Layer& layer) {
  std::uint32_t count = 0;
  for (const auto& [from, digits, to] : layer) count = std::max(count, from + 1);
  return count;
}

// For each cell, whether the next one still sees it and all the others of its run.
std::vector<bool> runs_of(const Cells& cells, const Peers& peers) {
  std::vector<bool> goes_on(cells.size());
  auto start = cells.begin();
  for (auto next = start + 1; next != cells.end(); ++next) {
    const auto sees = [&](Cell cell) { return std::ranges::count(peers[*next], cell) > 0; };
    if (!(goes_on[next - cells.begin() - 1] = std::all_of(start, next, sees))) start = next;
  }
  return goes_on;
}

// Each state is paired with the digits that its run has used. Nothing if that takes too many.
std::optional<std::vector<Layer>> without_repeats(const std::vector<Layer>& layers,
                                                  const std::vector<bool>& goes_on) {
  std::vector<Layer> product;
  std::vector<std::pair<std::uint32_t, Mask>> states{{0, 0}};
  std::size_t moves = 0;
  for (std::size_t index = 0; index < layers.size(); ++index) {
    std::vector<Layer> exits(state_count(layers[index]));
    for (const auto& move : layers[index]) exits[std::get<0>(move)].push_back(move);
    std::unordered_map<std::uint64_t, std::uint32_t> numbers;
    std::vector<std::pair<std::uint32_t, Mask>> next;
    Layer& layer = product.emplace_back();
    for (std::uint32_t number = 0; number < states.size(); ++number) {
      const auto [state, used] = states[number];
      if (state >= exits.size()) continue;
      for (const auto& [from, digits, to] : exits[state]) {
        for (Mask rest = digits & ~used; rest; rest = without_lowest(rest)) {
          const Mask kept = goes_on[index] ? used | lowest_bit(rest) : 0;
          const std::uint64_t key = std::uint64_t{to} << 32 | kept;
          const auto [at, is_new] = numbers.try_emplace(key, next.size());
          if (is_new) next.emplace_back(to, kept);
          layer.emplace_back(number, lowest_bit(rest), at->second);
          if (++moves > MOST_MOVES_TO_BUILD) return std::nullopt;
        }
      }
    }
    states = std::move(next);
  }
  return product;
}

// Walks back from the end. States with the same future get one number, and dead ends none.
std::size_t merge_states(std::vector<Layer>& layers) {
  using Future = std::vector<std::pair<std::uint32_t, Mask>>;
  std::vector<std::uint32_t> later;
  std::size_t moves = 0;
  for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
    std::vector<Future> futures(state_count(*layer));
    for (const auto& [from, digits, to] : *layer) {
      const bool is_last = layer == layers.rbegin();
      const std::uint32_t after = is_last ? 0 : to < later.size() ? later[to] : DEAD;
      if (after == DEAD) continue;
      const auto known = std::ranges::find(futures[from], after, &Future::value_type::first);
      if (known == futures[from].end()) {
        futures[from].emplace_back(after, digits);
      } else {
        known->second |= digits;
      }
    }
    layer->clear();
    later.assign(futures.size(), DEAD);
    std::map<Future, std::uint32_t> numbers;
    for (std::size_t state = 0; state < futures.size(); ++state) {
      if (futures[state].empty()) continue;
      std::sort(futures[state].begin(), futures[state].end());
      const auto [at, is_new] = numbers.try_emplace(futures[state], numbers.size());
      later[state] = at->second;
      if (!is_new) continue;
      for (const auto& [after, digits] : at->first) layer->emplace_back(at->second, digits, after);
    }
    moves += layer->size();
  }
  return moves;
}

}  // namespace

Path::Path(Cells line, const std::vector<Layer>& layers, const Peers& peers, int size)
    : Propagator(std::move(line)),
      points_(std::ssize(cells) < size),
      pointing_(points_ ? cells : Cells{}, peers),
      layers_(layers),
      peers_(peers),
      size_(size) {
  std::uint32_t first = 0, count = 1;
  for (const Layer& layer : layers) {
    std::uint32_t next_count = 0;
    for (const auto& [from, digits, to] : layer) {
      if (from >= count) continue;
      moves_.push_back({first + from, digits, first + count + to});
      next_count = std::max(next_count, to + 1);
    }
    first += count;
    count = next_count;
  }
  std::ranges::stable_sort(moves_, {}, &Move::from);
  first_move_.resize(first + count + 1);
  for (const Move& move : moves_) ++first_move_[move.from + 1];
  for (std::size_t state = 1; state < first_move_.size(); ++state) {
    first_move_[state] += first_move_[state - 1];
  }
}

const Propagator& Path::strongest() const {
  std::call_once(strengthened_, [this] {
    auto product = without_repeats(layers_, runs_of(cells, peers_));
    if (product && merge_states(*product) <= MOST_MOVES_PER_CELL * cells.size()) {
      stronger_ = std::make_unique<Path>(cells, *product, peers_, size_);
    }
  });
  return stronger_ ? *stronger_ : *this;
}

// Goes forwards over the states that the candidates reach, then back over the moves that it took.
bool Path::propagate(Board& board) const {
  enum : std::uint8_t { REACHED = 1, FINISHES = 2 };
  struct Scratch {
    std::vector<std::uint8_t> marks;
    std::vector<std::uint32_t> queue;
    std::vector<Move> taken;
    std::vector<Mask> certain;  // For each state, the digits on every path from it to the end.
  };
  thread_local Scratch scratch;
  const std::size_t state_total = first_move_.size();
  scratch.marks.assign(state_total, 0);
  if (scratch.queue.size() <= state_total) scratch.queue.resize(state_total + 1);
  if (scratch.taken.size() <= moves_.size()) scratch.taken.resize(moves_.size() + 1);
  std::uint8_t* const marks = scratch.marks.data();
  std::uint32_t *head = scratch.queue.data(), *tail = head;
  Move* taken = scratch.taken.data();
  std::array<Move*, MAX_CELLS> layer_start;

  *tail++ = 0;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Mask mask = board[cells[index]];
    layer_start[index] = taken;
    for (const std::uint32_t* const end = tail; head != end; ++head) {
      const Move* const last = moves_.data() + first_move_[*head + 1];
      for (const Move* move = moves_.data() + first_move_[*head]; move != last; ++move) {
        *taken = *move;
        taken += (move->digits & mask) != 0;
      }
    }
    for (const Move* move = layer_start[index]; move != taken; ++move) {
      *tail = move->to;
      tail += !marks[move->to];
      marks[move->to] = REACHED;
    }
    if (head == tail) return false;
  }

  if (points_) scratch.certain.assign(state_total, ~Mask{0});
  Mask* const certain = scratch.certain.data();
  for (; head != tail; ++head) {
    marks[*head] |= FINISHES;
    if (points_) certain[*head] = 0;
  }
  Mask placed = 0;
  for (std::size_t index = cells.size(); index-- > 0; taken = layer_start[index]) {
    const Mask mask = board[cells[index]];
    Mask allowed = 0;
    for (const Move* move = layer_start[index]; move != taken; ++move) {
      const std::uint8_t finishes = marks[move->to] & FINISHES;
      marks[move->from] |= finishes;
      allowed |= finishes ? move->digits : 0;
    }
    for (const Move* move = layer_start[index]; points_ && move != taken; ++move) {
      const Mask read = move->digits & mask;
      certain[move->from] &= certain[move->to] | (is_open(read) ? 0 : read);
    }
    if (!board.restrict(cells[index], allowed)) return false;
    placed |= is_open(mask & allowed) ? 0 : mask & allowed;
  }
  return !points_ || pointing_.eliminate(board, certain[0] & ~placed);
}

}  // namespace engine
