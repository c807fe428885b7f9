#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tenpai/table/table.hpp"

// A recorded game, whichever format it came in. Formats differ in how much they say, so much is optional.

namespace tenpai::record {

using table::Ending;
using table::Event;
using table::EventType;
using table::max_seats;
using table::PerSeat;

struct RecordedWin {
  int seat = 0;
  int from = 0;  ///< The winner again, for a self-draw.
  std::optional<Tile> tile{};
  table::Indicators ura{};
  std::optional<PerSeat<int>> changes{};
  std::optional<int> liable{};
  std::optional<int> han{};
  std::optional<int> fu{};
  /// Tenhou counts kita among the dora.
  std::optional<std::vector<YakuScore>> yaku{};
  /// What the table made of the hand. No reader sets this.
  std::optional<Score> score{};

  bool operator==(const RecordedWin&) const = default;
};

struct RecordedDraw {
  std::optional<Ending> ending{};
  bool nagashi = false;
  std::optional<PerSeat<bool>> ready{};
  std::optional<PerSeat<int>> changes{};
  int offender = 0;  ///< Of a chombo.

  bool operator==(const RecordedDraw&) const = default;
};

struct RecordedRound {
  table::Deal deal{};
  /// Where a log leaves these out, they come from the round before.
  bool states_scores = true;
  bool states_sticks = true;
  /// False for a round that was pasted on its own, and so need not follow the one before.
  bool follows_on = true;
  std::vector<Event> events{};

  /// A bot's stream may end a round and give no result.
  bool is_over = false;
  std::vector<RecordedWin> wins{};
  std::optional<RecordedDraw> draw{};
  /// The concealed tiles shown at the end, without the tile of a ron. A tile just drawn is last.
  PerSeat<std::vector<Tile>> shown{};
  std::optional<PerSeat<int>> scores_after{};

  bool operator==(const RecordedRound&) const = default;
};

struct Damage {
  std::string round;  ///< Empty if no round had begun.
  std::string cause;
  bool too_large = false;

  bool operator==(const Damage&) const = default;
};

struct Game {
  Rules rules{};
  /// Whether the log's rules are sure enough to say when the game must end, and what each place gets.
  bool knows_its_end = false;
  /// A sentence for each rule that the log states and `rules` cannot express. Safe to print.
  std::vector<std::string> unfollowed{};
  PerSeat<std::string> names{};           ///< Safe to print.
  std::optional<std::int64_t> started{};  ///< In seconds since 1970, if the log or its id says.
  /// Only the last can be unfinished.
  std::vector<RecordedRound> rounds{};
  bool is_over = false;
  std::optional<PerSeat<int>> final_scores{};
  std::optional<PerSeat<int>> final_points{};  ///< As `Standings::points`.
  std::optional<Damage> damage{};

  int players() const { return static_cast<int>(rules.players); }

  bool operator==(const Game&) const = default;
};

/// Yaku as every format would list them: in order, with kita among the dora, and 13 han for any yakuman.
std::vector<YakuScore> comparable(std::span<const YakuScore> yaku);

/// The pon among these events that an added kan grows. An empty event if there is none.
Event pon_under(const Event& added_kan, std::span<const Event> events);

/// Makes the name safe to print.
void set_name(Game& game, int seat, std::string_view name);

/// Starts the record of a table that has just dealt from a wall.
Game begin_game(const table::Table& table, std::span<const std::string> names = {});

/// Adds what the table's last `apply` or `next_round` made happen: a deal, events, a result, the game's end.
/// Call it once after each.
void record_step(Game& game, const table::Table& table);

/// Marks the game as over, with its final scores, if the table says that it is.
void record_standings(Game& game, const table::Table& table);

/// Fills in what the record does not say of the round's end. `round` is as it stood then.
void complete(RecordedRound& recorded, const table::Round& round, const table::Result& result);

}  // namespace tenpai::record
