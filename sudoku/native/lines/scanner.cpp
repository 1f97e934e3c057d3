#include "scanner.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <type_traits>

namespace sudoku::lines {
namespace {

using std::size_t;
using std::string_view;
using Byte = unsigned char;

constexpr size_t kNone = string_view::npos;
constexpr size_t kLongestLabel = 25;
constexpr size_t kDigitsOfAFloat = 17;

constexpr bool is_blank(char c) { return c == '.' || c == '0' || c == '-' || c == '_' || c == '*'; }
constexpr bool is_among(char c, char first, Byte count) { return Byte(c - first) < count; }
constexpr bool is_letter(char c) { return is_among(c, 'a', 26) || is_among(c, 'A', 26); }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }

enum class Kind : Byte { kOther, kLabel, kSeparator };

constexpr auto kKinds = [] {
  std::array<Kind, 256> kinds{};
  for (int c = 0; c < 128; ++c) {
    if (is_among(c, '0', 10) || is_letter(c)) kinds[c] = Kind::kLabel;
  }
  for (const char c : string_view("_.)-")) kinds[c] = Kind::kLabel;
  for (const char c : string_view(" \t,;:|\"'")) kinds[c] = Kind::kSeparator;
  return kinds;
}();

constexpr bool is_separator(char c) { return kKinds[Byte(c)] == Kind::kSeparator; }

// Whether a comment starts like `# Variant: diagonal`, for which the full reader gives a note.
bool is_about_rules(string_view comment) {
  comment.remove_prefix(std::min(comment.find_first_not_of("# \t"), comment.size()));
  const auto same_letter = [](char lower, char c) { return lower == (c | ' '); };
  for (const string_view word : {"variant", "rule", "type", "constraint"}) {
    const string_view start = comment.substr(0, word.size());
    if (std::equal(word.begin(), word.end(), start.begin(), start.end(), same_letter)) return true;
  }
  return false;
}

// The loops over cells have no branches, so that they vectorise. With `kSize` 0 the size is known
// only at run time; the 9x9 instance has loops of a fixed length.
template <int kSize>
class Scanner {
 public:
  Scanner(string_view text, Format format)
      : text_(text),
        format_(format),
        has_returns_(text.find('\r') != kNone),
        has_quotes_(format.column != kAnyColumn && text.find('"') != kNone) {}

  // Where the line at `start` ends if it is empty or a comment, else kNone.
  size_t end_of_comment(size_t start) const {
    if (is_line_end(text_[start])) return start;
    if (text_[start] != '#' || start + 1 == text_.size()) return kNone;
    // `#D` gives a title, and `#12` may number a puzzle.
    const char next = text_[start + 1];
    if (next == 'D' || is_among(next, '0', 10)) return kNone;
    return is_about_rules(text_.substr(start)) ? kNone : end_of_line(start);
  }

  // Where the line at `start` ends if it is one puzzle, which is then in `clean`; else kNone.
  size_t end_of_puzzle(size_t start, char* clean) const {
    size_t first = start;
    if (format_.column > 0 || !copy_word(first, clean)) {
      first = past_labels(start);
      if (first == kNone || !copy_word(first, clean)) return kNone;
    }
    const size_t last = first + cell_count();
    const size_t end = end_of_line(last);
    if (end == kNone) return kNone;
    const string_view before = text_.substr(start, first - start);
    return stands_alone(before, text_.substr(last, end - last)) ? end : kNone;
  }

  size_t start_of_next(size_t end) const {
    return end + (text_[end] == '\r' && end + 1 < text_.size() && text_[end + 1] == '\n' ? 2 : 1);
  }

 private:
  size_t size() const { return kSize ? kSize : format_.size; }
  size_t cell_count() const { return size() * size(); }
  Byte numerals() const { return std::min<size_t>(size(), 9); }
  Byte letters() const { return size() - numerals(); }
  bool is_symbol(char c) const { return is_among(c, '1', numerals()) | is_among(c, 'A', letters()); }

  size_t end_of_line(size_t from) const {
    if (is_line_end(text_[from])) return from;
    // Looking only so far ahead keeps a file whose lines end in a lone CR linear.
    for (constexpr size_t kReach = 256; from < text_.size(); from += kReach) {
      const string_view ahead = text_.substr(from, kReach);
      const size_t feed = ahead.find('\n');
      const size_t end = has_returns_ ? std::min(feed, ahead.substr(0, feed).find('\r')) : feed;
      if (end != kNone) return from + end;
    }
    return kNone;
  }

  // Whether the line starts as `solution: ...` does, or with a colon. The full reader judges those.
  bool is_named(size_t at) const {
    const auto is_in_name = [](char c) { return is_letter(c) || c == ' ' || c == '\t'; };
    while (at < text_.size() && is_in_name(text_[at])) ++at;
    return at < text_.size() && text_[at] == ':';
  }

