#include "coach/sitting.hpp"

#include <algorithm>

#include "core/game_length.hpp"
#include "core/json_writer.hpp"
#include "drill/hand_drills.hpp"
#include "drill/reply.hpp"
#include "drill/score_reply.hpp"
#include "record/json.hpp"
#include "record/saved_table.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::coach {
namespace {

using table::Action;
using table::ActionType;
using table::Refusal;

constexpr std::string_view format = "tenpai-game";
/// Far more than any game has.
constexpr std::size_t max_steps = 100'000;

// A saved step is `1000 * from_hand + 100 * seat + action`, or else this.
constexpr int deals = -1;

constexpr int step_of(record::LiveGame::Move move) {
  return 1000 * int{move.from_hand} + 100 * move.seat + move.action.number();
}

bool is_win(Action action) { return action == ActionType::Tsumo || action == ActionType::Ron; }

/// Whether the word is the action's name, or its type as players call it.
bool is_called(Action action, std::string_view word) {
  const ActionType type = action.type() == ActionType::OpenKan ? ActionType::Kan : action.type();
  return word == name(type) || word == to_string(action);
}

/// Of such as "riichi 5m".
Action riichi_discard(std::string_view move) { return record::parse_action(move.substr(move.find(' ') + 1)); }

record::LiveGame game_for(const Sitting::Setup& setup, int own_seat) {
  table::Table table(core::with_length(preset(setup.rules), setup.length), setup.seed);
  if (setup.version < 1 || setup.version > Sitting::latest_version)
    throw Error(ErrorCode::BadRequest, "the version is 1 or 2");
  table.always_ask(own_seat);
  table.allow_false_riichi(own_seat);
  std::vector<std::string> names;
  for (int seat = 0, bots = 0; seat < table.round().players(); ++seat) {
    names.push_back(seat == own_seat ? "You" : "Bot " + std::to_string(++bots));
  }
  return {table, setup.seed, names};
}

}  // namespace

Sitting::Sitting(Setup setup)
    : setup_(std::move(setup)),
      bots_(&bot::built_in(setup_.bots)),
      seat_(static_cast<int>(setup_.seed % static_cast<int>(preset(setup_.rules).players))),
      game_(game_for(setup_, seat_)) {}

Sitting Sitting::restore(std::string_view saved) {
  try {
    return record::catch_json_faults([&] {
      const record::Json game = record::parse_json(saved);
      const auto text = [&](const char* name) { return record::text_of(game.at(name)); };
      if (text("format") != format) record::damaged("it has another format");
      const int version =
          record::checked(record::whole_number(game.at("version")), 1, latest_version, "version");
      Sitting sitting(
          {text("rules"), text("length"), text("bots"), record::parse_seed(text("seed")), version});
      const record::Json::array_t& steps = record::list_of(game.at("steps"));
      if (steps.size() > max_steps) record::damaged("it is too long");
      for (const record::Json& number : steps) {
        const int step = record::checked(record::whole_number(number), deals, 1999, "step");
        step == deals ? sitting.deal()
                      : sitting.act(step % 1000 / 100, record::action_at(step % 100), step >= 1000);
      }
      sitting.let_bots_claim();
      return sitting;
    });
  } catch (const Error& error) {
    throw Error(ErrorCode::BadRequest, std::string("this is no saved game: ") + error.what());
  }
}

std::string Sitting::save() const {
  return core::json_object([&](core::JsonWriter& json) {
    json.field("format", format);
    json.field("version", setup_.version);
    json.field("rules", setup_.rules);
    json.field("length", setup_.length);
    json.field("bots", setup_.bots);
    json.field("seed", std::to_string(setup_.seed));
    json.key("steps").array(game_.history(), [&](const record::LiveGame::PlayedRound& round) {
      if (&round != &game_.history().front()) json.value(deals);
      for (const record::LiveGame::Move move : round.moves) {
        json.value(step_of(move));
      }
    });
  });
}

Sitting::Waiting Sitting::waiting() const noexcept {
  if (table().result()) return table().is_over() ? Waiting::Nobody : Waiting::NextRound;
  if (table().legal(seat_).empty()) return Waiting::Bots;
  return table().round().phase() == table::Phase::Turn ? Waiting::Turn : Waiting::Claim;
}

std::vector<bot::Option> Sitting::moves() const {
  if (table().legal(seat_).empty()) return {};
  std::vector<bot::Option> moves = bot::rank_moves(view());
  if (moves.empty()) moves.push_back({.action = ActionType::Pass, .is_best = true});
  return moves;
}

table::Round Sitting::seen_round() const {
  table::Round round = table().round();
  for (int seat = 0; seat < round.players(); ++seat) {
    if (seat != seat_ && game_.record().rounds.back().shown[seat].empty()) round.hide(seat);
  }
  return round;
}

std::vector<ActionType> Sitting::declarations() const {
  using enum ActionType;
  const Rules& rules = game_.rules();
  const bool of_four = rules.players == Players::Four;
  if (waiting() == Waiting::Claim)
    return of_four ? std::vector{Chi, Pon, Kan, Ron} : std::vector{Pon, Kan, Ron};
  if (waiting() != Waiting::Turn) return {};
  std::vector words{Riichi, Kan, Tsumo};
  if (!of_four && rules.kita) words.insert(words.begin(), Kita);
  if (rules.abort_nine_terminals && table().round().is_first_turn(seat_)) words.push_back(NineTerminals);
  return words;
}

