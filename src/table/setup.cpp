#include "tenpai/table/setup.hpp"

#include <algorithm>

#include "core/tally.hpp"
#include "score/value.hpp"
#include "table/calls.hpp"
#include "table/estimate.hpp"
#include "table/history.hpp"
#include "table/in_sight.hpp"
#include "table/require.hpp"

// From a setup to a round, and back.

namespace tenpai::table {
namespace {

Deal deal_for(const Setup& setup) {
  require(!setup.indicators.empty(), "give the dora indicator, which is always face up");
  return {.start = {setup.number, setup.honba, setup.sticks}, .indicator = setup.indicators[0]};
}

void check_seats(const Setup& setup, int players) {
  for (const int seat : {setup.seat, setup.discarder.value_or(0)}) {
    require(seat >= 0 && seat < max_seats, "a seat is 0 to 3");
    require(seat < players, "three players have no north seat");
  }
  require(players == max_seats || !setup.seats.back(), "three players have no north seat");
  require(setup.discarder != setup.seat, "a seat cannot claim its own discard");
  require(!setup.seats[setup.seat] || setup.seats[setup.seat]->melds.empty(),
          "your own melds go with your hand");
}

LaidMeld laid(const MeldSetup& meld, int seat, const Round& round) {
  FixedVector<Tile, 4> plain;
  std::ranges::transform(meld.tiles, std::back_inserter(plain), &Tile::kind);
  const Meld checked(meld.type, plain);
  require(meld.type != MeldType::Chi || round.players() == max_seats, "three players have no chi");
  const int from = checked.is_open() ? round.after(seat, round.players() - 1) : seat;
  return {.type = meld.type,
          .from = static_cast<std::uint8_t>(from),
          .tiles = meld.tiles,
          .first = checked.first()};
}

bool is_in_a_meld(Tile tile, int discarder, const Setup& setup) {
  const auto holds = [&](const MeldSetup& meld) {
    return meld.type != MeldType::Ankan && std::ranges::count(meld.tiles, tile) > 0;
  };
  for (int seat = 0; seat < max_seats; ++seat) {
    if (seat != discarder && std::ranges::any_of(seat_in(setup, seat).melds, holds)) return true;
  }
  return false;
}

/// As far as it can be known without the order of the turns.
Player player_in(const Setup& setup, int seat, const Round& round) {
  const SeatSetup seen = seat_in(setup, seat);
  require(seen.discards.size() <= max_discards, "a seat has at most 28 discards");
  require(seen.melds.size() <= 4, "a seat has at most four melds");
  require(seen.kita >= 0 && (seen.kita == 0 || (round.players() == 3 && round.rules().kita)),
          "these rules have no kita");
  require(!seen.declaring || (seat == setup.seat && !setup.discarder),
          "only you can be declaring riichi, and only on your turn");
  // One too many is enough for the count of the norths to refuse them.
  Player player{.kita = static_cast<std::uint8_t>(std::min(seen.kita, copies_per_kind + 1))};
  for (const MeldSetup& meld : seen.melds) {
    player.melds.push_back(laid(meld, seat, round));
    player.open = player.open || meld.type != MeldType::Ankan;
  }
  for (const Discard& discard : seen.discards) {
    require(!discard.riichi || !player.open, "an open hand cannot be in riichi");
    require(!discard.riichi || player.riichi == Riichi::None, "a seat declares riichi once");
    require(!discard.called || is_in_a_meld(discard.tile, seat, setup),
            "a called discard must be in another seat's meld");
    if (discard.riichi) player.riichi = Riichi::Single;
    player.ippatsu = discard.riichi;
    player.discards.push_back(discard);
    player.discarded.insert(discard.tile.kind());
  }
  return player;
}

void check_hand_size(const Setup& setup) {
  const std::size_t size = setup.hand.tiles.size() + 3 * setup.hand.melds.size();
  if (size == (setup.discarder ? 13U : 14U)) return;
  throw Error(ErrorCode::WrongTileCount,
              "this hand has " + std::to_string(size) +
                  " tiles; give 14 on your own turn, or 13 and the discarder of a tile on offer");
}

/// Whoever calls a discard makes the next one, or is still to.
void note_calls(Setup& setup, const Round& round) {
  for (int from = 0; from < round.players(); ++from) {
    for (const Discard& discard : round.player(from).discards) {
      if (!discard.called) continue;
      const auto turn_of = [&](int seat) {
        return static_cast<std::size_t>(std::ranges::count_if(
            round.player(seat).discards, [&](const Discard& each) { return each.order <= discard.order; }));
      };
      int caller = round.turn();
      for (int seat = 0; seat < round.players(); ++seat) {
        if (std::ranges::count(round.player(seat).discards, discard.order + 1, &Discard::order) > 0)
          caller = seat;
      }
      setup.seats[caller]->calls.push_back({discard.tile, static_cast<std::uint8_t>(turn_of(caller))});
    }
  }
}

}  // namespace

/// A setup that tells the whole history is played again, so that the round's own rules fill in the rest.
Round::Round(const Setup& setup) : Round(setup.rules, deal_for(setup)) {
  const Round dealt = *this;
  lay_out(setup);
  const int left = setup.tiles_left.value_or(dealt.tiles_left_ - draws_made(setup, *this));
  require(setup.tiles_left.value_or(0) >= 0, "the tiles left cannot be negative");
  require(left >= 0, "these are more discards than the wall has tiles for");
  require(left < dealt.tiles_left_, "the wall cannot have so many tiles left");

  const auto history = history_of(setup);
  if (history) {
    *this = dealt;
    for (const Event& event : *history) {
      apply(event);
    }
    for (const Tile indicator : std::span(setup.indicators).subspan(1)) {
      apply({.type = EventType::Dora, .tile = indicator});
    }
  }
  // Where draws are not accounted for, the wall says whether the first turn is over.
  if (left != tiles_left_ && left < dealt.tiles_left_ - players()) interrupted_ = true;
  has_every_discard_ = history && left == tiles_left_;
  tiles_left_ = left;
  set_scores(setup);

  check_hand_size(setup);
  reveal(setup.seat, setup.hand.tiles);
  add_unlisted(setup);
  const Player& own = players_[setup.seat];
  require(own.riichi == Riichi::None || !own.concealed->waits.empty(),
          "a hand in riichi is ready before its draw, which goes last");
  if (!seat_in(setup, setup.seat).declaring) return;
  const Event riichi{EventType::Riichi, setup.seat};
  if (const Refusal refused = refusal(riichi); refused != Refusal::None)
    throw Error(ErrorCode::ImpossibleSituation,
                "you cannot be declaring riichi: " + std::string(reason(refused)));
  apply(riichi);
}

/// Checks the tiles on the table, and puts them there.
void Round::lay_out(const Setup& setup) {
  const auto show = [&](Tile tile) {
    if (unplaced(tile) <= 0) {
      throw Error(ErrorCode::ImpossibleTiles,
                  "the set has no " + to_string(tile) +
                      " left; if a discard went into a meld, write called:" + to_string(tile));
    }
    shown_.add(tile);
  };
  check_seats(setup, players());
  int kans = 0;
  const auto lay_out_seat = [&](int seat) {
    const Player& player = players_[seat] = player_in(setup, seat, *this);
    for (const LaidMeld& meld : player.melds) {
      std::ranges::for_each(meld.tiles, show);
    }
    std::ranges::for_each(std::vector<Tile>(player.kita, kita_kind), show);
    for (const Discard& discard : player.discards) {
      if (!discard.called) show(discard.tile);
      ++discards_;
    }
    kans += player.kans();
    interrupted_ = interrupted_ || !player.melds.empty() || player.kita > 0;
  };
  for (int seat = 0; seat < players(); ++seat) {
    try {
      lay_out_seat(seat);
    } catch (const Error& error) {
      throw SeatError(error, seat);
    }
  }
  require(kans <= 4, "a round has at most four kans");
  require(std::ssize(setup.indicators) <= 1 + kans, "there is one dora indicator, and one more for each kan");
  for (const Tile tile : std::span(setup.indicators).subspan(1)) {
    show(tile);
    indicators_.push_back(tile);
  }
  indicators_due_ = indicators_earned_ = static_cast<std::uint8_t>(indicators_.size());

  turn_ = setup.discarder.value_or(setup.seat);
  phase_ = setup.discarder ? Phase::Claims : Phase::Turn;
  if (const std::optional<Event> declared = declaration_on_offer(setup)) {
    last_move_ = declared->type;
    offered_ = declared->tile ? *declared->tile : declared->taken[0].kind();
  } else if (setup.discarder) {
    const auto& discards = players_[turn_].discards;
    require(!discards.empty() && !discards.back().called,
            "list the discarder's discards, with the tile on offer last");
    last_move_ = EventType::Discard;
    offered_ = discards.back().tile;
    declaring_ = discards.back().riichi;
  }
  players_ = in_likely_order(setup, *this);
}

void Round::add_unlisted(const Setup& setup) {
  players_[setup.seat].passed |= core::kinds_of(setup.passed);
  const std::vector<Tile> tiles = tiles_elsewhere(setup);
  if (tiles.empty()) return;
  for (const Tile tile : tiles) {
    if (unplaced(tile) <= 0)
      throw Error(ErrorCode::ImpossibleTiles, "the set has no " + to_string(tile) + " left");
    shown_.add(tile);
  }
  has_every_discard_ = false;
  int in_the_wall = static_cast<int>(indicators_.size()) - dead_wall;
  for (const Kind kind : kinds::in_play(rules_.players)) {
    in_the_wall += unplaced(kind);
  }
  for (int turns = 1; turns < players(); ++turns) {
    in_the_wall -= dealt_tiles - 3 * static_cast<int>(players_[after(setup.seat, turns)].melds.size());
  }
  require(in_the_wall >= setup.tiles_left.value_or(0), "with so many tiles in sight, too few are left");
  tiles_left_ = std::min(tiles_left_, in_the_wall);
}

void Round::set_scores(const Setup& setup) {
  int new_sticks = 0;
  for (int seat = 0; seat < players(); ++seat) {
    const bool has_paid = players_[seat].riichi != Riichi::None && (!declaring_ || seat != turn_);
    const int stake = has_paid ? scoring::riichi_stake : 0;
    scores_[seat] = setup.scores ? (*setup.scores)[seat] : rules_.starting_points - stake;
    require(scores_[seat] > -100'000'000 && scores_[seat] < 100'000'000, "a score has at most eight digits");
    start_.scores[seat] = scores_[seat] + stake;
    new_sticks += has_paid ? 1 : 0;
  }
  sticks_ = std::max(setup.sticks, new_sticks);
  start_.sticks = sticks_ - new_sticks;
}

HandSetup setup_of(const Hand& hand) {
  const auto sorted = hand.tiles();
  HandSetup setup{.tiles = {sorted.begin(), sorted.end()}};
  if (hand.drawn()) std::swap(*std::ranges::find(setup.tiles, *hand.drawn()), setup.tiles.back());
  for (const Meld& meld : hand.melds()) {
    setup.melds.push_back({meld.type(), meld.tiles()});
  }
  return setup;
}

Setup setup_of(const View& view) {
  const Round& round = view.round();
  const auto tiles = view.own().concealed->list();
  Setup setup{.hand = {.tiles = {tiles.begin(), tiles.end()}},
              .seat = view.seat(),
              .rules = round.rules(),
              .number = round.start().number,
              .honba = round.start().honba,
              .sticks = round.sticks(),
              .scores = round.scores(),
              .indicators = {round.indicators().begin(), round.indicators().end()},
              .tiles_left = round.tiles_left()};
  if (round.phase() == Phase::Claims) setup.discarder = round.turn();
  for (int seat = 0; seat < round.players(); ++seat) {
    const Player& player = round.player(seat);
    SeatSetup& seen = setup.seats[seat].emplace(
        SeatSetup{.discards = {player.discards.begin(), player.discards.end()},
                  .kita = player.kita,
                  .declarations = {player.declarations.begin(), player.declarations.end()},
                  .declaring = seat == view.seat() && round.phase() == Phase::Turn && round.is_declaring()});
    for (const LaidMeld& meld : player.melds) {
      (seat == view.seat() ? setup.hand.melds : seen.melds).push_back({meld.type, meld.tiles});
    }
  }
  Setup with_calls = setup;
  note_calls(with_calls, round);
  return history_of(setup) == history_of(with_calls) ? setup : with_calls;
}

}  // namespace tenpai::table
