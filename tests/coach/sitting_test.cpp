#include "coach/sitting.hpp"

#include <gmock/gmock.h>

#include <map>

#include "coach/review.hpp"
#include "core/split_mix.hpp"
#include "record/log.hpp"
#include "record/mjai.hpp"

namespace tenpai::coach {
namespace {

using table::Refusal;
using Waiting = Sitting::Waiting;

bool is_asked(const Sitting& sitting) {
  return sitting.waiting() == Waiting::Turn || sitting.waiting() == Waiting::Claim;
}

/// Plays the best moves until `wanted(sitting)`, or the end of the game.
template <typename Wanted>
void play_until(Sitting& sitting, Wanted wanted) {
  while (sitting.waiting() != Waiting::Nobody && !wanted(sitting)) {
    is_asked(sitting) ? void(sitting.play(name_of_move(sitting.moves()[0]), false)) : sitting.go_on();
  }
}

void wait_for(Sitting& sitting, Waiting waiting) {
  play_until(sitting, [&](const Sitting& now) { return now.waiting() == waiting; });
}

TEST(Sitting, StopsOnEveryTileThatAnotherSeatOffers) {
  Sitting sitting({"tenhou", "east", "strong", 1});
  int stops = 0;
  play_until(sitting, [&](const Sitting& now) {
    stops += now.waiting() == Waiting::Claim ? 1 : 0;
    return now.waiting() == Waiting::NextRound;
  });
  const auto is_offer = [&](const table::Event& event) {
    using enum table::EventType;
    return event.seat != sitting.seat() &&
           (event.type == Discard || event.type == Ankan || event.type == AddedKan);
  };
  EXPECT_EQ(stops, std::ranges::count_if(sitting.game().record().rounds[0].events, is_offer));
}

TEST(Sitting, RefusesAnIllegalCallWithItsRuleAndChangesNothing) {
  Sitting sitting({"tenhou", "east", "strong", 0});
  const std::string saved = sitting.save();
  EXPECT_EQ(sitting.play("kan", false).refused, Refusal::NotHeld);
  EXPECT_EQ(sitting.play("pon", false).refused, Refusal::OutOfTurn);
  EXPECT_EQ(sitting.play("ron", false).refused, Refusal::OutOfTurn);
  EXPECT_EQ(
      sitting.play("riichi " + to_string(*sitting.table().view(0).own().concealed->drawn), false).refused,
      Refusal::NotReady);
  EXPECT_THROW(sitting.play("dance", false), Error);
  EXPECT_THROW(sitting.go_on(), Error);
  EXPECT_EQ(sitting.save(), saved);
  wait_for(sitting, Waiting::Claim);
  EXPECT_EQ(sitting.play("chi", false).refused, Refusal::ChiFromTheLeft);
}

TEST(Sitting, DealsAnotherWallAfterAChombo) {
  Sitting sitting({"tenhou", "east", "strong", 1});
  wait_for(sitting, Waiting::Claim);
  const table::Wall wall = sitting.table().wall();
  EXPECT_EQ(sitting.play("ron", false).refused, std::nullopt);
  EXPECT_EQ(sitting.foul(), Refusal::NotComplete);
  sitting.go_on();
  EXPECT_EQ(sitting.table().round().start(), (table::RoundStart{.scores = {29'000, 17'000, 27'000, 27'000}}));
  EXPECT_NE(sitting.table().wall(), wall);
  EXPECT_FALSE(sitting.foul());
}

TEST(Sitting, RemembersAWinLetPassAndThenCallsTheRonFuriten) {
  const auto may_ron = [](const Sitting& now) {
    return now.table().legal(now.seat()).contains(table::ActionType::Ron);
  };
  Sitting sitting({"tenhou", "half", "beginner", 0});
  for (std::uint64_t seed = 1; seed < 20 && !may_ron(sitting); ++seed) {
    sitting = Sitting({"tenhou", "half", "beginner", seed});
    play_until(sitting, may_ron);
  }
  ASSERT_TRUE(may_ron(sitting));
  const Tile tile = sitting.table().round().offered();
  sitting.play("pass", false);
  ASSERT_EQ(Sitting::restore(sitting.save()).missed_wins().size(), 1);
  EXPECT_EQ(sitting.missed_wins()[0].tile, tile);
  EXPECT_NE(sitting.table().view(sitting.seat()).own().furiten(), Furiten::None);
}

TEST(Sitting, SurvivesAnyDeclarationsAndWritesLogsThatVerify) {
  constexpr std::array words{"chi", "pon", "kan", "kita", "riichi", "nine_terminals", "pass", "ron", "tsumo"};
  int chombos = 0;
  for (std::uint64_t seed = 0; seed < all_presets().size(); ++seed) {
    Sitting sitting({std::string(all_presets()[seed].name), "east", "casual", seed});
    core::SplitMix random(seed);
    play_until(sitting, [&](const Sitting& /*now*/) {
      if (random.below(4) == 0) sitting.play(words[random.below(random.below(5) == 0 ? 9 : 7)], true);
      return sitting.waiting() == Waiting::Nobody;
    });
    EXPECT_EQ(Sitting::restore(sitting.save()).table(), sitting.table());
    for (const std::string& log :
         {record::to_mjai(sitting.game().record()), record::to_tenhou_json(sitting.game().record())}) {
      const record::Game game = record::read_games(log)[0];
      const coach::Report report = coach::review_game(game, {});
      EXPECT_FALSE(report.damage) << report.damage->cause;
      EXPECT_THAT(report.verification.disagreements, testing::IsEmpty())
          << report.verification.disagreements[0].what;
      EXPECT_EQ(coach::review_game(game, sitting.seat()).rounds, std::ssize(sitting.game().record().rounds));
      chombos += static_cast<int>(std::ranges::count_if(game.rounds, [](const record::RecordedRound& round) {
        return round.draw && round.draw->ending == table::Ending::Chombo;
      }));
    }
  }
  EXPECT_GT(chombos, 5);
}

/// The wall of each round's first deal, by the round's number.
std::map<int, table::Wall> first_walls(const Sitting::Setup& setup) {
  Sitting sitting(setup);
  std::map<int, table::Wall> walls;
  play_until(sitting, [&](const Sitting& now) {
    walls.emplace(now.table().round().start().number, now.table().wall());
    return walls.size() == 4;
  });
  return walls;
}

TEST(Sitting, DealsAFriendTheSameWallsHoweverTheRoundsWent) {
  int changed_in_the_first_version = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    // The random bot brings draws, and so counters.
    const auto walls = first_walls({"wrc-2025", "east", "fast", seed});
    EXPECT_EQ(first_walls({"wrc-2025", "east", "random", seed}), walls);
    changed_in_the_first_version += int{first_walls({"wrc-2025", "east", "random", seed, 1}) != walls};
  }
  EXPECT_GT(changed_in_the_first_version, 0);
}

TEST(Sitting, AFalseRiichiIsAChomboOnlyAtAnExhaustiveDraw) {
  std::map<table::Ending, int> endings;
  for (std::uint64_t seed = 0; seed < 120; seed += 4) {
    Sitting sitting(
        {seed % 3 == 0 ? "wrc-2025" : "tenhou", "east", seed % 8 == 0 ? "random" : "simple", seed});
    const std::string riichi = "riichi " + to_string(*sitting.view().own().concealed->drawn);
    ASSERT_FALSE(sitting.play(riichi, false, true).refused);
    EXPECT_EQ(sitting.table().round().player(0).riichi, Riichi::Double);
    play_until(sitting, [](const Sitting& now) { return now.table().result().has_value(); });
    const table::Ending ending = sitting.table().result()->ending;
    ++endings[ending];
    EXPECT_EQ(sitting.foul(),
              ending == table::Ending::Chombo ? std::optional(Refusal::NotReady) : std::nullopt);
    EXPECT_EQ(sitting.table().chombos()[0], ending == table::Ending::Chombo ? 1 : 0);
    EXPECT_EQ(Sitting::restore(sitting.save()).table(), sitting.table());
  }
  EXPECT_EQ(endings[table::Ending::Exhaustive], 0);
  EXPECT_GT(endings[table::Ending::Chombo], 5);
  EXPECT_GT(endings[table::Ending::Win], 5);
}

TEST(Sitting, AReviewNamesAFoulAndDoesNotCallItLuck) {
  for (std::uint64_t seed = 0; seed < 32; seed += 4) {
    Sitting sitting({"tenhou", "east", seed % 8 == 0 ? "random" : "simple", seed});
    const bool claims_a_win = seed == 0;
    sitting.play(claims_a_win ? "tsumo" : "riichi " + to_string(*sitting.view().own().concealed->drawn),
                 false, true);
    play_until(sitting, [](const Sitting& now) { return now.table().result().has_value(); });
    const record::Game game = record::read_games(record::to_mjai(sitting.game().record()))[0];
    const Report report = review_game(game, 0);
    EXPECT_THAT(report.verification.disagreements, testing::IsEmpty());
    EXPECT_EQ(review_game(game, {}).verification.disagreements.size(), claims_a_win ? 0U : 1U);
    const std::vector<WaitNote> fouls = notes_among(report.notes, true);
    const bool is_chombo = sitting.table().result()->offender.has_value();
    ASSERT_EQ(std::ssize(fouls), int{!claims_a_win} + int{is_chombo});
    EXPECT_EQ(fouls.back().trouble, is_chombo ? WaitTrouble::Chombo : WaitTrouble::FalseRiichi);
    const Luck luck = luck_in(game, report).value();
    EXPECT_EQ(luck.result, sitting.table().result()->scores[0] - 25'000);
    EXPECT_GT(luck.total(), -4000);
    if (is_chombo) {
      EXPECT_LT(luck.parts(0)[static_cast<std::size_t>(Part::Decisions)], -9000);
    }
  }
}

TEST(Sitting, ARiichiWithTheWrongDiscardIsAFoulAndNoMoveToJudge) {
  int tried = 0;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Sitting sitting({"tenhou", "east", "random", seed});
    const auto may_declare = [](const Sitting& now) {
      return now.view().legal().contains(table::ActionType::Riichi);
    };
    play_until(sitting, may_declare);
    if (!may_declare(sitting)) continue;
    table::Table declared = sitting.table();
    declared.apply(table::ActionType::Riichi);
    const auto hand = sitting.view().own().concealed->list();
    const Tile wrong = *std::ranges::find_if(hand, [&](Tile tile) {
      return !declared.legal(declared.seat()).contains(table::Action::discard(tile));
    });
    ASSERT_FALSE(sitting.play("riichi " + to_string(wrong), false, true).refused);
    play_until(sitting, [](const Sitting& now) { return now.table().result().has_value(); });
    const record::Game game = record::read_games(record::to_mjai(sitting.game().record()))[0];
    const Report report = review_game(game, sitting.view().seat());
    EXPECT_EQ(notes_among(report.notes, true).at(0).trouble, WaitTrouble::FalseRiichi);
    for (const Decision& decision : report.decisions) {
      EXPECT_NE(decision.chosen().action, table::ActionType::Riichi);
    }
    ++tried;
  }
  EXPECT_GT(tried, 4);
}

TEST(Sitting, RefusesADamagedSave) {
  const std::string saved = Sitting({"tenhou", "east", "strong", 0}).save();
  for (const auto& [from, to] : {std::pair{"[]", "[352]"},
                                 {"[]", "[-1]"},
                                 {"[]", "[99]"},
                                 {"[]", "[\"x\"]"},
                                 {":2,", ":3,"},
                                 {"strong", "none"},
                                 {"}", ""}}) {
    std::string damaged = saved;
    damaged.replace(damaged.find(from), std::string_view(from).size(), to);
    EXPECT_THROW(Sitting::restore(damaged), Error) << damaged;
  }
}

}  // namespace
}  // namespace tenpai::coach
