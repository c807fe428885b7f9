#include <gmock/gmock.h>

#include <set>

#include "bot/explain.hpp"
#include "bot/rare_position.hpp"
#include "bot/reason_audit.hpp"
#include "bot/typed.hpp"
#include "core/split_mix.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::test {
namespace {

/// Audits lists of moves, and counts what it has met.
struct Auditor {
  int decisions = 0;
  int with_stakes = 0;
  int of_three = 0;
  int reasons = 0;
  int faults = 0;
  std::set<bot::ReasonCode> codes;

  void check(const table::View& view, std::span<const bot::Option> shown, std::span<const bot::Option> all) {
    for (std::size_t index = 0; index < shown.size(); ++index) {
      ++reasons;
      codes.insert(shown[index].reason.code);
      const std::string fault = fault_in_reason(view, shown, index, all);
      if (!fault.empty() && ++faults <= 20) {
        ADD_FAILURE() << exact_spelling(view.hand()) << ", " << name_of_move(shown[index]) << " against "
                      << name_of_move(shown[shown[index].reason.against.value_or(0)]) << ": " << fault;
      }
    }
  }

  /// The whole ranking, and two of its moves in an order that a play-out might give them.
  void check_decision(const table::View& view, core::SplitMix& random) {
    const std::vector<bot::Option> moves = bot::rank_moves(view);
    check(view, moves, moves);
    if (moves.size() < 2) return;
    ++decisions;
    with_stakes += view.round().start().honba > 0 && view.round().sticks() > 0 ? 1 : 0;
    of_three += view.round().players() == 3 ? 1 : 0;
    const auto first = random.below(moves.size());
    std::array pair{moves[first], moves[(first + 1 + random.below(moves.size() - 1)) % moves.size()]};
    pair[0].cost = 0;
    pair[1].cost = static_cast<double>(random.below(1500));
    bot::explain(view, pair);
    check(view, pair, moves);
  }
};

/// Whole games under each preset in turn. The weaker levels reach hands that the strong one would not.
Auditor audit_games(int decisions, unsigned one_in) {
  Auditor auditor;
  core::SplitMix random(22);
  for (std::uint64_t seed = 0; auditor.decisions < decisions; ++seed) {
    for (table::Table game(all_presets()[seed % all_presets().size()].rules, seed); !game.is_over();) {
      if (game.result()) game.next_round();
      const table::View view = game.view(game.seat());
      if (random.below(one_in) == 0) auditor.check_decision(view, random);
      game.apply(bot::choose(view, static_cast<bot::Level>(game.seat()), random.next()));
    }
  }
  EXPECT_EQ(auditor.faults, 0) << "of " << auditor.reasons;
  EXPECT_GT(auditor.with_stakes, decisions / 50);
  EXPECT_GT(auditor.of_three, decisions / 50);
  return auditor;
}

void audit_question(const drill::TableQuestion& question, Auditor& auditor) {
  std::vector<bot::Option> shown;
  shown.reserve(question.choices.size());
  for (const drill::Choice& choice : question.choices) {
    shown.push_back(choice.move);
    if (question.drill == drill::TableDrill::Safe) {
      EXPECT_EQ(fault_in_clues(question.view, choice), "");
    } else {
      EXPECT_EQ(choice.move.reason.in_favour, choice.right);
    }
    if (question.drill == drill::TableDrill::Push) {
      EXPECT_THAT(to_string(choice.move.reason, choice.move.action), testing::StartsWith(choice.name + ": "));
    }
  }
  auditor.check(question.view, shown, bot::rank_moves(question.view));
}

void audit_drills(int seeds) {
  bot::Examiner examiner({.threads = 2});
  Auditor auditor;
  for (const auto kind : {drill::TableDrill::Push, drill::TableDrill::Safe, drill::TableDrill::Call}) {
    for (int level = 1; level <= drill::drill_levels; ++level) {
      for (int seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(testing::Message() << name(kind) << " level " << level << " seed " << seed);
        audit_question(drill::find_question(kind, level, seed, examiner), auditor);
      }
    }
  }
}

TEST(Reason, IsTrueInASampleOfGames) { EXPECT_GE(audit_games(3000, 3).codes.size(), 20); }
TEST(Reason, IsTrueInASampleOfDrills) { audit_drills(1); }

TEST(Reason, DISABLED_IsTrueInAHundredThousandDecisions) {
  const Auditor auditor = audit_games(100'000, 1);
  RecordProperty("reasons", auditor.reasons);
  // All but the safest-tile drill's own.
  EXPECT_EQ(auditor.codes.size(), static_cast<std::size_t>(bot::ReasonCode::NewDora));
}

TEST(Reason, DISABLED_IsTrueInEachDrillLevel) { audit_drills(150); }

const table::PerSeat<std::string> quiet_seats{"4z 9p 1z 1m 8s", "3z 9m 1z 9s", "1s 3z 9m 1p", "1z 9s 1p 2z"};
const Typed against_riichi{
    .hand = "34578m2245p23489s",
    .seats = {"4z 9p 1z 1m 8s 2m", "3z 9m 1z 6z 2z", "1s 3z 9m 2z 1p riichi:2p", "1z 9s 1p 7z 9p"}};

TEST(Reason, AuditFindsAFalseFigureSideOrThreat) {
  const table::View view = against_riichi.view();
  const std::vector<bot::Option> moves = bot::rank(view);
  const auto fault_after = [&](auto spoil) {
    std::vector<bot::Option> spoilt = moves;
    const auto risky = std::ranges::find_if(spoilt, [](const bot::Option& move) {
      return move.reason.code == bot::ReasonCode::Danger && move.reason.stance != bot::Stance::Fold;
    });
    spoil(risky->reason);
    return fault_in_reason(view, spoilt, risky - spoilt.begin(), moves);
  };
  EXPECT_EQ(fault_after([](bot::Reason& /*reason*/) {}), "");
  EXPECT_NE(fault_after([](bot::Reason& reason) { reason.figure += 0.01; }), "");
  EXPECT_NE(fault_after([](bot::Reason& reason) { reason.wind = Wind::North; }), "");
  EXPECT_NE(fault_after([](bot::Reason& reason) { reason.against.reset(); }), "");
  EXPECT_NE(fault_after([](bot::Reason& reason) { reason.stance = bot::Stance::Fold; }), "");
  EXPECT_NE(fault_after([](bot::Reason& reason) { reason.code = bot::ReasonCode::Furiten; }), "");
}

std::string reason_for(const std::string& action, const Typed& position) {
  for (const bot::Option& option : bot::rank(position.view())) {
    if (to_string(option.action).starts_with(action)) return to_string(option.reason, option.action);
  }
  return "not legal";
}

Typed on_offer(std::string hand, const std::string& tile) {
  Typed position{.hand = std::move(hand), .seats = quiet_seats, .discarder = 0};
  position.seats[0] += ' ' + tile;
  return position;
}

TEST(Reason, IsInAPlayersWords) {
  EXPECT_EQ(reason_for("discard 4m", {.hand = "467m23455p678s pon:555z", .seats = quiet_seats}),
            "4 more useful tiles");
  EXPECT_EQ(reason_for("discard 2p", {.hand = "467m23455p678s pon:555z", .seats = quiet_seats}),
            "the hand is not ready");
  EXPECT_EQ(reason_for("discard 0p", {.hand = "67m4056p55s678s pon:555z", .seats = quiet_seats}),
            "the cheapest ron is 1,000, not 2,000");
  EXPECT_THAT(reason_for("pon", on_offer("234m678p45s88m44z1p", "4z")), testing::HasSubstr("no yaku"));
  EXPECT_EQ(reason_for("ron", on_offer("23488m34s chi:567p pon:555z", "5s")), "wins 1,000");
  EXPECT_THAT(reason_for("discard 4z", {.hand = "4678m1146p13468s4z", .dora = "3m"}),
              testing::Not(testing::HasSubstr("against")));
  EXPECT_EQ(reason_for("kita", {.hand = "19m2346p13578s456z", .rules = presets::tenhou_3p}),
            "a han and another draw");
  EXPECT_EQ(reason_for("discard 0p", {.hand = "2378m4056p3467s99s", .seats = quiet_seats}),
            "holds 0 dora, not 1");
}

TEST(Reason, SaysPushOrFold) {
  EXPECT_THAT(reason_for("discard 9s", against_riichi), testing::StartsWith("push: "));
  EXPECT_THAT(reason_for("discard 2p", against_riichi), testing::StartsWith("fold: "));
  EXPECT_THAT(reason_for("discard 4s", against_riichi), testing::Not(testing::StartsWith("push: ")));
}

TEST(Reason, SaysThatALateCallIsForTheDraw) {
  Typed late = on_offer("234m678p45s88m44z1p", "4z");
  late.tiles_left = 3;
  EXPECT_EQ(reason_for("pon", late), "ready in time for the payment at the draw");
}

TEST(Reason, SaysWhatALastRoundMeansForPlaces) {
  Typed winning = on_offer("23488m567p34789s", "5s");
  Typed building{.hand = "467m23455p678s pon:555z", .seats = quiet_seats};
  winning.number = building.number = 7;
  winning.scores = building.scores = {50'000, 18'000, 18'500, 13'500};
  EXPECT_EQ(reason_for("ron", winning), "this is enough for second place");
  EXPECT_EQ(reason_for("discard 4m", building),
            "4 more useful tiles; you are third in the last round, 500 behind second");
}

TEST(Reason, NamesADeadWaitAFuritenAndALaterRiichi) {
  const Typed dead{.hand = "123m456p789s1155z3p", .seats = {"", "9m 1p 2z 4z", "1z 5z 9m 2p", "1z 5z 9s 8p"}};
  EXPECT_EQ(reason_for("discard 3p", dead), "ready, but no winning tile is left");
  EXPECT_EQ(reason_for("riichi", {.hand = "234m567p34588s67m1z", .dora = "9p", .seats = {"", "9m 1p 2z 8m"}}),
            "furiten bars ron either way, and riichi adds a han to a self-draw");
  EXPECT_EQ(reason_for("ron", on_offer("234m567p34588s67m", "5m")),
            "wins 2,000, where the cheapest ron after a riichi is 3,900");
  EXPECT_EQ(reason_for("discard 8s", {.hand = "5555m234p678s45s88p", .dora = "4m", .seats = quiet_seats}),
            "the hand is not ready");
}

/// How often the move that `pick` finds has this code, in 300 random positions. Every reason is audited.
int times_given(bot::ReasonCode code, auto make_position, auto pick) {
  Auditor auditor;
  int times = 0;
  for (int seed = 0; seed < 300; ++seed) {
    RarePosition maker(seed);
    const table::View view = make_position(maker).view();
    const std::vector<bot::Option> moves = bot::rank_moves(view);
    auditor.check(view, moves, moves);
    times += int{pick(moves).reason.code == code};
  }
  return times;
}

TEST(Reason, SaysWhenATileCompletesAYakuman) {
  const auto make_position = [](RarePosition& maker) {
    maker.barred = kinds::dragons;
    return maker.position(maker.take_loose(13, kinds::all) + "7z", 3 + maker.random.below(6),
                          " pon:555z pon:666z");
  };
  const auto dragon = [](const std::vector<bot::Option>& moves) { return moves[find_move(moves, "7z")]; };
  EXPECT_GT(times_given(bot::ReasonCode::Yakuman, make_position, dragon), 290);
}

TEST(Reason, SaysWhenADealInEndsTheGame) {
  const auto make_position = [](RarePosition& maker) {
    std::string melds = " pon:" + maker.take(maker.any_of(kinds::dragons, 3), 3);
    melds += " chi:" + maker.take_run();
    const std::string hand = maker.take_loose(14, kinds::all);
    Typed position = maker.position(hand, 8 + maker.random.below(4), melds);
    const int lead = 100 * maker.random.below(100);
    position.number = 7;
    position.scores = {30'000, 32'000 + lead, 8000 - lead, 30'000};
    return position;
  };
  const auto safest = [](const std::vector<bot::Option>& moves) {
    return std::ranges::min(moves, {}, &bot::Option::deal_in_chance);
  };
  EXPECT_GT(times_given(bot::ReasonCode::EndsGame, make_position, safest), 240);
}

}  // namespace
}  // namespace tenpai::test
