#include <algorithm>

#include "score/legality.hpp"
#include "score/value.hpp"
#include "table/calls.hpp"
#include "tenpai/shape/shanten.hpp"
#include "tenpai/table/result.hpp"

// What a seat may do. Each rule stands once, in a `why_not` function. The mask only adds quick tests for
// which actions are worth asking them about.

namespace tenpai::table {
namespace {

using enum Refusal;

constexpr int max_kans = 4;
constexpr int least_orphans_to_abort = 9;

int kans_in(const Round& round) noexcept {
  int kans = 0;
  for (int seat = 0; seat < round.players(); ++seat) {
    kans += round.player(seat).kans();
  }
  return kans;
}

bool lacks(const Player& player, Kind kind, int copies) noexcept {
  return player.concealed && player.concealed->tiles.counts()[kind] < copies;
}

/// A hand in riichi may discard, kan or set aside only the tile that it has just drawn.
bool is_fixed_against(const Player& player, Kind kind) noexcept {
  return player.riichi != Riichi::None && player.concealed && player.concealed->drawn->kind() != kind;
}

KindSet discards_to_ready(const Player& player, const Rules& rules) noexcept {
  KindSet found;
  if (!player.concealed->one_from_ready) return found;
  const KindSet used_up = player.counts_with_melds().at_least(copies_per_kind);
  for (const DiscardOption& option : discard_options(player.concealed->tiles.counts(), rules.players)) {
    if (option.shanten == 0 &&
        shape::counts_as_ready(option.accepts, used_up - KindSet{option.discard}, rules))
      found.insert(option.discard);
  }
  return found;
}

/// The kinds that a seat not yet in riichi may discard.
KindSet free_kinds(const Round& round, const Player& player) noexcept {
  const KindSet held = player.concealed->tiles.at_least(1);
  const KindSet allowed =
      round.is_declaring() ? discards_to_ready(player, round.rules()) : held - round.barred();
  // A hand that was hidden at its riichi or its call, and then dealt by chance, must still be able to move.
  return allowed.empty() ? held : allowed;
}

Refusal why_not_discard(const Round& round, const Player& player, Tile tile) noexcept {
  if (!player.concealed) return round.barred().contains(tile.kind()) ? Kuikae : None;
  if (player.concealed->tiles.copies(tile) == 0) return NotHeld;
  if (player.riichi != Riichi::None) return player.concealed->drawn == tile ? None : HandIsFixed;
  if (free_kinds(round, player).contains(tile.kind())) return None;
  return round.is_declaring() ? NotReady : Kuikae;
}

Refusal why_not_riichi(const Round& round, int seat) noexcept {
  const Player& player = round.player(seat);
  const Rules& rules = round.rules();
  if (player.riichi != Riichi::None) return AlreadyInRiichi;
  if (player.open) return RiichiNeedsClosedHand;
  if (rules.riichi_needs_points && round.scores()[seat] < scoring::riichi_stake) return RiichiNeedsPoints;
  if (round.tiles_left() < (rules.riichi_needs_draw ? round.players() : 1)) return RiichiNeedsTiles;
  if (player.concealed && discards_to_ready(player, rules).empty()) return NotReady;
  return None;
}

Refusal why_not_kan(const Round& round, const Player& player, Kind kind) noexcept {
  const bool added = find_pon(player, kind) >= 0;
  if (lacks(player, kind, added ? 1 : copies_per_kind)) return NotHeld;
  if (!added && player.melds.size() == 4) return FifthMeld;
  if (kans_in(round) == max_kans) return FifthKan;
  if (round.tiles_left() == 0) return NoReplacement;
  if (is_fixed_against(player, kind)) return HandIsFixed;
  if (player.riichi != Riichi::None && player.concealed &&
      !scoring::riichi_allows_kan(player.concealed->tiles.counts(), kind, round.rules()))
    return KanChangesHand;
  return None;
}

Refusal why_not_kita(const Round& round, const Player& player) noexcept {
  if (round.players() != 3 || !round.rules().kita) return NoKita;
  if (lacks(player, kita_kind, 1)) return NotHeld;
  if (round.tiles_left() == 0) return NoReplacement;
  return is_fixed_against(player, kita_kind) ? HandIsFixed : None;
}

Refusal why_not_nine_terminals(const Round& round, int seat) noexcept {
  const std::optional<Concealed>& hand = round.player(seat).concealed;
  if (!round.rules().abort_nine_terminals) return NoNineTerminals;
  if (!round.is_first_turn(seat)) return NotFirstTurn;
  if (hand && (hand->tiles.at_least(1) & kinds::orphans).size() < least_orphans_to_abort)
    return TooFewOrphans;
  return None;
}

Refusal why_not_win(const Round& round, int seat, Kind winning) noexcept {
  if (!round.player(seat).concealed->waits.contains(winning)) return NotComplete;
  if (score_win(round, seat).outcome == Outcome::Win) return None;
  return round.rules().least_han > 1 ? TooFewHan : NoYaku;
}

Refusal why_not_on_turn(const Round& round, int seat, Action action) noexcept {
  const Player& player = round.player(seat);
  if (action.type() == ActionType::Discard) return why_not_discard(round, player, action.tile());
  if (round.is_declaring()) return MustDiscard;
  if (round.last_move() != EventType::Draw) return NeedsADraw;
  switch (action.type()) {
    case ActionType::Riichi: return why_not_riichi(round, seat);
    case ActionType::Kan: return why_not_kan(round, player, action.tile().kind());
    case ActionType::Kita: return why_not_kita(round, player);
    case ActionType::NineTerminals: return why_not_nine_terminals(round, seat);
    default: return player.concealed ? why_not_win(round, seat, player.concealed->drawn->kind()) : None;
  }
}

Refusal why_not_ron(const Round& round, int seat) noexcept {
  const Player& player = round.player(seat);
  const Kind winning = round.offered().kind();
  const Player& owner = round.player(round.turn());
  const bool stick_is_down =
      round.last_move() == EventType::Discard && owner.discards.back().riichi && !round.is_declaring();
  if (stick_is_down) return OutOfTurn;
  if (round.last_move() == EventType::Ankan) {
    const bool kokushi =
        !player.concealed || (player.concealed->tiles.at_least(1) | KindSet{winning}) == kinds::orphans;
    if (!round.rules().kokushi_robs_ankan || !kokushi) return AnkanIsSafe;
  }
  if (!player.concealed) return shape::is_furiten({winning}, player.discarded) ? DiscardFuriten : None;
  if (!player.concealed->waits.contains(winning)) return NotComplete;
  switch (player.furiten()) {
    case Furiten::Discard: return DiscardFuriten;
    case Furiten::Temporary: return TemporaryFuriten;
    case Furiten::Riichi: return RiichiFuriten;
    default: return why_not_win(round, seat, winning);
  }
}

Refusal why_not_chi_or_pon(const Round& round, const Player& player, Action action) noexcept {
  const Kind called = round.offered().kind();
  const FixedVector<Tile, 4> taken = taken_for(action, called);
  if (taken.empty()) return NotAMeld;
  if (!player.concealed) return None;
  TileBag rest = player.concealed->tiles;
  for (const Tile tile : taken) {
    if (rest.copies(tile) == 0) return NotHeld;
    rest.remove(tile);
  }
  return (rest.at_least(1) - barred_after(action, called, round.rules())).empty() ? OnlyKuikaeLeft : None;
}

/// What bars every call of this type.
Refusal why_not_call(const Round& round, int seat, ActionType type) noexcept {
  const Player& player = round.player(seat);
  if (round.last_move() != EventType::Discard || round.forced_end()) return OnlyRon;
  if (player.riichi != Riichi::None) return HandIsFixed;
  if (player.melds.size() == 4) return FifthMeld;
  if (type == ActionType::Chi && round.players() == 3) return NoChi;
  if (type == ActionType::Chi && seat != round.after(round.turn())) return ChiFromTheLeft;
  if (type != ActionType::OpenKan) return None;
  if (lacks(player, round.offered().kind(), 3)) return NotHeld;
  return kans_in(round) == max_kans ? FifthKan : None;
}

/// The places in a run at which these kinds could take `called`, as bits 0 to 2.
unsigned chi_places(KindSet held, Kind called) noexcept {
  const KindSet of_suit = (held - kinds::honours) & kinds::of_suit(called.suit());
  // Bit 2 is the called rank.
  const auto around = static_cast<unsigned>(of_suit.bits() << 2 >> called.index());
  return (around >> 3 & around >> 4 & 1) | (around & around >> 2 & 2) | (around << 2 & around << 1 & 4);
}

/// Out of line, as most seats have nothing to ask about.
[[gnu::noinline]] ActionSet allowed_claims(const Round& round, int seat, unsigned places) noexcept {
  const Player& player = round.player(seat);
  const TileBag& tiles = player.concealed->tiles;
  const Kind offered = round.offered().kind();
  ActionSet claims;
  const auto offer_call = [&](Action call) {
    claims.insert_if(why_not_chi_or_pon(round, player, call) == None, call);
  };
  const int reds = tiles.reds(offered.suit());
  if (places != 0 && why_not_call(round, seat, ActionType::Chi) == None) {
    for (unsigned rest = places; rest != 0; rest &= rest - 1) {
      offer_call(Action::chi(std::countr_zero(rest)));
      if (reds > 0) offer_call(Action::chi(std::countr_zero(rest), true));
    }
  }
  if (tiles.at_least(2).contains(offered) && why_not_call(round, seat, ActionType::Pon) == None) {
    for (int used = 0; used <= std::min(reds, 2); ++used) {
      offer_call(Action::pon(used));
    }
    claims.insert_if(why_not_call(round, seat, ActionType::OpenKan) == None, ActionType::OpenKan);
  }
  if (player.concealed->waits.contains(offered))
    claims.insert_if(why_not_ron(round, seat) == None, ActionType::Ron);
  claims.insert_if(!claims.empty(), ActionType::Pass);
  return claims;
}

ActionSet claims_of(const Round& round, int seat) noexcept {
  const Concealed& hand = *round.player(seat).concealed;
  const Kind offered = round.offered().kind();
  const unsigned places = seat == round.after(round.turn()) ? chi_places(hand.tiles.at_least(1), offered) : 0;
  const bool has_use = (hand.waits | hand.tiles.at_least(2)).contains(offered);
  return (places | unsigned{has_use}) != 0 ? allowed_claims(round, seat, places) : ActionSet{};
}

ActionSet discards_of(const Round& round, const Player& player) noexcept {
  if (player.riichi != Riichi::None) return {Action::discard(*player.concealed->drawn)};
  const TileBag& tiles = player.concealed->tiles;
  const KindSet allowed = free_kinds(round, player);
  ActionSet discards = ActionSet::discards(allowed);
  if (tiles.reds() == 0) return discards;
  for (const Kind five : allowed& kinds::of_rank(5)) {
    if (tiles.copies(five) == 0) discards.erase(Action::discard(five));
    discards.insert_if(tiles.reds(five.suit()) > 0, Action::discard(Tile::red_five(five.suit())));
  }
  return discards;
}

ActionSet moves_of(const Round& round, int seat) noexcept {
  const Player& player = round.player(seat);
  const Concealed& hand = *player.concealed;
  ActionSet moves = discards_of(round, player);
  if (!hand.drawn) return moves;

  const auto offer = [&](Action action) {
    moves.insert_if(why_not_on_turn(round, seat, action) == None, action);
  };
  if (hand.one_from_ready && !player.open) offer(ActionType::Riichi);
  if (hand.waits.contains(hand.drawn->kind())) offer(ActionType::Tsumo);
  std::uint64_t pons = 0;
  for (const LaidMeld& meld : player.melds) {
    pons |= std::uint64_t{meld.type == MeldType::Pon} << meld.first.index();
  }
  for (const Kind kind :
       hand.tiles.at_least(copies_per_kind) | (hand.tiles.at_least(1) & KindSet::from_bits(pons))) {
    offer(Action::kan(kind));
  }
  if (round.players() == 3 && hand.tiles.at_least(1).contains(kita_kind)) offer(ActionType::Kita);
  if (round.is_first_turn(seat)) offer(ActionType::NineTerminals);
  return moves;
}

bool discarded_one_wind(const Round& round) noexcept {
  KindSet discarded;
  for (int seat = 0; seat < max_seats; ++seat) {
    if (round.player(seat).discards.size() != 1) return false;
    discarded |= round.player(seat).discarded;
  }
  return discarded.size() == 1 && kinds::winds.contains_all(discarded);
}

}  // namespace

std::optional<Ending> Round::forced_end() const noexcept {
  if (last_move_ != EventType::Discard) return std::nullopt;
  if (discards_ == max_seats && !interrupted_ && rules_.abort_four_winds && discarded_one_wind(*this))
    return Ending::FourWinds;
  const auto in_riichi = [](const Player& player) { return player.riichi != Riichi::None; };
  if (rules_.abort_four_riichi && std::ranges::all_of(players_, in_riichi)) return Ending::FourRiichi;
  if (drew_replacement_ && rules_.abort_four_kans && kans_in(*this) == max_kans &&
      std::ranges::count(players_, max_kans, &Player::kans) == 0)
    return Ending::FourKans;
  if (tiles_left_ == 0) return Ending::Exhaustive;
  return std::nullopt;
}

ActionSet Round::legal(int seat) const noexcept {
  if (seat < 0 || seat >= players() || !players_[seat].concealed) return {};
  if (phase_ == Phase::Claims && seat != turn_) return claims_of(*this, seat);
  return phase_ == Phase::Turn && seat == turn_ ? moves_of(*this, seat) : ActionSet{};
}

Refusal Round::refusal(int seat, Action action) const noexcept {
  using enum ActionType;
  if (seat < 0 || seat >= players()) return OutOfTurn;
  const ActionType type = action.type();
  if (type != Chi && type != Pon && type != OpenKan && type != Ron && type != Pass)
    return phase_ == Phase::Turn && seat == turn_ ? why_not_on_turn(*this, seat, action) : OutOfTurn;
  if (phase_ != Phase::Claims || seat == turn_) return OutOfTurn;
  if (type == Pass) return players_[seat].concealed && claims_of(*this, seat).empty() ? NothingToClaim : None;
  if (type == Ron) return why_not_ron(*this, seat);
  if (const Refusal refused = why_not_call(*this, seat, type); refused != None || type == OpenKan)
    return refused;
  return why_not_chi_or_pon(*this, players_[seat], action);
}

}  // namespace tenpai::table
