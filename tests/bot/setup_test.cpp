#include <gmock/gmock.h>

#include "bot/typed.hpp"
#include "core/text.hpp"
#include "tenpai/bot/bot.hpp"
#include "tenpai/bot/worlds.hpp"
#include "tenpai/core/error.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::test {
namespace {

using namespace table;
using testing::HasSubstr;

TEST(Setup, CountsTheTilesLeftAsTheTableDoes) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    for (Table table(seed % 2 == 0 ? presets::tenhou_3p : presets::tenhou, seed); !table.result();) {
      const View view = table.view(table.seat());
      table::Setup setup = setup_of(view);
      setup.tiles_left.reset();
      ASSERT_TRUE(view_of(setup) == view) << "seed " << seed << ", " << view.round().tiles_left() << " left";
      table.apply(bot::choose(view, bot::Level::Fast));
    }
  }
}

TEST(Setup, OffersAKanToBeRobbed) {
  // With and without the discards that would give the whole history.
  for (const PerSeat<std::string>& seats :
       {PerSeat<std::string>{"called:5s 1z", "2z", "9p declared:5s kan:5555s", "9p 1p"},
        PerSeat<std::string>{"", "", "9p declared:5s kan:5555s"}}) {
    const View view = Typed{.hand = "11m234789p34s123m", .seats = seats, .discarder = 2}.view();
    EXPECT_EQ(view.legal(), (ActionSet{ActionType::Ron, ActionType::Pass}));
    const Score score = score_win(view.round(), 1);
    EXPECT_EQ(std::ranges::count(score.yaku, Yaku::Chankan, &YakuScore::yaku), 1);
  }
}

TEST(Setup, EndsIppatsuOnlyAtAKanThatCameAfterTheRiichi) {
  const auto has_ippatsu = [](const char* west) {
    const Typed typed{
        .hand = "258m1479p3369s56z2m", .seat = 3, .seats = {"1z riichi:4p", "2z 9m", west, "1s"}};
    return typed.view().round().player(0).ippatsu;
  };
  EXPECT_TRUE(has_ippatsu("declared:7z 1p 2p ankan:7777z"));
  EXPECT_FALSE(has_ippatsu("1p declared:7z 2p ankan:7777z"));
  EXPECT_TRUE(has_ippatsu("1p 2p ankan:7777z"));
}

TEST(Setup, HoldsAsManyRedFivesAsTheRulesHave) {
  Typed typed{.hand = "258m1479p3369s 6z0s0s", .seats = {"pon:005p"}, .rules = {.red_pin = 2, .red_sou = 2}};
  EXPECT_EQ(typed.view().own().concealed->tiles.reds(), 2);
  EXPECT_EQ(typed.view().round().shown().reds(), 2);
  typed.rules.red_pin = 1;
  EXPECT_THROW(typed.view(), Error);
  typed.rules = {.red_pin = 2};
  EXPECT_THROW(typed.view(), Error);
}

TEST(Setup, TogglesASeatsRiichiInItsText) {
  const table::SeatSpelling quiet = table::read_seat_spelling("9s* called:1z 35m ankan:7777z kita");
  EXPECT_EQ(core::join(quiet.words, "|", [](const table::SeatWord& word) { return to_string(word.tiles); }),
            "9s||3m|5m|7777z|4z");
  EXPECT_EQ(table::read_seat_spelling("123p").riichi_toggled, "1p 2p riichi:3p");
  EXPECT_FALSE(quiet.riichi);
  EXPECT_EQ(quiet.riichi_toggled, "9s* called:1z 3m riichi:5m ankan:7777z kita");
  const table::SeatSpelling ready = table::read_seat_spelling("9s RIICHI：東 3m");
  EXPECT_TRUE(ready.riichi);
  EXPECT_EQ(ready.riichi_toggled, "9s 1z 3m");
}

TEST(Setup, CountsTilesLetPassAfterARiichiAsSafe) {
  const View view =
      Typed{.hand = "258m1479p3369s56z2m", .seats = {"4z riichi:4p 7z", "3z 9m", "1s 6s", "5p 3m"}}.view();
  EXPECT_EQ(to_string(view.round().player(0).passed), "39m6s");
  EXPECT_EQ(view.round().scores(), (PerSeat<int>{24'000, 25'000, 25'000, 25'000}));
  EXPECT_EQ(view.round().sticks(), 1);
}

TEST(Setup, GivesSeatsThatAreLeftOutAsManyTurns) {
  const View view = Typed{.hand = "258m1479p3369s56z2m", .seats = {"4z 1z 9m riichi:4p"}}.view();
  EXPECT_EQ(view.round().tiles_left(), 70 - 4 - 3 * 3 - 1);
}

