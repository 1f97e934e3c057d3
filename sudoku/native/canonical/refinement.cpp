#include "refinement.hpp"

#include <algorithm>
#include <numeric>

namespace canonical {
namespace {

constexpr std::uint64_t kLine = 0x9E3779B97F4A7C15, kChute = 0xC2B2AE3D27D4EB4F,
                        kBox = 0x165667B19E3779F9;

std::uint64_t mix(std::uint64_t word) {
  word = (word + 1) * 0xBF58476D1CE4E5B9;
  return word ^ word >> 29;
}

void relabel(Grid& grid) {
  std::array<char, kMaxSize + 1> names{};
  char named = 0;
  for (char& cell : grid) {
    char& name = names[static_cast<std::size_t>(cell)];
    if (cell != 0 && name == 0) name = ++named;
    cell = name;
  }
}

}  // namespace

Search::Search(int size, int height, int width) : size_(size), height_(height), width_(width) {
  const int bands = size / height, stacks = size / width;
  colour_count_ = 4 * size + bands + stacks;
  const auto index = [](int value) { return static_cast<std::uint8_t>(value); };
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int band = row / height, stack = column / width;
      cells_.push_back({index(row), index(size + column), index(2 * size - 1),
                        index(3 * size + band * stacks + stack), index(4 * size + band),
                        index(4 * size + bands + stack)});
    }
  }
}

std::optional<Grid> Search::form_of(const Grid& grid, std::int64_t work_limit) {
  work_left_ = work_limit;
  clues_.clear();
  used_lines_.clear();
  leaves_.clear();
  std::array<bool, 2 * kMaxSize> used{};
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (grid[cell] == 0) continue;
    Clue& clue = clues_.emplace_back(cells_[cell]);
    clue.digit += grid[cell];
    used[clue.row] = used[clue.column] = true;
  }
  for (std::uint8_t line = 0; line < 2 * size_; ++line) {
    if (used[line]) used_lines_.push_back(line);
  }

  Colours colours{};
  if (height_ != width_) std::fill_n(colours.begin() + size_, size_, 1);
  Path path;
  explore(colours, path);
  if (work_left_ < 0) return std::nullopt;
  return leaves_.begin()->first.first;
}

// Returns the depth at which the search goes on.
int Search::explore(Colours colours, Path& path) {
  const auto tied_colour = refine(colours);
  if (work_left_ < 0) return -1;
  if (!tied_colour) return visit_leaf(colours, path);
  const int depth = static_cast<int>(path.size());
  for (const std::uint8_t line : used_lines_) {
    if (colours[line] != *tied_colour) continue;
    path.push_back(line);
    const int resume_at = explore(singled_out(colours, line), path);
    path.pop_back();
    if (resume_at < depth) return resume_at;
  }
  return depth;
}

Search::Colours Search::singled_out(Colours colours, int line) const {
  const int first = line - line % size_;
  for (int parallel = first; parallel < first + size_; ++parallel) {
    colours[parallel] = mix(colours[parallel] + (parallel == line));
  }
  return colours;
}

std::optional<std::uint64_t> Search::refine(Colours& colours) {
  for (int distinct = 0;;) {
    recolour(colours);
    const auto tied_colour = largest_tie(colours);
    if (!tied_colour) return std::nullopt;
    const int before = std::exchange(distinct, count_distinct(colours));
    if (distinct <= before) return tied_colour;
  }
}

void Search::recolour(Colours& colours) {
  work_left_ -= static_cast<std::int64_t>(clues_.size()) + colour_count_;
  Colours sums = colours;
  for (const auto& [row, column, digit, box, band, stack] : clues_) {
    const std::uint64_t meeting =
        mix(kLine * (colours[row] + colours[column]) + kChute * (colours[band] + colours[stack]) +
            kBox * colours[box] + colours[digit]);
    for (const std::uint8_t part : {row, column, digit, box, band, stack}) sums[part] += meeting;
  }
  for (int part = 0; part < colour_count_; ++part) colours[part] = mix(sums[part]) | 1;
}

int Search::count_distinct(Colours colours) const {
  const auto first = colours.begin(), last = first + colour_count_;
  std::sort(first, last);
  return static_cast<int>(std::unique(first, last) - first);
}

std::optional<std::uint64_t> Search::largest_tie(const Colours& colours) const {
  std::pair<int, std::uint64_t> largest{0, 0};
  for (const std::uint8_t line : used_lines_) {
    int count = 0;
    for (const std::uint8_t other : used_lines_) count += colours[other] == colours[line];
    largest = std::max(largest, {count, colours[line]});
  }
  return largest.first > 1 ? std::optional(largest.second) : std::nullopt;
}

int Search::visit_leaf(const Colours& colours, const Path& path) {
  Colours ranks{};
  for (const std::uint8_t line : used_lines_) ranks[line] = colours[line];
  const Order rows = ordered(ranks, 0, height_), columns = ordered(ranks, size_, width_);
  Leaf leaf = arranged(rows, columns, path);
  if (height_ == width_) leaf = std::min(leaf, arranged(columns, rows, path));
  const Path& earlier = leaves_.try_emplace(std::move(leaf), path).first->second;
  return static_cast<int>(std::ranges::mismatch(path, earlier).in1 - path.begin());
}

Search::Order Search::ordered(const Colours& ranks, int first, int chute_size) const {
  const auto outranks = [&](int line, int other) { return ranks[line] > ranks[other]; };
  Order lines, order{};
  std::iota(lines.begin(), lines.end(), static_cast<std::uint8_t>(first));
  std::array<int, kMaxSize> starts{};
  const int chutes = size_ / chute_size;
  for (int chute = 0; chute < chutes; ++chute) {
    starts[chute] = chute * chute_size;
    std::sort(lines.begin() + starts[chute], lines.begin() + starts[chute] + chute_size, outranks);
  }
  std::sort(starts.begin(), starts.begin() + chutes,
            [&](int start, int other) { return outranks(lines[start], lines[other]); });
  for (int chute = 0; chute < chutes; ++chute) {
    std::copy_n(lines.begin() + starts[chute], chute_size, order.begin() + chute * chute_size);
  }
  return order;
}

// The grid with the lines of `down` as its rows, and where the lines of the path went.
Search::Leaf Search::arranged(const Order& down, const Order& across, const Path& path) const {
  std::array<std::uint8_t, 2 * kMaxSize> places{};
  for (int place = 0; place < size_; ++place) {
    places[down[place]] = static_cast<std::uint8_t>(place);
    places[across[place]] = static_cast<std::uint8_t>(size_ + place);
  }
  Leaf leaf{Grid(cells_.size(), 0), {}};
  for (const Clue& clue : clues_) {
    const auto [row, column] = std::minmax(places[clue.row], places[clue.column]);
    leaf.first[row * size_ + column - size_] = static_cast<char>(clue.digit - 2 * size_ + 1);
  }
  relabel(leaf.first);
  for (const std::uint8_t line : path) leaf.second.push_back(places[line]);
  return leaf;
}

}  // namespace canonical
