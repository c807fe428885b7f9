#include "bot/reading.hpp"

#include <numeric>

#include "bot/maths.hpp"

namespace tenpai::bot {
namespace {

constexpr std::size_t suit_count = 4;
constexpr int ranks = 9;
/// Thirteen orphans can wait on a kind of which no copy is unseen.
constexpr float orphans_weight = 1e-3F;

/// The reader's outputs for a whole hand. Each is the logarithm of odds or of a factor.
enum HandOutput : std::uint8_t {
  ReadyOdds = 0,
  HandPrice = 1,
  DistanceOdds = 2,
  WaitOdds = 6,
  Passed = 7,  ///< On a shape that would have won on a tile which it let pass.
  GainByAHan = 9,
  EachSeen = 10,   ///< On a shape, for each copy of its wait that the reading seat sees.
  EachShown = 12,  ///< Likewise for those that everyone sees, up to two.
};

/// A factor on a shape comes twice: for the wait in question, and for the shape's other wait.
enum Side : std::uint8_t { ThisWait, OtherWait };

/// Those for a suit come in rows of nine ranks. A shape is named by its wait, but a run by its lower tile.
enum SuitOutput : std::uint8_t {
  RunShape = 0,
  ClosedShape = 1,
  PairShape = 2,
  SingleShape = 3,
  TilePrice = 4,
  Holding = 5,
  RedOdds = 7
};

using HandOutputs = std::array<float, Reader::hand_outputs>;
using SuitOutputs = std::array<float, Reader::suit_outputs>;

/// One opponent's outputs, each raised to a power of e.
struct Outputs {
  HandOutputs hand;
  std::array<SuitOutputs, suit_count> suits;

