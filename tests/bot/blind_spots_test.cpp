// Positions that self-play seldom meets, made at random. What the rules settle must always hold. What is a
// matter of judgement may go the other way in a few, as a random position can be an odd one.

#include <gtest/gtest.h>

#include "bot/grading.hpp"
#include "bot/rare_position.hpp"
#include "bot/shown_hand.hpp"
#include "bot/threats.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::test {
namespace {

using table::Action;
using table::ActionType;

/// `is_right(maker)` makes one position, and judges the bot in it.
double share_right(auto is_right) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs
  const char* const wanted = std::getenv("POSITIONS");
  const int positions_of_a_kind = wanted != nullptr ? std::stoi(wanted) : 400;
  int right = 0;
  for (int seed = 0; seed < positions_of_a_kind; ++seed) {
    RarePosition maker(seed);
    right += int{is_right(maker)};
  }
  return static_cast<double>(right) / positions_of_a_kind;
}

double win_chance_of(const Typed& position, auto is_the_move) {
  const std::vector<bot::Option> options = bot::rank(position.view());
  return std::ranges::find_if(options, is_the_move, &bot::Option::action)->win_chance;
}

std::optional<Tile> tile_given_up(const Typed& position) {
  const bot::Option best = bot::rank(position.view())[0];
  return best.action.type() == ActionType::Discard ? best.action.tile() : best.discard;
}

TEST(BlindSpot, MeldsNeverShowMoreThanAHandWins) {
  int checked = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    table::Table table(seed % 3 == 0 ? presets::tenhou_3p : presets::tenhou, seed);
    while (!table.result()) {
      const table::Round& round = table.round();
      const table::View view = table.view(table.seat());
      const bool wins = view.legal().contains(ActionType::Ron);
      if (wins && round.last_move() == table::EventType::Discard) {
        const bot::Sight sight(round, round.turn());
        const bot::ShownHand shown(sight, view.seat());
        const Score score = score_win(round, view.seat());
        const int base =
            scoring::base_points({score.han, std::max(score.fu, 30), score.yakuman}, round.rules());
        EXPECT_LE(shown.price(), shown.price_on(round.offered()));
        EXPECT_LE(
            shown.yakuman_tiles().contains(round.offered().kind()) ? 0 : shown.price_on(round.offered()),
            base)
            << seed;
        checked += int{shown.price() > 240};
      }
      // A win that is let go leaves the hand to win again.
      table.apply(wins ? ActionType::Pass : bot::choose(view, bot::Level::Beginner, seed));
    }
  }
  EXPECT_GT(checked, 50);
}

TEST(BlindSpot, HoldsTheTileThatCompletesAYakuman) {
  const auto is_right = [](RarePosition& maker) {
    const KindSet family = maker.random.below(3) == 0 ? kinds::winds : kinds::dragons;
    const Kind last = maker.any_of(family);
    std::string melds;
    for (const Kind kind : family - KindSet{last}) {
      melds += " pon:" + maker.take(kind, 3);
    }
    maker.barred = family;
    maker.indicator = maker.take_loose(1, kinds::terminals);
    const Kind safe = maker.any_of(RarePosition::simples, 2);
    const std::string discarded = maker.take(safe);
    const std::string hand = maker.take(last) + maker.take(safe) + maker.take_runs(2) + maker.take_run(2) +
                             maker.take_loose(4, kinds::all - kinds::honours);
    const Typed position = maker.position(hand, 5 + maker.random.below(5), discarded + melds);

    const table::View view = position.view();
    const bot::Sight sight(view.round(), view.seat());
    EXPECT_EQ(bot::ShownHand(sight, 2).price_on(last), scoring::yakuman_base);
    return tile_given_up(position) != last;
  };
  EXPECT_GT(share_right(is_right), 0.97);
}

TEST(BlindSpot, ARiichiWithNoLiveTileNeverWins) {
  const auto is_right = [](RarePosition& maker) {
    const Kind wait = maker.any_of(kinds::honours);
    const std::string west = "pon:" + maker.take(wait, 3);
    const std::string single = maker.take(wait);
    const std::string hand = maker.take_runs(4) + single;
    Typed position =
        maker.position(hand + maker.take_loose(1, kinds::honours), 2 + maker.random.below(6), west);
    position.seats[1] += "riichi:" + maker.take_loose(1, kinds::terminals);
    return bot::rank(position.view())[0].win_chance == 0;
  };
  EXPECT_EQ(share_right(is_right), 1);
}

