#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/collector.hpp"
#include "record/playback.hpp"

// mjai: a game as lines of JSON, and the talk between a host and a bot.

namespace tenpai::record {

/// Writes a game as it grows. With a seat, it hides what that seat cannot see.
class MjaiWriter {
 public:
  explicit MjaiWriter(std::optional<int> seat = std::nullopt) : seat_(seat) {}

  /// One JSON object for each event that the game has gained since the last call.
  std::vector<std::string> news(const Game& game);

 private:
  std::optional<int> seat_;
  std::size_t round_ = 0;
  std::size_t event_ = 0;
  bool game_started_ = false;
  bool round_started_ = false;
  bool game_ended_ = false;
};

/// The whole game, one event a line.
std::string to_mjai(const Game& game, std::optional<int> seat = std::nullopt);

/// An action, as `Table::apply` takes it.
struct Choice {
  table::Action action;
  bool from_hand = false;

  bool operator==(const Choice&) const = default;
};

/// Hosts that pad three players to four seats say `nukidora`, and the others `kita`.
enum class KitaSpelling : std::uint8_t { Kita, Nukidora };

/// A bot's answer, as one JSON object. Requires a legal action of a hand that is not hidden.
std::string to_mjai(const table::Round& round, int seat, Choice choice,
                    KitaSpelling spelling = KitaSpelling::Kita);

/// The action that a bot's answer means. `none` is a pass, even for a seat with nothing to claim, unless the
/// seat must move. Throws Error, with the cause, for any other answer that is not legal.
Choice choice_from_mjai(const table::Round& round, int seat, std::string_view answer);

/// The `type` of an event or an answer. Empty for anything else.
std::string mjai_type_of(std::string_view line);
/// One JSON object that has fields, with one more. `value` is JSON.
std::string with_field(std::string object, std::string_view name, std::string_view value);
/// An event that the seat must answer, as a TCP host sends it: with its `possible_actions` other than a
/// discard or a pass, and the tiles that it holds but `cannot_dahai`.
std::string with_choices(const std::string& event, const table::Round& round, int seat);

/// Follows what a host sends to a bot, in any dialect.
class MjaiStream {
 public:
  /// The stream's own rules are Tenhou's, unless it states others.
  explicit MjaiStream(RuleOverride override = {}) : collector_(std::move(override)) {}

  /// Takes one event, or an array of them. Throws Error for one that is malformed or illegal, and then
  /// ignores the rest of that round.
  void follow(std::string_view line);

  /// The round in play. Null before a deal, after a result and after a fault.
  const table::Round* round() const { return in_play_ ? &*playback_->round() : nullptr; }
  /// `start_game`'s `id`.
  std::optional<int> id() const { return dialect_.id; }
  /// The one seat whose hand the last deal showed.
  std::optional<int> seat_shown() const { return seat_shown_; }
  /// The type of the last event, such as "hello" or "end_game".
  const std::string& last_type() const { return last_type_; }
  /// The `request_id` of the last event as JSON, if that was a `request_action`.
  const std::optional<std::string>& request_id() const { return request_id_; }
  /// What the host said, if the last event was an `error`.
  const std::optional<std::string>& host_error() const { return host_error_; }
  /// False if the last event says that it needs no decision.
  bool can_act() const { return can_act_; }
  KitaSpelling kita_spelling() const { return dialect_.kita; }

  /// What a reader must remember from one event to the next.
  struct Dialect {
    std::optional<int> id;
    KitaSpelling kita = KitaSpelling::Kita;
  };

 private:
  void end_round();
  void start();
  void catch_up();

  Collector collector_;
  Dialect dialect_;
  std::optional<Playback> playback_;
  std::optional<int> seat_shown_;
  std::string last_type_;
  std::optional<std::string> request_id_;
  std::optional<std::string> host_error_;
  bool in_play_ = false;
  bool can_act_ = true;
  bool lost_ = false;
};

}  // namespace tenpai::record
