#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>

namespace tenpai {

/// A short list that never allocates.
template <typename T, std::uint8_t Capacity>
class FixedVector {
 public:
  using value_type = T;

  /// Requires `size() < Capacity`.
  constexpr void push_back(const T& item) noexcept {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }
  /// The same, without a branch.
  constexpr void push_back_if(bool wanted, const T& item) noexcept {
    push_back(item);
    size_ -= wanted ? 0 : 1;
  }
  /// Returns the items, to be written: those that are new keep what they last were. Requires at most
  /// `Capacity`.
  constexpr std::span<T> resize(std::size_t size) noexcept {
    assert(size <= Capacity);
    size_ = static_cast<std::uint8_t>(size);
    return {items_.data(), size};
  }
  constexpr void clear() noexcept { size_ = 0; }

  constexpr std::size_t size() const noexcept { return size_; }
  constexpr bool empty() const noexcept { return size_ == 0; }
  constexpr const T* data() const noexcept { return items_.data(); }
  constexpr const T* begin() const noexcept { return items_.data(); }
  constexpr const T* end() const noexcept { return items_.data() + size_; }
  constexpr const T& operator[](std::size_t index) const noexcept { return items_[index]; }
  constexpr T& operator[](std::size_t index) noexcept { return items_[index]; }
  /// Requires a list that is not empty.
  constexpr const T& back() const noexcept { return items_[size_ - 1]; }
  constexpr T& back() noexcept { return items_[size_ - 1]; }

  friend constexpr bool operator==(const FixedVector& a, const FixedVector& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  std::array<T, Capacity> items_{};
  std::uint8_t size_ = 0;
};

}  // namespace tenpai
