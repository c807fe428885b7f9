#include "record/mjai.hpp"

#include <gmock/gmock.h>

#include "record/self_play.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::record {
namespace {

using table::Action;
using table::ActionType;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

constexpr std::string_view hidden = R"(["?","?","?","?","?","?","?","?","?","?","?","?","?"])";

/// Seat 0 is dealt 3445055m567p99s1z.
std::string deal(std::string_view more, int honba = 0) {
  return R"({"type":"start_kyoku","bakaze":"E","oya":0,"dora_marker":"9p","honba":)" + std::to_string(honba) +
         std::string(more) +
         R"(,"tehais":[["3m","4m","4m","5m","5mr","5m","6m","5p","6p","7p","9s","9s","E"],)" +
         std::string(hidden) + ',' + std::string(hidden) + ',' + std::string(hidden) + "]}";
}

std::string turn(int seat, const std::string& tile) {
  const std::string actor = R"(","actor":)" + std::to_string(seat) + R"(,"pai":")";
  return R"([{"type":"tsumo)" + actor + (seat == 0 ? tile : "?") + R"("},{"type":"dahai)" + actor + tile +
         R"(","tsumogiri":true}])";
}

TEST(Mjai, ABotThatFollowsItsStreamHasTheTablesView) {
  for (const Preset& preset : all_presets()) {
    std::vector<MjaiWriter> writers{MjaiWriter(0), MjaiWriter(1), MjaiWriter(2), MjaiWriter(3)};
    std::vector<MjaiStream> streams(max_seats);
    std::string told;
    const Game whole = play_game(preset.rules, 1, [&](const table::Table& table, const Game& game, Choice) {
      const int seat = table.seat();
      for (const std::string& line : writers[seat].news(game)) {
        streams[seat].follow(line);
        if (seat == 0) told += line + '\n';
      }
      ASSERT_EQ(streams[seat].id(), seat);
      ASSERT_EQ(streams[seat].seat_shown(), seat);
      ASSERT_TRUE(*streams[seat].round() == table.view(seat).round()) << preset.name;
    });
    EXPECT_THAT(to_mjai(whole, 0), StartsWith(told));
  }
}

TEST(Mjai, EveryLegalActionSurvivesThereAndBack) {
  table::ActionSet met;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    play_game(seed % 2 == 0 ? presets::tenhou : presets::tenhou_3p, seed,
              [&](const table::Table& table, const Game&, Choice) {
                for (const Action action : table.legal()) {
                  const std::string answer = to_mjai(table.round(), table.seat(), {action});
                  ASSERT_EQ(choice_from_mjai(table.round(), table.seat(), answer), Choice{action}) << answer;
                  met.insert(action.type());
                }
              });
  }
  EXPECT_GE(met.size(), 10);
}

TEST(Mjai, AnAnswerIsMatchedOnItsTileTsumogiriAndConsumedTiles) {
  MjaiStream stream;
  stream.follow(deal(""));
  stream.follow(R"({"type":"tsumo","actor":0,"pai":"9s"})");
  const auto choice = [&](std::string_view answer) { return choice_from_mjai(*stream.round(), 0, answer); };
  const Action nine = Action::discard(parse_tile("9s"));
  EXPECT_EQ(choice(R"({"type":"dahai","pai":"9s","tsumogiri":true})"), (Choice{nine, false}));
  EXPECT_EQ(choice(R"({"type":"dahai","pai":"9s","tsumogiri":false})"), (Choice{nine, true}));
  EXPECT_THAT(to_mjai(*stream.round(), 0, {nine, true}), HasSubstr(R"("tsumogiri":false)"));
  EXPECT_EQ(choice(R"({"type":"dahai","pai":"5mr"})").action, Action::discard(parse_tile("0m")));
  for (const auto& [wrong, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"({"type":"dahai","pai":"E","tsumogiri":true})", "just drawn"},
           {R"({"type":"dahai","pai":"1m"})", "does not hold"},
           {R"({"type":"dahai","pai":"E","actor":1})", "another seat"},
           {R"({"type":"tsumo","pai":"E"})", "no action"},
           {R"({"type":"hora"})", "does not complete"},
           {R"({"type":"none"})", "cannot pass"},
           {R"({"pai":"E"})", "missing"},
           {R"({"type":"none"} x)", "broken"}}) {
    const char* const answer = wrong;
    EXPECT_THAT([&] { choice(answer); }, ThrowsMessage<Error>(HasSubstr(cause)));
  }

  stream.follow(R"({"type":"dahai","actor":0,"pai":"9s","tsumogiri":true})");
  for (const std::string& events : {turn(1, "1p"), turn(2, "2p"), turn(3, "5m")}) {
    stream.follow(events);
  }
  const auto call = [&](const std::string& type, const std::string& consumed) {
    return choice(R"({"target":3,"pai":"5m","type":")" + type + R"(","consumed":)" + consumed + '}').action;
  };
  EXPECT_EQ(call("pon", R"(["5m","5m"])"), Action::pon(0));
  EXPECT_EQ(call("pon", R"(["5m","5mr"])"), Action::pon(1));
  EXPECT_EQ(call("chi", R"(["6m","4m"])"), Action::chi(1));
  EXPECT_EQ(call("chi", R"(["3m","4m"])"), Action::chi(2));
  EXPECT_THROW(call("chi", R"(["6m","7m"])"), Error);
}

