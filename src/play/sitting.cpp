#include "play/sitting.hpp"

#include <algorithm>

#include "core/json_writer.hpp"
#include "core/split_mix.hpp"
#include "play/saved_table.hpp"
#include "record/json.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::play {
namespace {

using table::Action;
using table::ActionType;
using table::Refusal;

constexpr std::string_view format = "tenpai-game";
constexpr int version = 1;
/// Far more than any game has.
constexpr std::size_t max_steps = 100'000;

// A step is `1000 * from_hand + 100 * seat + action`, or else this.
constexpr int deals = -1;

constexpr int step_of(int seat, Action action, bool from_hand = false) {
  return 1000 * int{from_hand} + 100 * seat + action.number();
}

bool is_win(Action action) { return action == ActionType::Tsumo || action == ActionType::Ron; }

/// Whether the word is the action's name, or its type as players call it.
bool is_called(Action action, std::string_view word) {
  const ActionType type = action.type() == ActionType::OpenKan ? ActionType::Kan : action.type();
  return word == name(type) || word == to_string(action);
}

}  // namespace

Sitting::Sitting(Setup setup)
    : setup_(std::move(setup)),
      bots_(&bot::built_in(setup_.bots)),
      table_(with_length(preset(setup_.rules), setup_.length), setup_.seed),
      seat_(static_cast<int>(setup_.seed % table_.round().players())) {
  table_.always_ask(seat_);
  std::vector<std::string> names;
  for (int seat = 0, bots = 0; seat < table_.round().players(); ++seat) {
    names.push_back(seat == seat_ ? "You" : "Bot " + std::to_string(++bots));
  }
  record_ = record::begin_game(table_, names);
}

Sitting Sitting::restore(std::string_view saved) {
  try {
    return record::reading_json([&] {
      const record::Json game = record::parse_json(saved);
      const auto text = [&](const char* name) { return record::text_of(game.at(name)); };
      if (text("format") != format || record::whole_number(game.at("version")) != version)
        record::damaged("it has another format");
      Sitting sitting({text("rules"), text("length"), text("bots"), parse_seed(text("seed"))});
      const record::Json::array_t& steps = record::list_of(game.at("steps"));
      if (steps.size() > max_steps) record::damaged("it is too long");
      for (const record::Json& step : steps) {
        sitting.take(record::checked(record::whole_number(step), deals, 1999, "step"));
      }
      sitting.let_bots_claim();
      return sitting;
    });
  } catch (const Error& error) {
    throw Error(ErrorCode::BadRequest, std::string("this is no saved game: ") + error.what());
  }
}

std::string Sitting::save() const {
  return detail::json_object([&](detail::JsonWriter& json) {
    json.field("format", format);
    json.field("version", version);
    json.field("rules", setup_.rules);
    json.field("length", setup_.length);
    json.field("bots", setup_.bots);
    json.field("seed", std::to_string(setup_.seed));
    json.key("steps").array(steps_, [&](Step step) { json.value(step); });
  });
}

Sitting::Waiting Sitting::waiting() const noexcept {
  if (table_.result()) return table_.is_over() ? Waiting::Nobody : Waiting::NextRound;
  if (table_.legal(seat_).empty()) return Waiting::Bots;
  return table_.round().phase() == table::Phase::Turn ? Waiting::Turn : Waiting::Claim;
}

std::vector<bot::Option> Sitting::moves() const {
  if (table_.legal(seat_).empty()) return {};
  std::vector<bot::Option> moves = bot::rank_moves(table_.view(seat_));
  if (moves.empty()) moves.push_back({.action = ActionType::Pass});
  return moves;
}

