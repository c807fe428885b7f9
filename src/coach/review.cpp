#include "coach/review.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace tenpai::coach {
namespace {

using namespace record;

std::optional<int> seat_of(const Player& given, const Game& game) {
  if (const int* const seat = std::get_if<int>(&given))
    return *seat >= 0 && *seat < game.players() ? std::optional(*seat) : std::nullopt;
  const auto& player = std::get<std::string>(given);
  for (int seat = 0; seat < game.players(); ++seat) {
    if (game.names[seat] == core::printable(player)) return seat;
  }
  for (int seat = 0; seat < game.players(); ++seat) {
    if (player == std::to_string(seat) || core::ascii_lower(player) == name(static_cast<Wind>(seat)))
      return seat;
  }
  return std::nullopt;
}

/// No player could even try these, so the log is at fault.
bool is_impossible(table::Refusal rule) {
  using enum table::Refusal;
  return rule == OutOfTurn || rule == NotHeld || rule == NotAMeld || rule == TileNotShown ||
         rule == NoSuchTile || rule == NotOnOffer;
}

class Reviewer {
 public:
  /// Without `ladder_for`, nothing is judged.
  Reviewer(const Game& game, Report& report, const LadderFor* ladder_for)
      : game_(game),
        report_(report),
        ladder_for_(ladder_for),
        playback_(game.rules),
        verifier_(game, report.verification) {
    if (report.seat) playback_.allow_false_riichi(*report.seat);
  }

  /// Throws Error for damage.
  void review(const RecordedRound& recorded) {
    JudgedRound judged;
    const std::optional<Playback> before =
        report_.seat && ladder_for_ != nullptr ? std::optional(playback_) : std::nullopt;
    try {
      play(recorded);
      if (before && recorded.is_over) {
        judged = judge_round(*before, recorded, report_.rounds, *report_.seat,
                             *ladder_for_ ? (*ladder_for_)(game_.rules) : std::nullopt);
        std::ranges::move(notes_on(*before, recorded, report_.rounds, *report_.seat),
                          std::back_inserter(report_.notes));
      }
      if (report_.seat && recorded.is_over) report_.statistics.add_round(recorded, playback_, *report_.seat);
    } catch (const IllegalMove& illegal) {
      if (is_impossible(illegal.rule)) throw;
      report_.verification.disagreements.push_back(
          {to_string(recorded.deal.start), illegal.what(), {{illegal.turn, illegal.seat, illegal.rule}}});
    }
    if (!recorded.is_over) return;
    ++report_.rounds;
    if (!report_.seat) return;
    std::ranges::move(judged.decisions, std::back_inserter(report_.decisions));
    if (judged.deal_in) report_.deal_ins.push_back(*judged.deal_in);
  }

  void finish() {
    verifier_.verify_game_end();
    if (const std::optional<PerSeat<int>> scores = final_scores(game_, playback_); scores && report_.seat)
      report_.statistics.add_rank(table::standings(game_.rules, *scores, 0).ranks[*report_.seat]);
  }

 private:
  void play(const RecordedRound& recorded) {
    playback_.begin(recorded);
    if (!report_.is_of_a_player) verifier_.verify_start(recorded, playback_.round()->start());
    for (const Event& event : recorded.events) {
      playback_.apply(event);
    }
    if (!recorded.is_over) return;
    playback_.end(recorded);
    if (!report_.is_of_a_player) verifier_.verify_result(recorded, playback_);
  }

  const Game& game_;
  Report& report_;
  const LadderFor* ladder_for_;
  Playback playback_;
  Verifier verifier_;
};

Report report_on(const Game& game, const std::optional<Player>& player, const LadderFor* ladder_for) {
  Report report{.names = game.names,
                .players = game.players(),
                .winds = game.rules.winds,
                .damage = game.damage,
                .unfollowed = game.unfollowed,
                .is_of_a_player = player.has_value(),
                .seat = player ? seat_of(*player, game) : std::nullopt};
  Reviewer reviewer(game, report, ladder_for);
  for (const RecordedRound& recorded : game.rounds) {
    try {
      reviewer.review(recorded);
    } catch (const Error& error) {
      report.damage = {to_string(recorded.deal.start), error.what()};
      return report;
    }
  }
  reviewer.finish();
  return report;
}

}  // namespace

Report review_game(const Game& game, const std::optional<Player>& player, const LadderFor& ladder_for) {
  return report_on(game, player, &ladder_for);
}

Report count_game(const Game& game, const Player& player) { return report_on(game, player, nullptr); }

Summary Report::summary() const {
  Summary summary;
  if (seat && rounds > 0) summary.add(decisions, rounds);
  for (std::size_t part = 0; luck && part < part_count; ++part) {
    summary.luck[part].add(luck->parts(summary.total().cost)[part]);
  }
  if (luck) summary.all_luck.add(luck->total());
  return summary;
}

std::optional<Luck> luck_in(const Game& game, const Report& report) {
  Luck luck;
  Playback playback(game.rules);
  playback.allow_false_riichi(*report.seat);
  for (int index = 0; index < report.rounds; ++index) {
    const Playback before = playback;
    try {
      playback.play(game.rounds[index]);
    } catch (const IllegalMove&) {
      continue;
    }
    add_luck_of_round(luck, before, game.rounds[index], index, *report.seat);
  }
  if (luck.rounds == 0) return std::nullopt;
  // The sticks that are left go to first place.
  const std::optional<PerSeat<int>> scores = report.damage ? std::nullopt : final_scores(game, playback);
  if (scores && playback.scores())
    luck.result += (*scores)[*report.seat] - (*playback.scores())[*report.seat];
  return luck;
}

std::vector<std::size_t> suspects_in(const Report& report) {
  std::vector<std::size_t> suspects;
  const auto gain = [&](std::size_t index) { return -report.decisions[index].chosen().cost; };
  for (std::size_t index = 0; index < report.decisions.size(); ++index) {
    if (report.decisions[index].is_suspected())
      suspects.insert(std::ranges::upper_bound(suspects, gain(index), {}, gain), index);
  }
  return suspects;
}

void examine_suspect(Report& report, std::size_t decision, bot::Examiner& examiner) {
  Decision& suspect = report.decisions[decision];
  suspect.choice = examiner.examine(suspect.view, suspect.moves, suspect.choice);
  for (DealIn& deal_in : report.deal_ins) {
    if (!deal_in.is_suspected || deal_in.place != suspect.place) continue;
    deal_in.blame = suspect.blame();
    deal_in.is_suspected = suspect.is_suspected();
  }
}

std::string list_players(const Report& report) {
  std::vector<std::string> names(report.names.begin(), report.names.end());
  std::erase(names, "");
  return names.empty() ? "no names" : core::join(names, ", ", std::identity{});
}

}  // namespace tenpai::coach
