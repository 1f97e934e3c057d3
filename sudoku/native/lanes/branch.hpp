// Where to guess, worked out for every lane at once.
//
// The best cell has two candidates, and many open *corners*: the four cells of its box that share
// neither its row nor its column. A digit placed there reaches into other rows and columns, which
// takes fewer guesses than counting all of a cell's peers, and far less work.
#pragma once

#include "board.hpp"

namespace lanes::CPU_PATH {

// In each lane, narrows `cells` to those that are `preferred`, unless that would leave none.
inline void prefer(Places& cells, const Places& preferred) {
    Places both;
    for (int slice = 0; slice < kSlices; ++slice) both[slice] = cells[slice] & preferred[slice];
    const auto none = any_of(both[0], both[1], both[2]) == 0;
    for (int slice = 0; slice < kSlices; ++slice) cells[slice] = none ? cells[slice] : both[slice];
}

// A number from 0 to 4 for each cell, as a set of cells for each of its binary digits.
struct Counts {
    Places fours, twos, ones;
};

inline Counts count_corners(const Places& open) {
    Places both, one;  // How many of the other two cells of the row triad are open.
    for (int slice = 0; slice < kSlices; ++slice) {
        const Vector next = next_column(open[slice]), previous = previous_column(open[slice]);
        both[slice] = next & previous;
        one[slice] = next ^ previous;
    }
    Counts corners;  // The sum of those in the other two slices.
    for (int slice = 0; slice < kSlices; ++slice) {
        const int second = (slice + 1) % kSlices, third = (slice + 2) % kSlices;
        corners.fours[slice] = both[second] & both[third];
        corners.twos[slice] = (both[second] ^ both[third]) | (one[second] & one[third]);
        corners.ones[slice] = one[second] ^ one[third];
    }
    return corners;
}

// The cells that tie for best, in each lane.
inline Places best_cells(const BoardOf<Vector>& board) {
    Places open, pairs;
    for (int slice = 0; slice < kSlices; ++slice) {
        Vector one{}, two{}, three{};  // The cells with at least so many candidates.
#pragma GCC unroll 9
        for (const Places& places : board) {
            three = with_common(three, two, places[slice]);
            two = with_common(two, one, places[slice]);
            one |= places[slice];
        }
        open[slice] = two;
        pairs[slice] = ~three;
    }
    const Counts corners = count_corners(open);
    Places best = open;
    prefer(best, pairs);
    prefer(best, corners.fours);
    prefer(best, corners.twos);
    prefer(best, corners.ones);
    return best;
}

// The cell of a set at the lowest position, and there in the first slice.
inline Spot first_of(const Cells& cells) {
    const int position = lowest_of(cells[0] | cells[1] | cells[2]);
    const int skip_first = ~cells[0] >> position & 1, skip_second = ~cells[1] >> position & 1;
    return {.slice = skip_first + (skip_first & skip_second), .position = position};
}

}  // namespace lanes::CPU_PATH
