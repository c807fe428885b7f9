#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "bot/examiner.hpp"
#include "coach/notes.hpp"
#include "coach/statistics.hpp"
#include "coach/summary.hpp"
#include "coach/verify.hpp"

namespace tenpai::coach {

/// What one game came to. The rounds before any damage count.
struct Report {
  record::PerSeat<std::string> names{};
  int players = 0;
  int winds = 0;  ///< As the rules have it.
  int rounds = 0;
  std::optional<record::Damage> damage{};
  std::vector<std::string> unfollowed{};  ///< As `record::Game` has them.
  Verification verification{};
  bool is_of_a_player = false;
  std::optional<int> seat{};  ///< Empty if the player asked for is not in the game.
  Statistics statistics{};
  std::vector<Decision> decisions{};
  std::vector<DealIn> deal_ins{};
  std::vector<WaitNote> notes{};
  std::optional<Luck> luck{};

  Summary summary() const;
};

/// A seat, or a text: a name, or else a seat of 0-3 or the wind that the player started on.
using Player = std::variant<int, std::string>;

/// What the player plays for under a game's rules. If it throws Error, that is the game's damage.
using LadderFor = std::function<std::optional<table::Ladder>(const Rules&)>;

/// Without a player, the log is verified. A round with illegal play is not judged. The findings are only
/// suspected.
Report review_game(const record::Game& game, const std::optional<Player>& player,
                   const LadderFor& ladder_for = {});

/// The same without judging, so that of the player it has only the statistics.
Report count_game(const record::Game& game, const Player& player);

/// Takes a report with a seat. It weighs every draw that might have come, and so takes several times as long
/// as the review. Empty if no round shows both the seat's hand and its result.
std::optional<Luck> luck_in(const record::Game& game, const Report& report);

/// The indices of the decisions that are suspected, the costliest first.
std::vector<std::size_t> suspects_in(const Report& report);
/// Plays one out. If it does not hold up, it is no longer a finding.
void examine_suspect(Report& report, std::size_t decision, bot::Examiner& examiner);

std::string list_players(const Report& report);

}  // namespace tenpai::coach
