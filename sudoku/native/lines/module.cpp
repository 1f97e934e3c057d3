#include <nanobind/nanobind.h>

#include <vector>

#include "scanner.hpp"

namespace nb = nanobind;

namespace {

nb::tuple scan_lines(const nb::bytes& data, std::size_t start, std::uint64_t first, int size,
                     unsigned char delimiter, int column) {
  if (size < 4 || size > 25) throw nb::value_error("the size must be from 4 to 25");
  if (start > data.size()) throw nb::value_error("the start lies past the end of the data");
  const std::string_view text(data.c_str() + start, data.size() - start);
  // Kept between calls: the page faults of a fresh buffer cost more than the scan.
  thread_local std::vector<char> clean;
  if (clean.size() < text.size()) clean.resize(text.size());
  sudoku::lines::Scan scan;
  {
    const nb::gil_scoped_release unlocked;
    scan = sudoku::lines::scan_lines(text, first, {size, char(delimiter), column}, clean.data());
  }
  const auto& numbers = scan.line_numbers;
  return nb::make_tuple(nb::bytes(clean.data(), scan.bytes_written), start + scan.bytes_read,
                        scan.lines_passed,
                        nb::bytes(numbers.data(), numbers.size() * sizeof(std::uint64_t)));
}

}  // namespace

NB_MODULE(_lines, module) {
  module.def("scan_lines", &scan_lines, "Clean the whole lines of `data` from `start`.");
}
