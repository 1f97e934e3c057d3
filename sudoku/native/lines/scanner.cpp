#include "scanner.hpp"

#include <algorithm>
#include <numeric>

namespace sudoku::lines {
namespace {

using std::size_t;
using std::string_view;
using Byte = unsigned char;

constexpr size_t kNone = string_view::npos;
constexpr size_t kLongestLabel = 25;
constexpr size_t kDigitsOfAFloat = 17;

// These tests use `|` and `&`, not `||` and `&&`, so that the loops over cells vectorise.
constexpr bool is_blank(char c) { return (c == '.') | (c == '0') | (c == '-') | (c == '_') | (c == '*'); }
constexpr bool is_among(char c, char first, Byte count) { return Byte(c - first) < count; }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }

constexpr bool is_separator(char c) {
  return c == ' ' || c == ',' || c == '\t' || c == ';' || c == ':' || c == '|' || c == '"' ||
         c == '\'';
}

constexpr bool is_label_character(char c) {
  return is_among(c, '0', 10) || is_among(c, 'a', 26) || is_among(c, 'A', 26) || c == '_' ||
         c == '.' || c == ')' || c == '-';
}

class Scanner {
 public:
  Scanner(string_view text, Layout layout)
      : text_(text),
        layout_(layout),
        cell_count_(layout.size * layout.size),
        numerals_(std::min(layout.size, 9)),
        letters_(layout.size - numerals_),
        has_returns_(text.find('\r') != kNone) {}

  // Where the line at `start` ends if it is empty or a comment, else kNone.
  size_t end_of_comment(size_t start) const {
    if (is_line_end(text_[start])) return start;
    if (text_[start] != '#' || start + 1 == text_.size()) return kNone;
    // `#D` gives a title, and `#12` may number a puzzle.
    const char next = text_[start + 1];
    return next == 'D' || is_among(next, '0', 10) ? kNone : end_of_line(start);
  }

  // Where the line at `start` ends if it is one puzzle, which is then in `clean`; else kNone.
  size_t end_of_puzzle(size_t start, char* clean) const {
    const size_t first = first_cell(start);
    const size_t last = first + cell_count_;
    if (first == kNone || last >= text_.size()) return kNone;
    if (!is_line_end(text_[last]) && !is_separator(text_[last])) return kNone;
    if (!copy_cells(text_.substr(first, cell_count_), clean)) return kNone;
    const size_t end = end_of_line(last);
    if (end == kNone) return kNone;
    const string_view before = text_.substr(start, first - start);
    return stands_alone(before, text_.substr(last, end - last)) ? end : kNone;
  }

  size_t start_of_next(size_t end) const {
    return end + (text_[end] == '\r' && end + 1 < text_.size() && text_[end + 1] == '\n' ? 2 : 1);
  }

 private:
  bool is_symbol(char c) const { return is_among(c, '1', numerals_) | is_among(c, 'A', letters_); }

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

  // Past the short words before the puzzle, such as a number, a hash or a name.
  size_t first_cell(size_t start) const {
    if (text_[start] == ':') return kNone;
    if (start + cell_count_ < text_.size() && are_cells(text_.substr(start, cell_count_))) {
      return start;
    }
    const size_t longest = std::min(cell_count_ - 1, kLongestLabel);
    size_t word = start;
    for (size_t at = start; at < text_.size() && at - word <= longest; ++at) {
      if (is_separator(text_[at])) {
        word = at + 1;
      } else if (!is_label_character(text_[at])) {
        break;
      }
    }
    return word;
  }

  bool are_cells(string_view word) const {
    Byte strangers = 0;
    for (const char c : word) strangers |= !(is_symbol(c) | is_blank(c));
    return !strangers;
  }

  // Whether there is one kind of blank, and no doubt about the alphabet or about rounding.
  bool copy_cells(string_view cells, char* __restrict clean) const {
    const auto first_blank = std::ranges::find_if_not(cells, [&](char c) { return is_symbol(c); });
    const char blank = first_blank == cells.end() ? '.' : *first_blank;
    if (!is_blank(blank)) return false;
    Byte strangers = 0;
    for (size_t cell = 0; cell < cells.size(); ++cell) {
      const char c = cells[cell];
      strangers |= !(is_symbol(c) | (c == blank));
      clean[cell] = c == blank ? '.' : c;
    }
    const string_view tail = layout_.size > 5 ? cells.substr(kDigitsOfAFloat) : cells;
    if (strangers || tail.find_last_not_of(blank) == kNone) return false;
    return letters_ == 0 ||
           (cells.find('A' + letters_ - 1) != kNone && cells.find_first_of("123456789") != kNone);
  }

  bool stands_alone(string_view before, string_view after) const {
    if (layout_.column == kAnyColumn) return after.size() <= kLongestLabel || has_no_puzzle(after);
    const auto quotes = [](string_view text) {
      return text.find('"') == kNone ? 0 : std::ranges::count(text, '"');
    };
    return std::ranges::count(before, layout_.delimiter) == layout_.column &&
           (quotes(before) + quotes(after)) % 2 == 0;
  }

  // Whether each long word is a full grid, and so the solution.
  bool has_no_puzzle(string_view text) const {
    while (text.size() > kLongestLabel) {
      size_t length = is_full_grid(text) ? cell_count_ : 0;
      const size_t known = length;
      while (length < text.size() && !is_separator(text[length])) ++length;
      if (length > kLongestLabel && length != known) return false;
      text.remove_prefix(std::min(length + 1, text.size()));
    }
    return true;
  }

  bool is_full_grid(string_view text) const {
    if (text.size() < cell_count_ || !is_symbol(text[0])) return false;
    Byte strangers = 0;
    for (const char c : text.substr(0, cell_count_)) strangers |= !is_symbol(c);
    return !strangers;
  }

  const string_view text_;
  const Layout layout_;
  const size_t cell_count_;
  const Byte numerals_;
  const Byte letters_;
  const bool has_returns_;
};

}  // namespace

Scan scan_lines(string_view text, std::uint64_t first_number, Layout layout, char* clean) {
  const Scanner scanner(text, layout);
  const size_t cell_count = layout.size * layout.size;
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

}  // namespace sudoku::lines
