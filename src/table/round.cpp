#include "tenpai/table/round.hpp"

#include <algorithm>
#include <type_traits>

#include "core/tally.hpp"
#include "score/value.hpp"
#include "table/calls.hpp"
#include "table/readiness.hpp"
#include "table/require.hpp"

// How events change a round. What is legal is in legal.cpp.

namespace tenpai::table {
namespace {

static_assert(std::is_trivially_copyable_v<Round>);

void validate(const RoundStart& start, int players) {
  require(start.number >= 0 && start.number < 4 * max_seats, "a round is East 1 to North 4");
  require(start.dealer() < players, "the dealer's seat is empty");
  require(start.honba >= 0 && start.honba <= 999, "honba must be 0 to 999");
  require(start.sticks >= 0 && start.sticks <= 999, "sticks must be 0 to 999");
  require(std::ranges::all_of(start.scores,
                              [](int score) { return score > -100'000'000 && score < 100'000'000; }),
          "a score has at most eight digits");
}

void require_unplaced(const Round& round, Tile tile) {
  if (round.unplaced(tile) <= 0)
    throw Error(ErrorCode::ImpossibleTiles, "the set has no " + to_string(tile) + " left");
}

void note_liability(Player& player, const LaidMeld& fed) noexcept {
  KindSet melded;
  for (const LaidMeld& meld : player.melds) {
    melded.insert(meld.first);
  }
  for (const KindSet family : {kinds::dragons, kinds::winds}) {
    if (family.contains(fed.first) && melded.contains_all(family)) player.fed_honours = fed.from;
  }
  if (fed.type == MeldType::Kan && player.kans() == 4) player.fed_kans = fed.from;
}

}  // namespace

Round::Round(const Rules& rules, const Deal& deal)
    : rules_(rules),
      start_(deal.start),
      scores_(deal.start.scores),
      sticks_(deal.start.sticks),
      tiles_left_(copies_per_kind * kinds::in_play(rules.players).size() - dead_wall -
                  dealt_tiles * players()),
      turn_(deal.start.dealer()) {
  tenpai::validate(rules);
  validate(start_, players());
  require_unplaced(*this, deal.indicator);
  indicators_.push_back(deal.indicator);
  shown_.add(deal.indicator);
  for (int seat = 0; seat < players(); ++seat) {
    if (!deal.hands[seat].empty()) reveal(seat, deal.hands[seat]);
  }
}

int Round::unplaced(Tile tile) const noexcept {
  const Kind kind = tile.kind();
  if (!kinds::in_play(rules_.players).contains(kind)) return 0;
  int placed = shown_.counts()[kind];
  for (const Player& player : players_) {
    placed += player.concealed ? player.concealed->tiles.counts()[kind] : 0;
  }
  // Without red fives, a red one counts as plain.
  if (!tile.is_red() || !rules_.red_fives) return copies_per_kind - placed;
  int reds = shown_.copies(tile);
  for (const Player& player : players_) {
    reds += player.concealed ? player.concealed->tiles.copies(tile) : 0;
  }
  return std::min(copies_per_kind - placed, rules_.reds_in(kind.suit()) - reds);
}

void Round::hide(int seat) noexcept { players_[seat].concealed.reset(); }

void Round::reveal(int seat, std::span<const Tile> tiles) {
  require(seat >= 0 && seat < players() && !players_[seat].concealed, "only a hidden hand can be revealed");
  const bool on_turn = phase_ == Phase::Turn && seat == turn_;
  const std::size_t size = dealt_tiles - 3 * players_[seat].melds.size() + (on_turn ? 1 : 0);
  if (tiles.size() != size)
    throw Error(ErrorCode::WrongTileCount, "seat " + std::to_string(seat) + " should have " +
                                               std::to_string(size) + " tiles, not " +
                                               std::to_string(tiles.size()));
  Concealed& hand = players_[seat].concealed.emplace();
  for (const Tile tile : tiles) {
    if (unplaced(tile) <= 0) {
      hide(seat);
      throw Error(ErrorCode::ImpossibleTiles, "the set has no " + to_string(tile) + " left");
    }
    hand.tiles.add(tile);
  }
  if (!on_turn) {
    hand.waits = waits_of(hand.tiles, rules_.players);
    return;
  }
  size_up(hand, rules_.players);
  if (last_move_ != EventType::Draw) return;
  hand.drawn = tiles.back();
  TileBag before = hand.tiles;
  before.remove(tiles.back());
  hand.waits = waits_of(before, rules_.players);
}

int Round::indicators_due_before(EventType next) const noexcept {
  return indicators_earned_ - (next == EventType::Draw && indicator_waits_ ? 1 : 0);
}

void Round::apply(const Event& event) noexcept {
  switch (event.type) {
    case EventType::Draw: draw(event); break;
    case EventType::Discard: discard(event); break;
    case EventType::Chi:
    case EventType::Pon:
    case EventType::OpenKan: call(event); break;
    case EventType::AddedKan:
    case EventType::Ankan:
    case EventType::Kita: declare(event); break;
    case EventType::Riichi: declaring_ = true; return;
    case EventType::RiichiAccepted: return accept_riichi();
    case EventType::Dora: indicators_.push_back(*event.tile); return shown_.add(*event.tile);
  }
  last_move_ = event.type;
  turn_ = event.seat;
}

void Round::accept_riichi() noexcept {
  scores_[turn_] -= scoring::riichi_stake;
  ++sticks_;
  declaring_ = false;
}

/// Nobody won on the tile on offer.
void Round::close_offer() noexcept {
  if (declaring_) accept_riichi();
  // Only kokushi could have robbed a concealed kan, and it has no wait left to be furiten on.
  if (phase_ != Phase::Claims || last_move_ == EventType::Ankan) return;
  const KindSet owner_passed = players_[turn_].passed;
  for (int seat = 0; seat < players(); ++seat) {
    players_[seat].passed.insert(offered_.kind());
  }
  players_[turn_].passed = owner_passed;
}

void Round::interrupt() noexcept {
  interrupted_ = true;
  for (Player& player : players_) {
    player.ippatsu = false;
  }
}

void Round::give_up(Player& player, Tile tile) noexcept {
  if (player.concealed) player.concealed->tiles.remove(tile);
  shown_.add(tile);
}

void Round::draw(const Event& event) noexcept {
  close_offer();
  drew_replacement_ = replacement_is_next();
  if (drew_replacement_) {
    // Only now does a kan stand, so robbing one keeps ippatsu.
    interrupt();
    indicators_due_ = static_cast<std::uint8_t>(indicators_due_before(EventType::Draw));
  }
  --tiles_left_;
  phase_ = Phase::Turn;
  if (std::optional<Concealed>& hand = players_[event.seat].concealed) {
    hand->tiles.add(*event.tile);
    hand->drawn = event.tile;
    size_up(*hand, rules_.players);
  }
}

void Round::discard(const Event& event) noexcept {
  Player& player = players_[event.seat];
  offered_ = *event.tile;
  give_up(player, offered_);
  if (player.concealed) settle_hand(*player.concealed, rules_.players);
  // Riichi leaves no other choice, whatever a log says.
  const bool tsumogiri = event.tsumogiri || player.riichi != Riichi::None;
  if (player.riichi == Riichi::None) player.passed = {};
  if (declaring_) player.riichi = is_first_turn(event.seat) ? Riichi::Double : Riichi::Single;
  player.ippatsu = declaring_;
  player.discarded.insert(offered_.kind());
  // Built in place, as reading back what was just written bit by bit would stall.
  player.discards.resize(player.discards.size() + 1).back() = {offered_, discards_++, tsumogiri, declaring_,
                                                               false};
  indicators_due_ = indicators_earned_;
  indicator_waits_ = false;
  barred_ = {};
  phase_ = Phase::Claims;
}

void Round::count_kan(bool open) noexcept {
  if (!rules_.kan_dora) return;
  ++indicators_earned_;
  indicator_waits_ = open && !rules_.kan_dora_at_once;
}

void Round::call(const Event& event) noexcept {
  close_offer();
  interrupt();
  players_[turn_].discards.back().called = true;
  Player& player = players_[event.seat];
  LaidMeld meld{.type = event.type == EventType::Chi   ? MeldType::Chi
                        : event.type == EventType::Pon ? MeldType::Pon
                                                       : MeldType::Kan,
                .from = static_cast<std::uint8_t>(turn_),
                .tiles = event.taken};
  meld.tiles.push_back(offered_);
  meld.first = core::kinds_of(meld.tiles).front();
  player.melds.push_back(meld);
  player.open = true;
  note_liability(player, meld);
  for (const Tile tile : event.taken) {
    give_up(player, tile);
  }
  if (event.type == EventType::OpenKan) {
    if (player.concealed) player.concealed->waits = waits_of(player.concealed->tiles, rules_.players);
    count_kan(true);
    phase_ = Phase::Draw;
    return;
  }
  if (player.concealed) {
    player.concealed->waits = {};
    size_up(*player.concealed, rules_.players);
  }
  barred_ = barred_after(action_of(event), offered_.kind(), rules_);
  phase_ = Phase::Turn;
}

/// An added kan, a concealed kan or a kita.
void Round::declare(const Event& event) noexcept {
  Player& player = players_[event.seat];
  // An indicator that waited for the discard turns now, or after an added kan, once that stands.
  if (event.type != EventType::AddedKan) indicators_due_ = indicators_earned_;
  indicator_waits_ = false;
  if (event.type == EventType::Ankan) {
    offered_ = event.taken[0].kind();
    player.melds.push_back({.type = MeldType::Ankan,
                            .from = static_cast<std::uint8_t>(event.seat),
                            .tiles = event.taken,
                            .first = offered_.kind()});
    for (const Tile tile : event.taken) {
      give_up(player, tile);
    }
  } else {
    offered_ = *event.tile;
    give_up(player, offered_);
  }
  player.declarations.push_back({offered_, static_cast<std::uint8_t>(player.discards.size())});
  if (event.type == EventType::AddedKan) {
    LaidMeld& pon = player.melds[find_pon(player, offered_.kind())];
    pon.type = MeldType::Kan;
    pon.added = true;
    pon.tiles.push_back(offered_);
  }
  if (event.type == EventType::Kita) {
    ++player.kita;
  } else {
    count_kan(event.type == EventType::AddedKan);
  }
  if (player.concealed) {
    player.concealed->one_from_ready = true;
    settle_hand(*player.concealed, rules_.players);
  }
  phase_ = Phase::Claims;
}

std::string to_string(const RoundStart& start) {
  static constexpr std::array winds{"East ", "South ", "West ", "North "};
  const std::string text =
      winds[start.number / max_seats % winds.size()] + std::to_string(start.dealer() + 1);
  return start.honba == 0 ? text : text + ", " + std::to_string(start.honba) + " honba";
}

std::string_view name(Ending ending) noexcept {
  static constexpr std::array<std::string_view, 8> names{"win",        "exhaustive",  "nine_terminals",
                                                         "four_winds", "four_riichi", "four_kans",
                                                         "triple_ron", "chombo"};
  return names[static_cast<std::size_t>(ending)];
}

}  // namespace tenpai::table
