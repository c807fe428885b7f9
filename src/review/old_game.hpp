#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tenpai/core/fixed_vector.hpp"
#include "tenpai/core/rules.hpp"
#include "tenpai/core/tile.hpp"

// A recorded game, whichever format it came in. Seats count from the first dealer and are fixed for the game.

namespace tenpai::old {

inline constexpr int max_seats = 4;
template <typename T>
using PerSeat = std::array<T, max_seats>;

enum class EventType : std::uint8_t {
  Draw,
  Discard,
  Chi,
  Pon,
  OpenKan,
  AddedKan,
  Ankan,
  Kita,
  DeclareRiichi,
  Dora
};

struct Event {
  EventType type = EventType::Draw;
  int seat = 0;
  /// The tile drawn, discarded, called, added or shown. Empty for a hidden draw, a concealed kan and riichi.
  std::optional<Tile> tile{};
  int from = 0;                  ///< Whose discard is called.
  FixedVector<Tile, 4> taken{};  ///< From the hand, for a call or a concealed kan.
};

/// What a log says of a win. Formats differ in how much they say.
struct RecordedWin {
  int seat = 0;
  int from = 0;  ///< The winner again, for a self-draw.
  std::vector<Tile> ura{};
  std::optional<PerSeat<int>> changes{};
  std::optional<int> han{};
  std::optional<int> fu{};
  /// Each yaku's id and han, sorted. Kita are counted among dora, and a yakuman has 13.
  std::optional<std::vector<std::pair<std::string_view, int>>> yaku{};
};

struct RecordedDraw {
  /// Empty where the log does not say whether the wall ran out.
  std::optional<bool> exhaustive{};
  std::optional<PerSeat<bool>> ready{};
  std::optional<PerSeat<int>> changes{};
};

struct Round {
  int number = 0;  ///< 0-3 for east, 4-7 for south, and so on. The dealer's seat is this modulo 4.
  int honba = 0;
  int sticks = 0;
  PerSeat<std::vector<Tile>> deals{};  ///< Empty for a hidden hand.
  std::vector<Event> events{};         ///< The first is the first dora indicator.
  std::vector<RecordedWin> wins{};
  std::optional<RecordedDraw> draw{};

  bool has_ended() const { return !wins.empty() || draw.has_value(); }
};

/// Such as "East 2" or "South 1, 3 honba".
std::string label(const Round& round);

struct Damage {
  std::string round;  ///< Empty if no round had begun.
  std::string cause;
  bool too_large = false;
};

struct Game {
  Rules rules{};
  PerSeat<std::string> names{};  ///< Safe to print.
  std::vector<Round> rounds{};   ///< Those before any damage, each with its end.
  std::optional<Damage> damage{};

  int players() const { return static_cast<int>(rules.players); }
};

inline constexpr std::size_t max_log_bytes = std::size_t{16} * 1024 * 1024;

/// Reads Tenhou XML, Tenhou JSON or mjai, plain or gzipped. Whatever is wrong with it is given as damage.
Game read_game(std::string bytes);

}  // namespace tenpai::old
