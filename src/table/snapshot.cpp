#include "table/snapshot.hpp"

#include <algorithm>

#include "score/value.hpp"
#include "table/calls.hpp"
#include "table/discard_order.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::detail {

using namespace table;

namespace {

void require(bool condition, const char* what) {
  if (!condition) throw Error(ErrorCode::ImpossibleSituation, what);
}

}  // namespace

/// Lays a snapshot out as a round.
class Arranger {
 public:
  explicit Arranger(const Snapshot& snapshot)
      : snapshot_(snapshot),
        round_(snapshot.rules, {.start = {snapshot.number, snapshot.honba, snapshot.sticks},
                                .indicator = first_indicator(snapshot)}) {
    require(!snapshot.seats[snapshot.seat] || snapshot.seats[snapshot.seat]->melds.empty(),
            "your own melds go with your hand");
  }

  Round arrange() {
    round_.turn_ = snapshot_.discarder.value_or(snapshot_.seat);
    require(snapshot_.seat < round_.players() && round_.turn_ < round_.players(),
            "three players have no north seat");
    require(snapshot_.discarder != snapshot_.seat, "a seat cannot claim its own discard");
    for (int seat = 0; seat < max_seats; ++seat) {
      require(seat < round_.players() || !snapshot_.seats[seat], "three players have no north seat");
      lay_out(seat, seen_of(seat));
    }
    turn_indicators();
    set_phase();
    put_in_order();
    count_tiles_left();
    set_scores();
    reveal_hand();
    return round_;
  }

 private:
  static Tile first_indicator(const Snapshot& snapshot) {
    require(!snapshot.indicators.empty(), "give the dora indicator, which is always face up");
    return snapshot.indicators[0];
  }

  SeatSnapshot seen_of(int seat) const {
    SeatSnapshot seen = snapshot_.seats[seat].value_or(SeatSnapshot{});
    if (seat == snapshot_.seat)
      seen.melds.assign(snapshot_.hand.melds().begin(), snapshot_.hand.melds().end());
    return seen;
  }

  void show(Tile tile) {
    if (round_.unplaced(tile) <= 0) {
      throw Error(ErrorCode::ImpossibleTiles,
                  "the set has no " + to_string(tile) +
                      " left; if a discard went into a meld, write called:" + to_string(tile));
    }
    round_.shown_.add(tile);
  }

  void lay_out(int seat, const SeatSnapshot& seen) {
    require(seen.discards.size() <= max_discards, "a seat has at most 28 discards");
    require(seen.melds.size() <= 4, "a seat has at most four melds");
    require(seen.kita >= 0 && (seen.kita == 0 || (round_.players() == 3 && round_.rules().kita)),
            "these rules have no kita");
    Player& player = round_.players_[seat];
    for (const Meld& meld : seen.melds) {
      require(meld.type() != MeldType::Chi || round_.players() == max_seats, "three players have no chi");
      const int from = meld.is_open() ? round_.after(seat, round_.players() - 1) : seat;
      player.melds.push_back({.type = meld.type(),
                              .from = static_cast<std::uint8_t>(from),
                              .tiles = meld.tiles(),
                              .first = meld.first()});
      player.open = player.open || meld.is_open();
      for (const Tile tile : meld.tiles()) {
        show(tile);
      }
    }
    for (int kita = 0; kita < seen.kita; ++kita) {
      show(Kind(Wind::North));
      ++player.kita;
    }
    for (const Discard& discard : seen.discards) {
      require(!discard.riichi || !player.open, "an open hand cannot be in riichi");
      require(!discard.called || is_in_a_meld(discard.tile, seat),
              "a called discard must be in another seat's meld");
      if (discard.riichi) player.riichi = Riichi::Single;
      player.ippatsu = discard.riichi;
      player.discards.push_back(discard);
      player.discarded.insert(discard.tile.kind());
      if (!discard.called) show(discard.tile);
    }
  }

  bool is_in_a_meld(Tile tile, int discarder) const {
    for (int turns = 1; turns < round_.players(); ++turns) {
      const auto holds = [&](const Meld& meld) {
        return meld.is_open() && std::ranges::count(meld.tiles(), tile) > 0;
      };
      if (std::ranges::any_of(seen_of(round_.after(discarder, turns)).melds, holds)) return true;
    }
    return false;
  }

  void turn_indicators() {
    int kans = 0;
    for (const Player& player : round_.players_) {
      kans += player.kans();
    }
    require(kans <= 4, "a round has at most four kans");
    require(std::ssize(snapshot_.indicators) <= 1 + kans,
            "there is one dora indicator, and one more for each kan");
    for (const Tile tile : std::span(snapshot_.indicators).subspan(1)) {
      show(tile);
      round_.indicators_.push_back(tile);
    }
    round_.indicators_due_ = round_.indicators_earned_ =
        static_cast<std::uint8_t>(snapshot_.indicators.size());
  }

