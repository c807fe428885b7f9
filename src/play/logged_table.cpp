#include "play/logged_table.hpp"

#include <algorithm>

#include "core/split_mix.hpp"
#include "core/text.hpp"
#include "tenpai/core/error.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::play {

using table::Action;

LoggedTable::LoggedTable(const Rules& rules, std::uint64_t seed, const table::RoundStart& start,
                         const std::optional<table::Wall>& wall)
    : table_(rules, seed, start, wall ? *wall : table::Wall(rules, seed, start)),
      seed_(seed),
      first_start_(start),
      history_{{table_.wall(), {}}} {}

int LoggedTable::seat_or_next(std::optional<int> seat) const {
  if (seat && (*seat < 0 || *seat >= table_.round().players()))
    throw Error(ErrorCode::BadRequest, "there is no seat " + std::to_string(*seat));
  if (seat) return *seat;
  if (table_.result())
    throw Error(ErrorCode::IllegalAction,
                table_.is_over() ? "the game is over" : "the round is over; deal the next one first");
  return table_.seat();
}

table::ActionSet LoggedTable::legal(std::optional<int> seat) const {
  return !seat && table_.result() ? table::ActionSet{} : table_.legal(seat_or_next(seat));
}

Action LoggedTable::choose(const bot::BuiltIn& bot, std::optional<int> seat) const {
  const int chooser = seat_or_next(seat);
  if (table_.legal(chooser).empty())
    throw Error(ErrorCode::IllegalAction, "seat " + std::to_string(chooser) + " has nothing to decide");
  const std::uint64_t moment = std::uint64_t{history_.size()} << 32 | history_.back().moves.size();
  return bot.choose(table_.view(chooser), detail::SplitMix(~seed_, moment).next());
}

void LoggedTable::apply(std::optional<int> seat, Action action, bool from_hand) {
  const int actor = seat_or_next(seat);
  table_.apply(actor, action, from_hand);
  history_.back().moves.push_back({static_cast<std::uint8_t>(actor), action, from_hand});
}

void LoggedTable::next_round(const std::optional<table::Wall>& wall) {
  wall ? table_.next_round(*wall) : table_.next_round();
  history_.push_back({table_.wall(), {}});
}

Action action_at(int number) {
  if (number < 0 || number >= table::action_count)
    throw Error(ErrorCode::BadRequest, "there is no action " + std::to_string(number) + "; they are 0 to " +
                                           std::to_string(table::action_count - 1));
  return Action(number);
}

Action parse_action(std::string_view text) {
  for (int number = 0; number < table::action_count; ++number) {
    if (to_string(Action(number)) == text) return Action(number);
  }
  try {
    if (text.starts_with("kan ")) return Action::kan(parse_tile(text.substr(4)).kind());
    return Action::discard(parse_tile(text.starts_with("discard ") ? text.substr(8) : text));
  } catch (const Error&) {
    throw Error(ErrorCode::BadRequest, "unknown action " + detail::quote(text) +
                                           "; they are named as in discard 5m, chi low, pon, kan 7z or pass");
  }
}

Rules with_length(Rules rules, std::string_view length) {
  if (length != "east" && length != "half")
    throw Error(ErrorCode::BadRequest, "the length is east or half, not " + detail::quote(length));
  rules.winds = length == "east" ? 1 : 2;
  return rules;
}

table::RoundStart with_scores(table::RoundStart start, std::span<const int> scores, const Rules& rules) {
  if (!scores.empty() && scores.size() != static_cast<std::size_t>(rules.players))
    throw Error(ErrorCode::BadRequest, "each seat needs one score");
  std::ranges::copy(scores, start.scores.begin());
  return start;
}

}  // namespace tenpai::play
