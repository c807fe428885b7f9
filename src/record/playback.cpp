#include "record/playback.hpp"

#include <algorithm>

#include "tenpai/core/notation.hpp"

namespace tenpai::record {
namespace {

using table::ActionType;
using table::Refusal;
using table::Round;

int turn_of(const Round& round, int seat) {
  const int discards = seat < round.players() ? static_cast<int>(round.player(seat).discards.size()) : 0;
  const bool has_just_discarded = seat == round.turn() && round.last_move() == EventType::Discard;
  return discards + (has_just_discarded ? 0 : 1);
}

std::string describe(const Event& event) {
  const std::string tile = event.tile ? to_string(*event.tile) : "a hidden tile";
  switch (event.type) {
    case EventType::Draw: return "draw " + tile;
    case EventType::Discard: return "discard " + tile;
    case EventType::Chi: return "chi " + tile + " with " + to_string(event.taken);
    case EventType::Pon: return "pon " + tile + " with " + to_string(event.taken);
    case EventType::OpenKan: return "kan " + tile + " with " + to_string(event.taken);
    case EventType::AddedKan: return "add " + tile + " to a pon";
    case EventType::Ankan: return "kan " + to_string(event.taken);
    case EventType::Kita: return "set " + tile + " aside";
    case EventType::Riichi: return "declare riichi";
    case EventType::RiichiAccepted: return "put down a riichi stick";
    default: return "turn the indicator " + tile;
  }
}

void require(const Round& round, int seat, ActionType action, const char* move) {
  if (const Refusal refused = round.refusal(seat, action); refused != Refusal::None)
    throw IllegalMove(round, seat, move, refused);
}

void require_win(const Round& round, const RecordedWin& win) {
  const bool tsumo = win.seat == win.from;
  const char* const move = tsumo ? "win by tsumo" : "win by ron";
  if (win.from != round.turn()) throw IllegalMove(round, win.seat, move, Refusal::OutOfTurn);
  require(round, win.seat, tsumo ? ActionType::Tsumo : ActionType::Ron, move);
  const std::optional<table::Concealed>& hand = round.player(win.seat).concealed;
  if (tsumo && hand && win.tile && win.tile != hand->drawn)
    throw IllegalMove(round, win.seat, move, Refusal::NotTheDraw);
  // Some formats name a robbed concealed kan by its red five.
  if (!tsumo && win.tile && win.tile->kind() != round.offered().kind())
    throw IllegalMove(round, win.seat, move, Refusal::NotOnOffer);
}

bool three_may_ron(const Round& round) {
  int claims = 0;
  for (int seat = 0; seat < round.players(); ++seat) {
    claims += round.legal(seat).contains(ActionType::Ron) ? 1 : 0;
  }
  return claims == 3;
}

/// For a log that gives no reason.
Ending likely_ending(const Round& round, const RecordedDraw& draw) {
  if (round.phase() == table::Phase::Turn) return Ending::NineTerminals;
  const bool unpaid = draw.changes.value_or(PerSeat<int>{}) == PerSeat<int>{};
  if (unpaid && round.rules().abort_triple_ron && three_may_ron(round)) return Ending::TripleRon;
  return round.forced_end().value_or(Ending::Exhaustive);
}

void require_ending(const Round& round, Ending ending) {
  if (ending == Ending::NineTerminals)
    return require(round, round.turn(), ActionType::NineTerminals, "declare nine terminals");
  if (ending != Ending::TripleRon) {
    if (round.forced_end() == ending) return;
    std::string move = "end the round in a draw (" + std::string(name(ending)) + ')';
    std::ranges::replace(move, '_', ' ');
    throw IllegalMove(round, round.turn(), move, Refusal::NoSuchEnding);
  }
  if (round.players() != max_seats || !round.rules().abort_triple_ron)
    throw IllegalMove(round, round.turn(), "end the round in a draw (triple ron)", Refusal::NoSuchEnding);
  for (int turns = 1; turns < round.players(); ++turns) {
    require(round, round.after(round.turn(), turns), ActionType::Ron, "win by ron");
  }
}

void add_to(PerSeat<int>& totals, const PerSeat<int>& changes) {
  std::ranges::transform(totals, changes, totals.begin(), std::plus{});
}

}  // namespace

IllegalMove::IllegalMove(const Round& round, int by_seat, const std::string& move, Refusal broken)
    : Error(ErrorCode::IllegalAction, "turn " + std::to_string(turn_of(round, by_seat)) + ": seat " +
                                          std::to_string(by_seat) + " may not " + move + ": " +
                                          std::string(reason(broken))),
      turn(turn_of(round, by_seat)),
      seat(by_seat),
      rule(broken) {}

void Playback::begin(const RecordedRound& recorded) {
  table::Deal deal = recorded.deal;
  // With no result to go by, the last scores that were seen are the best guess.
  if (!recorded.states_scores)
    deal.start.scores = scores_.value_or(round_ ? round_->scores() : table::first_round(rules_).scores);
  if (!recorded.states_sticks) deal.start.sticks = sticks_.value_or(0);
  round_.reset();
  result_.reset();
  scores_.reset();
  sticks_.reset();
  round_.emplace(rules_, deal);
}

void Playback::apply(const Event& event) {
  const Refusal refused = round_->refusal(event);
  if (refused != Refusal::None && (refused != Refusal::NotReady || !trusted_[event.seat])) [[unlikely]]
    throw IllegalMove(*round_, event.type == EventType::Dora ? round_->turn() : event.seat, describe(event),
                      refused);
  round_->apply(event);
}

void Playback::end(const RecordedRound& recorded) {
  for (int seat = 0; seat < round_->players(); ++seat) {
    if (!round_->player(seat).concealed && !recorded.shown[seat].empty())
      round_->reveal(seat, recorded.shown[seat]);
  }
  if (!recorded.wins.empty()) end_in_wins(recorded);
  if (recorded.draw) end_in_draw(*recorded.draw);
  if (recorded.scores_after) scores_ = recorded.scores_after;
}

void Playback::end_in_wins(const RecordedRound& recorded) {
  PerSeat<bool> claimed{};
  table::Indicators ura;
  bool hidden = false;
  bool states_changes = true;
  PerSeat<int> scores = round_->scores();
  for (const RecordedWin& win : recorded.wins) {
    require_win(*round_, win);
    claimed[win.seat] = true;
    if (win.ura.size() > ura.size()) ura = win.ura;
    hidden = hidden || !round_->player(win.seat).concealed;
    states_changes = states_changes && win.changes;
    add_to(scores, win.changes.value_or(PerSeat<int>{}));
  }
  if (!hidden) result_ = table::settle_wins(*round_, claimed, ura);
  if (result_ && result_->winners.size() != recorded.wins.size()) {
    result_.reset();
    throw IllegalMove(*round_, recorded.wins.back().seat, "win by ron", Refusal::TooManyWinners);
  }
  sticks_ = 0;
  if (result_) scores_ = result_->scores;
  if (states_changes) scores_ = scores;
}

void Playback::end_in_draw(const RecordedDraw& draw) {
  const Ending ending = draw.ending ? *draw.ending : likely_ending(*round_, draw);
  const bool is_foul = ending == Ending::Chombo && draw.offender < round_->players();
  if (!is_foul) require_ending(*round_, ending);
  const table::Result result =
      is_foul ? table::settle_chombo(*round_, draw.offender) : table::settle_draw(*round_, ending);
  bool hidden = false;
  for (int seat = 0; seat < round_->players() && ending == Ending::Exhaustive; ++seat) {
    const bool said_not_ready = draw.ready && !(*draw.ready)[seat];
    hidden = hidden || !(round_->player(seat).concealed || result.ready[seat] || said_not_ready);
  }
  if (!hidden) result_ = result;
  sticks_ = result.sticks;
  if (hidden && !draw.changes) return;
  scores_ = result.scores;
  for (int seat = 0; seat < max_seats && draw.changes; ++seat) {
    (*scores_)[seat] += (*draw.changes)[seat] - result.changes[seat];
  }
}

void Playback::play(const RecordedRound& recorded) {
  begin(recorded);
  for (const Event& event : recorded.events) {
    apply(event);
  }
  if (recorded.is_over) end(recorded);
}

std::optional<PerSeat<int>> final_scores(const Game& game, const Playback& ended) {
  if (game.final_scores || !game.is_over || !ended.scores()) return game.final_scores;
  // A log may hold only some of a game's rounds. A hidden result is taken to pass the deal on.
  table::Result last = ended.result().value_or(table::Result{.ending = table::Ending::Exhaustive});
  last.scores = *ended.scores();
  if (table::round_after(game.rules, ended.round()->start(), last)) return std::nullopt;
  return table::standings(game.rules, *ended.scores(), ended.sticks().value_or(0)).scores;
}

std::optional<Damage> complete(Game& game) {
  std::optional<Damage> fault;
  Playback playback(game.rules);
  for (RecordedRound& recorded : game.rounds) {
    RecordedRound completed = recorded;
    completed.events.clear();
    const auto add = [&](const Event& event) {
      playback.apply(event);
      completed.events.push_back(event);
    };
    const auto stick_is_due = [&] {
      return playback.round()->is_declaring() && playback.round()->phase() == table::Phase::Claims;
    };
    try {
      playback.begin(recorded);
      completed.deal.start = recorded.deal.start = playback.round()->start();
      completed.states_scores = completed.states_sticks = true;
      for (const Event& event : recorded.events) {
        const bool implies_stick = event.type != EventType::RiichiAccepted && event.type != EventType::Dora;
        if (implies_stick && stick_is_due()) add({EventType::RiichiAccepted, playback.round()->turn()});
        add(event);
      }
      if (recorded.is_over) playback.end(recorded);
    } catch (const Error& error) {
      if (!fault) fault = {to_string(recorded.deal.start), error.what()};
      continue;
    }
    completed.scores_after = playback.scores();
    if (const std::optional<table::Result>& result = playback.result()) {
      if (stick_is_due() && result->sticks > playback.round()->sticks())
        completed.events.push_back({EventType::RiichiAccepted, playback.round()->turn()});
      complete(completed, *playback.round(), *result);
    }
    recorded = std::move(completed);
  }
  return fault;
}

}  // namespace tenpai::record