  /// Calls skip turns. Unless every called discard is marked, the order is not known, and a tile counts as
  /// let pass only if it comes later both counting from the first discards and from the last.
  std::array<DiscardOrder, 2> find_order() {
    const std::optional<Turns> turns = follow_turns(round_);
    if (turns && turns->next_seat == (snapshot_.discarder ? round_.after(round_.turn_) : round_.turn_)) {
      note_claims(*turns);
      return {turns->order, turns->order};
    }
    const int last_to_discard =
        snapshot_.discarder.value_or(round_.after(snapshot_.seat, round_.players() - 1));
    return {order_without_calls(round_, round_.start().dealer(), 1),
            order_without_calls(round_, last_to_discard, -1)};
  }

  void note_claims(const Turns& turns) {
    for (const Claim& claim : turns.claims) {
      LaidMeld& meld = round_.players_[claim.seat].melds[claim.meld];
      meld.from = static_cast<std::uint8_t>(claim.from);
      // The called tile lies last.
      for (auto place = std::ranges::find(meld.tiles, claim.tile) - meld.tiles.begin() + 1;
           place < std::ssize(meld.tiles); ++place) {
        std::swap(meld.tiles[place - 1], meld.tiles[place]);
      }
      for (int seat = 0; seat < round_.players(); ++seat) {
        Player& player = round_.players_[seat];
        player.ippatsu = player.ippatsu && turns.order[seat][player.discards.size() - 1] > claim.order;
      }
      if (claim.order < turns.discards - 1 || meld.type == MeldType::Kan) continue;
      const bool chi = meld.type == MeldType::Chi;
      round_.last_move_ = chi ? EventType::Chi : EventType::Pon;
      round_.barred_ = barred_after(
          chi ? table::Action::chi(claim.tile.kind().rank() - meld.first.rank()) : table::Action::pon(),
          claim.tile.kind(), round_.rules());
    }
  }

  void put_in_order() {
    const std::array<DiscardOrder, 2> orders = find_order();
    std::vector<std::pair<int, Discard*>> all;
    for (int seat = 0; seat < round_.players(); ++seat) {
      Player& player = round_.players_[seat];
      for (std::size_t index = 0; index < player.discards.size(); ++index) {
        all.emplace_back(orders[1][seat][index], &player.discards[index]);
      }
      if (std::ssize(player.discards) == discards_made(seat)) player.passed = passed_by(seat, orders);
    }
    std::ranges::sort(all);
    for (const auto& [turn, discard] : all) {
      discard->order = round_.discards_++;
    }
  }

  KindSet passed_by(int seat, const std::array<DiscardOrder, 2>& orders) const {
    const auto& own = round_.player(seat).discards;
    const Discard* declared =
        std::ranges::find(own, true, [](const Discard& discard) { return discard.riichi; });
    const auto since = std::min(declared - own.begin(), std::ssize(own) - 1);
    KindSet passed;
    for (int turns = 1; turns < round_.players(); ++turns) {
      const int other = round_.after(seat, turns);
      const auto& discards = round_.player(other).discards;
      for (int index = 0; index < std::ssize(discards) - (other == snapshot_.discarder ? 1 : 0); ++index) {
        const auto is_later = [&](const DiscardOrder& order) {
          return since < 0 || order[other][index] > order[seat][since];
        };
        if (std::ranges::all_of(orders, is_later)) passed.insert(discards[index].tile.kind());
      }
    }
    return passed;
  }

  /// Each discard took a draw, unless it followed a chi or a pon. So did each concealed kan and each kita.
  void count_tiles_left() {
    int draws = snapshot_.discarder ? 0 : 1;
    int unlisted_calls = 0;
    for (int seat = 0; seat < round_.players(); ++seat) {
      const Player& player = round_.player(seat);
      draws += player.kita + discards_made(seat);
      for (const LaidMeld& meld : player.melds) {
        draws += meld.type == MeldType::Ankan ? 1 : meld.type == MeldType::Kan ? 0 : -1;
        unlisted_calls += meld.type == MeldType::Ankan ? 0 : 1;
      }
      unlisted_calls -= static_cast<int>(
          std::ranges::count_if(player.discards, [](const Discard& each) { return each.called; }));
      round_.interrupted_ = round_.interrupted_ || !player.melds.empty() || player.kita > 0;
    }
    const int at_deal = round_.tiles_left_;
    round_.tiles_left_ = snapshot_.tiles_left.value_or(at_deal - draws - unlisted_calls);
    require(snapshot_.tiles_left.value_or(0) >= 0, "the tiles left cannot be negative");
    require(round_.tiles_left_ >= 0, "these are more discards than the wall has tiles for");
    require(round_.tiles_left_ < at_deal, "the wall cannot have so many tiles left");
    round_.interrupted_ = round_.interrupted_ || round_.tiles_left_ < at_deal - round_.players();
  }

