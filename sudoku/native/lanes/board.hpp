// How a grid is held in bits.
//
// A *band* is three boxes side by side, and a *stack* is three boxes one above another.
// A *slice* is the first, second or third row of every band, and fits in one word:
//
//     bit    28 ...... 20   18 ...... 10   8 ....... 0
//     slice 0    row 7          row 4         row 1       column 1 is each row's lowest bit
//     slice 1    row 8          row 5         row 2
//     slice 2    row 9          row 6         row 3
//
// So the three cells that a column has in a box are the same bit of three words, and a band's
// rows meet without any shifting. Bits 9, 19 and 29 are spare, and catch what shifts and sums
// spill.
#pragma once

#include <array>

#include "path.hpp"
#include "simd.hpp"

namespace lanes::CPU_PATH {

constexpr int kDigits = 9;  // Counted from 0 here.
constexpr int kSlices = 3;
constexpr int kBands = 3;
constexpr int kBandShift = 10;

// A pattern of nine columns, repeated in the three bands.
constexpr Word in_each_band(Word columns) {
    return columns | columns << kBandShift | columns << 2 * kBandShift;
}

constexpr Word kWholeRow = 0b111'111'111;
constexpr Word kWholeSlice = in_each_band(kWholeRow);
constexpr Word kFirstColumns = in_each_band(0b001'001'001);  // Of each box.
constexpr Word kLastColumns = in_each_band(0b100'100'100);
constexpr Word kSpareBits = in_each_band(1 << 9);

// A set of cells: a word for each slice.
template <class Bits>
using CellsOf = std::array<Bits, kSlices>;
using Cells = CellsOf<Word>;
using Places = CellsOf<Vector>;  // A set of cells in each lane.

// For each digit, the cells where it may still go.
template <class Bits>
using BoardOf = std::array<CellsOf<Bits>, kDigits>;
using Board = BoardOf<Word>;

// Where a cell's bit is.
struct Spot {
    int slice;
    int position;

    constexpr Word bit() const { return Word{1} << position; }
};

constexpr int row_of(int cell) { return cell / 9; }
constexpr int column_of(int cell) { return cell % 9; }
constexpr int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

constexpr Spot spot_of(int cell) {
    return {row_of(cell) % 3, row_of(cell) / 3 * kBandShift + column_of(cell)};
}

// Each cell takes the bit of the cell one band down or up, going round. Bits off the grid are junk.
inline Vector next_band(Vector bits) { return bits >> kBandShift | bits << 2 * kBandShift; }
inline Vector previous_band(Vector bits) { return bits << kBandShift | bits >> 2 * kBandShift; }

// Likewise one column right or left, going round within the box.
inline Vector next_column(Vector bits) { return blend(kLastColumns, bits << 2, bits >> 1); }
inline Vector previous_column(Vector bits) { return blend(kFirstColumns, bits >> 2, bits << 1); }

}  // namespace lanes::CPU_PATH
