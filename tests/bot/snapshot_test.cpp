#include <gmock/gmock.h>

#include "bot/typed.hpp"
#include "tenpai/bot/bot.hpp"
#include "tenpai/core/error.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::test {
namespace {

using namespace table;
using testing::HasSubstr;

/// A snapshot does not say when a kan or a kita came, nor whether a riichi was double.
bool is_plain(const Round& round) {
  for (int seat = 0; seat < round.players(); ++seat) {
    const Player& player = round.player(seat);
    if (player.kans() > 0 || player.kita > 0 || player.riichi == Riichi::Double) return false;
  }
  return true;
}

/// The view as a player would type it, read back.
View retyped(const View& view) {
  detail::Snapshot snapshot = detail::snapshot_of(view);
  snapshot.tiles_left.reset();
  for (int seat = 0; seat < view.round().players(); ++seat) {
    snapshot.seats[seat] = detail::parse_seat(spell(*snapshot.seats[seat]));
  }
  return view_of(snapshot);
}

TEST(Snapshot, GetsTheAnswerThatTheTableGets) {
  int plain = 0;
  int after_calls = 0;
  int others = 0;
  int same_of_others = 0;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    for (Table table(seed % 4 == 0 ? presets::tenhou_3p : presets::tenhou, seed); !table.result();) {
      const View view = table.view(table.seat());
      const Round& round = view.round();
      const std::vector<bot::Option> options = bot::rank(view);
      table.apply(options[0].action);
      if (round.phase() == Phase::Claims ? round.last_move() != EventType::Discard : round.is_declaring())
        continue;
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", " << round.tiles_left() << " tiles left");
      const View typed = retyped(view);
      EXPECT_EQ(typed.round().tiles_left(), round.tiles_left());
      EXPECT_EQ(typed.unseen(), view.unseen());
      if (is_plain(round)) {
        EXPECT_EQ(bot::rank(typed), options);
        ++plain;
        after_calls += int{round.last_move() == EventType::Chi};
      } else {
        ++others;
        same_of_others += int{bot::choose(typed) == options[0].action};
      }
    }
  }
  EXPECT_GT(plain, 600);
  EXPECT_GT(after_calls, 5);
  EXPECT_GT(same_of_others, others * 95 / 100);
}

TEST(Snapshot, CountsTilesLetPassAfterARiichiAsSafe) {
  const View view =
      Typed{.hand = "258m1479p3369s56z2m", .seats = {"4z riichi:4p 7z", "3z 9m", "1s 6s", "5p 3m"}}.view();
  EXPECT_EQ(to_string(view.round().player(0).passed), "39m6s");
  EXPECT_EQ(view.round().scores(), (PerSeat<int>{24'000, 25'000, 25'000, 25'000}));
  EXPECT_EQ(view.round().sticks(), 1);
}

TEST(Snapshot, GivesSeatsThatAreLeftOutAsManyTurns) {
  const View view = Typed{.hand = "258m1479p3369s56z2m", .seats = {"4z 1z 9m riichi:4p"}}.view();
  EXPECT_EQ(view.round().tiles_left(), 70 - 4 - 3 * 3 - 1);
}

TEST(Snapshot, ReadsMarksInAnySpelling) {
  for (const char* text :
       {"9s 1z* riichi:5m pon:777z", "9s1z*RIICHI 5m pon:777z", "９ｓ １ｚ＊ riichi：5m pon:777z"}) {
    const detail::SeatSnapshot seat = detail::parse_seat(text);
    EXPECT_THAT(seat.discards, testing::ElementsAre(Discard{.tile = parse_tile("9s")},
                                                    Discard{.tile = parse_tile("1z"), .tsumogiri = true},
                                                    Discard{.tile = parse_tile("5m"), .riichi = true}))
        << text;
    EXPECT_EQ(seat.melds.size(), 1) << text;
  }
}

TEST(Snapshot, NamesWhatIsImpossible) {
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
