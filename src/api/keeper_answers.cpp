#include "api/keeper_answers.hpp"

#include "api/field_text.hpp"
#include "core/text.hpp"

namespace tenpai::api {
namespace {

using table::Ending;
using table::PerSeat;

void insist(bool holds, const std::string& message) {
  if (!holds) throw Error(ErrorCode::BadRequest, message);
}

int players_in(const Rules& rules) { return static_cast<int>(rules.players); }

int checked_seat(int seat, const Rules& rules) {
  insist(seat >= 0 && seat < players_in(rules), "a seat is 0 to " + std::to_string(players_in(rules) - 1));
  return seat;
}

PerSeat<bool> seats_in(const Scores& list, const Rules& rules) {
  PerSeat<bool> seats{};
  for (const int seat : read_scores(list)) {
    seats[checked_seat(seat, rules)] = true;
  }
  return seats;
}

/// The list begins at the seat `first`.
PerSeat<int> one_for_each_seat(const std::vector<int>& list, const Rules& rules, const char* what,
                               int first = 0) {
  const int players = players_in(rules);
  insist(std::ssize(list) == players, "give " + std::to_string(players) + ' ' + what);
  PerSeat<int> values{};
  for (int index = 0; index < players; ++index) {
    insist(list[index] > -10'000'000 && list[index] < 10'000'000, "a score has at most seven digits");
    values[(first + index) % players] = list[index];
  }
  return values;
}

void check_start(const table::RoundStart& start, const Rules& rules) {
  const int rounds = table::max_seats * std::min(rules.winds + int{rules.sudden_death}, table::max_seats);
  insist(start.number >= 0 && start.number < rounds && start.dealer() < players_in(rules),
         "this game has no such round");
  insist(start.honba >= 0 && start.honba <= 999 && start.sticks >= 0 && start.sticks <= 999,
         "counters and sticks are 0 to 999");
}

Ending parse_ending(std::string_view text) {
  for (int index = 0; index <= static_cast<int>(Ending::Chombo); ++index) {
    if (name(static_cast<Ending>(index)) == text) return static_cast<Ending>(index);
  }
  throw Error(ErrorCode::BadRequest, core::quote(text) + " is no ending of a round");
}

table::ReportedRound reported_in(const SettleRequest& request, const Rules& rules) {
  table::ReportedRound round{.ending = parse_ending(*request.ending),
                             .riichi = seats_in(request.riichi, rules),
                             .from = checked_seat(request.from.value_or(0), rules),
                             .ready = seats_in(request.ready, rules),
                             .nagashi = seats_in(request.nagashi, rules)};
  insist(request.from || (round.ending != Ending::Win && round.ending != Ending::Chombo),
         "say whom it is from");
  const std::vector<int> winners = read_scores(request.winners);
  insist(winners.empty() || round.ending == Ending::Win, "only a win has winners");
  for (std::size_t index = 0; index < winners.size(); ++index) {
    const auto of_winner = [&](const Scores& given, int usual) {
      const std::vector<int> list = read_scores(given);
      insist(list.empty() || list.size() == winners.size(), "give one number for each winner");
      return list.empty() ? usual : list[index];
    };
    const int liable = of_winner(request.liable, -1);
    round.wins.push_back(
        {checked_seat(winners[index], rules),
         {of_winner(request.han, 0), of_winner(request.fu, 0), of_winner(request.yakuman, 0)},
         liable == -1 ? std::nullopt : std::optional(checked_seat(liable, rules)),
         request.fed_winds});
  }
  return round;
}

}  // namespace

table::Needs needs_of(const NeedsRequest& request) {
  const Rules rules = rules_of(request, request.length);
  const int players = players_in(rules);
  const int deal = request.deal.value_or(players);
  insist(deal >= 1 && deal <= players, "the deal is 1 to " + std::to_string(players));
  const int wind =
      request.round ? static_cast<int>(read_field("round", *request.round, parse_wind)) : rules.winds - 1;
  const int own = static_cast<int>(read_field("seat", request.seat, parse_wind));
  insist(own < players, "three players have no north seat");
  const table::RoundStart now{
      table::max_seats * wind + deal - 1, request.honba, request.sticks,
      one_for_each_seat(read_scores(request.scores), rules, "scores, from east on", deal - 1)};
  check_start(now, rules);
  return table::needs_of(rules, now, (now.dealer() + own) % players);
}

Settlement settle(const SettleRequest& request) {
  const Rules rules = rules_of(request, request.length);
  const std::vector<int> scores = read_scores(request.scores);
  const std::vector<int> chombos = read_scores(request.chombos);
  const table::RoundStart start{
      request.round, request.honba, request.sticks,
      scores.empty() ? table::first_round(rules).scores : one_for_each_seat(scores, rules, "scores")};
  check_start(start, rules);
  insist(std::ranges::all_of(chombos, [](int count) { return count >= 0 && count <= 999; }),
         "chombos are 0 to 999");
  PerSeat<int> fouls =
      chombos.empty() ? PerSeat<int>{} : one_for_each_seat(chombos, rules, "counts of chombos");
  Settlement settled{
      rules,
      {with_sticks_down(rules, start, seats_in(request.riichi, rules)), players_in(rules), fouls},
      start.scores};
  if (!request.ending) return settled;

  const table::Result& result =
      settled.result.emplace(settle_reported(rules, start, reported_in(request, rules)));
  if (result.offender) ++fouls[*result.offender];
  if (const std::optional<table::RoundStart> next = round_after(rules, start, result)) {
    settled.next = GameState{*next, players_in(rules), fouls};
    settled.target_missed = target_missed(rules, start, result);
  } else {
    settled.end = cause_of_end(rules, result);
    settled.placings = placings(rules, result, fouls);
  }
  return settled;
}

}  // namespace tenpai::api
