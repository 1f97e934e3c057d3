// The twin of sudoku/model/chance.py, which specifies these numbers.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace lanes::CPU_PATH {

class Chance {
public:
    Chance(std::uint64_t seed_key, std::uint64_t index) : state_(mix(seed_key + index * kGamma)) {}

    unsigned below(unsigned bound) {
        state_ += kGamma;
        return (mix(state_) >> 32) * bound >> 32;
    }

    void shuffle(std::span<std::uint8_t> items) {
        for (unsigned size = items.size(); size > 1; --size) {
            std::swap(items[size - 1], items[below(size)]);
        }
    }

private:
    static constexpr std::uint64_t kGamma = 0x9E3779B97F4A7C15;

    static std::uint64_t mix(std::uint64_t word) {
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
        word = (word ^ word >> 27) * 0x94D049BB133111EB;
        return word ^ word >> 31;
    }

    std::uint64_t state_;
};

}  // namespace lanes::CPU_PATH
