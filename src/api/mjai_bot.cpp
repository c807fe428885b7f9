#include "api/mjai_bot.hpp"

#include <algorithm>

#include "api/json_answer.hpp"
#include "core/split_mix.hpp"
#include "core/text.hpp"
#include "record/mjai_names.hpp"
#include "record/writing.hpp"
#include "tenpai/bot/bot.hpp"

namespace tenpai::api {
namespace {

/// A level's slips depend on the position alone, and not on what else the process has played.
std::uint64_t seed_of_position(const table::View& view) {
  std::uint64_t seed = view.seat();
  const auto mix = [&](int fact) { seed = core::SplitMix(seed, fact).next(); };
  mix(view.round().tiles_left());
  mix(static_cast<int>(view.round().last_move()));
  std::ranges::for_each(view.round().scores(), mix);
  std::ranges::for_each(view.unseen().copies, mix);
  return seed;
}

}  // namespace

std::string MjaiBot::answer(std::string_view line) {
  stream_.follow(line);
  if (stream_.last_type() == "hello") {
    return record::json_object([&](core::JsonWriter& json) {
      json.field("type", "join");
      json.field("name", "tenpai");
      json.field("room", room_);
    });
  }
  const std::string action = decision().value_or(R"({"type":"none"})");
  return stream_.request_id() ? record::with_field(action, "request_id", *stream_.request_id()) : action;
}

std::optional<std::string> MjaiBot::decision() {
  const table::Round* const round = stream_.round();
  if (round == nullptr) {
    answered_.reset();
    return std::nullopt;
  }
  const table::View view(*round, seat(), ladder_for_ ? ladder_for_(round->rules()) : std::nullopt);
  const bool is_asked =
      stream_.can_act() && !view.legal().empty() && (is_new_decision(*round) || stream_.request_id());
  return is_asked ? std::optional(decide(view)) : std::nullopt;
}

int MjaiBot::seat() const {
  for (const std::optional<int> known : {seat_, stream_.id(), stream_.seat_shown()}) {
    if (known) return *known;
  }
  throw Error(ErrorCode::BadRequest, "the seat is not known; give it as an argument, or as start_game's id");
}

/// An indicator or a riichi stick may come on a line of its own, after the decision has been answered.
bool MjaiBot::is_new_decision(const table::Round& round) {
  const Moment now{round.start(), round.tiles_left(), round.phase(), round.turn(), round.last_move()};
  const auto event = record::mjai::meaning(record::mjai::moves, stream_.last_type());
  const bool is_move = event && event != table::EventType::Dora && event != table::EventType::RiichiAccepted;
  return std::exchange(answered_, now) != now || is_move;
}

std::string MjaiBot::decide(const table::View& view) {
  const auto as_mjai = [&](table::Action action) {
    return record::to_mjai(view.round(), view.seat(), {action}, stream_.kita_spelling());
  };
  if (!bot_.plays_its_best || stream_.request_id()) return as_mjai(bot_.choose(view, seed_of_position(view)));
  const std::vector<bot::Option> options = bot::rank(view);
  const auto write_options = [&](core::JsonWriter& json) {
    json.key("options").objects(options, [&](const bot::Option& option) {
      json.key("action").raw(as_mjai(option.action));
      write_fields(json, option);
    });
  };
  return record::with_field(as_mjai(options[0].action), "meta", record::json_object(write_options));
}

std::string mjai_error(std::string_view message) {
  return record::json_object([&](core::JsonWriter& json) {
    json.field("type", "error");
    json.field("message", core::printable(message));
  });
}

}  // namespace tenpai::api
