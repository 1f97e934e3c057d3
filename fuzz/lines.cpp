// Fuzzing of the compiled line scanner under AddressSanitizer and UBSan. From the root:
//
//   clang++ -std=c++20 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
//       fuzz/lines.cpp sudoku/native/lines/scanner.cpp -o fuzz-lines
//   ./fuzz-lines CORPUS_FOLDER -max_total_time=600

#include <cassert>
#include <cstdint>
#include <memory>
#include <string_view>

#include "../sudoku/native/lines/scanner.hpp"

namespace {

void check(std::string_view text, sudoku::lines::Layout layout) {
  // Exactly the room that is promised, so that the sanitizer sees any write beyond it.
  const auto clean = std::make_unique<char[]>(text.size());
  const auto scan = sudoku::lines::scan_lines(text, 1, layout, clean.get());
  const std::size_t width = layout.size * layout.size + 1;
  assert(scan.bytes_written <= scan.bytes_read && scan.bytes_read <= text.size());
  assert(scan.bytes_written % width == 0);
  const std::size_t puzzles = scan.bytes_written / width;
  assert(puzzles == scan.line_numbers.size() || puzzles == scan.lines_passed);

  const std::string_view alphabet(".123456789ABCDEFGHIJKLMNOP", layout.size + 1);
  for (std::size_t at = 0; at < scan.bytes_written; ++at) {
    assert(at % width == width - 1 ? clean[at] == '\n' : alphabet.find(clean[at]) != alphabet.npos);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t length) {
  const std::string_view text(reinterpret_cast<const char*>(data), length);
  for (const int size : {4, 6, 9, 10, 16, 25}) {
    for (const int column : {sudoku::lines::kAnyColumn, 0, 1}) check(text, {size, ',', column});
  }
  return 0;
}
