#include "api/position.hpp"

#include <gtest/gtest.h>

#include <map>

#include "record/self_play.hpp"
#include "tenpai/bot/bot.hpp"

namespace tenpai::api {
namespace {

/// What makes a view hard to write down.
void count_hard_cases(const table::View& view, const PositionRequest& request,
                      std::map<std::string, int>& counts) {
  const table::Round& round = view.round();
  const bool claims = round.phase() == table::Phase::Claims;
  const auto holds = [](const std::string& text, const char* part) {
    return text.find(part) != std::string::npos;
  };
  const auto anyone_has = [&](const char* part) {
    return holds(std::get<std::string>(request.discards), part) ||
           std::ranges::any_of(request.opponent, [&](const std::string& text) { return holds(text, part); });
  };
  counts["a kan on offer"] += int{claims && round.last_move() == table::EventType::AddedKan};
  counts["a kita on offer"] += int{claims && round.last_move() == table::EventType::Kita};
  counts["riichi half declared"] += int{!claims && round.is_declaring()};
  counts["a replacement"] += int{round.drew_replacement()};
  counts["two reds in hand"] += int{holds(request.hand, "00")};
  counts["two reds in a meld"] += int{anyone_has(":00")};
  counts["calls in doubt"] += int{anyone_has("took:")};
}

TEST(Position, BringsEveryViewOfSelfPlayBackWhole) {
  std::map<std::string, int> counts;
  for (std::uint64_t seed = 0; seed < 42; ++seed) {
    Rules rules = all_presets()[seed % all_presets().size()].rules;
    if (seed % 3 == 0) rules.red_pin = rules.red_sou = 3;
    rules.winds = 1;
    table::Table table(rules, seed);
    // Few hands can rob a kan or a kita, so one seat is asked about every tile.
    table.always_ask(0);
    for (core::SplitMix random(seed); !table.is_over();) {
      if (table.result()) table.next_round();
      const table::View view = table.view(table.seat());
      const PositionRequest request = request_for(view);
      const table::View typed = view_of(request);
      ASSERT_TRUE(typed == view) << "seed " << seed << ", " << request.hand;
      ASSERT_EQ(typed.legal(), view.legal());
      // Equal views rank alike, and ranking is slow, so a sample will do.
      if (view.round().tiles_left() % 48 == 0) {
        ASSERT_EQ(bot::rank(typed), bot::rank(view));
      }
      count_hard_cases(view, request, counts);
      const record::Choice choice = record::lively_choice(table, random);
      table.apply(view.seat(), choice.action, choice.from_hand);
    }
  }
  for (const auto& [hard_case, count] : counts) {
    EXPECT_GT(count, 0) << hard_case;
  }
}

}  // namespace
}  // namespace tenpai::api
