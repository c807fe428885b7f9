#include "bot/hand_maker.hpp"

#include "bot/lots.hpp"
#include "shape/portable.hpp"
#include "table/scoring.hpp"
#include "tenpai/shape/shanten.hpp"

// The shares here are rough. Their hands are only proposals, which are weighed afterwards to fit the
// reading.

namespace tenpai::bot {
namespace {

constexpr KindSet any_run = kinds::all - kinds::honours - kinds::of_rank(8) - kinds::of_rank(9);
constexpr float share_of_seven_pairs = 0.05F;
/// The unseen copies that the narrowest hands accept at each distance.
constexpr std::array<float, distances> narrow_acceptance{9, 20, 100, 100};
/// Of the open hands. The others hope only to be ready at the draw.
constexpr float share_with_yaku = 0.9F;
/// A spare tile that makes a pair is more often kept.
constexpr float pair_weight = 1.4F;
constexpr int most_tries = 24;
/// With fewer discards, a hand is still much as it was dealt.
constexpr int few_discards = 5;

/// `[copies][taken]`: the ways to choose them.
constexpr std::array<std::array<float, 4>, 5> choices{
    {{1, 0, 0, 0}, {1, 1, 0, 0}, {1, 2, 1, 0}, {1, 3, 3, 1}, {1, 4, 6, 4}}};

/// The weight of taking so many more copies of each of these kinds. Which copy is in which block makes no
/// other hand.
PerKind<float> ways_to_take(int copies, KindSet among, const TileCounts& held, const TileCounts& free,
                            const PerKind<float>& taste) {
  PerKind<float> weights{};
  for (const Kind kind : among) {
    if (held[kind] + copies > free[kind]) continue;
    float weight = choices[free[kind] - held[kind]][copies] / choices[held[kind] + copies][copies];
    for (int copy = 0; copy < copies; ++copy) {
      weight *= taste[kind.index()];
    }
    weights[kind.index()] = weight;
  }
  return weights;
}

TileCounts counts_of(std::span<const Kind> tiles) noexcept {
  TileCounts counts;
  for (const Kind kind : tiles) {
    ++counts[kind];
  }
  return counts;
}

}  // namespace

HandMaker::HandMaker(const Sight& sight, const Opponent& opponent) noexcept
    : sight_(sight),
      opponent_(opponent),
      player_(sight.round.player(opponent.seat)),
      melds_(table::meld_sets(player_)),
      scorer_(melds_, {.rules = &sight.round.rules(),
                       .seat = sight.round.wind_of(opponent.seat),
                       .round = sight.round.start().wind(),
                       .riichi = player_.riichi,
                       .ippatsu = player_.ippatsu}) {
  for (const Kind kind : kinds::honours) {
    if (sight.triplet_han(opponent.seat, kind) > 0) value_honours_.insert(kind);
  }
  const bool needs_yaku = player_.open && !melds_.triplets.intersects(value_honours_);
  add_aim(needs_yaku ? 2 : 16, {kinds::all, any_run});
  add_aim(needs_yaku ? 4 : 0, {kinds::all, any_run, true});
  add_aim(needs_yaku ? 12 : 4, {kinds::all - kinds::orphans, any_run});
  if (!player_.open) return;
  for (const Suit suit : {Suit::Man, Suit::Pin, Suit::Sou}) {
    add_aim(needs_yaku ? 4 : 2, {kinds::of_suit(suit) | kinds::honours, any_run});
  }
  add_aim(static_cast<float>(player_.melds.size()), {kinds::all, {}});
}

void HandMaker::add_aim(float weight, const Aim& aim) noexcept {
  if (!aim.kinds.contains_all(melds_.kinds) || !aim.run_starts.contains_all(melds_.runs)) return;
  aims_.push_back(aim);
  aim_weights_.push_back(weight);
}

/// A block for which no tiles are left is left out.
HandMaker::Tiles HandMaker::blocks_for(const Aim& aim, const TileCounts& free, const PerKind<float>& taste,
                                       core::SplitMix& random) const {
  Tiles tiles;
  TileCounts held;
  const auto ways = [&](int copies, KindSet among) { return ways_to_take(copies, among, held, free, taste); };
  const auto take = [&](int kind, int copies, int kinds_in_a_row) {
    for (int index = 0; kind >= 0 && index < copies * kinds_in_a_row; ++index) {
      tiles.push_back(Kind(kind + index / copies));
      ++held[tiles.back()];
    }
  };
  if (player_.melds.empty() && uniform(random) < share_of_seven_pairs) {
    for (int pairs = 0; pairs < 7; ++pairs) {
      take(draw_lot(ways(2, aim.kinds - held.at_least(1)), random), 2, 1);
    }
    return tiles;
  }
  for (std::size_t melds = player_.melds.size(); melds < 4; ++melds) {
    const bool is_of_value = aim.needs_value_triplet && tiles.empty();
    const PerKind<float> singles = ways(1, aim.kinds);
    std::array<float, 2 * std::size_t{kind_count}> blocks{};
    std::ranges::copy(ways(3, is_of_value ? value_honours_ : aim.kinds), blocks.begin());
    for (const Kind start : is_of_value ? KindSet{} : aim.run_starts) {
      const int first = start.index();
      blocks[kind_count + first] = singles[first] * singles[first + 1] * singles[first + 2];
    }
    const int block = draw_lot(blocks, random);
    block < kind_count ? take(block, 3, 1) : take(block - kind_count, 1, 3);
  }
  take(draw_lot(ways(2, aim.kinds), random), 2, 1);
  return tiles;
}

HandMaker::Tiles HandMaker::finished(const TileCounts& free, const PerKind<float>& taste,
                                     core::SplitMix& random) const {
  const bool needs_yaku = player_.open && uniform(random) < share_with_yaku;
  const auto has_yaku = [&](const Tiles& tiles) {
    const shape::HalfKeys keys = shape::half_keys(counts_of(tiles), sight_.round.rules().players);
    return scorer_.appraise(keys, tiles.back(), 0).outcome == Outcome::Win;
  };
  for (int tries = 1;; ++tries) {
    const Tiles tiles = blocks_for(aims_[draw_lot(aim_weights_, random)], free, taste, random);
    const bool is_whole = std::ssize(tiles) > concealed_size(player_);
    if (tries == most_tries || (is_whole && (!needs_yaku || has_yaku(tiles)))) return tiles;
  }
}

table::TileBag HandMaker::with_reds(const TileCounts& counts, table::TileBag free,
                                    core::SplitMix& random) const {
  table::TileBag tiles;
  for (const Kind kind : counts.at_least(1)) {
    for (int copy = 0; copy < counts[kind]; ++copy) {
      Tile tile = kind;
      if (kind.is_five()) {
        const std::array odds{static_cast<float>(free.copies(kind)),
                              static_cast<float>(free.reds(kind.suit())) *
                                  opponent_.red_odds[static_cast<std::size_t>(kind.suit())]};
        if (draw_lot(odds, random) == 1) tile = Tile::red_five(kind.suit());
      }
      free.remove(tile);
      tiles.add(tile);
    }
  }
  return tiles;
}

std::optional<HandMaker::Ready> HandMaker::ready(const table::TileBag& free, const PerKind<float>& taste,
                                                 core::SplitMix& random) const {
  const Tiles tiles = finished(free.counts(), taste, random);
  if (std::ssize(tiles) <= concealed_size(player_)) return std::nullopt;
  TileCounts counts = counts_of(tiles);
  --counts[tiles[random.below(static_cast<int>(tiles.size()))]];
  const KindSet waits = acceptance(counts, sight_.round.rules().players).kinds;
  if (waits.intersects(opponent_.safe)) return std::nullopt;
  return Ready{with_reds(counts, free, random), waits};
}

table::TileBag HandMaker::unready(int shanten, const table::TileBag& free, const PerKind<float>& taste,
                                  core::SplitMix& random) const {
  const int size = concealed_size(player_);
  // A far or an early hand owes more to chance than to choice, so more of its tiles are drawn at random.
  int to_keep =
      size - shanten - 2 * (shanten - 1) * size / 13 - int{std::ssize(player_.discards) < few_discards};
  Tiles goal;
  for (int tries = 0;; ++tries) {
    if (tries % 4 == 0) goal = finished(free.counts(), taste, random);
    const int kept = std::clamp(to_keep, 0, static_cast<int>(goal.size()));
    random.shuffle(goal);
    TileCounts counts = counts_of(std::span<const Kind>(goal).first(kept));
    const auto weight_of = [&](Kind kind) {
      return static_cast<float>(free.counts()[kind] - counts[kind]) * taste[kind.index()] *
             (counts[kind] == 1 ? pair_weight : 1);
    };
    PerKind<float> weights;
    for (const Kind kind : kinds::all) {
      weights[kind.index()] = weight_of(kind);
    }
    for (int held = kept; held < size; ++held) {
      const Kind kind(draw_lot(weights, random));
      ++counts[kind];
      weights[kind.index()] = weight_of(kind);
    }
    const Acceptance accepts = acceptance(counts, sight_.round.rules().players);
    const int reached = std::min(accepts.shanten, distances);
    if (tries % 3 == 0) to_keep += std::clamp(reached - shanten, -1, 1);
    // A wide hand comes of more finished ones, and so is proposed more often than it is held.
    const auto width = static_cast<float>(sight_.unseen.total(accepts.kinds));
    const bool suits = reached == shanten && uniform(random) * width < narrow_acceptance[shanten - 1];
    if (suits || (tries >= 2 * most_tries && reached > 0) || tries == 4 * most_tries)
      return with_reds(counts, free, random);
  }
}

float HandMaker::ron_points(const table::TileBag& tiles, Kind wait) const noexcept {
  const Rules& rules = sight_.round.rules();
  shape::HalfKeys keys = shape::half_keys(tiles.counts(), rules.players);
  shape::add_tile(keys, wait);
  const int bonus_han = sight_.declared_han(player_) + sight_.bonus_han(tiles) + sight_.dora[wait];
  const scoring::Appraisal appraisal = scorer_.appraise(keys, wait, bonus_han);
  if (appraisal.outcome != Outcome::Win) return 0;
  const auto with_ura = [&](int han) {
    const scoring::Value value{appraisal.value.han + han, appraisal.value.fu, appraisal.value.yakuman};
    return static_cast<float>(
        scoring::ron_points(base_points(value, rules), opponent_.seat == sight_.round.start().dealer()));
  };
  if (player_.riichi == Riichi::None || !rules.ura_dora) return with_ura(0);
  return mean_over_ura(with_ura);
}

}  // namespace tenpai::bot
