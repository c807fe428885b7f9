#include "tenpai/table/wall.hpp"

#include <algorithm>

#include "core/split_mix.hpp"
#include "table/unplaced.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::table {
namespace {

using Tiles = FixedVector<Tile, kind_count * copies_per_kind>;

constexpr Tiles plain_set(Players players) noexcept {
  Tiles tiles;
  for (const Kind kind : kinds::in_play(players)) {
    for (int copy = 0; copy < copies_per_kind; ++copy) {
      tiles.push_back(kind);
    }
  }
  return tiles;
}

/// In ascending order.
Tiles full_set(const Rules& rules) {
  validate(rules);
  static constexpr std::array plain_sets{plain_set(Players::Four), plain_set(Players::Three)};
  Tiles tiles = plain_sets[rules.players == Players::Three ? 1 : 0];
  const KindSet in_play = kinds::in_play(rules.players);
  for (const Kind five : kinds::of_rank(5) & in_play) {
    const int kinds_below = (in_play & KindSet::from_bits(KindSet{five}.bits() - 1)).size();
    std::fill_n(&tiles[copies_per_kind * kinds_below], rules.reds_in(five.suit()),
                Tile::red_five(five.suit()));
  }
  return tiles;
}

}  // namespace

Wall::Wall(const Rules& rules, std::uint64_t seed, const RoundStart& start)
    : tiles_(full_set(rules)), players_(static_cast<int>(rules.players)), first_draw_(13 * players_) {
  const std::uint64_t round =
      static_cast<std::uint64_t>(start.number) << 32 | static_cast<std::uint32_t>(start.honba);
  core::SplitMix(seed, round).shuffle(tiles_);
}

Wall::Wall(const Rules& rules, std::span<const Tile> tiles)
    : tiles_(full_set(rules)), players_(static_cast<int>(rules.players)), first_draw_(13 * players_) {
  if (tiles.size() != tiles_.size())
    throw Error(ErrorCode::WrongTileCount, "the wall needs " + std::to_string(tiles_.size()) +
                                               " tiles, not " + std::to_string(tiles.size()));
  for (const Tile tile : tiles) {
    const auto allowed = std::ranges::count(tiles_, tile);
    if (std::ranges::count(tiles, tile) > allowed)
      throw Error(ErrorCode::ImpossibleTiles, "the wall has too many " + to_string(tile) +
                                                  "; these rules use " + std::to_string(allowed));
  }
  std::ranges::copy(tiles, &tiles_[0]);  // NOLINT(readability-container-data-pointer): that one is const
}

Wall::Wall(Round& round, std::uint64_t seed)
    : tiles_(full_set(round.rules())), players_(round.players()), first_draw_(0) {
  Tiles unplaced = unplaced_tiles(round);
  core::SplitMix(seed).shuffle(unplaced);
  std::span<const Tile> rest = unplaced;
  const auto take = [&](std::size_t count) {
    const std::span<const Tile> taken = rest.first(count);
    rest = rest.subspan(count);
    return taken;
  };
  for (int seat = 0; seat < players_; ++seat) {
    const bool on_turn = round.phase() == Phase::Turn && seat == round.turn();
    const Player& player = round.player(seat);
    if (!player.concealed) round.reveal(seat, take(13 - 3 * player.melds.size() + (on_turn ? 1 : 0)));
  }
  Tile* const indicators = &tiles_[tiles_.size() - 5];
  std::ranges::copy(take(5 - round.indicators().size()),
                    std::ranges::copy(round.indicators(), indicators).out);
  std::ranges::copy(take(5), indicators - 5);
  std::ranges::copy_backward(rest, indicators - 5);
  first_draw_ = static_cast<int>(tiles_.size() - 10 - rest.size());
}

bool Wall::suits(const Rules& rules) const noexcept {
  const auto has_its_reds = [&](Kind five) {
    return std::ranges::count(tiles_, Tile::red_five(five.suit())) == rules.reds_in(five.suit());
  };
  return players_ == static_cast<int>(rules.players) &&
         std::ranges::all_of(kinds::of_rank(5) & kinds::in_play(rules.players), has_its_reds);
}

Deal Wall::deal(const RoundStart& start) const noexcept {
  Deal deal{.start = start, .indicator = indicators()[0]};
  for (int wind = 0; wind < players_; ++wind) {
    for (const Tile tile : tiles().subspan(13 * wind, 13)) {
      deal.hands[static_cast<unsigned>(start.dealer() + wind) % players_].push_back(tile);
    }
  }
  return deal;
}

}  // namespace tenpai::table
