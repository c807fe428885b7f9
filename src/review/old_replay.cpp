#include "review/old_replay.hpp"

#include <algorithm>

#include "review/old_readers.hpp"

namespace tenpai::old {
namespace {

using enum EventType;

bool earns_replacement(EventType type) {
  return type == OpenKan || type == AddedKan || type == Ankan || type == Kita;
}

[[noreturn]] void impossible(int seat, const std::string& what) {
  damaged("seat " + std::to_string(seat) + ' ' + what);
}

bool remove_one(std::vector<Tile>& tiles, Tile tile) {
  const auto found = std::ranges::find(tiles, tile);
  if (found == tiles.end()) return false;
  tiles.erase(found);
  return true;
}

}  // namespace

Replay::Replay(const Rules& rules, const Round& round)
    : rules_(rules),
      round_(round),
      dealt_{.counts = {}, .reds = {}, .players = rules.players},
      wall_left_(copies_per_kind * kinds::in_play(rules.players).size() - 14 - 13 * players()),
      sticks_(round.sticks) {
  const int dealer = round.number % max_seats;
  if (dealer >= players()) damaged("the dealer's seat is empty");
  // As if the seat before the dealer had just discarded nothing.
  last_move_ = {Discard, (dealer + players() - 1) % players()};
  for (int seat = 0; seat < players(); ++seat) {
    Player& player = players_[seat];
    player.concealed = round.deals[seat];
    player.hidden = player.concealed.empty();
    if (!player.hidden && player.concealed.size() != 13) impossible(seat, "is not dealt 13 tiles");
    dealt_.add(player.concealed);
    player.seen.reserve(96);
    player.discards.reserve(24);
  }
}

Wind Replay::wind_of(int seat) const {
  return static_cast<Wind>((seat - round_.number % max_seats + players()) % players());
}

Hand Replay::hand(int seat) const {
  if (players_[seat].hidden) impossible(seat, "has a hand that the log does not show");
  return Hand(players_[seat].concealed, players_[seat].melds, rules_.players);
}

Situation Replay::situation(int seat) const {
  const Player& player = players_[seat];
  return {.rules = rules_,
          .seat = wind_of(seat),
          .round = static_cast<Wind>(round_.number / 4),
          .dora = dora_,
          .discards = player.discards,
          .seen = player.seen,
          .riichi = player.riichi,
          .kita = player.kita};
}

std::optional<Tile> Replay::offered() const {
  if (last_move_.type == Ankan) return last_move_.taken[0];
  const bool offers = last_move_.type == Discard || last_move_.type == AddedKan || last_move_.type == Kita;
  return offers ? last_move_.tile : std::nullopt;
}

void Replay::apply(const Event& event) {
  if (event.seat >= players()) impossible(event.seat, "is empty");
  const bool needs_no_tile = event.type == Ankan || event.type == DeclareRiichi ||
                             (event.type == Draw && players_[event.seat].hidden);
  if (!event.tile && !needs_no_tile) {
    impossible(event.seat, "moves a tile that the log does not show");
  }
  if (event.type == Dora) {
    if (dora_.size() == detail::max_indicators) damaged("there is a sixth dora indicator");
    dealt_.add(*event.tile);
    return dora_.push_back(*event.tile);
  }
  if (event.type == EventType::DeclareRiichi) {
    require_turn(event.seat, true);
    const Player& player = players_[event.seat];
    if (player.riichi != Riichi::None || std::ranges::any_of(player.melds, &Meld::is_open))
      impossible(event.seat, "cannot declare riichi");
    declaring_ = event.seat;
    return;
  }
  close_last_move();
  switch (event.type) {
    case Draw: draw(event); break;
    case Discard: discard(event); break;
    case Chi:
    case Pon:
    case OpenKan: call(event); break;
    default: declare(event);
  }
  last_move_ = event;
}

/// Nobody won on the last move, so what it left open now takes effect.
void Replay::close_last_move() {
  if (last_move_.type == Discard && declaring_) {
    ++sticks_;
    declaring_.reset();
  }
  const bool was_call = last_move_.type != Draw && last_move_.type != Discard;
  const std::optional<Tile> tile = last_move_.type == Ankan ? std::nullopt : offered();
  any_call_ = any_call_ || was_call;
  for (int seat = 0; seat < players(); ++seat) {
    if (was_call) players_[seat].ippatsu = false;
    if (tile && seat != last_move_.seat) players_[seat].passed.insert(tile->kind());
  }
}

void Replay::require_turn(int seat, bool after_draw) const {
  const bool called = last_move_.type == Chi || last_move_.type == Pon;
  const bool has_extra_tile = last_move_.type == Draw || (called && !after_draw);
  if (last_move_.seat != seat || !has_extra_tile) impossible(seat, "moves out of turn");
}

void Replay::give_up(int seat, Tile tile) {
  if (players_[seat].hidden) {
    dealt_.add(tile);
  } else if (!remove_one(players_[seat].concealed, tile)) {
    impossible(seat, "does not hold " + to_string(tile));
  }
  for (int other = 0; other < players(); ++other) {
    if (other != seat) players_[other].seen.push_back(tile);
  }
}

void Replay::draw(const Event& event) {
  drew_replacement_ = earns_replacement(last_move_.type);
  const bool in_turn = drew_replacement_
                           ? event.seat == last_move_.seat
                           : last_move_.type == Discard && event.seat == (last_move_.seat + 1) % players();
  if (!in_turn) impossible(event.seat, "draws out of turn");
  if (wall_left_-- == 0) impossible(event.seat, "draws from an empty wall");
  if (players_[event.seat].hidden) return;
  dealt_.add(*event.tile);
  players_[event.seat].concealed.push_back(*event.tile);
}

void Replay::discard(const Event& event) {
  require_turn(event.seat, false);
  Player& player = players_[event.seat];
  give_up(event.seat, *event.tile);
  if (player.riichi != Riichi::None && !player.hidden && event.tile != last_move_.tile)
    impossible(event.seat, "changes the hand in riichi");
  if (player.riichi == Riichi::None) player.passed = {};
  player.ippatsu = declaring_.has_value();
  if (declaring_) player.riichi = is_first_turn(event.seat) ? Riichi::Double : Riichi::Single;
  player.discards.push_back(*event.tile);
}

void Replay::call(const Event& event) {
  Player& player = players_[event.seat];
  const bool on_offer = last_move_.type == Discard && last_move_.tile == event.tile &&
                        last_move_.seat == event.from && event.from != event.seat;
  if (!on_offer) impossible(event.seat, "calls a " + to_string(*event.tile) + " that was not just discarded");
  const bool may_chi = players() == 4 && event.seat == (event.from + 1) % 4;
  if (player.riichi != Riichi::None || player.melds.size() == 4 || (event.type == Chi && !may_chi))
    impossible(event.seat, "may not make this call");

  std::vector<Tile> tiles(event.taken.begin(), event.taken.end());
  tiles.push_back(*event.tile);
  const Meld meld = player.melds.emplace_back(event.type == Chi   ? MeldType::Chi
                                              : event.type == Pon ? MeldType::Pon
                                                                  : MeldType::Kan,
                                              tiles);
  for (const Tile tile : event.taken) {
    give_up(event.seat, tile);
  }
  remove_one(player.seen, *event.tile);
  players_[event.from].discard_was_called = true;

  KindSet melded;
  for (const Meld& each : player.melds) {
    melded.insert(each.first());
  }
  for (const KindSet family : {kinds::dragons, kinds::winds}) {
    if (family.contains(meld.first()) && melded.contains_all(family)) player.liable = event.from;
  }
}

/// An added kan, a concealed kan or a kita.
void Replay::declare(const Event& event) {
  require_turn(event.seat, true);
  if (declaring_) impossible(event.seat, "does not discard after declaring riichi");
  Player& player = players_[event.seat];
  if (event.type == Ankan) {
    if (player.melds.size() == 4) impossible(event.seat, "makes a fifth meld");
    player.melds.emplace_back(MeldType::Ankan, event.taken);
    for (const Tile tile : event.taken) {
      give_up(event.seat, tile);
    }
    return;
  }
  give_up(event.seat, *event.tile);
  if (event.type == Kita) {
    if (players() != 3 || *event.tile != Kind(Wind::North))
      impossible(event.seat, "may not set this tile aside");
    ++player.kita;
    return;
  }
  const auto pon = std::ranges::find_if(player.melds, [&](const Meld& meld) {
    return meld.type() == MeldType::Pon && meld.first() == event.tile->kind();
  });
  if (pon == player.melds.end())
    impossible(event.seat, "has no pon to add " + to_string(*event.tile) + " to");
  FixedVector<Tile, 4> tiles = pon->tiles();
  tiles.push_back(*event.tile);
  *pon = Meld(MeldType::Kan, tiles);
}

}  // namespace tenpai::old
