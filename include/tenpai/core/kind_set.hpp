#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

#include "tenpai/core/tile.hpp"

namespace tenpai {

/// A set of kinds in one word: bit `i` stands for `Kind(i)`. Iterates in ascending order.
class KindSet {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Kind;
    using difference_type = std::ptrdiff_t;
    using reference = Kind;
    using pointer = void;

    constexpr Iterator() noexcept = default;
    constexpr explicit Iterator(std::uint64_t rest) noexcept : rest_(rest) {}
    constexpr Kind operator*() const noexcept { return Kind(std::countr_zero(rest_)); }
    constexpr Iterator& operator++() noexcept {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr Iterator operator++(int) noexcept {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const Iterator&) const noexcept = default;

   private:
    std::uint64_t rest_ = 0;
  };

  constexpr KindSet() noexcept = default;
  constexpr KindSet(std::initializer_list<Kind> kinds) noexcept {
    for (const Kind kind : kinds) {
      insert(kind);
    }
  }
  /// Requires that only the low 34 bits are set.
  static constexpr KindSet from_bits(std::uint64_t bits) noexcept {
    KindSet set;
    set.bits_ = bits;
    return set;
  }

  constexpr std::uint64_t bits() const noexcept { return bits_; }
  constexpr bool empty() const noexcept { return bits_ == 0; }
  constexpr int size() const noexcept { return std::popcount(bits_); }
  constexpr bool contains(Kind kind) const noexcept { return (bits_ >> kind.index() & 1) != 0; }
  constexpr bool contains_all(KindSet other) const noexcept { return (other - *this).empty(); }
  constexpr bool intersects(KindSet other) const noexcept { return (bits_ & other.bits_) != 0; }
  /// Requires a set that is not empty.
  constexpr Kind front() const noexcept { return *begin(); }
  constexpr Iterator begin() const noexcept { return Iterator(bits_); }
  static constexpr Iterator end() noexcept { return {}; }

  constexpr void insert(Kind kind) noexcept { bits_ |= std::uint64_t{1} << kind.index(); }
  constexpr KindSet& operator|=(KindSet other) noexcept { return *this = *this | other; }
  constexpr KindSet operator|(KindSet other) const noexcept { return from_bits(bits_ | other.bits_); }
  constexpr KindSet operator&(KindSet other) const noexcept { return from_bits(bits_ & other.bits_); }
  constexpr KindSet operator-(KindSet other) const noexcept { return from_bits(bits_ & ~other.bits_); }
  constexpr bool operator==(const KindSet&) const noexcept = default;

 private:
  std::uint64_t bits_ = 0;
};

/// Sets of kinds that have a name in the game.
namespace kinds {

inline constexpr KindSet all = KindSet::from_bits((std::uint64_t{1} << kind_count) - 1);

constexpr KindSet of_suit(Suit suit) noexcept {
  return KindSet::from_bits(std::uint64_t{0x1FF} << 9 * static_cast<int>(suit)) & all;
}
/// This rank in each of the three number suits.
constexpr KindSet of_rank(int rank) noexcept {
  return {Kind(Suit::Man, rank), Kind(Suit::Pin, rank), Kind(Suit::Sou, rank)};
}

inline constexpr KindSet honours = of_suit(Suit::Honour);
inline constexpr KindSet winds{Kind(Wind::East), Kind(Wind::South), Kind(Wind::West), Kind(Wind::North)};
inline constexpr KindSet dragons = honours - winds;
inline constexpr KindSet terminals = of_rank(1) | of_rank(9);
inline constexpr KindSet orphans = terminals | honours;

/// The kinds that a game of this many players uses.
constexpr KindSet in_play(Players players) noexcept {
  return players == Players::Four ? all : all - (of_suit(Suit::Man) - terminals);
}

}  // namespace kinds
}  // namespace tenpai