TEST(BlindSpot, LeavesADeadSingleWaitForALiveOne) {
  const auto is_right = [](RarePosition& maker) {
    const Kind dead = maker.any_of(kinds::honours);
    const Kind live = maker.any_of(kinds::orphans - KindSet{dead});
    const std::string west = "pon:" + maker.take(dead, 3);
    const std::string singles = maker.take(dead) + maker.take(live);
    maker.barred = {live};
    const Typed position = maker.position(maker.take_runs(4) + singles, 2 + maker.random.below(6), west);
    const auto without = [&](Kind kind) {
      return win_chance_of(position, [&](Action move) { return move == Action::discard(kind); });
    };
    return without(dead) > without(live) && tile_given_up(position) != Tile(live);
  };
  EXPECT_GT(share_right(is_right), 0.97);
}

TEST(BlindSpot, ATileThatPassedAnUnchangedHandIsNearlySafe) {
  const auto is_right = [](RarePosition& maker) {
    const Kind passed = maker.any_of(RarePosition::simples);
    const std::string copies = maker.take(passed);
    const std::string discard = maker.take(passed);
    std::string west = maker.take(maker.any_of(kinds::terminals)) + "* ";
    west += "chi:" + maker.take_run() + " chi:" + maker.take_run() +
            " pon:" + maker.take(maker.any_of(kinds::dragons, 3), 3);
    maker.barred = {passed};
    const int turns = 7 + maker.random.below(4);
    Typed position = maker.position(copies + maker.take_loose(13, kinds::all - kinds::honours), turns, west);
    // The seat's own discard came just before west dropped what it drew.
    position.seats[1] += discard;
    const table::View view = position.view();
    const bot::Sight sight(view.round(), view.seat());
    const bot::Threats threats(sight, bot::Stakes(view), bot::learnt_weights);
    const float chance = std::ranges::find(threats.opponents, 2, &bot::Opponent::seat)->wait[passed.index()];
    EXPECT_LT(chance, 0.03F);
    return chance < 0.01F;
  };
  EXPECT_GT(share_right(is_right), 0.97);
}

TEST(BlindSpot, PlaysOnForThirteenOrphansWithElevenKinds) {
  const auto is_right = [](RarePosition& maker) {
    KindSet held = kinds::orphans;
    held = held - KindSet{maker.any_of(held)};
    held = held - KindSet{maker.any_of(held)};
    std::string hand;
    for (const Kind kind : held) {
      hand += maker.take(kind);
    }
    hand += maker.take_loose(3, RarePosition::simples);
    const std::optional<Tile> tile = tile_given_up({.hand = hand, .dora = maker.take_loose(1, kinds::all)});
    return tile && !held.contains(tile->kind());
  };
  EXPECT_GT(share_right(is_right), 0.99);
}

TEST(BlindSpot, KeepsTenKindsOfOrphanEarly) {
  const auto is_right = [](RarePosition& maker) {
    KindSet held = kinds::orphans;
    std::string hand;
    for (int lacking = 0; lacking < 3; ++lacking) {
      held = held - KindSet{maker.any_of(held)};
    }
    for (const Kind kind : held) {
      hand += maker.take(kind);
    }
    hand += maker.take_loose(4, RarePosition::simples);
    const Typed position{.hand = hand,
                         .dora = maker.take_loose(1, kinds::all),
                         .seats = {"", maker.take_loose(1, RarePosition::simples)}};
    return !held.contains(tile_given_up(position)->kind());
  };
  EXPECT_GT(share_right(is_right), 0.97);
}

TEST(BlindSpot, DoesNotThrowAFourthDoraThatItCouldKan) {
  const auto is_right = [](RarePosition& maker) {
    const Kind dora = maker.any_of(RarePosition::simples);
    maker.indicator = maker.take(dora - 1);
    const std::string four = maker.take(dora, 4);
    std::string hand = maker.take_run(2);
    hand += maker.take_pair(RarePosition::simples) + maker.take_run() + four;
    hand += " chi:" + maker.take_run();
    const table::View view = maker.position(hand, 3 + maker.random.below(5)).view();
    return bot::choose(view) != Action::discard(dora);
  };
  EXPECT_GT(share_right(is_right), 0.95);
}