Sitting::MarkedCount Sitting::mark_count(std::string_view reply) const {
  const table::Result result = table().result().value_or(table::Result{});
  const auto* const own = std::ranges::find(result.winners, seat_, &table::Winner::seat);
  if (own == result.winners.end()) throw Error(ErrorCode::IllegalAction, "you have no win to count");
  const Score score = announced_score(table().round(), seat_, result.ura);
  const Reply count = drill::parse_score_reply(drill::plain_reply(reply), game_.rules().players);
  return {drill::grade_count(score, count), score,
          table::fu_items_of_win(table().round(), seat_, result.ura)};
}

std::optional<Refusal> Sitting::foul() const noexcept {
  const bool is_at_the_draw = !foul_ && table().result() && table().result()->offender;
  return is_at_the_draw ? Refusal::NotReady : foul_;
}

void Sitting::act(int seat, Action action, bool from_hand) {
  const table::ActionSet legal = table().legal(seat);
  const table::Round& round = table().round();
  const bool tsumo = round.phase() == table::Phase::Turn;
  const Action win = tsumo ? ActionType::Tsumo : ActionType::Ron;
  if (seat == seat_ && action == win && !legal.empty() && !legal.contains(win)) {
    foul_ = round.refusal(seat, win);
    game_.declare_false_win(seat, win);
  } else if (seat == seat_ && !is_win(action) && legal.contains(win)) {
    const MissedWin missed{static_cast<int>(round.player(seat).discards.size()) + 1,
                           tsumo ? *round.player(seat).concealed->drawn : round.offered(), tsumo,
                           score_win(round, seat).points};
    game_.apply(seat, action, from_hand);
    missed_wins_.push_back(missed);
  } else {
    game_.apply(seat, action, from_hand);
  }
}

/// Each deal of a round has its own wall, whatever the rounds before came to. Empty where the table's will
/// do.
std::optional<table::Wall> Sitting::next_wall() const {
  if (setup_.version == 1 || waiting() != Waiting::NextRound) return std::nullopt;
  const int number = round_after(game_.rules(), table().round().start(), *table().result())->number;
  const auto deals_before =
      std::ranges::count(game_.record().rounds, number,
                         [](const record::RecordedRound& round) { return round.deal.start.number; });
  return table::Wall(game_.rules(), setup_.seed, {number, static_cast<int>(deals_before)});
}

void Sitting::deal() {
  game_.next_round(next_wall());
  missed_wins_.clear();
  foul_.reset();
}

void Sitting::let_bot_act() { act(table().seat(), game_.choose(*bots_, std::nullopt)); }

/// At once, or the pause would tell the person that some bot could claim.
void Sitting::let_bots_claim() {
  while (waiting() == Waiting::Bots && table().round().phase() == table::Phase::Claims) {
    let_bot_act();
  }
}

void Sitting::go_on() {
  if (table().result()) return deal();
  if (waiting() != Waiting::Bots) throw Error(ErrorCode::IllegalAction, "it is your move");
  let_bot_act();
  if (!table().result() && table().round().phase() == table::Phase::Turn) let_bot_act();  // after riichi
  let_bots_claim();
}

Refusal Sitting::why_not(std::string_view move) const {
  if (move.starts_with("riichi ")) {
    const Refusal to_declare = table().refusal(seat_, ActionType::Riichi);
    if (to_declare != Refusal::None && to_declare != Refusal::NotReady) return to_declare;
    table::Table declared = table();
    declared.apply(seat_, ActionType::Riichi);
    const Refusal to_discard = declared.refusal(seat_, riichi_discard(move));
    return to_discard != Refusal::None ? to_discard : to_declare;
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
    const Refusal refused = table().refusal(seat_, Action(number));
    if (is_called(Action(number), move) && (most == Refusal::None || tells(refused) > tells(most)))
      most = refused;
  }
  return most != Refusal::None ? most : table().refusal(seat_, record::parse_action(move));
}

Sitting::Played Sitting::play(std::string_view move, bool from_hand, bool real_table) {
  const std::vector<bot::Option> legal = moves();
  const auto made = std::ranges::find_if(legal, [&](const bot::Option& each) {
    return name_of_move(each) == move || is_called(each.action, move);
  });
  if (made == legal.end()) {
    if (real_table && move.starts_with("riichi ") && why_not(move) == Refusal::NotReady) {
      act(seat_, ActionType::Riichi);
      act(seat_, riichi_discard(move), from_hand);
      let_bots_claim();
      return {};
    }
    const Action win = waiting() == Waiting::Turn ? ActionType::Tsumo : ActionType::Ron;
    if (legal.empty() || !is_called(win, move)) return {.refused = why_not(move)};
    act(seat_, win);
    return {};
  }
  Played played;
  if (legal.size() > 1) played.choice = {view(), legal, static_cast<std::size_t>(made - legal.begin())};
  act(seat_, made->action, from_hand);
  if (made->action == ActionType::Riichi) act(seat_, Action::discard(*made->discard), from_hand);
  let_bots_claim();
  return played;
}

std::optional<OwnWaits> own_waits(const table::View& view) {
  if (view.hand().drawn()) return std::nullopt;
  if (view.own().concealed->waits.empty()) return OwnWaits{{}, view.own().furiten()};
  return OwnWaits{check(view.hand(), view.situation()).waits, view.own().furiten()};
}

std::optional<OwnWaits> own_waits_after(const bot::Option& move, const table::View& view) {
  if (move.action != ActionType::Riichi && move.action.type() != ActionType::Discard) return std::nullopt;
  table::Round after = view.round();
  after.apply(after.event_of(view.seat(), move.action));
  if (move.discard) after.apply(after.event_of(view.seat(), Action::discard(*move.discard)));
  return own_waits({after, view.seat()});
}

std::string_view name(Sitting::Waiting waiting) noexcept {
  static constexpr std::array<std::string_view, 5> names{"bots", "turn", "claim", "next_round", "nobody"};
  return names[static_cast<std::size_t>(waiting)];
}

}  // namespace tenpai::coach
