#include "core/split_mix.hpp"
#include "support/allocations.hpp"
#include "support/expect.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::test {
namespace {

using namespace table;
using table::Action;

/// Takes most wins and claims, and mostly discards toward a ready hand, so that every ending comes up.
Action eager_choice(const Table& table, detail::SplitMix& random) {
  const ActionSet legal = table.legal();
  const Action any = legal[random.below(legal.size())];
  const Action last = legal[legal.size() - 1];
  if (table.round().phase() == Phase::Claims) return legal.contains(ActionType::Ron) ? ActionType::Ron : any;
  if (last.type() != ActionType::Discard && random.below(8) != 0) return last;
  Action best = any;
  int least = 8;
  for (const DiscardOption& option : discard_options(table.view(table.seat()).hand())) {
    if (option.shanten >= least || !legal.contains(Action::discard(option.discard))) continue;
    least = option.shanten;
    best = Action::discard(option.discard);
  }
  return best;
}

/// Calls `visit(table)` after each deal and each action.
template <typename Visit>
void play_games(int games, Visit visit) {
  detail::SplitMix random(1);
  for (int game = 0; game < games; ++game) {
    Table table(all_presets()[game % all_presets().size()].rules, game);
    for (visit(table); !table.is_over() && !testing::Test::HasFailure(); visit(table)) {
      table.result() ? table.next_round() : table.apply(eager_choice(table, random));
    }
  }
}

TEST(RandomPlay, TheMaskHoldsExactlyTheActionsThatAreNotRefused) {
  play_games(14, [](const Table& table) {
    for (int seat = 0; seat < max_seats; ++seat) {
      for (int number = 0; number < action_count; ++number) {
        const Action action(number);
        ASSERT_EQ(table.legal(seat).contains(action), table.refusal(seat, action) == Refusal::None)
            << to_string(action);
      }
    }
  });
}

TEST(RandomPlay, AViewIsWhatTheSeatsOwnStreamOfEventsGives) {
  std::vector<Round> streams;
  bool dealt = true;
  play_games(28, [&](const Table& table) {
    const Round& round = table.round();
    if (std::exchange(dealt, table.result().has_value())) {
      streams.clear();
      for (int seat = 0; seat < round.players(); ++seat) {
        streams.emplace_back(round.rules(), seen_by(seat, table.wall().deal(round.start())));
      }
    }
    for (int seat = 0; seat < round.players(); ++seat) {
      for (const Event& event : table.events()) {
        ASSERT_EQ(reason(streams[seat].refusal(seen_by(seat, event))), reason(Refusal::None));
        streams[seat].apply(seen_by(seat, event));
      }
      ASSERT_TRUE(streams[seat] == table.view(seat).round());
    }
  });
}

TEST(RandomPlay, AViewGivesTheHandEngineTheSameUnseenTiles) {
  play_games(7, [](const Table& table) {
    const View view = table.view(1);
    EXPECT_EQ(unseen_tiles(view.hand(), view.situation()), view.unseen());
  });
}

TEST(RandomPlay, ATableGoesOnFromAnyView) {
  detail::SplitMix random(2);
  play_games(7, [&](const Table& table) {
    if (table.result() || random.below(8) != 0) return;
    const View view = table.view(table.seat());
    Table other(view.round(), random.next());
    EXPECT_TRUE(other.view(view.seat()) == view);
    EXPECT_EQ(other.legal(view.seat()), view.legal());
    while (!other.result()) {
      other.apply(eager_choice(other, random));
    }
    EXPECT_TRUE(
        std::ranges::all_of(kinds::all, [&](Kind kind) { return other.round().unplaced(kind) >= 0; }));
  });
}

TEST(RandomPlay, AllocatesNothing) {
  const std::size_t before = allocations();
  int wins = 0;
  play_games(14,
             [&](const Table& table) { wins += table.result() && !table.result()->winners.empty() ? 1 : 0; });
  EXPECT_EQ(allocations(), before);
  EXPECT_GT(wins, 20);
}

}  // namespace
}  // namespace tenpai::test
