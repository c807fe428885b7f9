#pragma once

#include "api/hand_requests.hpp"
#include "tenpai/tenpai.hpp"

namespace tenpai::api {

/// All that can be said exactly of one position. Its parts count the same tiles, so they agree.
struct Study {
  Analysis analysis;
  std::vector<Tile> seen{};  ///< As `advise` takes them.
  /// Those of them that are no opponent's and no ura indicator.
  std::vector<Tile> elsewhere{};
  std::vector<Tile> gives_up_dora{};  ///< The discards that are worth more han than the recommended one.

  // These need a hand of 13 or 14 tiles.
  std::optional<Check> check{};  ///< Out of riichi, if the hand cannot be in it.
  std::optional<ScoreSheet> tsumo{};
  std::optional<ScoreSheet> ron{};
  std::vector<Tile> no_yaku{};  ///< The discards that leave it ready with no yaku on any wait.
  /// The same position for `rank`, if there are opponents and the seat is free to choose.
  std::optional<PositionRequest> position{};
};

/// Throws Error.
Study study(const StudyRequest& request);

}  // namespace tenpai::api
