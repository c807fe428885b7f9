#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <string>
#include <string_view>

#include "tenpai/core/kind_set.hpp"
#include "tenpai/core/tile.hpp"

namespace tenpai::table {

/// `Kan` is made on one's own turn: concealed, or added to a pon.
enum class ActionType : std::uint8_t {
  Discard,
  Riichi,
  Chi,
  Pon,
  OpenKan,
  Kita,
  Tsumo,
  Ron,
  NineTerminals,
  Pass,
  Kan,
};

inline constexpr int action_count = 87;

/// A player's choice. Its number never changes:
///
///     0-33   discard a plain tile, by kind        47  open kan     51     nine terminals
///     34-36  discard a red 5m, 5p or 5s           48  kita         52     pass
///     37     riichi, with its discard to follow   49  tsumo        53-86  kan, by kind
///     38-40  chi the low, middle or high tile     50  ron
///     41-43  the same, with one's own red five
///     44-46  pon, with 0, 1 or 2 own red fives
class Action {
 public:
  constexpr Action() noexcept = default;
  /// Requires a number below `action_count`.
  constexpr explicit Action(int number) noexcept : number_(static_cast<std::uint8_t>(number)) {}
  /// The first action of a type, which for most is the only one.
  constexpr Action(ActionType type) noexcept : number_(first_of[static_cast<std::size_t>(type)]) {}

  static constexpr Action discard(Tile tile) noexcept {
    return Action(tile.is_red() ? kind_count + static_cast<int>(tile.kind().suit()) : tile.kind().index());
  }
  /// `place` is that of the called tile in the run: 0, 1 or 2.
  static constexpr Action chi(int place, bool red = false) noexcept {
    return nth(ActionType::Chi, place + (red ? 3 : 0));
  }
  static constexpr Action pon(int reds = 0) noexcept { return nth(ActionType::Pon, reds); }
  static constexpr Action kan(Kind kind) noexcept { return nth(ActionType::Kan, kind.index()); }

  constexpr int number() const noexcept { return number_; }
  constexpr ActionType type() const noexcept { return type_of[number_]; }
  /// Requires a discard or a `Kan`.
  constexpr Tile tile() const noexcept {
    if (number_ < kind_count) return Kind(number_);
    if (type() == ActionType::Kan) return Kind(offset(ActionType::Kan));
    return Tile::red_five(static_cast<Suit>(number_ - kind_count));
  }
  /// Requires a chi.
  constexpr int place() const noexcept { return offset(ActionType::Chi) % 3; }
  /// The red fives taken from the hand. Requires a chi or a pon.
  constexpr int reds() const noexcept {
    return type() == ActionType::Chi ? offset(ActionType::Chi) / 3 : offset(ActionType::Pon);
  }

  constexpr auto operator<=>(const Action&) const noexcept = default;

 private:
  static constexpr std::array<std::uint8_t, 12> first_of{0,  37, 38, 44, 47, 48,
                                                         49, 50, 51, 52, 53, action_count};
  static constexpr auto type_of = [] {
    std::array<ActionType, action_count> types{};
    for (std::size_t type = 0; type + 1 < first_of.size(); ++type) {
      std::fill(types.begin() + first_of[type], types.end(), static_cast<ActionType>(type));
    }
    return types;
  }();

  static constexpr Action nth(ActionType type, int index) noexcept {
    return Action(Action(type).number_ + index);
  }
  constexpr int offset(ActionType type) const noexcept { return number_ - Action(type).number_; }

  std::uint8_t number_ = 0;
};

/// A mask of actions: bit `n` stands for `Action(n)`. Iterates in ascending order.
class ActionSet {
 public:
  class Iterator;

  constexpr ActionSet() noexcept = default;
  constexpr ActionSet(std::initializer_list<Action> actions) noexcept {
    for (const Action action : actions) {
      insert(action);
    }
  }
  /// The discards of these kinds' plain tiles.
  static constexpr ActionSet discards(KindSet plain) noexcept {
    ActionSet set;
    set.words_[0] = plain.bits();
    return set;
  }

  /// The low 64 bits, then the rest.
  constexpr std::array<std::uint64_t, 2> words() const noexcept { return words_; }
  constexpr bool empty() const noexcept { return (words_[0] | words_[1]) == 0; }
  constexpr int size() const noexcept { return std::popcount(words_[0]) + std::popcount(words_[1]); }
  constexpr bool contains(Action action) const noexcept {
    return (words_[action.number() / 64] >> action.number() % 64 & 1) != 0;
  }
  /// Requires a set that is not empty.
  constexpr Action front() const noexcept {
    return Action(words_[0] != 0 ? std::countr_zero(words_[0]) : 64 + std::countr_zero(words_[1]));
  }
  /// In ascending order. Requires an index below `size()`.
  Action operator[](int index) const noexcept;
  constexpr Iterator begin() const noexcept;
  static constexpr Iterator end() noexcept;

  constexpr void insert(Action action) noexcept { insert_if(true, action); }
  /// The same, without a branch.
  constexpr void insert_if(bool wanted, Action action) noexcept {
    words_[action.number() / 64] |= std::uint64_t{wanted} << action.number() % 64;
  }
  constexpr void erase(Action action) noexcept {
    words_[action.number() / 64] &= ~(std::uint64_t{1} << action.number() % 64);
  }

  constexpr bool operator==(const ActionSet&) const noexcept = default;

 private:
  std::array<std::uint64_t, 2> words_{};
};

class ActionSet::Iterator {
 public:
  using iterator_category = std::forward_iterator_tag;
  using value_type = Action;
  using difference_type = std::ptrdiff_t;
  using reference = Action;
  using pointer = void;

  constexpr Iterator() noexcept = default;
  constexpr explicit Iterator(ActionSet rest) noexcept : rest_(rest) {}
  constexpr Action operator*() const noexcept { return rest_.front(); }
  constexpr Iterator& operator++() noexcept {
    rest_.erase(rest_.front());
    return *this;
  }
  constexpr Iterator operator++(int) noexcept {
    const Iterator before = *this;
    ++*this;
    return before;
  }
  constexpr bool operator==(const Iterator&) const noexcept = default;

 private:
  ActionSet rest_;
};

constexpr ActionSet::Iterator ActionSet::begin() const noexcept { return Iterator(*this); }
constexpr ActionSet::Iterator ActionSet::end() noexcept { return {}; }

/// Such as "discard" or "open_kan".
std::string_view name(ActionType type) noexcept;
/// Such as "discard 0p", "chi low red", "kan 7z" or "pass".
std::string to_string(Action action);

}  // namespace tenpai::table