void Sitting::take(Step step) {
  if (step == deals) {
    table_.next_round();
    missed_wins_.clear();
    foul_.reset();
  } else {
    const int seat = step % 1000 / 100;
    const Action action = action_at(step % 100);
    const table::ActionSet legal = table_.legal(seat);
    const table::Round& round = table_.round();
    const bool tsumo = round.phase() == table::Phase::Turn;
    const Action win = tsumo ? ActionType::Tsumo : ActionType::Ron;
    if (seat == seat_ && action == win && !legal.empty() && !legal.contains(win)) {
      foul_ = round.refusal(seat, win);
      table_.chombo(seat);
    } else if (seat == seat_ && !is_win(action) && legal.contains(win)) {
      const MissedWin missed{static_cast<int>(round.player(seat).discards.size()) + 1,
                             tsumo ? *round.player(seat).concealed->drawn : round.offered(), tsumo,
                             score_win(round, seat).points};
      table_.apply(seat, action, step >= 1000);
      missed_wins_.push_back(missed);
    } else {
      table_.apply(seat, action, step >= 1000);
    }
  }
  steps_.push_back(step);
  record::record_step(record_, table_);
}

void Sitting::let_bot_act(int seat) {
  const std::uint64_t whim = detail::SplitMix(~setup_.seed, steps_.size()).next();
  take(step_of(seat, bots_->choose(table_.view(seat), whim)));
}

/// At once, or the pause would tell the person that some bot could claim.
void Sitting::let_bots_claim() {
  while (waiting() == Waiting::Bots && table_.round().phase() == table::Phase::Claims) {
    let_bot_act(table_.seat());
  }
}

void Sitting::go_on() {
  last_choice_.reset();
  if (table_.result()) return take(deals);
  if (waiting() != Waiting::Bots) throw Error(ErrorCode::IllegalAction, "it is your move");
  let_bot_act(table_.seat());
  if (!table_.result() && table_.round().phase() == table::Phase::Turn)
    let_bot_act(table_.seat());  // after riichi
  let_bots_claim();
}

Refusal Sitting::why_not(std::string_view move) const {
  if (move.starts_with("riichi ")) {
    if (const Refusal refused = table_.refusal(seat_, ActionType::Riichi); refused != Refusal::None)
      return refused;
    table::Table declared = table_;
    declared.apply(seat_, ActionType::Riichi);
    return declared.refusal(seat_, parse_action(move.substr(move.find(' ') + 1)));
  }
  // Of the ways to make a call, the one that the tiles allow says the most.
  const auto tells = [](Refusal refused) {
    return refused == Refusal::OutOfTurn  ? 1
           : refused == Refusal::NotAMeld ? 2
           : refused == Refusal::NotHeld  ? 3
                                          : 4;
  };
  Refusal most = Refusal::None;
  for (int number = 0; number < table::action_count; ++number) {
    const Refusal refused = table_.refusal(seat_, Action(number));
    if (is_called(Action(number), move) && (most == Refusal::None || tells(refused) > tells(most)))
      most = refused;
  }
  return most != Refusal::None ? most : table_.refusal(seat_, parse_action(move));
}

Refusal Sitting::play(std::string_view move, bool from_hand) {
  last_choice_.reset();
  std::vector<bot::Option> legal = moves();
  const auto made = std::ranges::find_if(legal, [&](const bot::Option& each) {
    return name_of_move(each) == move || is_called(each.action, move);
  });
  if (made == legal.end()) {
    const Action win = waiting() == Waiting::Turn ? ActionType::Tsumo : ActionType::Ron;
    if (legal.empty() || !is_called(win, move)) return why_not(move);
    take(step_of(seat_, win));
    return Refusal::None;
  }
  const bot::Option chosen = *made;
  if (legal.size() > 1)
    last_choice_ = {table_.view(seat_), legal, static_cast<std::size_t>(made - legal.begin())};
  take(step_of(seat_, chosen.action, from_hand));
  if (chosen.action == ActionType::Riichi) take(step_of(seat_, Action::discard(*chosen.discard), from_hand));
  let_bots_claim();
  return Refusal::None;
}

}  // namespace tenpai::play
