#include "env/observation.hpp"

#include "api/json_answer.hpp"
#include "api/table_answers.hpp"
#include "bot/simple.hpp"
#include "core/split_mix.hpp"
#include "support/expect.hpp"

namespace tenpai::test {
namespace {

using table::Table;

struct Seen {
  env::Observation planes{};
  env::Mask mask{};
  std::string view;

  Seen(const Table& table, int seat) : view(api::to_json(api::seat_view(table, seat))) {
    env::observe(table.round(), seat, planes);
    env::write_mask(table.legal(seat), mask);
  }
  bool operator==(const Seen&) const = default;
};

TEST(Observation, ReshufflingEveryHiddenTileChangesNothing) {
  core::SplitMix random(1);
  int positions = 0;
  int other_hands_changed = 0;
  for (const Preset& preset : all_presets()) {
    Table table(preset.rules, random.next());
    while (!table.is_over()) {
      if (table.result()) table.next_round();
      const int seat = table.seat();
      const table::View view = table.view(seat);
      const Table reshuffled(view.round(), random.next());
      ASSERT_TRUE(Seen(reshuffled, seat) == Seen(table, seat)) << Seen(table, seat).view;
      ++positions;
      other_hands_changed += int{reshuffled.round() != table.round()};
      table.apply((random.below(8) == 0 ? bot::choose_random : bot::choose_simple)(view, random.next()));
    }
  }
  EXPECT_GT(positions, 3000);
  EXPECT_EQ(other_hands_changed, positions);
}

TEST(Observation, AnObserverThatIsKeptSeesWhatANewOneDoes) {
  core::SplitMix random(2);
  for (const Preset& preset : all_presets()) {
    Table table(preset.rules, random.next());
    env::Observer kept(table.round());
    while (!table.is_over()) {
      if (table.result()) {
        table.next_round();
        kept = env::Observer(table.round());
      }
      // It skips some decisions, as it does those of built-in opponents.
      if (random.below(4) == 0) {
        env::Observation planes;
        planes.fill({1, 2, 3});
        const DiscardOptions discards = discard_options(table.view(table.seat()).hand());
        kept.observe(table.round(), table.seat(), &discards, planes);
        ASSERT_EQ(planes, Seen(table, table.seat()).planes);
      }
      table.apply(bot::choose_random(table.view(table.seat()), random.next()));
      kept.follow(table.round(), table.events());
    }
  }
}

}  // namespace
}  // namespace tenpai::test