  float of(int row, Kind kind) const noexcept {
    return suits[kind.index() / ranks][ranks * row + kind.index() % ranks];
  }
};

template <std::size_t Size>
void exponentiate(const std::array<float, Size>& numbers, std::array<float, Size>& powers) noexcept {
  std::ranges::transform(numbers, powers.begin(),
                         [](float each) { return exponential(std::min(each, 10.0F)); });
}

/// Few signs are there, so only their weights are added up.
Floats<Reader::width> sum_of_signs(const Clues& clues, std::size_t suit, const Reader& reader) noexcept {
  using Sums = Floats<Reader::width>;
  const KindSet of_suit = kinds::of_suit(static_cast<Suit>(suit));
  const int first_spot = (suit + 1 == suit_count ? ranks : 0) - ranks * static_cast<int>(suit);
  Sums sums = Sums::all(0);
  for (std::size_t sign = 0; sign < Reader::sign_count; ++sign) {
    for (const Kind kind : clues.signs()[sign] & of_suit) {
      sums += Sums::load(reader.signs[first_spot + kind.index()][sign].data());
    }
  }
  return sums;
}

void run_reader(const Reader& reader, std::span<const Clues> clues,
                const Batch<Reader::summary_size>& summaries, std::span<Outputs> outputs) noexcept {
  using Sums = Floats<Reader::width>;
  constexpr float unbounded = std::numeric_limits<float>::lowest();
  constexpr std::size_t suit_rows = most_opponents * suit_count;
  static_assert(most_opponents == group_size);

  Batch<Reader::width> from_summary;
  reader.first_look.apply(summaries, most_opponents, from_summary, unbounded);
  Batch<Reader::width + Reader::whole_width> looks;
  Batch<Reader::width + Reader::summary_size> together;
  for (std::size_t hand = 0; hand < most_opponents; ++hand) {
    Sums all = Sums::all(0);
    for (std::size_t suit = 0; suit < suit_count; ++suit) {
      Sums look = Sums::load(from_summary[hand].data());
      if (hand < clues.size()) look += sum_of_signs(clues[hand], suit, reader);
      look = look.at_least(0);
      look.store(looks[hand * suit_count + suit].data());
      all += look;
    }
    all.store(together[hand].data());
    std::ranges::copy(summaries[hand], together[hand].begin() + Reader::width);
  }

  Batch<Reader::whole_width> wholes;
  reader.whole.apply(together, most_opponents, wholes, 0);
  for (std::size_t row = 0; row < suit_rows; ++row) {
    std::ranges::copy(wholes[row / suit_count], looks[row].begin() + Reader::width);
  }
  Batch<Reader::hand_outputs> of_hands;
  Batch<Reader::width> second_looks;
  Batch<Reader::suit_outputs> of_suits;
  reader.of_hand.apply(wholes, most_opponents, of_hands, unbounded);
  reader.second_look.apply(looks, suit_rows, second_looks, 0);
  reader.of_suit.apply(second_looks, suit_rows, of_suits, unbounded);
  for (std::size_t hand = 0; hand < clues.size(); ++hand) {
    exponentiate(of_hands[hand], outputs[hand].hand);
    for (std::size_t suit = 0; suit < suit_count; ++suit) {
      exponentiate(of_suits[hand * suit_count + suit], outputs[hand].suits[suit]);
    }
  }
}

float chance_at(float odds) noexcept { return odds / (1 + odds); }

/// What is left of a shape's weight for waiting on each kind. Players shun a wait whose copies are on show,
/// but keep one for longer whose copies the reading seat holds.
PerKind<float> shares_left(const Sight& sight, const Clues& clues, const HandOutputs& outputs,
                           Side side) noexcept {
  const auto powers_of = [&](HandOutput output) {
    const float factor = outputs[int{output} + side];
    const float square = factor * factor;
    return std::array{1.0F, factor, square, square * factor, square * square};
  };
  const auto by_seen = powers_of(EachSeen);
  const auto by_shown = powers_of(EachShown);
  PerKind<float> shares;
  for (const Kind kind : kinds::all) {
    shares[kind.index()] = by_seen[copies_per_kind - sight.unseen[kind]] *
                           by_shown[std::min<int>(sight.round.shown().counts()[kind], 2)];
  }
  constexpr float usual_share_if_passed = 0.018316F;
  for (const Kind kind : clues.kinds_that_are(Sign::LetPass)) {
    shares[kind.index()] *= usual_share_if_passed * outputs[int{Passed} + side];
  }
  for (const Kind kind : clues.kinds_that_are(Sign::Safe)) {
    shares[kind.index()] = 0;
  }
  return shares;
}

/// Each shape that waits on a kind adds its weight, times the ways to hold it, unless it is in furiten. So
/// suji and walls need no learning, and a kind on which no shape is left is exactly safe.
PerKind<float> wait_weights(const Sight& sight, const Clues& clues, const Outputs& outputs) noexcept {
  const PerKind<float> own = shares_left(sight, clues, outputs.hand, ThisWait);
  const PerKind<float> beside = shares_left(sight, clues, outputs.hand, OtherWait);
  const auto unseen = [&](Kind kind) { return static_cast<float>(sight.unseen[kind]); };
  const bool has_no_meld = sight.round.player(clues.seat()).melds.empty();
  PerKind<float> weights{};
  for (const Kind kind : kinds::all) {
    const float orphans = has_no_meld && kinds::orphans.contains(kind) ? orphans_weight : 0;
    weights[kind.index()] += outputs.of(PairShape, kind) * unseen(kind) * (unseen(kind) - 1) / 2 +
                             outputs.of(SingleShape, kind) * (unseen(kind) + orphans);
    if (kind.is_honour() || kind.rank() == ranks) continue;
    const float run = outputs.of(RunShape, kind) * unseen(kind) * unseen(kind + 1);
    const bool has_lower = kind.rank() > 1;
    const bool has_upper = kind.rank() + 2 <= ranks;
    if (has_upper) weights[kind.index() + 2] += run * (has_lower ? beside[kind.index() - 1] : 1);
    if (!has_lower) continue;
    weights[kind.index() - 1] += run * (has_upper ? beside[kind.index() + 2] : 1);
    weights[kind.index()] += outputs.of(ClosedShape, kind) * unseen(kind - 1) * unseen(kind + 1);
  }
  for (const Kind kind : kinds::all) {
    weights[kind.index()] *= own[kind.index()];
  }
  return weights;
}

Opponent opponent_from(const Sight& sight, const Clues& clues, const Outputs& outputs) noexcept {
  const table::Player& player = sight.round.player(clues.seat());
  const bool must_be_ready = player.riichi != Riichi::None || player.melds.size() == 4;
  Opponent opponent{.seat = clues.seat(),
                    .safe = clues.kinds_that_are(Sign::Safe),
                    .is_left_out = clues.is_left_out(),
                    .ready = must_be_ready ? 1 : chance_at(outputs.hand[ReadyOdds]),
                    .points = typical_points * outputs.hand[HandPrice],
                    .gain_by_a_han = outputs.hand[GainByAHan]};
  const auto of_distances = std::span(outputs.hand).subspan(DistanceOdds, distances);
  const float all_distances = std::accumulate(of_distances.begin(), of_distances.end(), 0.0F);
  std::ranges::transform(of_distances, opponent.distance.begin(),
                         [&](float odds) { return odds / all_distances; });

  const PerKind<float> weights = wait_weights(sight, clues, outputs);
  const float scale = outputs.hand[WaitOdds] / std::accumulate(weights.begin(), weights.end(), 1.0F);
  const float share_held =
      static_cast<float>(concealed_size(player)) / static_cast<float>(sight.unseen.total());
  for (const Kind kind : kinds::all) {
    opponent.wait[kind.index()] = chance_at(scale * weights[kind.index()]);
    opponent.price[kind.index()] = opponent.points * outputs.of(TilePrice, kind);
    for (const int ready : {0, 1}) {
      opponent.holding[ready][kind.index()] = chance_at(share_held * outputs.of(Holding + ready, kind));
    }
  }
  for (std::size_t suit = 0; suit < opponent.red_odds.size(); ++suit) {
    opponent.red_odds[suit] = outputs.suits[suit][std::size_t{ranks} * RedOdds];
  }
  return opponent;
}

}  // namespace

FixedVector<Opponent, most_opponents> read_opponents(const Sight& sight, std::span<const Clues> clues,
                                                     const Reader& reader) noexcept {
  Batch<Reader::summary_size> summaries{};
  for (std::size_t hand = 0; hand < most_opponents; ++hand) {
    summaries[hand] = hand < clues.size() ? clues[hand].summary().values() : summaries[0];
  }
  std::array<Outputs, most_opponents> outputs;
  core::run_fastest([&] { run_reader(reader, clues, summaries, outputs); });
  FixedVector<Opponent, most_opponents> opponents;
  for (std::size_t hand = 0; hand < clues.size(); ++hand) {
    opponents.push_back(opponent_from(sight, clues[hand], outputs[hand]));
  }
  return opponents;
}

}  // namespace tenpai::bot
