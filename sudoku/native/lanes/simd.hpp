// Vectors for each instruction set. Apart from text.hpp, the rest uses only plain operators.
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

// Applies a bitwise formula of three inputs. AVX-512 does any such formula in one instruction,
// given its truth table, but compilers often miss that. The three constants list the eight
// combinations of three bits, so the formula turns them into its table.
template <class Formula>
Vector bitwise(Formula formula, Vector a, Vector b, Vector c) {
#if defined(__AVX512F__)
    constexpr int table = decltype(formula){}(0b1111'0000, 0b1100'1100, 0b1010'1010) & 0xFF;
    return Vector(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), table));
#else
    return formula(a, b, c);
#endif
}

// The bits that are set in any of the three.
inline Vector any_of(Vector first, Vector second, Vector third) {
    return bitwise([](auto a, auto b, auto c) { return a | b | c; }, first, second, third);
}

// The bits that are set in at least two of the three.
inline Vector two_of(Vector first, Vector second, Vector third) {
    return bitwise([](auto a, auto b, auto c) { return (a & b) | ((a | b) & c); }, first, second,
                   third);
}

// The `bits`, and also those that are in both `first` and `second`.
inline Vector with_common(Vector bits, Vector first, Vector second) {
    return bitwise([](auto a, auto b, auto c) { return a | (b & c); }, bits, first, second);
}

// The `bits`, but not those that are in both `first` and `second`.
inline Vector without_common(Vector bits, Vector first, Vector second) {
    return bitwise([](auto a, auto b, auto c) { return a & ~(b & c); }, bits, first, second);
}

// The bits of `inside` where `mask` is set, and of `outside` elsewhere.
inline Vector blend(Word mask, Vector inside, Vector outside) {
    return bitwise([](auto a, auto b, auto c) { return (a & c) | (b & ~c); }, inside, outside,
                   Vector{} | mask);
}

// The position of the lowest set bit. Unlike std::countr_zero it spends no test on an empty word.
constexpr unsigned lowest_of(Word bits) { return __builtin_ctz(bits); }

// The positions of a word's set bits, for a range-based `for`.
class BitsOf {
public:
    explicit constexpr BitsOf(Word bits) : bits_(bits) {}
    constexpr BitsOf begin() const { return *this; }
    constexpr BitsOf end() const { return BitsOf(0); }
    constexpr unsigned operator*() const { return lowest_of(bits_); }
    constexpr void operator++() { bits_ &= bits_ - 1; }
    constexpr bool operator==(const BitsOf&) const = default;

private:
    Word bits_;
};

}  // namespace lanes::CPU_PATH
