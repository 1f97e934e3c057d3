// Deduction, on a different board in each lane and without a branch.
//
// A *triad* is the three cells that a row or a column has in a box. A digit takes one triad in
// each row and each box of a band, so a triad is possible only if the other two rows and boxes
// can be paired off as well. The same holds for the columns and boxes of a stack. This one rule
// covers pointing and claiming, and clears the row and the column of a digit that is placed.
#pragma once

#include "board.hpp"

namespace lanes::CPU_PATH {

// A flag in the last column of each row triad that has a bit: adding 0b011 to the two lower bits
// carries into the third unless both are clear.
inline Vector flag_triads(Vector bits) {
    constexpr Word lower = kWholeSlice & ~kLastColumns;
    return (((bits & lower) + lower) | bits) & kLastColumns;
}

// From flags in the first columns to whole triads: 0b001 times 7 is 0b111.
inline Vector fill_triads(Vector flags) { return (flags << 3) - flags; }

// A digit that has a cell to itself, free of `rivals`, leaves the rest of that box.
// Returns bits if it has two such cells in a box.
inline Vector place_naked_singles(Places& places, const Places& rivals) {
    Places singles;
    for (int slice = 0; slice < kSlices; ++slice) singles[slice] = places[slice] & ~rivals[slice];
    const Vector columns = any_of(singles[0], singles[1], singles[2]);
    const Vector boxes = fill_triads(any_of(columns, columns >> 1, columns >> 2) & kFirstColumns);
    for (int slice = 0; slice < kSlices; ++slice) {
        places[slice] = without_common(places[slice], boxes, rivals[slice]);
    }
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
        // If those rows can take a box and the next, this row can take the box before. The shifts
        // move each flag to that box, and to its first column.
        places[slice] &= fill_triads((paired >> 5 | paired << 4) & kFirstColumns);
    }
}

// The same for the column triads of each stack. Returns those that are left.
inline Vector match_columns_to_boxes(Places& places) {
    const Vector here = any_of(places[0], places[1], places[2]);
    const Vector beside = next_column(here);
    const Vector paired = (here & next_band(beside)) | (beside & next_band(here));
    const Vector possible = here & next_column(next_band(paired));
    for (Vector& slice : places) slice &= possible;
    return possible;
}

// Those of a digit's column `triads` where it still has a choice within the column. In the
// others it is a hidden single. The matching makes a single in a row or a box one in its column.
inline Vector undecided_triads(const Places& places, Vector triads) {
    const Vector crowded = two_of(places[0], places[1], places[2]);
    return triads & any_of(crowded, next_band(triads), previous_band(triads));
}

// The spare bit above each band whose three rows all have a place: adding nine set bits to a row
// carries into it unless the row is empty.
inline Vector flag_filled_bands(const Places& places) {
    return (places[0] + kWholeSlice) & (places[1] + kWholeSlice) & (places[2] + kWholeSlice);
}

// The cells with at least one candidate, and with at least two.
struct Tally {
    Places one{}, two{};

    void add(const Places& places) {
        for (int slice = 0; slice < kSlices; ++slice) {
            two[slice] = with_common(two[slice], one[slice], places[slice]);
            one[slice] |= places[slice];
        }
    }
};

// What a sweep found, with a bit for each lane. A lane in none of them is still making progress.
struct Verdicts {
    Word dead = 0;    // The board has no solution.
    Word solved = 0;  // The board is a solution.
    Word stuck = 0;   // No cell was settled: a guess now costs less than sweeping on.
};

// One round of singles and triads over the nine digits. Each digit sees what the last ones found.
[[gnu::always_inline]] inline Verdicts sweep(BoardOf<Vector>& board) {
    Tally before;
    BoardOf<Vector> later;  // Where the digits after each one may go.
#pragma GCC unroll 9
    for (int digit = kDigits - 1; digit >= 0; --digit) {
        later[digit] = before.one;
        before.add(board[digit]);
    }

    Places earlier{};  // Where the digits before this one may go,
    Places taken{};    // and where they must.
    Vector clashes{}, choices{}, filled_bands = ~Vector{};
    std::array<Vector, kDigits> undecided;
    for (int digit = 0; digit < kDigits; ++digit) {
        Places places, rivals;
        for (int slice = 0; slice < kSlices; ++slice) {
            places[slice] = board[digit][slice] & ~taken[slice];
            rivals[slice] = earlier[slice] | later[digit][slice];
        }
        clashes |= place_naked_singles(places, rivals);
        match_rows_to_boxes(places);
        undecided[digit] = undecided_triads(places, match_columns_to_boxes(places));
        choices |= undecided[digit];
        filled_bands &= flag_filled_bands(places);
        for (int slice = 0; slice < kSlices; ++slice) {
            taken[slice] |= places[slice] & ~undecided[digit];
            earlier[slice] |= places[slice];
            board[digit][slice] = places[slice];
        }
    }

    // The earlier digits now leave the cells that later ones took.
    Tally after;
#pragma GCC unroll 9
    for (int digit = 0; digit < kDigits; ++digit) {
        for (int slice = 0; slice < kSlices; ++slice) {
            board[digit][slice] =
                without_common(board[digit][slice], taken[slice], undecided[digit]);
        }
        after.add(board[digit]);
    }

    const Vector empty_cells = (after.one[0] & after.one[1] & after.one[2]) ^ kWholeSlice;
    const Vector empty_rows = ~filled_bands & kSpareBits;
    const Vector settled = any_of(before.two[0] ^ after.two[0], before.two[1] ^ after.two[1],
                                  before.two[2] ^ after.two[2]);
    const Word alive = zero_lanes(any_of(clashes, empty_cells, empty_rows));
    // With a place in every row and no choice in any column, each digit is in each house once.
    const Word solved = alive & zero_lanes(choices);
    return {.dead = ~alive, .solved = solved, .stuck = alive & ~solved & zero_lanes(settled)};
}

}  // namespace lanes::CPU_PATH
