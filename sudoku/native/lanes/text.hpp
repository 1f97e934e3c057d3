// Between boards and the 81 characters of a line.
#pragma once

#include "board.hpp"

namespace lanes::CPU_PATH {

#if defined(__AVX2__)

// A slice's characters, each at the position of its cell's bit.
inline __m256i slice_characters(const char* line, int slice) {
    const auto load = [&](int offset) {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(line + 9 * slice + offset));
    };
    // A band starts 27 characters after the last, but only 10 positions. The last load would pass
    // the line's end, so it starts two characters early and its upper half is moved down.
    const __m256i top = load(0), middle = load(17), bottom = _mm256_srli_si256(load(32), 2);
    const __m256i in_top = _mm256_setr_epi16(-1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    return _mm256_blend_epi32(_mm256_blendv_epi8(middle, top, in_top), bottom, 0b1110'0000);
}

inline Board read_board(const char* line) {
    Board board;
    for (int slice = 0; slice < kSlices; ++slice) {
        const __m256i characters = slice_characters(line, slice);
        const auto above = [&](char bound) -> Word {
            return _mm256_movemask_epi8(_mm256_cmpgt_epi8(characters, _mm256_set1_epi8(bound)));
        };
        const Word blanks = ~above('0') | above('9');
        for (int digit = 0; digit < kDigits; ++digit) {
            const Word givens = above('0' + digit) & ~above('1' + digit);
            board[digit][slice] = (givens | blanks) & kWholeSlice;
        }
    }
    return board;
}

#else

inline Board read_board(const char* line) {
    std::array<Cells, kDigits + 1> givens{};  // The last holds the blanks.
#pragma GCC unroll 81
    for (int cell = 0; cell < kCells; ++cell) {
        const unsigned digit = line[cell] - '1';
        givens[digit < kDigits ? digit : kDigits][spot_of(cell).slice] |= spot_of(cell).bit();
    }
    Board board;
    for (int digit = 0; digit < kDigits; ++digit) {
        for (int slice = 0; slice < kSlices; ++slice) {
            board[digit][slice] = givens[digit][slice] | givens[kDigits][slice];
        }
    }
    return board;
}

#endif

// In a solved board each word has three bits, one for each band, so this needs no test.
inline void write_solution(const Board& solved, char* line) {
#pragma GCC unroll 9
    for (int digit = 0; digit < kDigits; ++digit) {
        for (int slice = 0; slice < kSlices; ++slice) {
            BitsOf positions(solved[digit][slice]);
            for (int band = 0; band < 3; ++band, ++positions) {
                line[27 * band + 9 * slice + *positions - kBandShift * band] = '1' + digit;
            }
        }
    }
}

}  // namespace lanes::CPU_PATH
