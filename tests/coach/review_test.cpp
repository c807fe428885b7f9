#include "coach/review.hpp"

#include <gmock/gmock.h>

#include "bot/simple.hpp"
#include "record/log.hpp"
#include "record/self_play.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::coach {
namespace {

using table::ActionType;

/// A game by the bot, but for seat 0, whose moves `choose(view)` makes.
template <typename Choose>
record::Game game_with(Rules rules, std::uint64_t seed, Choose choose) {
  rules.winds = 1;
  table::Table table(rules, seed);
  record::Game game = record::begin_game(table);
  for (; !table.is_over(); record::record_step(game, table)) {
    if (table.result()) {
      table.next_round();
    } else {
      const table::View view = table.view(table.seat());
      table.apply(view.seat() == 0 ? choose(view) : bot::choose(view, bot::Level::Fast));
    }
  }
  return game;
}

table::Action best(const table::View& view) { return bot::choose(view); }

TEST(Review, FindsNothingInTheBotsOwnPlay) {
  for (const Rules& rules : {presets::tenhou, presets::majsoul_3p}) {
    const Count total = review_game(game_with(rules, 1, best), 0).summary().total();
    EXPECT_GT(total.decisions, 25);
    EXPECT_EQ(total.agreed, total.decisions);
    EXPECT_EQ(total.findings, 0);
  }
}

TEST(Review, FindsEachPlantedBlunderAndNothingElse) {
  std::vector<table::View> planted;
  const auto throws_ready_hands = [&](const table::View& view) {
    const bot::Option worst = bot::rank(view).back();
    const bool is_bad = view.own().concealed->drawn && !view.round().is_declaring() &&
                        worst.action.type() == ActionType::Discard && worst.cost > 2500;
    if (is_bad) planted.push_back(view);
    return is_bad ? worst.action : best(view);
  };
  std::vector<table::View> found;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    for (const Decision& decision : review_game(game_with({}, seed, throws_ready_hands), 0).decisions) {
      if (!decision.is_finding()) continue;
      found.push_back(decision.view);
      EXPECT_GE(decision.grade(), bot::MoveGrade::Mistake);
      EXPECT_NE(decision.chosen().reason.code, bot::ReasonCode::AsGood);
    }
  }
  EXPECT_GT(planted.size(), 5);
  EXPECT_TRUE(found == planted);
}

/// Seat 0 takes the bot's third choice of discard at every fifth turn, and its last at every twentieth.
Report review_of_careless_play(std::uint64_t seed) {
  const auto careless = [turn = 0](const table::View& view) mutable {
    const std::vector<bot::Option> options = bot::rank(view);
    if (options.size() <= 5 || ++turn % 5 != 0) return options[0].action;
    return turn % 10 == 0 ? options.back().action : options[2].action;
  };
  return review_game(game_with({}, seed, careless), 0);
}

TEST(Review, KeepsOnlyTheSuspectsThatAPlayOutBearsOut) {
  Report report = review_of_careless_play(1);
  const Report quick = report;
  const std::vector<std::size_t> suspects = suspects_in(report);
  EXPECT_EQ(std::ssize(suspects), quick.summary().total().findings);
  EXPECT_EQ(std::ssize(suspects), quick.summary().suspected);
  bot::Examiner examiner({.error = 250, .threads = 2});
  int cleared = 0;
  for (const std::size_t suspect : suspects) {
    examine_suspect(report, suspect, examiner);
    const Decision& decision = report.decisions[suspect];
    EXPECT_EQ(name_of_move(decision.chosen()), name_of_move(quick.decisions[suspect].chosen()));
    EXPECT_EQ(decision.best().action, quick.decisions[suspect].best().action);
    EXPECT_EQ(decision.is_finding(), decision.chosen().cost > std::max(200.0, 2 * decision.chosen().error));
    EXPECT_NE(decision.grade(), bot::MoveGrade::Best);
    EXPECT_TRUE(std::ranges::is_sorted(decision.moves, {}, &bot::Option::cost));
    cleared += decision.is_finding() ? 0 : 1;
  }
  EXPECT_GT(cleared, 0);
  EXPECT_LT(cleared, std::ssize(suspects));
  EXPECT_EQ(report.summary().suspected, 0);
  EXPECT_EQ(report.summary().total().findings, std::ssize(suspects) - cleared);
  EXPECT_EQ(report.summary().total().agreed, quick.summary().total().agreed);
}

TEST(Review, GivesADealInTheJudgementOfItsMove) {
  int changed = 0;
  bot::Examiner examiner({.most_worlds = 8});
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Report report = review_game(
        game_with({}, seed, [](const table::View& view) { return bot::choose_simple(view, 0); }), 0);
    for (const DealIn& deal_in : report.deal_ins) {
      const auto move = std::ranges::find(report.decisions, deal_in.place, &Decision::place);
      if (move == report.decisions.end()) continue;
      const Blame before = deal_in.blame;
      examine_suspect(report, move - report.decisions.begin(), examiner);
      EXPECT_FALSE(deal_in.is_suspected);
      EXPECT_EQ(deal_in.blame == Blame::Wrong || deal_in.blame == Blame::Misplayed, move->is_finding());
      changed += deal_in.blame == before ? 0 : 1;
    }
  }
  EXPECT_GT(changed, 0);
}

