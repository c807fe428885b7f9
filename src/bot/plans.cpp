#include "bot/plans.hpp"

#include <memory>
#include <utility>

#include "bot/argmax.hpp"
#include "bot/floats.hpp"
#include "bot/maths.hpp"
#include "core/cpu.hpp"

// The finished hands are paths through the 34 kinds. At each kind a path may start runs and take a triplet or
// the pair, and it remembers only its number of melds, whether it has the pair, and its unfinished runs. One
// pass from each end gives the sum over all paths. Giving up a tile changes the weights of one kind alone, so
// the two passes meet there and give that sum too.

namespace tenpai::bot {
namespace {

using enum Plan;
using Lanes = Floats<plan_count>;

struct State {
  int melds;
  int pair;
  int from_last;    ///< Runs that started at the last rank.
  int from_before;  ///< And at the one before it.

  constexpr bool operator==(const State&) const = default;
};

/// Those between suits come first.
constexpr auto states = [] {
  FixedVector<State, 64> list;
  for (int runs = 0; runs < 8; ++runs) {
    for (int blocks = 0; blocks < 10; ++blocks) {
      if (runs / 3 + runs % 3 <= blocks / 2) list.push_back({blocks / 2, blocks % 2, runs / 3, runs % 3});
    }
  }
  return list;
}();

constexpr std::uint8_t index_of(State state) {
  return static_cast<std::uint8_t>(std::ranges::find(states, state) - states.begin());
}

enum class Block : std::uint8_t { None, Triplet, Pair };

/// What a path makes of one kind: the copies that it uses, its block, and whether it starts a run.
constexpr int use_count = 30;
constexpr int use_of(Block block, bool starts_run, int copies) {
  return (2 * static_cast<int>(block) + int{starts_run}) * 5 + copies;
}

struct Step {
  std::uint8_t from;
  std::uint8_t to;
  std::uint8_t use;
};

/// The steps through one kind, by the copies that they use.
struct Steps {
  FixedVector<Step, 255> list;
  std::array<std::size_t, copies_per_kind + 1> using_at_most{};

  /// For the ranks 1 to 9, or 0 for an honour.
  constexpr explicit Steps(int rank) {
    for (int copies = 0; copies <= copies_per_kind; ++copies) {
      for (int runs = 0; runs <= (may_start(rank) ? 2 : 0); ++runs) {
        add(rank, copies, runs, Block::None, 0);
        add(rank, copies, runs, Block::Pair, 2);
        add(rank, copies, runs, Block::Triplet, 3);
      }
      using_at_most[copies] = list.size();
    }
  }

 private:
  static constexpr bool may_start(int rank) { return rank >= 1 && rank <= 7; }

  constexpr void add(int rank, int copies, int runs, Block block, int in_block) {
    for (std::size_t index = 0; index < states.size(); ++index) {
      const State from = states[index];
      if (runs + from.from_last + from.from_before + in_block != copies) continue;
      if ((from.from_last > 0 && !may_start(rank - 1)) || (from.from_before > 0 && !may_start(rank - 2)))
        continue;
      const std::uint8_t to = index_of({from.melds + runs + int{block == Block::Triplet},
                                        from.pair + int{block == Block::Pair}, runs, from.from_last});
      if (to < states.size())
        list.push_back({static_cast<std::uint8_t>(index), to,
                        static_cast<std::uint8_t>(use_of(block, runs > 0, copies))});
    }
  }
};

template <int Rank>
constexpr Steps steps_at{Rank};

constexpr std::array steps_by_rank{steps_at<0>, steps_at<1>, steps_at<2>, steps_at<3>, steps_at<4>,
                                   steps_at<5>, steps_at<6>, steps_at<7>, steps_at<8>, steps_at<9>};

/// Hands that lack three copies of one kind weigh next to nothing.
constexpr int most_copies(int held) noexcept { return std::min(held + 2, copies_per_kind); }

std::span<const Step> steps_of(Kind kind, int held) noexcept {
  const Steps& steps = steps_by_rank[kind.is_honour() ? 0 : kind.rank()];
  return {steps.list.data(), steps.using_at_most[most_copies(held)]};
}

constexpr float near_rate = 0.004F;
constexpr float usual_rate = 0.012F;
constexpr float far_rate = 0.035F;
constexpr float han_weight = 1.7F;
/// A triplet's last tile may come from any seat, and a pair's only by a draw.
constexpr float pon_weight = 2.5F;
constexpr float uncallable_weight = 0.6F;

/// `[unseen][lacking]`: the ways to choose the tiles.
constexpr std::array<std::array<float, 5>, 5> ways{
    {{1, 0, 0, 0, 0}, {1, 1, 0, 0, 0}, {1, 2, 1, 0, 0}, {1, 3, 3, 1, 0}, {1, 4, 6, 4, 1}}};

float weight_of_han(int han) noexcept {
  float weight = 1;
  for (; han > 0; --han) {
    weight *= han_weight;
  }
  return weight;
}

/// A factor on some plans, and 1 on the rest.
class Factor {
 public:
  constexpr Factor(std::initializer_list<Plan> plans) noexcept {
    others_.fill(1);
    for (const Plan plan : plans) {
      chosen_[static_cast<std::size_t>(plan)] = 1;
      others_[static_cast<std::size_t>(plan)] = 0;
    }
  }

