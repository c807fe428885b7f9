#pragma once

#include <ranges>

#include "api/game_calls.hpp"
#include "api/hand_schema.hpp"
#include "tenpai/bot/worlds.hpp"

// The answers of a table, and the bot's options.

namespace tenpai::api::schema {

struct SeatState : table::Player {
  Wind wind;
  int score;
  Players players;
};

struct OwnHand : table::Concealed {
  int shanten;
  Furiten furiten;
};

struct PaidWinner : table::Winner {
  Players players;
};

/// A reason, and the action that it belongs to.
struct ReasonFor : bot::Reason {
  table::Action action;
};

struct OpponentBelief : bot::Belief {
  Wind wind;
};

/// An action's name, number and parts.
struct ActionParts : table::Action {};

inline constexpr std::tuple table_types{
    Type<OwnHand>{"OwnHand"},         Type<table::LaidMeld>{"LaidMeld"},
    Type<table::Discard>{"Discard"},  Type<SeatState>{"SeatState"},
    Type<table::Round>{"RoundState"}, Type<TableState>{"TableState"},
    Type<SeatView>{"View"},           Type<Score>{"Score"},
    Type<PaidWinner>{"Winner"},       Type<RoundResult>{"RoundResult"},
    Type<GameStandings>{"Standings"}, Type<TableStatus>{"TableStatus"},
    Type<ActionParts>{"ActionParts"}, Type<bot::Race>{"Race"},
    Type<ReasonFor>{"Reason"},        Type<RankedOption>{"Option"},
    Type<OpponentBelief>{"Opponent"}, Type<Ranking>{"Ranking"},
    Type<table::Ladder>{"Ladder"},    Type<table::Placing>{"Placing"},
};

/// The values of the seats that are in the game.
auto of_seats(auto values, auto players) {
  return [=](const auto& whole) {
    return std::span(std::invoke(values, whole)).first(static_cast<std::size_t>(std::invoke(players, whole)));
  };
}

template <typename Value>
void describe(Type<Plain<Value>> /*type*/, auto& fields) {
  fields.field("value", &Plain<Value>::value);
}

void describe(Type<Nothing> /*type*/, auto& /*fields*/) {}

// a round

void describe(Type<OwnHand> /*type*/, auto& fields) {
  fields.field("tiles", &OwnHand::list);
  fields.field("drawn", &OwnHand::drawn);
  fields.field("shanten", &OwnHand::shanten);
  fields.field("waits", &OwnHand::waits);
  fields.field("furiten", &OwnHand::furiten);
}

void describe(Type<table::LaidMeld> /*type*/, auto& fields) {
  fields.field("type", &table::LaidMeld::type);
  fields.field("tiles", &table::LaidMeld::tiles);
  fields.field("from", &table::LaidMeld::from);
  fields.field("added", &table::LaidMeld::added);
}

void describe(Type<table::Discard> /*type*/, auto& fields) {
  fields.field("tile", &table::Discard::tile);
  fields.field("order", &table::Discard::order);
  fields.field("tsumogiri", [](table::Discard discard) { return bool{discard.tsumogiri}; });
  fields.field("riichi", [](table::Discard discard) { return bool{discard.riichi}; });
  fields.field("called", [](table::Discard discard) { return bool{discard.called}; });
}

inline OwnHand own_hand(const SeatState& seat) {
  return {*seat.concealed, shanten(seat.concealed->tiles.counts(), seat.players), seat.furiten()};
}

void describe(Type<SeatState> /*type*/, auto& fields) {
  fields.field("wind", &SeatState::wind);
  fields.field("score", &SeatState::score);
  fields.field("hand", only_if(&SeatState::concealed, own_hand));
  fields.field("melds", &SeatState::melds);
  fields.field("discards", &SeatState::discards);
  fields.field("passed", &SeatState::passed);
  fields.field("riichi", [](const SeatState& seat) { return seat.riichi != Riichi::None; });
  fields.field("double_riichi", [](const SeatState& seat) { return seat.riichi == Riichi::Double; });
  fields.field("ippatsu", &SeatState::ippatsu);
  fields.field("kita", &SeatState::kita);
}

inline std::vector<SeatState> seats_of(const table::Round& round) {
  return each(std::views::iota(0, round.players()), [&](int seat) {
    return SeatState{round.player(seat), round.wind_of(seat), round.scores()[seat], round.rules().players};
  });
}

void describe(Type<table::Round> /*type*/, auto& fields) {
  using table::Round;
  const auto has_offer = [](const Round& round) { return round.phase() == table::Phase::Claims; };
  fields.field("round", member_of(&Round::start, &table::RoundStart::number));
  fields.field("wind", member_of(&Round::start, &table::RoundStart::wind));
  fields.field("dealer", member_of(&Round::start, &table::RoundStart::dealer));
  fields.field("honba", member_of(&Round::start, &table::RoundStart::honba));
  fields.field("sticks", &Round::sticks);
  fields.field("tiles_left", &Round::tiles_left);
  fields.field("indicators", &Round::indicators);
  fields.field("turn", &Round::turn);
  fields.field("declaring", &Round::is_declaring);
  fields.field("offered", only_if(has_offer, &Round::offered));
  fields.field("players", seats_of);
}

void describe(Type<TableState> /*type*/, auto& fields) {
  fields.field("seat", [](const TableState& /*state*/) { return std::optional<int>(); });
  describe(Type<table::Round>{}, fields);
}

void describe(Type<SeatView> /*type*/, auto& fields) {
  fields.field("seat", &SeatView::seat);
  describe(Type<table::Round>{}, fields);
  fields.field("unseen", member_of(&SeatView::unseen, &TileCounts::copies));
  fields.field("legal", &SeatView::legal);
}

// its end

/// What a winner gets for the hand, for the counters and in sticks.
void describe_gain(auto& fields) {
  const auto paid = [](const table::Winner& winner) {
    int sum = 0;
    for (const Payment& payment : winner.score.payments) {
      sum += payment.points;
    }
    return sum;
  };
  fields.field("points", [](const table::Winner& winner) { return winner.score.points; });
  fields.field("counters", [=](const table::Winner& winner) { return paid(winner) - winner.score.points; });
  fields.field("sticks", [=](const table::Winner& winner) { return winner.score.total - paid(winner); });
}

void describe(Type<PaidWinner> /*type*/, auto& fields) {
  fields.field("seat", &PaidWinner::seat);
  fields.field("from", &PaidWinner::from);
  fields.field("tile", &PaidWinner::tile);
  fields.field("liable", &PaidWinner::liable);
  fields.field("score", &PaidWinner::score);
  describe_gain(fields);
  fields.field("changes", of_seats(&PaidWinner::changes, &PaidWinner::players));
}

void describe(Type<RoundResult> /*type*/, auto& fields) {
  const auto players = member_of(&RoundResult::rules, &Rules::players);
  fields.field("ending", &RoundResult::ending);
  fields.field("winners", [](const RoundResult& result) {
    return each(result.winners,
                [&](const table::Winner& one) { return PaidWinner{one, result.rules.players}; });
  });
  fields.field("offender", &RoundResult::offender);
  fields.field("penalty",
               [](const RoundResult& result) { return result.offender ? result.rules.chombo_points : 0; });
  fields.field("ura", &RoundResult::ura);
  fields.field("ready", of_seats(&RoundResult::ready, players));
  fields.field("nagashi", of_seats(&RoundResult::nagashi, players));
  fields.field("changes", of_seats(&RoundResult::changes, players));
  fields.field("scores", of_seats(&RoundResult::scores, players));
  fields.field("sticks", &RoundResult::sticks);
  fields.field("dealer_repeats", &RoundResult::dealer_repeats);
}

void describe(Type<GameStandings> /*type*/, auto& fields) {
  fields.field("scores", of_seats(&GameStandings::scores, &GameStandings::players));
  fields.field("ranks", of_seats(&GameStandings::ranks, &GameStandings::players));
  fields.field("points", of_seats(&GameStandings::points, &GameStandings::players));
}

void describe(Type<table::Placing> /*type*/, auto& fields) {
  fields.field("rank", &table::Placing::rank);
  fields.field("score", &table::Placing::score);
  fields.field("sticks", &table::Placing::sticks);
  fields.field("balance", &table::Placing::balance);
  fields.field("bonus", &table::Placing::bonus);
  fields.field("penalty", &table::Placing::penalty);
  fields.field("points", &table::Placing::points);
}

void describe(Type<TableStatus> /*type*/, auto& fields) {
  fields.field("table", &TableStatus::table);
  // As text, since JavaScript's numbers hold only 53 bits.
  fields.field("seed", [](TableStatus status) { return std::to_string(status.game.seed()); });
  fields.field("seats", [](TableStatus status) { return status.game.seats(); });
  fields.field("over", [](TableStatus status) { return status.game.table().is_over(); });
}

// actions and options

void describe(Type<ActionParts> /*type*/, auto& fields) {
  const auto has_tile = [](table::Action action) {
    return action.type() == table::ActionType::Discard || action.type() == table::ActionType::Kan;
  };
  fields.field("number", &ActionParts::number);
  fields.field("name", [](table::Action action) { return action; });
  fields.field("type", &ActionParts::type);
  fields.field("tile", only_if(has_tile, &ActionParts::tile));
}

void describe(Type<bot::Race> /*type*/, auto& fields) {
  fields.field("place", &bot::Race::place);
  fields.field("rival", &bot::Race::rival);
  fields.field("gap", &bot::Race::gap);
}

void describe(Type<ReasonFor> /*type*/, auto& fields) {
  fields.field("code", &ReasonFor::code);
  fields.field("in_favour", &ReasonFor::in_favour);
  fields.field("against", &ReasonFor::against);
  fields.field("figure", rounded_to(4, &ReasonFor::figure));
  fields.field("other", rounded_to(4, &ReasonFor::other));
  fields.field("wind", &ReasonFor::wind);
  fields.field("in_riichi", &ReasonFor::in_riichi);
  fields.field("is_open", &ReasonFor::is_open);
  fields.field("yaku",
               only_if(&ReasonFor::yaku, [](const ReasonFor& reason) { return names(*reason.yaku).id; }));
  fields.field("stance", &ReasonFor::stance);
  fields.field("race", &ReasonFor::race);
  fields.field("text", [](const ReasonFor& reason) { return to_string(reason, reason.action); });
}

inline ReasonFor reason_for(const bot::Option& option) { return {option.reason, option.action}; }

/// An option's cost, chances and reason.
void describe(Type<bot::Option> /*type*/, auto& fields) {
  fields.field("cost", rounded_to(0, &bot::Option::cost));
  fields.field("win_chance", rounded_to(4, &bot::Option::win_chance));
  fields.field("deal_in_chance", rounded_to(4, &bot::Option::deal_in_chance));
  fields.field("places", [](const bot::Option& option) {
    return each(option.places, [](double chance) { return core::Decimal{chance, 4}; });
  });
  fields.field("reason", reason_for);
}

void describe(Type<RankedOption> /*type*/, auto& fields) {
  fields.field("move", bot::name_of_move);
  fields.field("action", &RankedOption::action);
  fields.field("tiles", &RankedOption::tiles);
  fields.field("discard", &RankedOption::discard);
  fields.field("no_yaku", &RankedOption::no_yaku);
  fields.field("margin", rounded_to(0, &RankedOption::margin));
  fields.field("error", rounded_to(0, &RankedOption::error));
  fields.optional("worlds", only_if(&RankedOption::worlds, &RankedOption::worlds));
  fields.field("grade", bot::grade_of);
  fields.field("suspected", bot::is_suspected);
  describe(Type<bot::Option>{}, fields);
}

void describe(Type<OpponentBelief> /*type*/, auto& fields) {
  fields.field("wind", &OpponentBelief::wind);
  fields.field("ready_chance", rounded_to(4, &OpponentBelief::ready_chance));
  fields.field("points", [](const OpponentBelief& belief) { return 100 * std::lround(belief.points / 100); });
}

inline std::vector<OpponentBelief> opponents_in(const table::View& view) {
  return each(bot::beliefs(view), [&](const bot::Belief& belief) {
    return OpponentBelief{belief, view.round().wind_of(belief.seat)};
  });
}

void describe(Type<table::Ladder> /*type*/, auto& fields) {
  fields.field("places", &table::Ladder::places);
  fields.field("per_thousand", &table::Ladder::per_thousand);
}

void describe(Type<Ranking> /*type*/, auto& fields) {
  fields.field("tiles_left", [](const Ranking& ranking) { return ranking.view.round().tiles_left(); });
  fields.field("opponents", member_of(&Ranking::view, opponents_in));
  fields.field("options", &Ranking::options);
  fields.optional("choice", &Ranking::choice);
}

}  // namespace tenpai::api::schema
