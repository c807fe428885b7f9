#include "api/study.hpp"

#include <gtest/gtest.h>

#include "api/position.hpp"
#include "core/text.hpp"
#include "record/self_play.hpp"
#include "tenpai/bot/worlds.hpp"

namespace tenpai::api {
namespace {

/// What a player would enter of a view. Their own discards have no marks.
StudyRequest entered(const table::View& view) {
  const PositionRequest position = request_for(view);
  StudyRequest request;
  static_cast<HandRequest&>(request) = position;
  request.discards =
      core::join(view.own().discards, "", [](table::Discard each) { return to_string(each.tile); });
  request.opponent = position.opponent;
  request.discarder = position.discarder;
  return request;
}

TEST(Study, CountsTheTilesAndTheFuritenThatTheTableHas) {
  int let_pass = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    table::Table table(presets::tenhou, seed);
    table.always_ask(0);
    // Nobody calls or wins, so waits pass.
    for (core::SplitMix random(seed); !table.result();) {
      const table::View view = table.view(table.seat());
      table::Action action = record::lively_choice(table, random).action;
      if (action == table::ActionType::Riichi) {
        table::Table declared = table;
        declared.apply(action);
        action = declared.legal().front();
      }
      const bool is_turn = view.round().phase() == table::Phase::Turn;
      table.apply(!is_turn ? table::ActionType::Pass
                  : action.type() == table::ActionType::Discard
                      ? action
                      : table::Action::discard(*view.own().concealed->drawn));
      if (is_turn || view.own().concealed->waits.empty()) continue;
      const Study answer = study(entered(view));
      ASSERT_EQ(answer.check->furiten, view.own().furiten()) << seed;
      ASSERT_EQ(answer.analysis.outlook->left, view.unseen().total(view.own().concealed->waits)) << seed;
      ASSERT_EQ(view_of(*answer.position).legal(), view.legal()) << seed;
      let_pass += int{view.own().furiten() == Furiten::Temporary};
    }
  }
  EXPECT_GT(let_pass, 50);
}

TEST(Study, TilesInSightLeaveEnoughToPlayOn) {
  PositionRequest request;
  request.hand = "123456789m12345p";
  request.dora = "1z";
  request.seen = "1111222233334444666677778888999s222333444555z";
  const table::View view = view_of(request);
  EXPECT_EQ(view.round().tiles_left(), 136 - 14 - 43 - 39 - 14);
  for (table::Table world = bot::Worlds(view).table(0); !world.result();) {
    world.apply(world.legal().front());
  }
  request.tiles_left = 60;
  EXPECT_THROW(view_of(request), Error);
}

}  // namespace
}  // namespace tenpai::api
