#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tenpai {

enum class ErrorCode : std::uint8_t {
  BadRequest,           ///< An unknown name, or a value out of range.
  BadNotation,          ///< Text that has no reading as tiles, or more than one.
  BadMeld,              ///< Tiles that do not form the meld they are said to.
  WrongTileCount,       ///< A hand too long or too short for the question asked.
  ImpossibleTiles,      ///< A fifth copy, a second red five, or a tile that the game does not use.
  ImpossibleSituation,  ///< Conditions that cannot hold together.
  NotComplete,
  NoYaku,
  BadLog,
  TooLarge,       ///< Input past a stated limit.
  Cancelled,      ///< The caller stopped a search.
  IllegalAction,  ///< A move that the rules of the table forbid.
};

/// The code as JSON spells it, such as "bad_notation".
std::string_view name(ErrorCode code) noexcept;

/// What the library throws on bad input. `what()` names the cause and is safe to print.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message, std::optional<std::size_t> position = std::nullopt)
      : std::runtime_error(message), code_(code), position_(position) {}

  ErrorCode code() const noexcept { return code_; }

  /// Counted from 0: the offending character of a text, or the offending row of a batch.
  std::optional<std::size_t> position() const noexcept { return position_; }

 private:
  ErrorCode code_;
  std::optional<std::size_t> position_;
};

}  // namespace tenpai
