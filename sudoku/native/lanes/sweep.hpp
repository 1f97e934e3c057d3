// Deduction, on a different board in each lane and without a branch.
//
// A *triad* is the three cells that a row or a column has in a box. A digit takes one triad in
// each row and each box of a band, so a triad is possible only if the other two rows and boxes
// can be paired off as well. The same holds for the columns and boxes of a stack. This one rule
// covers pointing and claiming, and clears the row and the column of a digit that is placed.
#pragma once

#include "board.hpp"

namespace lanes::CPU_PATH {

using Places = CellsOf<Vector>;

constexpr Word kFirstColumns = in_each_band(0b001'001'001);  // Of each box.
constexpr Word kLastColumns = in_each_band(0b100'100'100);

// Each cell gets the bit of the cell one band down, or one column right within its box, going round.
inline Vector next_band(Vector bits) { return bits >> kBandShift | bits << 2 * kBandShift; }
inline Vector previous_band(Vector bits) { return bits << kBandShift | bits >> 2 * kBandShift; }
inline Vector next_column(Vector bits) { return blend(kLastColumns, bits << 2, bits >> 1); }

// A flag in the last column of each row triad that has a bit: either of its two lower bits
// carries into the third.
inline Vector flag_triads(Vector bits) {
    constexpr Word lower = kWholeSlice & ~kLastColumns;
    return (((bits & lower) + lower) | bits) & kLastColumns;
}

// From flags in the first columns to whole triads: 0b001 times 7 is 0b111.
inline Vector fill_triads(Vector flags) { return (flags << 3) - flags; }

// Where no other digit can go (`rivals` is clear), this one must: it leaves the rest of that box.
// Returns bits if that happens twice in a box.
inline Vector place_naked_singles(Places& places, const Places& rivals) {
    Places singles;
    for (int slice = 0; slice < kSlices; ++slice) singles[slice] = places[slice] & ~rivals[slice];
    const Vector columns = any_of(singles[0], singles[1], singles[2]);
    const Vector boxes = fill_triads(any_of(columns, columns >> 1, columns >> 2) & kFirstColumns);
    for (int slice = 0; slice < kSlices; ++slice) places[slice] &= ~(boxes & rivals[slice]);
    return two_of(singles[0], singles[1], singles[2]) |
           (two_of(columns, columns >> 1, columns >> 2) & kFirstColumns);
}

// Keeps the row triads that leave a way to pair the band's other rows with its other boxes.
inline void match_rows_to_boxes(Places& places) {
    Places here, beside;  // Whether a row has a place in this box, and in the next.
    for (int slice = 0; slice < kSlices; ++slice) {
        here[slice] = flag_triads(places[slice]);
        beside[slice] = here[slice] >> 3 | here[slice] << 6;
    }
    for (int slice = 0; slice < kSlices; ++slice) {
        const int second = (slice + 1) % kSlices, third = (slice + 2) % kSlices;
        const Vector paired = (here[second] & beside[third]) | (beside[second] & here[third]);
        // That a box and the next can be paired frees the box before them. The shifts also take
        // the flag from the last column to the first.
        places[slice] &= fill_triads((paired >> 5 | paired << 4) & kFirstColumns);
    }
}

// The same for column triads, in each stack. Returns those that are left.
inline Vector match_columns_to_boxes(Places& places) {
    const Vector here = any_of(places[0], places[1], places[2]);
    const Vector beside = next_column(here) & kWholeSlice;
    const Vector paired = (here & next_band(beside)) | (beside & next_band(here));
    const Vector possible = here & next_column(next_band(paired));
    for (Vector& slice : places) slice &= possible;
    return possible;
}

// The column triads in which the digit is not yet down to the only place of its column.
inline Vector undecided_triads(const Places& places, Vector triads) {
    return any_of(two_of(places[0], places[1], places[2]), next_band(triads), previous_band(triads));
}

// What a sweep found, with a bit for each lane.
struct Verdicts {
    Word dead = 0;    // The board has no solution.
    Word solved = 0;  // The board is a solution.
    Word stuck = 0;   // It is time to guess.
};

// The cells with at least one, two and three candidates.
struct Tally {
    Places one{}, two{}, three{};

    void add(int slice, Vector places) {
        three[slice] |= two[slice] & places;
        two[slice] |= one[slice] & places;
        one[slice] |= places;
    }
};

// One round of singles and triads over the nine digits. Each digit sees what the last ones found.
inline Verdicts sweep(BoardOf<Vector>& board, Tally& result) {
    BoardOf<Vector> later;  // Where the digits after each one may go.
    Tally before;
#pragma GCC unroll 9
    for (int digit = kDigits - 1; digit >= 0; --digit) {
        later[digit] = before.one;
        for (int slice = 0; slice < kSlices; ++slice) before.add(slice, board[digit][slice]);
    }

    Places earlier{}, taken{};
    Vector faults{}, filled_boxes = ~Vector{};
    std::array<Vector, kDigits> undecided;
    for (int digit = 0; digit < kDigits; ++digit) {
        Places places, rivals;
        for (int slice = 0; slice < kSlices; ++slice) {
            places[slice] = board[digit][slice] & ~taken[slice];
            rivals[slice] = earlier[slice] | later[digit][slice];
        }
        faults |= place_naked_singles(places, rivals);
        match_rows_to_boxes(places);
        const Vector triads = match_columns_to_boxes(places);
        filled_boxes &= flag_triads(triads);
        undecided[digit] = undecided_triads(places, triads);
        for (int slice = 0; slice < kSlices; ++slice) {
            taken[slice] |= places[slice] & ~undecided[digit];
            earlier[slice] |= places[slice];
            board[digit][slice] = places[slice];
        }
    }

    Tally after;
#pragma GCC unroll 9
    for (int digit = 0; digit < kDigits; ++digit) {
        for (int slice = 0; slice < kSlices; ++slice) {
            board[digit][slice] &= ~(taken[slice] & undecided[digit]);
            after.add(slice, board[digit][slice]);
        }
    }
    result = after;

    faults |= filled_boxes ^ kLastColumns;
    faults |= (after.one[0] & after.one[1] & after.one[2]) ^ kWholeSlice;
    Vector progress{};
    for (int slice = 0; slice < kSlices; ++slice) progress |= before.two[slice] ^ after.two[slice];
    const Word alive = zero_lanes(faults), still = alive & zero_lanes(progress);
    const Word full = zero_lanes(any_of(after.two[0], after.two[1], after.two[2]));
    constexpr Word all = (1 << kVectorWidth) - 1;
    return {.dead = all & ~alive, .solved = still & full, .stuck = still & ~full};
}

}  // namespace lanes::CPU_PATH
