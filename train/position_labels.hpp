#pragma once

#include <vector>

#include "bot/weigh.hpp"
#include "core/split_mix.hpp"
#include "rows.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::train {

/// One decision of a round that was played.
struct Step {
  table::Table before;
  bot::Weighed best;
  bot::Weighed chosen;
  std::vector<bot::Weighed> rivals;  ///< Moves to compare it with.
  bool teaches = true;               ///< False where the deal was rigged in a way that the seat cannot see.
};

/// Examples for the network that forecasts a position. The risk of a tile is the reader's to know, so a
/// position is what follows if its tile passes.
class PositionLabels {
 public:
  PositionLabels(const std::filesystem::path& folder, const bot::Weights& weights, std::uint64_t seed)
      : worth_(folder / "worth"), pairs_(folder / "pairs"), weights_(weights), random_(seed) {}

  void add(const std::vector<Step>& steps, const table::Table& end,
           const std::optional<table::Ladder>& ladder);

 private:
  /// A later decision of a seat, or else the end of the round.
  struct Sequel {
    bot::Forecast forecast;
    std::size_t step = 0;
    std::optional<Tile> drawn{};
  };

  /// How a move is played on.
  struct Course {
    int moves = 1;                   ///< The seat's forecast is taken at this many more of its own moves.
    std::span<const Step> played{};  ///< The round as it went, if the wall is the same.
    std::optional<Tile> drawn{};     ///< What the seat drew next in that.
  };

  void add_for(int seat, const std::vector<Step>& steps, const table::Table& end);
  void add_targets(const bot::Forecast& next, const bot::Forecast& far, const Step& step);
  void retype(const Step& step);
  /// Null unless the step was retyped, and the move is the same there.
  const bot::Position* typed_after(const bot::Weighed& move) const;
  void add_gap(const bot::Forecast& gap, float trust, const bot::Weighed& one, const bot::Weighed& other);
  void add_pairs(std::span<const Step> steps, const Sequel& sequel);
  void add_played_out_pair(const Step& step, const bot::Weighed& other);
  std::optional<bot::Forecast> play_instead(const bot::Weighed& move, table::Table table,
                                            const Course& course);
  bot::Forecast outcome(const table::Table& end, int seat);
  table::Action reply(const table::Table& table, std::span<const Step> played) const;

  Rows worth_;
  Rows pairs_;
  const bot::Weights& weights_;
  core::SplitMix random_;
  std::optional<table::Ladder> ladder_;
  std::vector<bot::Weighed> typed_;
};

}  // namespace tenpai::train
