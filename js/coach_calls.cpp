#include "coach_calls.hpp"

#include "api/ranking.hpp"
#include "core/text.hpp"
#include "play/json_drill.hpp"
#include "play/json_review.hpp"
#include "play/json_sitting.hpp"
#include "play/logs.hpp"
#include "play/saved_table.hpp"
#include "record/mjai.hpp"

namespace tenpai::js {
namespace {

using api::JsonWriter;
using detail::json_object;

std::string review(const Json& call) {
  const std::vector<record::Game> games = record::read_games(text_in(call, "log"), override_in(call));
  const std::optional<int> game = int_in(call, "game");
  const Json& player = field(call, "player");
  return play::review_json(game ? std::span(&play::game_at(games, *game), 1) : games,
                           player.is_null()     ? std::nullopt
                           : player.is_string() ? std::optional<review::Player>(text_in(call, "player"))
                                                : int_of(player, "player"),
                           field(call, "all") == true);
}

std::string replay(const Json& call) {
  const std::vector<record::Game> games = record::read_games(text_in(call, "log"), override_in(call));
  return play::replay_json(play::game_at(games, int_in(call, "game").value_or(-1)),
                           int_of(field(call, "round"), "round"));
}

std::string question(const Json& call) {
  const std::optional<bot::Drill> drill = bot::find_drill(text_in(call, "drill"));
  if (!drill) throw Error(ErrorCode::BadRequest, "the drill is push, safe, call or mistake");
  const bot::Question posed =
      field(call, "position").is_null()
          ? find_question(*drill, int_in(call, "level").value_or(1), int_in(call, "seed").value_or(0))
          : pose(*drill, api::view_of(position_in(call)));
  return json_object([&](JsonWriter& json) { play::write_question(json, posed); });
}

std::string sit(const Json& call) {
  play::Sitting sitting =
      field(call, "saved").is_null()
          ? play::Sitting({text_in(call, "rules"), text_in(call, "length"), text_in(call, "bots"),
                           play::parse_seed(text_in(call, "seed"))})
          : play::Sitting::restore(text_in(call, "saved"));
  return json_object([&](JsonWriter& json) {
    if (field(call, "go_on") == true) sitting.go_on();
    if (!field(call, "move").is_null()) {
      const table::Refusal refused = sitting.play(text_in(call, "move"), field(call, "from_hand") == true);
      if (refused != table::Refusal::None)
        json.key("refused").object([&] { play::write_refusal(json, refused); });
    }
    if (!field(call, "count").is_null())
      json.key("count").object([&] { play::write_count(json, sitting, text_in(call, "count")); });
    if (field(call, "log") == true) json.key("log").raw(Json(record::to_mjai(sitting.record())).dump());
    play::write_sitting(json, sitting);
  });
}

}  // namespace

std::optional<std::string> answer_coach_call(std::string_view op, const Json& call) {
  if (op == "rank_typed") return api::to_json(api::rank(position_in(call)));
  if (op == "review") return review(call);
  if (op == "replay") return replay(call);
  if (op == "question") return question(call);
  if (op == "sit") return sit(call);
  return std::nullopt;
}

}  // namespace tenpai::js