  Lanes of(float factor) const noexcept {
    Lanes lanes = Lanes::load(others_.data());
    return lanes += Lanes::load(chosen_.data()) * factor;
  }
  Lanes only_if(bool condition) const noexcept { return of(condition ? 1 : 0); }

 private:
  std::array<float, plan_count> chosen_{};
  std::array<float, plan_count> others_{};
};

template <Plan... Chosen>
constexpr Factor on{Chosen...};
constexpr Factor on_rich{ClosedRich, OpenRich};
constexpr Factor on_open{Open,   OpenRich, NoValueTriplet, Tanyao,   Honitsu,      Chinitsu,
                         Toitoi, Chanta,   Ittsu,          Sanshoku, OtherSanshoku};

/// The flush, the straight and the two sets of like runs that a hand is nearest to.
struct Aims {
  Suit flush = Suit::Man;
  KindSet ittsu;
  KindSet sanshoku;
  KindSet other_sanshoku;

  Aims(const Sight& sight, const OwnHand& hand) noexcept {
    const KindSet available = hand.tiles.at_least(1) | sight.unseen.at_least(1);
    const auto nearness = [&](KindSet starts) {
      const KindSet to_make = starts - hand.melds.runs;
      const KindSet needed = KindSet::from_bits(to_make.bits() * 7);
      if (!available.contains_all(needed)) return -100;
      return -8 * (needed - hand.tiles.at_least(1)).size() - 4 * to_make.size() +
             sight.unseen.total(needed - hand.tiles.at_least(1)) / 2;
    };
    static constexpr std::array suits{Suit::Man, Suit::Pin, Suit::Sou};
    flush = *argmax(suits, [&](Suit suit) {
      const KindSet in_suit = kinds::of_suit(suit);
      return hand.tiles.counts().total(in_suit) + (hand.melds.kinds.intersects(in_suit) ? 14 : 0);
    });
    const auto straight_in = [](Suit suit) { return KindSet{Kind(suit, 1), Kind(suit, 4), Kind(suit, 7)}; };
    ittsu = straight_in(*argmax(suits, [&](Suit suit) { return nearness(straight_in(suit)); }));
    std::array<std::pair<int, int>, 7> by_nearness;
    for (int rank = 1; rank <= 7; ++rank) {
      by_nearness[rank - 1] = {-nearness(kinds::of_rank(rank)), rank};
    }
    std::ranges::sort(by_nearness);
    sanshoku = kinds::of_rank(by_nearness[0].second);
    other_sanshoku = kinds::of_rank(by_nearness[1].second);
  }
};

class Paths {
 public:
  using Sums = std::array<Lanes, states.size()>;
  using UseWeights = std::array<Lanes, use_count>;

  Paths(const Sight& sight, const Supply& supply, const OwnHand& hand) noexcept
      : sight_(sight), supply_(supply), hand_(hand), aims_(sight, hand) {}

