#include "table/reported.hpp"

#include <gtest/gtest.h>

#include "record/self_play.hpp"
#include "score/claim.hpp"
#include "table/needs.hpp"
#include "tenpai/core/error.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::table {
namespace {

/// What the players at a real table would enter.
ReportedRound report_of(const Round& round, const Result& result) {
  ReportedRound reported{
      .ending = result.ending, .from = round.turn(), .ready = result.ready, .nagashi = result.nagashi};
  for (int seat = 0; seat < round.players(); ++seat) {
    reported.riichi[seat] = result.scores[seat] - result.changes[seat] < round.start().scores[seat];
  }
  for (const Winner& winner : result.winners) {
    reported.wins.push_back(
        {winner.seat, {winner.score.han, winner.score.fu, winner.score.yakuman}, winner.liable});
  }
  return reported;
}

TEST(Reported, SettlesAsTheTableDoes) {
  int several_winners = 0;
  for (std::uint64_t seed = 0; seed < 700; ++seed) {
    const Rules& rules = all_presets()[seed % all_presets().size()].rules;
    Table table(rules, seed);
    for (core::SplitMix random(seed); !table.is_over();) {
      if (table.result()) table.next_round();
      while (!table.result()) {
        table.apply(record::lively_choice(table, random).action);
      }
      const Result& played = *table.result();
      const Result result = settle_reported(rules, table.round().start(), report_of(table.round(), played));
      ASSERT_EQ(std::tie(result.scores, result.sticks, result.dealer_repeats),
                std::tie(played.scores, played.sticks, played.dealer_repeats))
          << seed;
      several_winners += int{result.winners.size() > 1};
    }
  }
  EXPECT_GT(several_winners, 10);
}

TEST(Reported, KnowsLiabilityAndRefusesWhatCannotBe) {
  const Rules& rules = presets::tenhou;
  const RoundStart start = first_round(rules);
  const auto changes = [&](ReportedWin win, int from) {
    return settle_reported(rules, start, {.wins = {win}, .from = from}).changes;
  };
  EXPECT_EQ(changes({1, {.yakuman = 1}, 3}, 1), (PerSeat<int>{0, 32'000, 0, -32'000}));
  EXPECT_EQ(changes({1, {.yakuman = 1}, 3}, 2), (PerSeat<int>{0, 32'000, -16'000, -16'000}));
  EXPECT_THROW(changes({1, {2, 20}}, 2), Error);
  EXPECT_THROW(changes({1, {2, 25}}, 1), Error);
  EXPECT_THROW(changes({1, {0, 30}}, 2), Error);
  EXPECT_THROW(changes({1, {3, 30}, 3}, 2), Error);
  EXPECT_THROW(settle_reported(presets::wrc_2025, start, {.ending = Ending::NineTerminals}), Error);
}

TEST(Reported, AFalseWinCostsWhatItDoesAtTheTable) {
  for (const auto& preset : all_presets()) {
    for (int seat = 0; seat < static_cast<int>(preset.rules.players); ++seat) {
      const scoring::Claim claim = scoring::judge_claim(
          parse_hand("234p567p34588s67s", preset.rules.players), {.tile = parse_tile("1z")},
          {.rules = preset.rules, .seat = static_cast<Wind>(seat)}, {});
      PerSeat<int> changes{};
      for (const Payment& payment : claim.penalty) {
        changes[static_cast<int>(*payment.seat)] += payment.points;
        changes[seat] -= payment.points;
      }
      EXPECT_EQ(claim.ruling, scoring::Ruling::NotComplete);
      EXPECT_EQ(claim.penalty_points, preset.rules.chombo_points);
      EXPECT_EQ(changes, settle_reported(preset.rules, first_round(preset.rules),
                                         {.ending = Ending::Chombo, .from = seat})
                             .changes);
    }
  }
}

std::vector<scoring::Value> every_value(const Rules& rules, int most_fu) {
  std::vector<scoring::Value> values;
  for (int han = 1; han <= 12; ++han) {
    for (int fu = 20; fu <= (han < 5 ? most_fu : 20); fu += fu < 30 ? 5 : 10) {
      if (fu != 25 || most_fu > 40) values.push_back({han, han < 5 ? fu : 30});
    }
  }
  for (int yakuman = 1; yakuman <= (rules.double_yakuman ? 6 : 4); ++yakuman) {
    values.push_back({.yakuman = yakuman});
  }
  return values;
}

/// The fewest points of any win that gives the rank, by reporting each han and fu in turn. Zero if none does.
int least_by_trying(const Rules& rules, const RoundStart& now, int seat, int from, int rank, int most_fu) {
  int least = 0;
  for (const scoring::Value& value : every_value(rules, most_fu)) {
    const bool exists = value.yakuman > 0 ? value.yakuman <= 1 || rules.yakuman_add_up
                        : value.fu == 20  ? from == seat && value.han > 1
                                          : value.fu != 25 || value.han > (from == seat ? 2 : 1);
    if (!exists) continue;
    const Result result = settle_reported(rules, now, {.wins = {{seat, value}}, .from = from});
    const int points = result.winners[0].score.points;
    if (standings(rules, result.scores, 0).ranks[seat] <= rank && (least == 0 || points < least))
      least = points;
  }
  return least;
}

TEST(Needs, AgreeWithTryingEveryWin) {
  core::SplitMix random(1);
  int unusual = 0;
  for (int index = 0; index < 400; ++index) {
    const Rules& rules = all_presets()[index % all_presets().size()].rules;
    const int players = static_cast<int>(rules.players);
    RoundStart now{max_seats + random.below(players), random.below(3), random.below(3)};
    const int spread = std::array{20, 200, 2500}[random.below(3)];
    std::generate_n(now.scores.begin(), players, [&] { return 20'000 + 100 * random.below(spread); });
    const int seat = random.below(players);
    for (const Need& need : needs_of(rules, now, seat).ways) {
      const int from = (now.dealer() + static_cast<int>(need.from)) % players;
      const auto points = [](const std::optional<EnoughWin>& win) { return win ? win->score.points : 0; };
      ASSERT_EQ(points(need.least), least_by_trying(rules, now, seat, from, need.rank, 110)) << index;
      ASSERT_EQ(points(need.usual ? need.usual : need.least),
                least_by_trying(rules, now, seat, from, need.rank, 40));
      EXPECT_EQ(need.any_win, points(need.least) == least_by_trying(rules, now, seat, from, players, 110));
      unusual += int{need.usual.has_value()};
    }
  }
  EXPECT_GT(unusual, 50);
}

}  // namespace
}  // namespace tenpai::table
