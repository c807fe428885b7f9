#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "record/mjai_reader.hpp"

namespace tenpai::record {

std::string mjai_type_of(std::string_view line) try {
  return text_field(parse_json(line), "type");
} catch (const Error&) {
  return "";
}

void MjaiStream::follow(std::string_view line) {
  request_id_ = host_error_ = std::nullopt;
  const Json value = parse_json(line);
  std::optional<Error> fault;
  // The events after a fault may hold the next deal.
  for (const Json& event : value.is_array() ? std::span(list_of(value)) : std::span(&value, 1)) {
    try {
      last_type_ = text_field(event, "type");
      can_act_ = field(event, "can_act") != false;
      const auto field_of = [&](std::string_view type, std::string_view name) {
        const Json& given = field(event, name);
        if (last_type_ == type && given.is_structured()) bad_field(name);
        return last_type_ == type ? std::optional(given.dump()) : std::nullopt;
      };
      request_id_ = field_of("request_action", "request_id");
      host_error_ = field_of("error", "message");
      const bool starts = last_type_ == "start_kyoku" || last_type_ == "start_game";
      if (lost_ && !starts) continue;
      lost_ = false;
      if (starts) end_round();
      read_at([&] { return "the event " + core::quote(last_type_); },
              [&] { read_mjai_event(event, dialect_, collector_); });
      starts ? start() : catch_up();
    } catch (const Error& error) {
      lost_ = true;
      in_play_ = false;
      if (!fault) fault = error;
    }
  }
  if (fault) throw Error(*fault);
}

/// A round is settled only when the next begins, as a second winner may follow the first.
void MjaiStream::end_round() {
  in_play_ = false;
  if (last_type_ == "start_game") {
    collector_.games().clear();
    playback_.reset();
  }
  if (collector_.games().empty() || collector_.game().rounds.empty()) return;
  collector_.round().is_over = true;
  try {
    if (playback_ && playback_->round()) playback_->end(collector_.round());
  } catch (const Error&) {
    // Only the next round's scores hang on it, and a bot must play on without them.
    return;
  }
}

void MjaiStream::start() {
  if (last_type_ != "start_kyoku") return;
  std::vector<RecordedRound>& rounds = collector_.game().rounds;
  rounds.erase(rounds.begin(), rounds.end() - 1);
  if (!playback_) playback_.emplace(collector_.game().rules);
  playback_->begin(rounds.back());
  in_play_ = true;
  const auto& hands = rounds.back().deal.hands;
  const auto is_shown = [](const auto& hand) { return !hand.empty(); };
  seat_shown_.reset();
  if (std::ranges::count_if(hands, is_shown) == 1)
    seat_shown_ = static_cast<int>(std::ranges::find_if(hands, is_shown) - hands.begin());
}

void MjaiStream::catch_up() {
  if (!in_play_) return;
  RecordedRound& recorded = collector_.round();
  for (const Event& event : std::exchange(recorded.events, {})) {
    playback_->apply(event);
  }
  in_play_ = !recorded.is_over;
}

}  // namespace tenpai::record
