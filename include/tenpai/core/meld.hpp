#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "tenpai/core/fixed_vector.hpp"
#include "tenpai/core/tile.hpp"

namespace tenpai {

/// `Kan` is an open kan, called or added. `Ankan` is a concealed one.
enum class MeldType : std::uint8_t { Chi, Pon, Kan, Ankan };

/// "chi", "pon", "kan" or "ankan".
std::string_view name(MeldType type) noexcept;

/// A declared meld, always a legal one.
class Meld {
 public:
  constexpr Meld() noexcept = default;
  /// Takes the tiles in any order. Throws Error unless they form a meld of this type.
  Meld(MeldType type, std::span<const Tile> tiles);

  constexpr MeldType type() const noexcept { return type_; }
  /// The lowest kind in the meld.
  constexpr Kind first() const noexcept { return first_; }
  constexpr bool has_red() const noexcept { return has_red_; }
  constexpr bool is_open() const noexcept { return type_ != MeldType::Ankan; }
  constexpr bool is_kan() const noexcept { return type_ == MeldType::Kan || type_ == MeldType::Ankan; }
  /// In ascending order.
  FixedVector<Tile, 4> tiles() const noexcept;

  constexpr bool operator==(const Meld&) const noexcept = default;

 private:
  MeldType type_ = MeldType::Pon;
  Kind first_;
  bool has_red_ = false;
};

/// Such as "chi:406p".
std::string to_string(const Meld& meld);

}  // namespace tenpai
