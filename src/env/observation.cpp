#include "env/observation.hpp"

#include <algorithm>
#include <cstring>

#include "tenpai/shape/shanten.hpp"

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
  for (std::size_t done = 0; done < Count; done += 8) {
    std::memcpy(bytes + done, spread_bits[bits >> done & 0xFF].data(),
                std::min<std::size_t>(8, Count - done));
  }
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
      return std::array{layer(1) ^ layer(2) ^ layer(3) ^ layer(4), layer(2) ^ layer(4), layer(4)};
    };
    const auto a = binary(shown);
    const auto b = binary(own);
    const std::uint64_t carry = a[0] & b[0];
    seen_ = {a[0] ^ b[0], a[1] ^ b[1] ^ carry, a[2] | b[2] | (a[1] & b[1]) | (carry & (a[1] | b[1]))};
  }

  int among(KindSet set) const noexcept {
    const auto count = [&](int digit) { return std::popcount(seen_[digit] & set.bits()); };
    return copies_per_kind * (set.size() - count(2)) - 2 * count(1) - count(0);
  }

 private:
  /// The binary digits of each kind's seen copies.
  std::array<std::uint64_t, 3> seen_;
};

void write_tiles(const Round& round, const table::Concealed& own, Observation& planes) noexcept {
  const Rules& rules = round.rules();
  planes[plane::hand] = own.tiles.counts().copies;
  Plane unseen;
  write_set(kinds::in_play(rules.players), unseen);
  for (std::size_t kind = 0; kind < unseen.size(); ++kind) {
    unseen[kind] = copies_per_kind * unseen[kind] - round.shown().counts().copies[kind] -
                   own.tiles.counts().copies[kind];
  }
  planes[plane::unseen] = unseen;
  for (const Suit suit : {Suit::Man, Suit::Pin, Suit::Sou}) {
    const int five = Kind(suit, 5).index();
    const int reds_left = rules.reds_in(suit) - own.tiles.reds(suit) - round.shown().reds(suit);
    planes[plane::red_fives][five] = own.tiles.reds(suit);
    planes[plane::unseen_red_fives][five] = std::min<int>(reds_left, unseen[five]);
  }
  if (own.drawn) mark(*own.drawn, planes[plane::drawn]);
  if (round.phase() == table::Phase::Claims) mark(round.offered(), planes[plane::offered]);
  for (const Tile indicator : round.indicators()) {
    ++planes[plane::dora][dora_of(indicator.kind(), rules.players).index()];
  }
}

/// Returns the hand's shanten, or with a tile too many the lowest after a discard.
int write_shape(const Round& round, int seat, Observation& planes) noexcept {
  const table::TileBag& tiles = round.player(seat).concealed->tiles;
  if (round.phase() != table::Phase::Turn || round.turn() != seat) {
    const Acceptance accepts = acceptance(tiles.counts(), round.rules().players);
    write_set(accepts.kinds, planes[plane::accepts]);
    return accepts.shanten;
  }
  const UnseenCounter unseen(round.shown(), tiles);
  int lowest = max_hand_size;
  for (const DiscardOption& option : discard_options(tiles.counts(), round.rules().players)) {
    planes[plane::shanten_after][option.discard.index()] = option.shanten + 1;
    planes[plane::accepted_after][option.discard.index()] = unseen.among(option.accepts);
    lowest = std::min(lowest, option.shanten);
  }
  return lowest;
}

void write_discards(const Player& player, int place, Observation& planes) noexcept {
  std::size_t index = 0;
  for (const table::Discard discard : player.discards) {
    ++planes[plane::discarded + place][discard.tile.kind().index()];
    planes[plane::discard_tiles + place][index] = code_of(discard.tile);
    planes[plane::discard_orders + place][index] = discard.order + 1;
    planes[plane::discard_marks + place][index] =
        int{discard.tsumogiri} | int{discard.riichi} << 1 | int{discard.called} << 2;
    ++index;
  }
  write_set(player.discarded | player.passed, planes[plane::safe + place]);
}

void write_seat(const Round& round, int seat, int place, Observation& planes) noexcept {
  constexpr int score_offset = 100'000;
  const Player& player = round.player(seat);
  const int score = std::clamp(round.scores()[seat] + score_offset, 0, 255'900);
  const std::array<int, 9> standing{1,
                                    static_cast<int>(round.wind_of(seat)),
                                    score / 1000,
                                    score / 100 % 10,
                                    static_cast<int>(player.riichi),
                                    int{player.ippatsu},
                                    player.kita,
                                    int{player.open},
                                    static_cast<int>(player.melds.size())};
  std::uint8_t* next = std::ranges::copy(standing, planes[plane::seat_facts + place].data()).out;
  for (const table::LaidMeld& meld : player.melds) {
    int reds = 0;
    for (const Tile tile : meld.tiles) {
      ++planes[plane::melded + place][tile.kind().index()];
      reds += tile.is_red() ? 1 : 0;
    }
    *next++ = meld.added ? 5 : static_cast<int>(meld.type) + 1;
    *next++ = meld.first.index() + 1;
    *next++ =
        meld.type == MeldType::Ankan ? 0 : code_of(meld.tiles[meld.tiles.size() - (meld.added ? 2 : 1)]);
    *next++ = round.steps(seat, meld.from);
    *next++ = reds;
  }
  planes[plane::melded + place][Kind(Wind::North).index()] += player.kita;
  write_discards(player, place, planes);
}

void write_round(const Round& round, int seat, int shanten, Plane& facts) noexcept {
  const std::array<int, 14> numbers{static_cast<int>(round.start().wind()),
                                    round.start().dealer(),
                                    capped(round.start().honba),
                                    capped(round.sticks()),
                                    round.tiles_left(),
                                    round.rules().winds,
                                    seat,
                                    round.steps(seat, round.turn()),
                                    static_cast<int>(round.last_move()),
                                    int{round.is_declaring()},
                                    int{round.drew_replacement()},
                                    int{round.is_first_turn(seat)},
                                    shanten,
                                    static_cast<int>(round.player(seat).furiten())};
  std::ranges::transform(round.indicators(), std::ranges::copy(numbers, facts.data()).out, code_of);
}

}  // namespace

void observe(const Round& round, int seat, Observation& planes) noexcept {
  planes = {};
  write_tiles(round, *round.player(seat).concealed, planes);
  write_round(round, seat, write_shape(round, seat, planes), planes[plane::round_facts]);
  for (int place = 0; place < round.players(); ++place) {
    write_seat(round, round.after(seat, place), place, planes);
  }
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