TEST(Setup, PaysNoNagashiForDiscardsThatAreLeftOut) {
  const View view = Typed{.hand = "258m1479p3369s56z1z", .seats = {"4z 1z"}, .tiles_left = 0}.view();
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Table table = bot::Worlds(view).table(seed);
    table.apply(Action::discard(parse_tile("1z")));
    while (!table.result())
      table.apply(ActionType::Pass);
    EXPECT_EQ(table.result()->nagashi, PerSeat<bool>{});
  }
}

TEST(Setup, TakesASeatThatIsLeftOutToBeAsOftenReadyAsOneThatIsNot) {
  double given = 0;
  double left_out = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    for (Table table({}, seed); !table.result();
         table.apply(bot::choose(table.view(table.seat()), bot::Level::Fast))) {
      const View view = table.view(table.seat());
      const int across = view.round().after(view.seat(), 2);
      const Player& player = view.round().player(across);
      const bool is_quiet = player.melds.empty() && player.riichi == Riichi::None &&
                            std::ranges::none_of(player.discards, [](Discard each) { return each.called; });
      if (view.round().phase() != Phase::Turn || !is_quiet || player.discards.size() < 8) continue;
      table::Setup setup = setup_of(view);
      setup.seats[across].reset();
      given += bot::beliefs(view)[1].ready_chance;
      left_out += bot::beliefs(view_of(setup))[1].ready_chance;
    }
  }
  EXPECT_GT(given, 20);
  EXPECT_NEAR(left_out / given, 1, 0.3);
}

TEST(Setup, ReadsMarksInAnySpelling) {
  for (const char* text :
       {"9s 1z* riichi:5m pon:777z", "9s1z*RIICHI 5m pon:777z", "９ｓ １ｚ＊ riichi：5m pon:777z"}) {
    const SeatSetup seat = table::parse_seat(text);
    EXPECT_THAT(seat.discards, testing::ElementsAre(Discard{.tile = parse_tile("9s")},
                                                    Discard{.tile = parse_tile("1z"), .tsumogiri = true},
                                                    Discard{.tile = parse_tile("5m"), .riichi = true}))
        << text;
    EXPECT_EQ(seat.melds.size(), 1) << text;
  }
}

TEST(Setup, NamesWhatIsImpossible) {
  const auto cause = [](PerSeat<std::string> seats, std::string hand = "258m1479p3369s56z2m",
                        std::optional<int> discarder = {}) {
    try {
      Typed{.hand = std::move(hand), .seats = std::move(seats), .discarder = discarder}.view();
      return std::string();
    } catch (const Error& error) {
      return std::string(error.what());
    }
  };
  EXPECT_THAT(cause({"1z riichi"}), HasSubstr("before the discard that it marks"));
  EXPECT_THAT(cause({"riichi:1z riichi:2z"}), HasSubstr("declares riichi once"));
  EXPECT_THAT(cause({"* 1z"}), HasSubstr("a star follows"));
  EXPECT_THAT(cause({"1z declared:"}), HasSubstr("put a tile after"));
  EXPECT_THAT(cause({"declared:7z 1z pon:777z"}), HasSubstr("needs a kan or a kita"));
  EXPECT_THAT(cause({"1z declaring"}), HasSubstr("only you can be declaring"));
  EXPECT_THAT(cause({"1z", "declaring"}), HasSubstr("cannot be declaring riichi"));
  EXPECT_THAT(cause({"19"}), HasSubstr("no suit"));
  EXPECT_THAT(cause({"riichi:1z pon:777z"}), HasSubstr("open hand cannot be in riichi"));
  EXPECT_THAT(cause({"called:1z"}), HasSubstr("another seat's meld"));
  EXPECT_THAT(cause({"7z 7z", "", "pon:777z"}), HasSubstr("write called:7z"));
  EXPECT_THAT(cause({"2m 2m 2m"}), HasSubstr("no 2m left"));
  EXPECT_THAT(cause({"", "riichi:1z"}), HasSubstr("ready before its draw"));
  EXPECT_THAT(cause({"", "pon:777z"}), HasSubstr("go with your hand"));
  EXPECT_THAT(cause({"123456789m 123456789p 123456789s 12z"}), HasSubstr("at most 28"));
  EXPECT_THAT(cause({"123456789m 123456789p 12s"}), HasSubstr("more discards than the wall"));
  EXPECT_THAT(cause({"1z"}, "258m1479p3369s56z"), HasSubstr("has 13 tiles"));
  EXPECT_THAT(cause({"1z"}, "258m1479p3369s56z", 2), HasSubstr("list the discarder's discards"));
  EXPECT_THAT(cause({"1z"}, "258m1479p3369s56z", 1), HasSubstr("its own discard"));
}

}  // namespace
}  // namespace tenpai::test