TEST(Mjai, ScoresAndSticksThatADialectLeavesOutComeFromTheRoundBefore) {
  MjaiStream stream;
  stream.follow(deal(""));
  stream.follow(turn(0, "N"));
  stream.follow(R"([{"type":"tsumo","actor":1,"pai":"?"},{"type":"reach","actor":1},
                    {"type":"dahai","actor":1,"pai":"N"},{"type":"reach_accepted","actor":1}])");
  stream.follow(turn(2, "N"));
  stream.follow(turn(3, "N"));
  stream.follow(R"({"type":"ryukyoku"})");
  EXPECT_EQ(stream.round(), nullptr);
  stream.follow(deal("", 1));
  EXPECT_EQ(stream.round()->start(), (table::RoundStart{0, 1, 1, {25'000, 24'000, 25'000, 25'000}}));
}

TEST(Mjai, AFourthSeatIsPaddingOnlyIfThePointsSaySo) {
  MjaiStream four;
  four.follow(deal(R"(,"kyotaku":1,"scores":[33000,33000,33000,0])"));
  EXPECT_EQ(four.round()->players(), 4);

  MjaiStream three;
  three.follow(R"({"type":"start_kyoku","bakaze":"S","oya":1,"honba":0,"dora_marker":"1m",
                   "scores":[35000,35000,35000,0],"tehais":[)" +
               std::string(hidden) + R"(,["1p","2p","3p","4p","5p","6p","7p","8p","9p","N","N","P","C"],)" +
               std::string(hidden) + ',' + std::string(hidden) + "]}");
  three.follow(R"({"type":"tsumo","actor":1,"pai":"E","can_act":false})");
  EXPECT_FALSE(three.can_act());
  EXPECT_EQ(to_mjai(*three.round(), 1, {ActionType::Kita}, three.kita_spelling()),
            R"({"type":"nukidora","actor":1,"pai":"N"})");
  three.follow(R"({"type":"nukidora","actor":1})");
  EXPECT_EQ(three.round()->player(1).kita, 1);
}

TEST(Mjai, AStreamRecoversFromAFaultAtTheNextDeal) {
  MjaiStream stream;
  stream.follow(deal(""));
  EXPECT_THAT([&] { stream.follow(turn(2, "N")); }, ThrowsMessage<Error>(HasSubstr("seat 2 may not draw")));
  stream.follow(turn(3, "N"));
  EXPECT_EQ(stream.round(), nullptr);
  stream.follow(deal("", 1));
  EXPECT_EQ(stream.round()->start().honba, 1);
}

TEST(Mjai, AGameThatEndsBelowZeroEndsItsRoundFirst) {
  Rules rules;
  rules.starting_points = 0;
  const Game game = play_game(rules, 2);
  ASSERT_LT(std::ranges::min(*game.final_scores), 0);
  const std::vector<std::string> lines = MjaiWriter().news(game);
  EXPECT_EQ(lines[lines.size() - 2], R"({"type":"end_kyoku"})");
  EXPECT_THAT(lines.back(), StartsWith(R"({"type":"end_game","scores":[)"));
}

TEST(Mjai, AnAbortHasItsReasonTheHandShownAndNoPayments) {
  std::uint64_t seed = 0;
  const table::RoundStart start{0, 2, 1, {30'000, 24'000, 20'000, 25'000}};
  while (!table::Table({}, seed, start).legal().contains(ActionType::NineTerminals)) {
    ++seed;
  }
  table::Table table({}, seed, start);
  Game game = begin_game(table);
  table.apply(ActionType::NineTerminals);
  record_step(game, table);
  const std::vector<std::string> lines = MjaiWriter(1).news(game);
  ASSERT_EQ(lines.size(), 5);
  EXPECT_THAT(lines[3], StartsWith(R"({"type":"ryukyoku","reason":"kyushukyuhai","actor":0,"tehais":[[")"));
  EXPECT_THAT(lines[3], Not(HasSubstr(R"("tehais":[["?")")));
  EXPECT_THAT(lines[3],
              HasSubstr(std::string(hidden) + ',' + std::string(hidden) + ',' + std::string(hidden)));
  EXPECT_THAT(lines[3], HasSubstr(R"("deltas":[0,0,0,0],"scores":[30000,24000,20000,25000])"));
}

}  // namespace
}  // namespace tenpai::record
