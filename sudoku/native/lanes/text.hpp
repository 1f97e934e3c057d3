// Between boards and the 81 characters of a line.
#pragma once

#include <cstring>

#include "board.hpp"

namespace lanes::CPU_PATH {

// What to add to the position of a cell's bit to get its place in the line.
constexpr int offset_of(int slice, int band) { return 9 * slice + (27 - kBandShift) * band; }

#if defined(__AVX2__)

// A slice's characters, each at the position of its cell's bit.
inline __m256i slice_characters(const char* line, int slice) {
    const auto load = [&](int offset) {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(line + offset));
    };
    const __m256i top = load(offset_of(slice, 0)), middle = load(offset_of(slice, 1));
    // The last load would pass the end of the line, so it starts early and is moved down.
    const __m256i bottom = _mm256_srli_si256(load(offset_of(slice, 2) - 2), 2);
    const __m256i in_top = _mm256_setr_epi16(-1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    return _mm256_blend_epi32(_mm256_blendv_epi8(middle, top, in_top), bottom, 0b1110'0000);
}

inline Word cells_where(__m256i passed) { return _mm256_movemask_epi8(passed) & kWholeSlice; }

// Not inlined, as the compiler would try to hold all 27 words in registers.
[[gnu::noinline]] inline Board read_board(const char* line) {
    const auto each = [](char character) { return _mm256_set1_epi8(character); };
    Board board;
    for (int slice = 0; slice < kSlices; ++slice) {
        const __m256i characters = slice_characters(line, slice);
        const Word blanks = cells_where(_mm256_cmpgt_epi8(each('1'), characters) |
                                        _mm256_cmpgt_epi8(characters, each('9')));
#pragma GCC unroll 9
        for (int digit = 0; digit < kDigits; ++digit) {
            const Word givens = cells_where(_mm256_cmpeq_epi8(characters, each('1' + digit)));
            board[digit][slice] = givens | blanks;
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

#if defined(__AVX512F__)

// A digit's word is the mask of the slice's characters that are that digit.
inline void write_solution(const Board& solved, char* line) {
    for (int slice = 0; slice < kSlices; ++slice) {
        __m256i characters = _mm256_set1_epi8('1');
        for (int digit = 1; digit < kDigits; ++digit) {
            characters = _mm256_mask_set1_epi8(characters, solved[digit][slice], '1' + digit);
        }
        for (int band = 0; band < kBands; ++band) {
            _mm256_mask_storeu_epi8(line + offset_of(slice, band), kWholeRow << kBandShift * band,
                                    characters);
        }
    }
}

#elif defined(__AVX2__)

// A byte for each bit of the word: -1 where it is set, and otherwise 0.
inline __m256i spread(Word bits) {
    constexpr long long ones = 0x0101'0101'0101'0101;
    const __m256i own_bit = _mm256_set1_epi64x(0x8040'2010'0804'0201);
    const __m256i own_byte = _mm256_setr_epi64x(0, ones, 2 * ones, 3 * ones);
    const __m256i bytes = _mm256_shuffle_epi8(_mm256_set1_epi32(bits), own_byte);
    return _mm256_cmpeq_epi8(bytes & own_bit, own_bit);
}

// Builds a slice's characters from the four binary digits of each cell's digit.
inline void write_solution(const Board& solved, char* line) {
    for (int slice = 0; slice < kSlices; ++slice) {
        __m256i characters = _mm256_set1_epi8('0');
        for (int weight : {1, 2, 4, 8}) {
            Word cells = 0;
            for (int digit = 0; digit < kDigits; ++digit) {
                if ((digit + 1) & weight) cells |= solved[digit][slice];
            }
            characters |= spread(cells) & _mm256_set1_epi8(weight);
        }
        for (int band = 0; band < kBands; ++band) {
            const int first = kBandShift * band;
            std::memcpy(line + offset_of(slice, band) + first,
                        reinterpret_cast<const char*>(&characters) + first, 9);
        }
    }
}

#else

// In a solved board each word has three bits, one for each band, so this needs no test.
inline void write_solution(const Board& solved, char* line) {
#pragma GCC unroll 9
    for (int digit = 0; digit < kDigits; ++digit) {
        for (int slice = 0; slice < kSlices; ++slice) {
            BitsOf positions(solved[digit][slice]);
            for (int band = 0; band < kBands; ++band, ++positions) {
                line[offset_of(slice, band) + std::size_t{*positions}] = '1' + digit;
            }
        }
    }
}

#endif

}  // namespace lanes::CPU_PATH