  int discards_made(int seat) const {
    const auto listed = [&](int each) { return static_cast<int>(round_.player(each).discards.size()); };
    if (snapshot_.seats[seat]) return listed(seat);
    int whole_turns = 0;
    for (int each = 0; each < round_.players(); ++each) {
      whole_turns = std::max(whole_turns, listed(each) - (has_moved(each) ? 1 : 0));
    }
    return whole_turns + (has_moved(seat) ? 1 : 0);
  }

  /// Whether the seat has discarded since the dealer's last draw.
  bool has_moved(int seat) const {
    return round_.wind_of(seat) < round_.wind_of(round_.turn_) || seat == snapshot_.discarder;
  }

  void set_phase() {
    round_.phase_ = snapshot_.discarder ? Phase::Claims : Phase::Turn;
    if (!snapshot_.discarder) return;
    const auto& discards = round_.player(round_.turn_).discards;
    require(!discards.empty() && !discards.back().called,
            "list the discarder's discards, with the tile on offer last");
    round_.last_move_ = EventType::Discard;
    round_.offered_ = discards.back().tile;
    round_.declaring_ = discards.back().riichi;
  }

  void set_scores() {
    int new_sticks = 0;
    for (int seat = 0; seat < round_.players(); ++seat) {
      const bool is_declaring = round_.declaring_ && seat == round_.turn_;
      const bool has_paid = round_.player(seat).riichi != Riichi::None && !is_declaring;
      const int stake = has_paid ? riichi_stake : 0;
      const int score = snapshot_.scores ? (*snapshot_.scores)[seat] : round_.rules().starting_points - stake;
      require(score > -100'000'000 && score < 100'000'000, "a score has at most eight digits");
      round_.scores_[seat] = score;
      round_.start_.scores[seat] = score + stake;
      new_sticks += has_paid ? 1 : 0;
    }
    round_.sticks_ = std::max(round_.sticks_, new_sticks);
    round_.start_.sticks = round_.sticks_ - new_sticks;
  }

  void reveal_hand() {
    const Hand& hand = snapshot_.hand;
    const int size = hand.size() + 3 * static_cast<int>(hand.melds().size());
    if (size != (snapshot_.discarder ? 13 : 14)) {
      throw Error(ErrorCode::WrongTileCount,
                  "this hand has " + std::to_string(size) +
                      " tiles; give 14 on your own turn, or 13 and the discarder of a tile on offer");
    }
    const auto sorted = hand.tiles();
    std::vector<Tile> tiles(sorted.begin(), sorted.end());
    if (hand.drawn()) std::swap(*std::ranges::find(tiles, *hand.drawn()), tiles.back());
    round_.reveal(snapshot_.seat, tiles);
    const Player& own = round_.player(snapshot_.seat);
    require(own.riichi == Riichi::None || !own.concealed->waits.empty(),
            "a hand in riichi is ready before its draw, which goes last");
  }

  const Snapshot& snapshot_;
  Round round_;
};

View view_of(const Snapshot& snapshot) { return {Arranger(snapshot).arrange(), snapshot.seat}; }

Snapshot snapshot_of(const View& view) {
  const Round& round = view.round();
  Snapshot snapshot{.hand = view.hand(),
                    .seat = view.seat(),
                    .rules = round.rules(),
                    .number = round.start().number,
                    .honba = round.start().honba,
                    .sticks = round.sticks(),
                    .scores = round.scores(),
                    .indicators = {round.indicators().begin(), round.indicators().end()},
                    .tiles_left = round.tiles_left()};
  if (round.phase() == Phase::Claims) snapshot.discarder = round.turn();
  for (int seat = 0; seat < round.players(); ++seat) {
    const Player& player = round.player(seat);
    SeatSnapshot& seen = snapshot.seats[seat].emplace(
        SeatSnapshot{.discards = {player.discards.begin(), player.discards.end()}, .kita = player.kita});
    for (const LaidMeld& meld : player.melds) {
      if (seat != view.seat()) seen.melds.emplace_back(meld.type, meld.tiles);
    }
  }
  return snapshot;
}

std::optional<View> retyped(const View& view) {
  if (view.round().phase() == Phase::Claims && view.round().last_move() != EventType::Discard)
    return std::nullopt;
  try {
    const View typed = view_of(snapshot_of(view));
    return typed.legal() == view.legal() ? std::optional(typed) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace tenpai::detail
