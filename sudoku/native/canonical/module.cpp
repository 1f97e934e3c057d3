#include <nanobind/nanobind.h>

#include <chrono>
#include <string_view>

#include "refinement.hpp"

namespace nb = nanobind;

namespace {

constexpr std::string_view kSymbols = ".123456789ABCDEFGHIJKLMNOP";
constexpr auto kSignalInterval = std::chrono::milliseconds(50);

void read_line(std::string_view line, int size, canonical::Grid& grid) {
  if (line.back() != '\n') throw nb::value_error("a line has the wrong length");
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    const char symbol = line[cell];
    const int digit = symbol == '.' ? 0 : symbol >= 'A' ? symbol - 'A' + 10 : symbol - '0';
    if (digit < 0 || digit > size || kSymbols[digit] != symbol) {
      throw nb::value_error("a line holds a symbol that is no digit of this grid");
    }
    grid[cell] = static_cast<char>(digit);
  }
}

// Appends forms until all are done or it is time to look for Ctrl-C. False if one is too hard.
bool append_forms(canonical::Search& search, int size, std::int64_t work_limit,
                  std::string_view lines, std::string& forms) {
  nb::gil_scoped_release unlocked;
  const auto pause = std::chrono::steady_clock::now() + kSignalInterval;
  canonical::Grid grid(size * size, 0);
  do {
    read_line(lines.substr(forms.size(), grid.size() + 1), size, grid);
    const auto form = search.form_of(grid, work_limit);
    if (!form) return false;
    for (const char digit : *form) forms.push_back(kSymbols[digit]);
    forms.push_back('\n');
  } while (forms.size() < lines.size() && std::chrono::steady_clock::now() < pause);
  return true;
}

nb::object classic_forms(int size, int height, int width, std::int64_t work_limit, nb::bytes data) {
  const bool shaped = size >= 1 && size <= canonical::kMaxSize && height >= 1 && width >= 1 &&
                      size % height == 0 && size % width == 0 && height * width >= size;
  if (!shaped) throw nb::value_error("the boxes do not fit the grid");
  const std::string_view lines(data.c_str(), data.size());
  if (lines.size() % (size * size + 1) != 0) throw nb::value_error("a line has the wrong length");

  canonical::Search search(size, height, width);
  std::string forms;
  forms.reserve(lines.size());
  while (forms.size() < lines.size()) {
    if (!append_forms(search, size, work_limit, lines, forms)) return nb::none();
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }
  return nb::bytes(forms.data(), forms.size());
}

}  // namespace

NB_MODULE(_canonical, module) {
  module.def("classic_forms", &classic_forms, nb::arg("size"), nb::arg("height"), nb::arg("width"),
             nb::arg("work_limit"), nb::arg("lines"));
}