  /// The declared melds, which each path starts with.
  Lanes weight_of_melds() const noexcept {
    const scoring::MeldSets& melds = hand_.melds;
    const KindSet flush = kinds::of_suit(aims_.flush);
    const bool simple =
        !melds.kinds.intersects(kinds::orphans) && (melds.is_closed() || sight_.round.rules().open_tanyao);
    const bool outside = kinds::orphans.contains_all(melds.triplets) &&
                         (kinds::of_rank(1) | kinds::of_rank(7)).contains_all(melds.runs);
    const bool of_value = std::ranges::any_of(
        melds.triplets, [&](Kind kind) { return sight_.triplet_han(sight_.seat, kind) > 0; });
    return on<Pinfu>.only_if(hand_.meld_count == 0) * on<Tanyao>.only_if(simple) *
           on<Honitsu>.only_if((flush | kinds::honours).contains_all(melds.kinds)) *
           on<Chinitsu>.only_if(flush.contains_all(melds.kinds)) * on<Toitoi>.only_if(melds.runs.empty()) *
           on<Chanta>.only_if(outside) * on<NoValueTriplet>.only_if(!of_value);
  }

  void weigh_uses(Kind kind, int held, int reds, UseWeights& weights) const noexcept {
    const std::array<Lanes, 5> by_copies = weights_by_copies(kind, held, reds);
    const std::array<Lanes, 3> by_block = weights_by_block(kind, held);
    const std::array<Lanes, 2> by_run = weights_by_run(kind);
    for (const Block block : {Block::None, Block::Triplet, Block::Pair}) {
      for (const bool starts_run : {false, true}) {
        const Lanes shape = by_block[static_cast<std::size_t>(block)] * by_run[starts_run ? 1 : 0];
        for (int copies = 0; copies <= most_copies(held); ++copies) {
          weights[use_of(block, starts_run, copies)] = shape * by_copies[copies];
        }
      }
    }
  }

 private:
  std::array<Lanes, 5> weights_by_copies(Kind kind, int held, int reds) const noexcept {
    const Lanes rate = on<Near>.of(near_rate / usual_rate) * on<Far>.of(far_rate / usual_rate) *
                       (usual_rate * supply_.odds(kind));
    const bool in_flush = kind.suit() == aims_.flush;
    Lanes weight = on<Tanyao>.only_if(!kinds::orphans.contains(kind)) *
                   on<Honitsu>.only_if(in_flush || kind.is_honour()) * on<Chinitsu>.only_if(in_flush);
    std::array<Lanes, 5> weights;
    weights[0] = Lanes::all(1);
    for (int copies = 1; copies <= most_copies(held); ++copies) {
      weight = weight * on_rich.of(weight_of_han(sight_.dora[kind] +
                                                 int{copies <= reds && sight_.round.rules().red_fives}));
      if (copies > held) weight = weight * rate;
      weights[copies] = weight * ways[sight_.unseen[kind]][std::max(0, copies - held)];
    }
    return weights;
  }

  std::array<Lanes, 3> weights_by_block(Kind kind, int held) const noexcept {
    const int han = kind.is_honour() ? sight_.triplet_han(sight_.seat, kind) : 0;
    const Lanes outside = on<Chanta>.only_if(kinds::orphans.contains(kind));
    return {Lanes::all(1),
            outside * on<Pinfu>.of(0) * on<NoValueTriplet>.only_if(han == 0) *
                on_rich.of(weight_of_han(han)) * on_open.of(held < 3 ? pon_weight : 1),
            outside * on<Pinfu>.only_if(han == 0) * on_open.of(held < 2 ? uncallable_weight : 1)};
  }

  std::array<Lanes, 2> weights_by_run(Kind kind) const noexcept {
    const auto can_skip = [&](KindSet starts) { return !(starts - hand_.melds.runs).contains(kind); };
    return {on<Ittsu>.only_if(can_skip(aims_.ittsu)) * on<Sanshoku>.only_if(can_skip(aims_.sanshoku)) *
                on<OtherSanshoku>.only_if(can_skip(aims_.other_sanshoku)),
            on<Toitoi>.of(0) * on<Chanta>.only_if(kind.rank() == 1 || kind.rank() == 7)};
  }

