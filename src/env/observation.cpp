#include "env/observation.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/cpu.hpp"

namespace tenpai::env {
namespace {

using table::Player;
using table::Round;

/// Each byte's bits as eight bytes of 0 or 1.
constexpr auto spread_bits = [] {
  std::array<std::array<std::uint8_t, 8>, 256> spread{};
  for (std::size_t byte = 0; byte < spread.size(); ++byte) {
    for (std::size_t bit = 0; bit < 8; ++bit) {
      spread[byte][bit] = byte >> bit & 1;
    }
  }
  return spread;
}();

template <std::size_t Count>
void spread(std::uint64_t bits, std::uint8_t* bytes) noexcept {
#pragma GCC unroll 8
  for (std::size_t done = 0; done < Count; done += 8) {
    // The last eight overlap those before, so that every copy is one word.
    const std::size_t at = std::min(done, Count - 8);
    std::memcpy(bytes + at, spread_bits[bits >> at & 0xFF].data(), 8);
  }
}

/// Left to itself, GCC moves a plane 16 bytes at a time, also with AVX2.
void copy(const Plane& from, Plane& to) noexcept {
#ifdef __GNUC__
  using Most [[gnu::vector_size(32)]] = std::uint8_t;
  Most most;
  std::memcpy(&most, from.data(), sizeof most);
  std::memcpy(to.data(), &most, sizeof most);
  std::memcpy(&to[sizeof(Most)], &from[sizeof(Most)], sizeof to - sizeof(Most));
#else
  to = from;
#endif
}

void write_set(KindSet set, Plane& plane) noexcept { spread<kind_count>(set.bits(), plane.data()); }

void mark(Tile tile, Plane& plane) noexcept { plane[tile.kind().index()] = tile.is_red() ? 2 : 1; }

/// One more than the number of its discard, so that 0 means no tile.
std::uint8_t code_of(Tile tile) noexcept { return table::Action::discard(tile).number() + 1; }

std::uint8_t capped(int number) noexcept { return std::clamp(number, 0, 255); }

/// Sums the unseen copies of any set of kinds with three popcounts.
class UnseenCounter {
 public:
  UnseenCounter(const table::TileBag& shown, const table::TileBag& own) noexcept {
    const auto binary = [](const table::TileBag& bag) {
      const auto layer = [&](int copies) { return bag.at_least(copies).bits(); };
      return std::array{layer(1) ^ layer(2) ^ layer(3) ^ layer(4), layer(2) ^ layer(4)};
    };
    const auto a = binary(shown);
    const auto b = binary(own);
    const std::uint64_t carry = a[0] & b[0];
    const std::uint64_t odd = a[0] ^ b[0];
    digits_ = {odd, odd ^ a[1] ^ b[1] ^ carry, ~(shown.at_least(1) | own.at_least(1)).bits()};
  }

  int among(KindSet set) const noexcept {
    const auto count = [&](int digit) { return std::popcount(digits_[digit] & set.bits()); };
    return count(0) + 2 * count(1) + 4 * count(2);
  }