TEST(BlindSpot, PassesAChiIntoFuritenWithoutAYaku) {
  const auto is_right = [](RarePosition& maker) {
    const Kind low =
        maker.any_of(kinds::of_rank(3) | kinds::of_rank(4) | kinds::of_rank(5) | kinds::of_rank(6));
    const KindSet others = kinds::all - kinds::of_suit(low.suit()) - kinds::honours;
    maker.barred = kinds::of_suit(low.suit());
    std::string hand = maker.take(low) + maker.take(low + 1) + maker.take_pair(others) + maker.take_run();
    hand += " chi:" + maker.take_run() + " pon:" + maker.take(maker.any_of(others & kinds::terminals, 3), 3);
    Typed position = maker.position(hand, 6 + maker.random.below(5));
    position.seats[0] = maker.take(low + 2);
    position.discarder = 0;
    position.tiles_left = 4 + maker.random.below(24);
    return bot::choose(position.view()) == ActionType::Pass;
  };
  // In the rest the chi is a step toward sanshoku, or skips a last dangerous draw.
  EXPECT_GT(share_right(is_right), 0.8);
}

TEST(BlindSpot, APonForAYakuIsNotIdleBecauseSevenPairsAreAsNear) {
  const Typed position{.hand = "158m1455p469s155z", .seats = {"5z"}, .discarder = 0, .tiles_left = 69};
  for (const bot::Option& option : bot::rank(position.view())) {
    if (option.action.type() != ActionType::Pon) continue;
    EXPECT_LT(option.cost, 200);
    return;
  }
  FAIL() << "no pon is offered";
}

/// South 4, with tanyao and a two-sided wait. North deals.
Typed last_round(RarePosition& maker, const table::PerSeat<int>& scores, bool has_drawn) {
  Kind low = maker.any_of(kinds::of_rank(3) | kinds::of_rank(4) | kinds::of_rank(5) | kinds::of_rank(6));
  maker.barred = kinds::of_suit(low.suit());
  std::string hand = maker.take(low) + maker.take(low + 1) + maker.take_pair(RarePosition::simples);
  hand += maker.take_runs(3);
  if (has_drawn) hand += maker.take_loose(1, kinds::dragons);
  Typed position = maker.position(hand, 3 + maker.random.below(6), has_drawn ? "" : maker.take(low + 2));
  if (!has_drawn) position.discarder = 2;
  position.number = 7;
  position.scores = scores;
  return position;
}

TEST(BlindSpot, StaysSilentFarAheadInTheLastRound) {
  const auto is_right = [](RarePosition& maker) {
    const int lead = 300 * maker.random.below(50);
    const Typed position =
        last_round(maker, {22'000 - lead / 3, 40'000 + lead, 20'000 - lead / 3, 18'000 - lead / 3}, true);
    return bot::choose(position.view()) != ActionType::Riichi;
  };
  EXPECT_GT(share_right(is_right), 0.9);
}

TEST(BlindSpot, TakesARonThatSecuresSecondPlace) {
  const auto is_right = [](RarePosition& maker) {
    const int lead = 200 * maker.random.below(20);
    const Typed position =
        last_round(maker, {44'000 + lead, 22'000, 17'000 - lead / 2, 17'000 - lead / 2}, false);
    return bot::choose(position.view()) == ActionType::Ron;
  };
  EXPECT_GT(share_right(is_right), 0.99);
}

TEST(BlindSpot, StaysSilentWithAYakuman) {
  const auto is_right = [](RarePosition& maker) {
    std::string hand;
    const Kind wait = maker.any_of(kinds::orphans);
    for (const Kind kind : kinds::orphans - KindSet{wait}) {
      hand += maker.take(kind);
    }
    maker.barred = {wait};
    hand += maker.take_loose(1, kinds::orphans) + maker.take_loose(1, RarePosition::simples);
    const Typed position{.hand = hand,
                         .dora = maker.take_loose(1, RarePosition::simples),
                         .seats = {"", maker.take_loose(3 + maker.random.below(8), RarePosition::simples)}};
    return bot::choose(position.view()) != ActionType::Riichi;
  };
  EXPECT_EQ(share_right(is_right), 1);
}

}  // namespace
}  // namespace tenpai::test