  const Sight& sight_;
  const Supply& supply_;
  const OwnHand& hand_;
  Aims aims_;
};

/// Too large for a small stack.
struct Workspace {
  std::array<Paths::UseWeights, kind_count> weights;
  /// `[k]`: the sum over the paths from each state to the end, through the kinds from `k` on.
  std::array<Paths::Sums, kind_count + 1> to_end;
};

/// How many states can occur before this kind.
std::size_t states_before(int index) noexcept { return index < 27 && index % 9 != 0 ? states.size() : 10; }

void clear(Paths::Sums& sums, int index) noexcept {
  std::fill_n(sums.begin(), states_before(index), Lanes::all(0));
}

}  // namespace

Plans::Plans(const Sight& sight, const Supply& supply, const OwnHand& hand) {
  const auto work = std::make_unique_for_overwrite<Workspace>();
  const Paths paths(sight, supply, hand);
  const table::TileBag& tiles = hand.tiles;
  const auto reds_of = [&](Kind kind) { return tiles.counts()[kind] - tiles.copies(kind); };
  core::run_fastest([&] {
    clear(work->to_end[kind_count], kind_count);
    work->to_end[kind_count][index_of({4, 1, 0, 0})] = Lanes::all(1);
    for (int index = kind_count - 1; index >= 0; --index) {
      const Kind kind(index);
      paths.weigh_uses(kind, tiles.counts()[kind], reds_of(kind), work->weights[index]);
      clear(work->to_end[index], index);
      for (const Step step : steps_of(kind, tiles.counts()[kind])) {
        work->to_end[index][step.from] += work->weights[index][step.use] * work->to_end[index + 1][step.to];
      }
    }

    std::array<Paths::Sums, 2> from_start;
    const int start = 2 * hand.meld_count;
    clear(from_start[0], 0);
    from_start[0][start] = paths.weight_of_melds();
    (from_start[0][start] * work->to_end[0][start]).store(whole_.by_plan.data());
    for (int index = 0; index < kind_count; ++index) {
      const Kind kind(index);
      const Paths::Sums& here = from_start[index % 2];
      const auto give_up = [&](Tile tile) {
        Paths::UseWeights weights;
        paths.weigh_uses(kind, tiles.counts()[kind] - 1, reds_of(kind) - int{tile.is_red()}, weights);
        Lanes sum = Lanes::all(0);
        for (const Step step : steps_of(kind, tiles.counts()[kind] - 1)) {
          sum += here[step.from] * weights[step.use] * work->to_end[index + 1][step.to];
        }
        sum.store(without_[table::Action::discard(tile).number()].by_plan.data());
      };
      if (tiles.copies(kind) > 0) give_up(kind);
      if (reds_of(kind) > 0) give_up(Tile::red_five(kind.suit()));
      Paths::Sums& next = from_start[1 - index % 2];
      clear(next, index + 1);
      for (const Step step : steps_of(kind, tiles.counts()[kind])) {
        next[step.to] += here[step.from] * work->weights[index][step.use];
      }
    }
  });
}

std::array<float, 2> seven_pairs_reach(const Sight& sight, const Supply& supply,
                                       const table::TileBag& tiles) noexcept {
  // `[n]`: the sum over the ways to make n pairs of the kinds so far.
  std::array<float, 8> plain{1};
  std::array<float, 8> rich{1};
  for (const Kind kind : kinds::all) {
    const int lacking = std::max(0, 2 - tiles.counts()[kind]);
    const float rate = usual_rate * supply.odds(kind);
    const float weight = ways[sight.unseen[kind]][lacking] * std::array{1.0F, rate, rate * rate}[lacking];
    const int reds = sight.round.rules().red_fives ? tiles.counts()[kind] - tiles.copies(kind) : 0;
    const float rich_weight = weight * weight_of_han(2 * sight.dora[kind] + reds);
    for (std::size_t pairs = 7; pairs > 0; --pairs) {
      plain[pairs] += weight * plain[pairs - 1];
      rich[pairs] += rich_weight * rich[pairs - 1];
    }
  }
  return {plain[7], rich[7]};
}

float orphans_chance(const Sight& sight, const table::TileBag& tiles, int draws) noexcept {
  const KindSet lacking = kinds::orphans - tiles.at_least(1);
  const bool has_pair = tiles.at_least(2).intersects(kinds::orphans);
  if (lacking.size() > 5) return 0;
  // The last tile may come by ron.
  const float looks = static_cast<float>(draws) * (1 + 1 / static_cast<float>(std::max(1, lacking.size())));
  const auto finds_one_of = [&](KindSet wanted) {
    return 1 - exponential(-looks * static_cast<float>(sight.unseen.total(wanted)) /
                           static_cast<float>(sight.unseen.total()));
  };
  float chance = has_pair ? 1 : finds_one_of(kinds::orphans - lacking);
  for (const Kind kind : lacking) {
    chance *= finds_one_of({kind});
  }
  return std::max(0.0F, chance);
}

}  // namespace tenpai::bot
