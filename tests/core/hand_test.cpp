#include "support/expect.hpp"

namespace tenpai::test {
namespace {

TEST(Hand, DrawsAndDiscardsKeepRedFivesApart) {
  Hand hand = parse_hand("45p11z pon:777z");
  hand.draw(parse_tile("0p"));
  EXPECT_EQ(hand, parse_hand("45p11z0p pon:777z"));
  hand.discard(parse_tile("5p"));
  EXPECT_EQ(hand, parse_hand("40p11z pon:777z"));
  EXPECT_FALSE(hand.holds(parse_tile("5p")));
  hand.draw(parse_tile("5p"));
  hand.discard(parse_tile("0p"));
  EXPECT_EQ(hand, parse_hand("45p11z pon:777z"));
}

TEST(Hand, AnImpossibleMoveChangesNothing) {
  const Hand waiting = parse_hand("0p117z pon:777z");
  Hand hand = waiting;
  EXPECT_EQ(error_of([&] { hand.draw(parse_tile("7z")); }).code(), ErrorCode::ImpossibleTiles);
  EXPECT_EQ(error_of([&] { hand.draw(parse_tile("0p")); }).code(), ErrorCode::ImpossibleTiles);
  EXPECT_EQ(error_of([&] { hand.discard(parse_tile("1z")); }).code(), ErrorCode::WrongTileCount);
  EXPECT_EQ(hand, waiting);

  hand.draw(parse_tile("1m"));
  EXPECT_EQ(error_of([&] { hand.draw(parse_tile("1m")); }).code(), ErrorCode::WrongTileCount);
  EXPECT_EQ(error_of([&] { hand.discard(parse_tile("5p")); }).code(), ErrorCode::ImpossibleTiles);
  EXPECT_EQ(hand, parse_hand("0p117z1m pon:777z"));
}

TEST(Hand, OnlyAConcealedKanKeepsItClosed) {
  EXPECT_TRUE(parse_hand("1m ankan:2222m").is_closed());
  EXPECT_FALSE(parse_hand("1m ankan:2222m kan:3333m").is_closed());
}

TEST(Tile, IndicatorsWrapWithinTheirFamily) {
  for (const auto& [indicator, dora] : {std::pair{"1m", "2m"},
                                        {"9m", "1m"},
                                        {"9s", "1s"},
                                        {"3z", "4z"},
                                        {"4z", "1z"},
                                        {"5z", "6z"},
                                        {"7z", "5z"}}) {
    EXPECT_EQ(dora_of(kind_of(indicator), Players::Four), kind_of(dora)) << indicator;
  }
  EXPECT_EQ(dora_of(kind_of("1m"), Players::Three), kind_of("9m"));
}

TEST(Tile, IdsRunFourToAKind) {
  EXPECT_EQ(tile_from_id(52), parse_tile("0p"));
  EXPECT_EQ(tile_from_id(52, false), parse_tile("5p"));
  EXPECT_EQ(tile_from_id(124), parse_tile("5z"));
  EXPECT_EQ(error_of([] { tile_from_id(136); }).code(), ErrorCode::ImpossibleTiles);
}

TEST(Rules, EveryFieldReadsBackAsText) {
  for (const Preset& from : all_presets()) {
    Rules rules = presets::ema_2025;
    for (const RuleInfo& rule : all_rules()) {
      set_rule(rules, rule.name, rule_value(from.rules, rule.name));
    }
    EXPECT_EQ(rules, from.rules) << from.name;
  }
}

TEST(Rules, RefuseUnknownNamesAndValues) {
  Rules rules;
  EXPECT_EQ(preset("WRC_2025"), presets::wrc_2025);
  EXPECT_THAT(error_of([] { preset("tenho"); }).what(), testing::HasSubstr("choose from tenhou"));
  EXPECT_THAT(error_of([&] { set_rule(rules, "kuitan", "no"); }).what(), testing::HasSubstr("open_tanyao"));
  EXPECT_THAT(error_of([&] { set_rule(rules, "renhou", "maybe"); }).what(), testing::HasSubstr("yes or no"));
  EXPECT_THAT(error_of([&] { set_rule(rules, "double_wind_fu", "3"); }).what(), testing::HasSubstr("2 or 4"));
}

}  // namespace
}  // namespace tenpai::test
