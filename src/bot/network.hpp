#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>

#include "bot/floats.hpp"
#include "core/cpu.hpp"
#include "tenpai/core/fixed_vector.hpp"

namespace tenpai::bot {

/// A network's input, filled in order. What is not filled stays zero.
template <std::size_t Size>
class Inputs {
 public:
  template <typename... Numbers>
  void add(Numbers... numbers) noexcept {
    assert(filled_ + sizeof...(numbers) <= Size);
    ((values_[filled_++] = static_cast<float>(numbers)), ...);
  }
  /// One input for each of `count` cases. The last stands for any beyond it.
  void add_one_of(int count, int index) noexcept {
    values_[filled_ + std::min(index, count - 1)] = 1;
    skip(count);
  }
  template <std::size_t Other>
  void add_all(const Inputs<Other>& other) noexcept {
    assert(filled_ + Other <= Size);
    std::ranges::copy(other.values(), values_.begin() + filled_);
    filled_ += Other;
  }
  void skip(int count) noexcept { filled_ += count; }
  void cap_at(float largest) noexcept {
    for (float& value : values_) {
      value = std::min(value, largest);
    }
  }

  const std::array<float, Size>& values() const noexcept { return values_; }

 private:
  std::array<float, Size> values_{};
  std::size_t filled_ = 0;
};

/// A network takes its inputs this many at a time, which share each load of a weight.
inline constexpr std::size_t group_size = 3;
inline constexpr std::size_t batch_size = 6 * group_size;

template <std::size_t Size>
using Batch = std::array<std::array<float, Size>, batch_size>;

/// Each sum is taken in a fixed order, so vectors of any width give the same bits.
template <std::size_t In, std::size_t Out>
struct Layer {
  std::array<std::array<float, Out>, In> weights;
  std::array<float, Out> bias;

  /// `rows` is a multiple of `group_size`. No output falls below `floor`.
  void apply(const Batch<In>& inputs, std::size_t rows, Batch<Out>& outputs, float floor) const noexcept {
    const Columns columns(inputs, rows);
    // As many sums as stay in registers.
    constexpr std::size_t block = std::gcd(Out, 4 * floats_in_a_register);
    using Sums = Floats<block>;
    for (std::size_t first = 0; first < Out; first += block) {
      Sums shared = Sums::load(&bias[first]);
      for (const std::size_t column : columns.constant) {
        shared += Sums::load(&weights[column][first]) * inputs[0][column];
      }
      for (std::size_t row = 0; row < rows; row += group_size) {
        Sums one = shared;
        Sums two = shared;
        Sums three = shared;
        for (const std::size_t column : columns.varying) {
          const Sums weight = Sums::load(&weights[column][first]);
          one += weight * inputs[row][column];
          two += weight * inputs[row + 1][column];
          three += weight * inputs[row + 2][column];
        }
        one.at_least(floor).store(&outputs[row][first]);
        two.at_least(floor).store(&outputs[row + 1][first]);
        three.at_least(floor).store(&outputs[row + 2][first]);
      }
    }
  }

 private:
  /// The moves of one decision have most inputs in common, and many of those are zero.
  struct Columns {
    FixedVector<std::uint8_t, In + 1> constant;
    FixedVector<std::uint8_t, In + 1> varying;

    Columns(const Batch<In>& inputs, std::size_t rows) noexcept {
      std::array<int, In> differs{};
      for (std::size_t row = 1; row < rows; ++row) {
        for (std::size_t column = 0; column < In; ++column) {
          differs[column] |= inputs[row][column] != inputs[0][column] ? 1 : 0;
        }
      }
      for (std::size_t column = 0; column < In; ++column) {
        varying.push_back_if(differs[column] != 0, static_cast<std::uint8_t>(column));
        constant.push_back_if(int{inputs[0][column] != 0} > differs[column],
                              static_cast<std::uint8_t>(column));
      }
    }
  };
};

/// Two hidden layers of rectified units. `train/forecast.py` lays the numbers out in the same order.
template <std::size_t In, std::size_t First, std::size_t Second>
struct Network {
  static constexpr std::size_t outputs = 8;
  static constexpr std::array sizes{In, First, Second, outputs};
  using Input = Inputs<In>;
  using Output = std::array<float, outputs>;

  Layer<In, First> first;
  Layer<First, Second> second;
  Layer<Second, outputs> last;

  /// For each index below `count`, gives `take(index, output)` the answer to `input_of(index)`.
  template <typename InputOf, typename Take>
  void run(std::size_t count, InputOf input_of, Take take) const {
    Batch<In> inputs;
    Batch<outputs> answers;
    for (std::size_t done = 0; done < count; done += batch_size) {
      const std::size_t size = std::min(batch_size, count - done);
      const std::size_t rows = (size + group_size - 1) / group_size * group_size;
      for (std::size_t row = 0; row < rows; ++row) {
        inputs[row] = row < size ? input_of(done + row).values() : inputs[0];
      }
      core::run_fastest([&] { answer(inputs, rows, answers); });
      for (std::size_t row = 0; row < size; ++row) {
        take(done + row, answers[row]);
      }
    }
  }

 private:
  void answer(const Batch<In>& inputs, std::size_t rows, Batch<outputs>& answers) const noexcept {
    Batch<First> first_units;
    Batch<Second> second_units;
    first.apply(inputs, rows, first_units, 0);
    second.apply(first_units, rows, second_units, 0);
    last.apply(second_units, rows, answers, std::numeric_limits<float>::lowest());
  }
};

}  // namespace tenpai::bot
