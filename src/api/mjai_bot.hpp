#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "bot/built_in.hpp"
#include "coach/review.hpp"
#include "record/mjai.hpp"

namespace tenpai::api {

/// A built-in bot at the far end of an mjai stream. Hosts send either one event a line, or all that is new
/// when the seat can act.
class MjaiBot {
 public:
  /// Without a seat, it takes `start_game`'s `id`, or else the one hand that it is shown.
  MjaiBot(const bot::BuiltIn& bot, std::optional<int> seat, record::RuleOverride rules = {},
          coach::LadderFor ladder_for = {})
      : bot_(bot), seat_(seat), ladder_for_(std::move(ladder_for)), stream_(std::move(rules)) {}

  /// The room that it asks for, when a host says hello.
  void join(std::string room) { room_ = std::move(room); }
  const record::MjaiStream& stream() const { return stream_; }

  /// One action as JSON. Throws Error for a bad line, and plays on from the next deal.
  std::string answer(std::string_view line);

 private:
  /// What tells one decision of a round from the next.
  using Moment = std::tuple<table::RoundStart, int, table::Phase, int, table::EventType>;

  int seat() const;
  bool is_new_decision(const table::Round& round);
  std::optional<std::string> decision();
  std::string decide(const table::View& view);

  const bot::BuiltIn& bot_;
  std::optional<int> seat_;
  coach::LadderFor ladder_for_;
  record::MjaiStream stream_;
  std::string room_ = "default";
  std::optional<Moment> answered_;
};

/// mjai's answer to a line that is at fault.
std::string mjai_error(std::string_view message);

}  // namespace tenpai::api
