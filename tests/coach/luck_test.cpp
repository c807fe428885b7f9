#include "coach/luck.hpp"

#include <gmock/gmock.h>

#include <cstdio>
#include <numeric>

#include "coach/listing.hpp"
#include "coach/tally.hpp"
#include "coach/words.hpp"
#include "core/text.hpp"
#include "record/game_id.hpp"
#include "record/log.hpp"
#include "record/mjai.hpp"

namespace tenpai::coach {
namespace {

record::Game game_of_bots(Rules rules, std::uint64_t seed, int winds = 1) {
  rules.winds = winds;
  table::Table table(rules, seed);
  record::Game game = record::begin_game(table);
  for (; !table.is_over(); record::record_step(game, table)) {
    table.result() ? table.next_round()
                   : table.apply(bot::choose(table.view(table.seat()), bot::Level::Fast));
  }
  return game;
}

Luck luck_of(const record::Game& game, int seat) { return *luck_in(game, count_game(game, seat)); }

void expect_words_to_agree(const Luck& luck) {
  const std::vector<std::string> words = luck_in_words(luck);
  EXPECT_THAT(words[0], testing::HasSubstr(with_sign(luck.total()) + " points"));
  const std::string rarity = "1 game in " + core::with_commas(luck.one_in()) + " is this " +
                             (luck.total() > 0 ? "lucky" : "unlucky");
  EXPECT_THAT(words[0], testing::HasSubstr(luck.one_in() > 3 ? rarity : "ordinary"));
  EXPECT_THAT(words[1], testing::HasSubstr("(+" + core::with_commas(std::llround(luck.luckiest->points))));
  EXPECT_THAT(words[2], testing::HasSubstr("(-" + core::with_commas(std::llround(-luck.unluckiest->points))));
  EXPECT_THAT(words, testing::Each(testing::Not(testing::HasSubstr("%"))));
}

void check_luck_in_self_play(const Rules& rules, int games, int winds) {
  std::array<core::Sample, part_count> parts{};
  core::Sample results;
  int rare = 0;
  for (int seed = 1000; seed < 1000 + games; ++seed) {
    const record::Game game = game_of_bots(rules, seed, winds);
    const int seat = seed % game.players();
    const Luck luck = luck_of(game, seat);
    const auto split = luck.parts(0);
    ASSERT_EQ(std::accumulate(split.begin(), split.end(), 0),
              (*game.final_scores)[seat] - rules.starting_points);
    for (std::size_t part = 0; part < part_count; ++part) {
      parts[part].add(split[part]);
    }
    results.add(luck.result);
    rare += int{luck.one_in() >= 10};
    expect_words_to_agree(luck);
  }
  for (std::size_t part = 0; part < part_count; ++part) {
    const double error = std::sqrt(parts[part].variance_of_mean());
    std::printf("%-10s %6.0f ± %4.0f, %4.1f%% of the variance\n",
                std::string(name(static_cast<Part>(part))).c_str(), parts[part].mean(), error,
                100 * parts[part].variance_of_mean() / results.variance_of_mean());
    if (static_cast<Part>(part) > Part::Ura) continue;
    EXPECT_GT(error, 0);
    EXPECT_LT(std::abs(parts[part].mean()), 3.5 * error) << name(static_cast<Part>(part));
  }
  EXPECT_LT(parts.back().variance_of_mean(), results.variance_of_mean() / 4);
  // One in ten each way.
  std::printf("called one in ten or rarer: %d of %d\n", rare, games);
  EXPECT_NEAR(rare, 0.2 * games, 3.5 * std::sqrt(0.16 * games));
}

TEST(Luck, IsZeroOnAverageAndLeavesLittleOver) { check_luck_in_self_play(presets::tenhou, 32, 1); }
TEST(Luck, IsSoWithThreePlayersToo) { check_luck_in_self_play(presets::tenhou_3p, 30, 1); }

TEST(Luck, DISABLED_IsZeroOnAverageInManyGames) {
  check_luck_in_self_play(presets::tenhou, 600, 2);
  check_luck_in_self_play(presets::tenhou_3p, 300, 2);
}

TEST(Luck, NeedsOnlyTheSeatsOwnHand) {
  const record::Game game = game_of_bots(presets::tenhou, 3);
  const record::Game seen = record::read_games(record::to_mjai(game, 2))[0];
  const Luck whole = luck_of(game, 2);
  const Luck luck = luck_of(seen, 2);
  EXPECT_EQ(luck.result, whole.result);
  EXPECT_EQ(luck.parts(0)[0], whole.parts(0)[0]);
  EXPECT_NEAR(luck.total(), whole.total(), 500);
  EXPECT_FALSE(luck_in(seen, count_game(seen, 1)));
}

TEST(Listing, KnowsAGameInAnyFormatAndFromAnySeat) {
  const record::Game game = game_of_bots(presets::tenhou, 4);
  const std::string fingerprint = listing_of(game).fingerprint;
  for (const std::string& log : {record::to_mjai(game, 1), record::to_tenhou_json(game)}) {
    EXPECT_EQ(listing_of(record::read_games(log)[0]).fingerprint, fingerprint);
  }
  EXPECT_NE(listing_of(game_of_bots(presets::tenhou, 5)).fingerprint, fingerprint);
  EXPECT_THAT(listing_of(game).ranks, testing::UnorderedElementsAre(1, 2, 3, 4));
}

TEST(Listing, ReadsTheTimeInASitesId) {
  // 11:00 in Japan, and noon in China.
  EXPECT_EQ(record::time_in_id("logs/2025012911gm-00a9-0000-7cadedf9&tw=1.mjlog"), 1'738'116'000);
  EXPECT_EQ(record::time_in_id("240101-0a1b2c3d-4e5f-6a7b-8c9d-0e1f2a3b4c5d.json"), 1'704'081'600);
  EXPECT_FALSE(record::time_in_id("2025023011gm-00a9-0000-7cadedf9"));
  EXPECT_FALSE(record::time_in_id("game 20250129.json"));
}

TEST(GameTally, KeepsAllThatStatisticsNeed) {
  const record::Game game = game_of_bots(presets::tenhou_3p, 6);
  Report report = review_game(game, 1);
  report.luck = luck_in(game, report);
  report.decisions[3].choice = report.decisions[3].moves.size() - 1;
  const Summary summary = report.summary();
  const std::string text = to_string(Tally{3, report.statistics, summary});
  const Tally tally = parse_tally(text);
  EXPECT_EQ(to_string(tally), text);
  EXPECT_EQ(tally.statistics.mean(Figure::Rank), report.statistics.mean(Figure::Rank));
  EXPECT_EQ(tally.summary->rounds(), report.rounds);
  EXPECT_EQ(tally.summary->total().findings, summary.total().findings);
  EXPECT_GT(summary.total().findings, 0);
  EXPECT_NEAR(tally.summary->total().spread(), summary.total().spread(), 1);
  EXPECT_EQ(tally.summary->luck[1].sum, summary.luck[1].sum);
  for (const std::string& bad :
       {std::string(), text + " 1", text.substr(0, text.size() / 2), '2' + text.substr(1)}) {
    EXPECT_THROW(parse_tally(bad), Error);
  }
}

}  // namespace
}  // namespace tenpai::coach