 private:
  /// The binary digits of each kind's unseen copies.
  std::array<std::uint64_t, 3> digits_;
};

constexpr Plane full_set(Players players) noexcept {
  Plane copies{};
  for (const Kind kind : kinds::in_play(players)) {
    copies[kind.index()] = copies_per_kind;
  }
  return copies;
}

void write_tiles(const Round& round, const table::Concealed& own, Observation& planes) noexcept {
  const Rules& rules = round.rules();
  copy(own.tiles.counts().copies, planes[plane::hand]);
  static constexpr std::array full_sets{full_set(Players::Four), full_set(Players::Three)};
  const Plane& all = full_sets[rules.players == Players::Three ? 1 : 0];
  Plane unseen;
  for (std::size_t kind = 0; kind < unseen.size(); ++kind) {
    unseen[kind] = all[kind] - round.shown().counts().copies[kind] - own.tiles.counts().copies[kind];
  }
  copy(unseen, planes[plane::unseen]);
  for (const Suit suit : {Suit::Man, Suit::Pin, Suit::Sou}) {
    const int five = Kind(suit, 5).index();
    const int reds_left = rules.reds_in(suit) - own.tiles.reds(suit) - round.shown().reds(suit);
    planes[plane::red_fives][five] = own.tiles.reds(suit);
    planes[plane::unseen_red_fives][five] = std::min<int>(reds_left, unseen[five]);
  }
  if (own.drawn) mark(*own.drawn, planes[plane::drawn]);
  if (round.phase() == table::Phase::Claims) mark(round.offered(), planes[plane::offered]);
}

/// Returns the hand's shanten, or with a tile too many the lowest after a discard.
int write_shape(const Round& round, int seat, const DiscardOptions* discards, Observation& planes) noexcept {
  const table::TileBag& tiles = round.player(seat).concealed->tiles;
  if (!has_tile_too_many(round, seat)) {
    const Acceptance accepts = acceptance(tiles.counts(), round.rules().players);
    write_set(accepts.kinds, planes[plane::accepts]);
    return accepts.shanten;
  }
  const UnseenCounter unseen(round.shown(), tiles);
  int lowest = max_hand_size;
  for (const DiscardOption& option : *discards) {
    planes[plane::shanten_after][option.discard.index()] = option.shanten + 1;
    planes[plane::accepted_after][option.discard.index()] = unseen.among(option.accepts);
    lowest = std::min(lowest, option.shanten);
  }
  return lowest;
}

std::uint8_t marks_of(table::Discard discard) noexcept {
  return int{discard.tsumogiri} | int{discard.riichi} << 1 | int{discard.called} << 2;
}

/// A seat's facts begin with these, and go on with its melds.
constexpr std::size_t standing_facts = 9;

void write_standing(const Round& round, int seat, Plane& facts) noexcept {
  constexpr int score_offset = 100'000;
  const Player& player = round.player(seat);
  const unsigned hundreds = std::clamp(round.scores()[seat] + score_offset, 0, 255'900) / 100U;
  facts[0] = 1;
  facts[1] = static_cast<int>(round.wind_of(seat));
  facts[2] = hundreds / 10;
  facts[3] = hundreds % 10;
  facts[4] = static_cast<int>(player.riichi);
  facts[5] = int{player.ippatsu};
  facts[6] = player.kita;
  facts[7] = int{player.open};
  facts[8] = player.melds.size();
}

void write_round(const Round& round, Plane& facts) noexcept {
  facts[0] = static_cast<int>(round.start().wind());
  facts[1] = round.start().dealer();
  facts[2] = capped(round.start().honba);
  facts[3] = capped(round.sticks());
  facts[5] = round.rules().winds;
  std::ranges::transform(round.indicators(), &facts[14], code_of);
}

/// The rest of the round's facts.
void write_moment(const Round& round, int seat, int shanten, Plane& facts) noexcept {
  facts[4] = round.tiles_left();
  facts[6] = seat;
  facts[7] = round.steps(seat, round.turn());
  facts[8] = static_cast<int>(round.last_move());
  facts[9] = int{round.is_declaring()};
  facts[10] = int{round.drew_replacement()};
  facts[11] = int{round.is_first_turn(seat)};
  facts[12] = shanten;
  facts[13] = static_cast<int>(round.player(seat).furiten());
}

}  // namespace

void Observer::SeatPlanes::add_discard(const Player& player, std::size_t index) noexcept {
  const table::Discard discard = player.discards[index];
  ++discarded[discard.tile.kind().index()];
  discard_tiles[index] = code_of(discard.tile);
  discard_orders[index] = discard.order + 1;
  discard_marks[index] = marks_of(discard);
}

void Observer::SeatPlanes::write_melds(const Round& round, int seat) noexcept {
  const Player& player = round.player(seat);
  melded = {};
  std::uint8_t* next = &facts[standing_facts];
  for (const table::LaidMeld& meld : player.melds) {
    int reds = 0;
    for (const Tile tile : meld.tiles) {
      ++melded[tile.kind().index()];
      reds += tile.is_red() ? 1 : 0;
    }
    *next++ = meld.added ? 5 : static_cast<int>(meld.type) + 1;
    *next++ = meld.first.index() + 1;
    *next++ =
        meld.type == MeldType::Ankan ? 0 : code_of(meld.tiles[meld.tiles.size() - (meld.added ? 2 : 1)]);
    *next++ = round.steps(seat, meld.from);
    *next++ = reds;
  }
  melded[Kind(Wind::North).index()] += player.kita;
}

void Observer::SeatPlanes::copy_to(int place, Observation& planes) const noexcept {
  copy(discarded, planes[plane::discarded + place]);
  copy(melded, planes[plane::melded + place]);
  copy(discard_tiles, planes[plane::discard_tiles + place]);
  copy(discard_orders, planes[plane::discard_orders + place]);
  copy(discard_marks, planes[plane::discard_marks + place]);
  copy(facts, planes[plane::seat_facts + place]);
}

Observer::Observer(const Round& round) noexcept {
  for (int seat = 0; seat < round.players(); ++seat) {
    for (std::size_t index = 0; index < round.player(seat).discards.size(); ++index) {
      seats_[seat].add_discard(round.player(seat), index);
    }
    seats_[seat].write_melds(round, seat);
  }
  write_lasting_facts(round);
}

/// What no plain draw or discard changes.
void Observer::write_lasting_facts(const Round& round) noexcept {
  for (int seat = 0; seat < round.players(); ++seat) {
    write_standing(round, seat, seats_[seat].facts);
  }
  write_round(round, round_facts_);
  dora_ = {};
  for (const Tile indicator : round.indicators()) {
    ++dora_[dora_of(indicator.kind(), round.rules().players).index()];
  }
}

void Observer::follow(const Round& round, std::span<const table::Event> events) noexcept {
  using enum table::EventType;
  bool is_plain = !round.drew_replacement();
  for (const table::Event& event : events) {
    if (event.type == Draw) continue;
    const Player& player = round.player(event.seat);
    if (event.type == Discard) {
      seats_[event.seat].add_discard(player, player.discards.size() - 1);
      is_plain = is_plain && player.riichi == Riichi::None;
      continue;
    }
    is_plain = false;
    if (event.type >= Chi && event.type <= Kita) seats_[event.seat].write_melds(round, event.seat);
    if (event.type >= Chi && event.type <= OpenKan) {
      const auto& fed = round.player(event.from).discards;
      seats_[event.from].discard_marks[fed.size() - 1] = marks_of(fed.back());
    }
  }
  if (!is_plain) write_lasting_facts(round);
}

void Observer::observe(const Round& round, int seat, const DiscardOptions* discards,
                       Observation& planes) const noexcept {
  core::run_fastest([&] { write_planes(round, seat, discards, planes); });
}

void Observer::write_planes(const Round& round, int seat, const DiscardOptions* discards,
                            Observation& planes) const noexcept {
  // Plane by plane, which is quicker than clearing them all first.
#pragma GCC unroll 7
  for (const int sparse : {plane::red_fives, plane::drawn, plane::offered, plane::unseen_red_fives,
                           plane::shanten_after, plane::accepted_after, plane::accepts}) {
    copy({}, planes[sparse]);
  }
  write_tiles(round, *round.player(seat).concealed, planes);
  copy(dora_, planes[plane::dora]);
  copy(round_facts_, planes[plane::round_facts]);
  write_moment(round, seat, write_shape(round, seat, discards, planes), planes[plane::round_facts]);
#pragma GCC unroll 4
  for (int place = 0; place < table::max_seats; ++place) {
    if (place == round.players()) break;
    const int other = round.after(seat, place);
    seats_[other].copy_to(place, planes);
    write_set(round.player(other).safe(), planes[plane::safe + place]);
  }
  if (constexpr int empty = table::max_seats - 1; round.players() == empty) {
    seats_[empty].copy_to(empty, planes);
    planes[plane::safe + empty] = {};
  }
}

void observe(const Round& round, int seat, Observation& planes) noexcept {
  DiscardOptions discards;
  if (has_tile_too_many(round, seat))
    discards = discard_options(round.player(seat).concealed->tiles.counts(), round.rules().players);
  Observer(round).observe(round, seat, &discards, planes);
}

void write_mask(table::ActionSet legal, Mask& mask) noexcept {
  spread<64>(legal.words()[0], mask.data());
  spread<table::action_count - 64>(legal.words()[1], mask.data() + 64);
}

void write_hands(const Round& round, int seat, Hands& hands) noexcept {
  hands = {};
  for (int place = 0; place < round.players(); ++place) {
    hands[place] = round.player(round.after(seat, place)).concealed->tiles.counts().copies;
  }
}

}  // namespace tenpai::env