  // Past the short words before the puzzle, such as a number, a hash or a name.
  size_t past_labels(size_t start) const {
    if (is_named(start)) return kNone;
    const size_t longest = std::min(cell_count() - 1, kLongestLabel);
    size_t word = start;
    for (size_t at = start; at < text_.size() && at - word <= longest; ++at) {
      const Kind kind = kKinds[Byte(text_[at])];
      if (kind == Kind::kOther) break;
      if (kind == Kind::kSeparator) word = at + 1;
    }
    return word;
  }

  // Whether the word at `first` is a puzzle, with no doubt about its alphabet or about rounding.
  bool copy_word(size_t first, char* clean) const {
    const size_t last = first + cell_count();
    if (last >= text_.size() || !(is_line_end(text_[last]) || is_separator(text_[last]))) {
      return false;
    }
    const char* cells = &text_[first];
    const size_t rounded = size() > 5 ? kDigitsOfAFloat : 0;
    if (!copy_cells(cells, clean) || !count_symbols(cells + rounded, cell_count() - rounded)) {
      return false;
    }
    const string_view word(cells, cell_count());
    return !letters() ||
           (word.find('A' + letters() - 1) != kNone && word.find_first_of("123456789") != kNone);
  }

  // Whether all that is not a symbol is one kind of blank.
  bool copy_cells(const char* __restrict cells, char* __restrict clean) const {
    Byte lowest = 255;
    Byte highest = 0;
    for (size_t cell = 0; cell < cell_count(); ++cell) {
      const Byte c = cells[cell];
      const Byte filled = -Byte(is_symbol(c));
      lowest = std::min<Byte>(lowest, c | filled);
      highest = std::max<Byte>(highest, c & ~filled);
      clean[cell] = (c & filled) | ('.' & ~filled);
    }
    return lowest > highest || (lowest == highest && is_blank(lowest));
  }

  size_t count_symbols(const char* cells, size_t length) const {
    std::conditional_t<kSize == 9, Byte, std::uint16_t> count = 0;
    for (size_t cell = 0; cell < length; ++cell) count += is_symbol(cells[cell]);
    return count;
  }

  bool stands_alone(string_view before, string_view after) const {
    if (has_rules(after)) return false;
    if (format_.column == kAnyColumn) return after.size() <= kLongestLabel || has_no_puzzle(after);
    if (std::ranges::count(before, format_.delimiter) != format_.column) return false;
    if (!has_quotes_) return true;
    return (std::ranges::count(before, '"') + std::ranges::count(after, '"')) % 2 == 0;
  }

  // Whether the text holds the JSON in which a data set keeps a puzzle's rules.
  static bool has_rules(string_view text) {
    return text.size() > kLongestLabel && text.find('{') != kNone &&
           text.find("\"version\"") != kNone;
  }

  // Whether each long word is a full grid, and so the solution.
  bool has_no_puzzle(string_view text) const {
    while (text.size() > kLongestLabel) {
      size_t length = is_full_grid(text) ? cell_count() : 0;
      const size_t known = length;
      while (length < text.size() && !is_separator(text[length])) ++length;
      if (length > kLongestLabel && length != known) return false;
      text.remove_prefix(std::min(length + 1, text.size()));
    }
    return true;
  }

  bool is_full_grid(string_view text) const {
    return text.size() >= cell_count() && count_symbols(text.data(), cell_count()) == cell_count();
  }

  const string_view text_;
  const Format format_;
  const bool has_returns_;
  const bool has_quotes_;
};

template <int kSize>
Scan scan_with(string_view text, std::uint64_t first_number, Format format, char* clean) {
  const Scanner<kSize> scanner(text, format);
  const size_t cell_count = format.size * format.size;
  Scan scan;
  bool has_gaps = false;
  while (scan.bytes_read < text.size()) {
    size_t end = scanner.end_of_comment(scan.bytes_read);
    if (end == kNone) {
      end = scanner.end_of_puzzle(scan.bytes_read, clean + scan.bytes_written);
      if (end == kNone) break;
      scan.bytes_written += cell_count;
      clean[scan.bytes_written++] = '\n';
      if (has_gaps) scan.line_numbers.push_back(first_number + scan.lines_passed);
    } else if (!has_gaps) {
      has_gaps = true;
      scan.line_numbers.resize(scan.lines_passed);
      std::iota(scan.line_numbers.begin(), scan.line_numbers.end(), first_number);
    }
    scan.bytes_read = scanner.start_of_next(end);
    ++scan.lines_passed;
  }
  return scan;
}

}  // namespace

Scan scan_lines(string_view text, std::uint64_t first_number, Format format, char* clean) {
  return (format.size == 9 ? scan_with<9> : scan_with<0>)(text, first_number, format, clean);
}

}  // namespace sudoku::lines
