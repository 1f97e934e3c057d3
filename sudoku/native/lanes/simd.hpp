// All that differs between instruction sets. The rest is written with plain operators.
#pragma once

#include <bit>
#include <cstdint>

#if defined(__SSE2__)
#include <immintrin.h>
#endif

namespace lanes::CPU_PATH {

using Word = std::uint32_t;

#if defined(__AVX512F__)
constexpr int kVectorWidth = 16;
#elif defined(__AVX2__)
constexpr int kVectorWidth = 8;
#else
constexpr int kVectorWidth = 4;
#endif

// A word in each lane. Operators work on all lanes at once.
using Vector = Word __attribute__((vector_size(sizeof(Word) * kVectorWidth)));

// A bit for each lane whose word is zero.
inline Word zero_lanes(Vector words) {
#if defined(__AVX512F__)
    return _mm512_testn_epi32_mask(__m512i(words), __m512i(words));
#elif defined(__AVX2__)
    return _mm256_movemask_ps(__m256(words == 0));
#elif defined(__SSE2__)
    return _mm_movemask_ps(__m128(words == 0));
#else
    const Vector bits = Vector(words == 0) & Vector{1, 2, 4, 8};
    return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

// The bits that are set in any of the three.
inline Vector any_of(Vector a, Vector b, Vector c) {
#if defined(__AVX512F__)
    return Vector(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), 0b1111'1110));
#else
    return a | b | c;
#endif
}

// The bits that are set in at least two of the three.
inline Vector two_of(Vector a, Vector b, Vector c) {
#if defined(__AVX512F__)
    return Vector(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), 0b1110'1000));
#else
    return (a & b) | ((a | b) & c);
#endif
}

// The bits of `inside` where `mask` is set, and of `outside` elsewhere.
inline Vector blend(Word mask, Vector inside, Vector outside) {
#if defined(__AVX512F__)
    const __m512i masks = _mm512_set1_epi32(mask);
    return Vector(_mm512_ternarylogic_epi32(__m512i(inside), __m512i(outside), masks, 0b1110'0100));
#else
    return (inside & mask) | (outside & ~mask);
#endif
}

// The positions of a word's set bits, for a range-based `for`.
class BitsOf {
public:
    explicit constexpr BitsOf(Word bits) : bits_(bits) {}
    constexpr BitsOf begin() const { return *this; }
    constexpr BitsOf end() const { return BitsOf(0); }
    constexpr int operator*() const { return std::countr_zero(bits_); }
    constexpr void operator++() { bits_ &= bits_ - 1; }
    constexpr bool operator==(const BitsOf&) const = default;

private:
    Word bits_;
};

}  // namespace lanes::CPU_PATH
