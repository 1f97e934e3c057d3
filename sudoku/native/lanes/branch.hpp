// Where to guess.
#pragma once

#include <algorithm>

#include "board.hpp"

namespace lanes::CPU_PATH {

inline int count_common(const Cells& first, const Cells& second) {
    int count = 0;
    for (int slice = 0; slice < kSlices; ++slice) count += std::popcount(first[slice] & second[slice]);
    return count;
}

// Of the `choices`, the cell with the most `open` peers: a digit placed there does the most.
inline Spot busiest_cell(const Cells& choices, const Cells& open) {
    int best = 0;  // The score, above the slice, above the position.
    for (int slice = 0; slice < kSlices; ++slice) {
        for (int position : BitsOf(choices[slice])) {
            const int score = count_common(kPeers[slice][position], open);
            best = std::max(best, score << 7 | slice << 5 | position);
        }
    }
    return {best >> 5 & 3, best & 31};
}

}  // namespace lanes::CPU_PATH