TEST(Review, NamesTheHabitsOfAPlayerWhoNeverFoldsOrNeverWins) {
  Summary reckless;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const auto simple = [](const table::View& view) { return bot::choose_simple(view, 0); };
    reckless.add(review_game(game_with({}, seed, simple), 0).summary());
  }
  const auto count = [](const Summary& summary, Habit habit) {
    return summary.habits[static_cast<std::size_t>(habit)].findings;
  };
  EXPECT_GT(count(reckless, Habit::PushesTooFar), 5 * count(reckless, Habit::FoldsTooSoon) + 5);

  int passed = 0;
  const auto never_wins = [&](const table::View& view) {
    const std::vector<bot::Option> options = bot::rank(view);
    const bool passes = options[0].win_chance == 1 && options[1].cost > options[1].margin;
    passed += passes ? 1 : 0;
    return options[passes ? 1 : 0].action;
  };
  Summary shy;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    shy.add(review_game(game_with({}, seed, never_wins), 0).summary());
  }
  EXPECT_GT(passed, 0);
  EXPECT_EQ(count(shy, Habit::Ending), passed);
}

TEST(Review, JudgesARiichiWithItsTile) {
  int wrong_waits = 0;
  const auto picks_the_worst_wait = [&](const table::View& view) {
    const std::vector<bot::Option> options = bot::rank(view);
    const bool declares = view.round().is_declaring() && view.own().concealed->drawn;
    if (!declares || options.back().cost < 1) return options[0].action;
    ++wrong_waits;
    return options.back().action;
  };
  int found = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    for (const Decision& decision : review_game(game_with({}, seed, picks_the_worst_wait), 0).decisions) {
      if (decision.choice == 0) continue;
      ++found;
      EXPECT_EQ(decision.chosen().action, table::Action(ActionType::Riichi));
      EXPECT_NE(decision.chosen().discard, decision.best().discard);
    }
  }
  EXPECT_GT(wrong_waits, 0);
  EXPECT_EQ(found, wrong_waits);
}

TEST(Review, ShowsACallWithTheDiscardThatThePlayerMade) {
  std::vector<Tile> made;
  const auto calls_and_cuts_the_worst = [&](const table::View& view) {
    for (const table::Action action : view.legal()) {
      if (action.type() == ActionType::Chi || action.type() == ActionType::Pon) return action;
    }
    if (view.round().phase() != table::Phase::Turn || view.own().concealed->drawn) return best(view);
    const table::Action worst = bot::rank(view).back().action;
    made.push_back(worst.tile());
    return worst;
  };
  std::vector<Tile> shown;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    for (const Decision& decision : review_game(game_with({}, seed, calls_and_cuts_the_worst), 0).decisions) {
      const bot::Option& move = decision.chosen();
      if (bot::is_call(move.action)) shown.push_back(move.discard.value());
    }
  }
  EXPECT_GT(shown.size(), 20);
  // Another seat's claim may overrule a call, but then no discard follows it either.
  EXPECT_EQ(shown, made);
}

TEST(Review, AccountsForEveryDealIn) {
  std::map<Blame, int> verdicts;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const record::Game game = record::play_game(seed % 3 == 0 ? presets::tenhou_3p : presets::tenhou, seed);
    const Report report = review_game(game, 1);
    const auto is_from_seat = [](const record::RecordedRound& round) {
      return !round.wins.empty() && round.wins[0].from == 1 && round.wins[0].seat != 1;
    };
    ASSERT_EQ(std::ssize(report.deal_ins), std::ranges::count_if(game.rounds, is_from_seat));
    for (const DealIn& deal_in : report.deal_ins) {
      const record::RecordedRound& round = game.rounds[deal_in.place.round];
      int paid = 0;
      for (const record::RecordedWin& win : round.wins) {
        paid -= (*win.changes)[1];
      }
      EXPECT_EQ(deal_in.points, paid);
      EXPECT_EQ(deal_in.tile, round.wins[0].tile);
      EXPECT_FALSE(deal_in.safe.contains(deal_in.tile.kind()));
      ++verdicts[deal_in.blame];
    }
  }
  EXPECT_GE(verdicts.size(), 4);
}

TEST(Review, IsTheSameFromOneSeatsLog) {
  const record::Game game = record::play_game(presets::tenhou, 4);
  const Report whole = review_game(game, 2);
  const Report seen = review_game(record::read_games(record::to_mjai(game, 2))[0], 2);
  ASSERT_EQ(seen.decisions.size(), whole.decisions.size());
  for (std::size_t index = 0; index < whole.decisions.size(); ++index) {
    EXPECT_EQ(seen.decisions[index].chosen(), whole.decisions[index].chosen());
  }
}

TEST(Review, CallsAChoiceOfDangerDefenceThoughRiichiIsOnOffer) {
  const bot::Option safe{.action = table::Action::discard(parse_tile("1z")), .win_chance = 0.2};
  bot::Option risky{.action = table::Action::discard(parse_tile("5m")), .win_chance = 0.2};
  const auto topic = [&] {
    return Decision{{}, table::Table({}, 1).view(0), {safe, risky, {.action = ActionType::Riichi}}, 1}
        .topic();
  };
  EXPECT_EQ(topic(), Topic::Riichi);
  risky.deal_in_chance = 0.1;
  EXPECT_EQ(topic(), Topic::Defence);
}

TEST(Summary, TellsATrendFromChance) {
  Summary summary{.costs = {{900, 1100}, {1100, 900}, {100, 300}}};
  EXPECT_FALSE(summary.trend());
  summary.costs.push_back({300, 100});
  EXPECT_DOUBLE_EQ(summary.trend()->earlier, 1000);
  EXPECT_DOUBLE_EQ(summary.trend()->later, 200);
  EXPECT_NEAR(summary.trend()->error, std::sqrt(2 * 40'000.0 / 3 / 4), 1e-6);
  EXPECT_TRUE(summary.trend()->is_clear());
  summary.costs.back() = {0, 3000};
  EXPECT_FALSE(summary.trend()->is_clear());
}

}  // namespace
}  // namespace tenpai::coach
