#include "bot/census.hpp"

// Inputs are scaled to be about 1.

namespace tenpai::bot {
namespace {

using Census = Inputs<census_inputs>;

constexpr KindSet twos_and_eights = kinds::of_rank(2) | kinds::of_rank(8);
constexpr KindSet middles = kinds::all - kinds::orphans - twos_and_eights;

/// The kinds one rank higher in their suit.
constexpr KindSet above(KindSet set) noexcept {
  return KindSet::from_bits((set - kinds::honours - kinds::of_rank(9)).bits() << 1);
}

constexpr KindSet below(KindSet set) noexcept {
  return KindSet::from_bits((set - kinds::honours - kinds::of_rank(1)).bits() >> 1);
}

constexpr KindSet next_to(KindSet set) noexcept { return above(set) | below(set); }

/// The kinds that could share a run with one of these.
constexpr KindSet within_a_run(KindSet set) noexcept {
  return next_to(set) | above(above(set)) | below(below(set));
}

class CensusTaker {
 public:
  CensusTaker(const Sight& sight, const Supply& supply, const OwnHand& hand) noexcept
      : sight_(sight),
        supply_(supply),
        hand_(hand),
        held_(hand.tiles.at_least(1)),
        pairs_(hand.tiles.at_least(2) - hand.tiles.at_least(3)),
        lone_(held_ - hand.tiles.at_least(2) - within_a_run(held_)) {}

  void add_honours(Census& census) const noexcept {
    KindSet of_value;
    float to_a_pair = 0;
    float to_a_triplet = 0;
    float pairs_to_a_triplet = 0;
    for (const Kind kind : held_& kinds::honours) {
      const int han = sight_.triplet_han(sight_.seat, kind);
      if (han == 0) continue;
      of_value.insert(kind);
      const float copies = static_cast<float>(han) * supply_.copies(kind);
      if (pairs_.contains(kind)) pairs_to_a_triplet += copies;
      if (!lone_.contains(kind)) continue;
      to_a_pair += copies;
      to_a_triplet += copies * static_cast<float>(std::max(0, sight_.unseen[kind] - 1));
    }
    const KindSet guests = (lone_ & kinds::honours) - of_value;
    census.add((lone_ & of_value).size() / 2.0F, to_a_pair / 5, to_a_triplet / 10, guests.size() / 2.0F,
               supply_.copies(guests) / 5, (pairs_ & of_value).size(), pairs_to_a_triplet / 2);
  }

  void add_lone_numbers(Census& census) const noexcept {
    const KindSet lone = lone_ - kinds::honours;
    const KindSet three_apart = above(above(above(held_))) | below(below(below(held_)));
    const KindSet partners = (lone | within_a_run(lone)) - within_a_run(held_ - lone);
    census.add((lone & kinds::terminals).size() / 1.5F, (lone & twos_and_eights).size() / 1.5F,
               (lone & middles).size() / 1.5F, (lone & three_apart).size() / 1.5F,
               supply_.copies(partners) / 25, supply_.copies(next_to(lone & middles)) / 12);
  }

  void add_blocks(Census& census) const noexcept {
    // Each shape is counted at its lowest tile.
    const KindSet runs = held_ & below(held_) & below(below(held_));
    const KindSet neighbours = (held_ & below(held_)) - runs - above(runs);
    const KindSet edges = neighbours & (kinds::of_rank(1) | kinds::of_rank(8));
    const KindSet two_sided = neighbours - edges;
    const KindSet gaps = (above(held_) & below(held_)) - held_;
    const KindSet ends = below(two_sided) | above(above(two_sided));
    census.add((pairs_ & kinds::orphans).size() / 1.5F, (pairs_ - kinds::orphans).size() / 2.0F,
               supply_.copies(pairs_) / 5, hand_.tiles.at_least(3).size(), runs.size() / 2.0F, edges.size(),
               two_sided.size() / 1.5F, supply_.copies(ends) / 12, gaps.size() / 2.0F,
               supply_.copies(gaps & middles) / 6, supply_.copies((ends | gaps) & hand_.discarded) / 3);
  }

  void add_worth(Census& census) const noexcept {
    const TileCounts& counts = hand_.tiles.counts();
    const KindSet bonus = sight_.dora_kinds | sight_.unseen_red_kinds;
    int longest_suit = 0;
    for (const Suit suit : {Suit::Man, Suit::Pin, Suit::Sou}) {
      longest_suit = std::max(longest_suit, counts.total(kinds::of_suit(suit)));
    }
    census.add((lone_ & sight_.dora_kinds & kinds::honours).size(),
               ((lone_ & sight_.dora_kinds) - kinds::honours).size(),
               supply_.copies(next_to(held_) & sight_.dora_kinds) / 3,
               supply_.copies(within_a_run(held_) & sight_.dora_kinds) / 3,
               (lone_ & within_a_run(bonus)).size() / 2.0F, counts.total(kinds::terminals) / 3.0F,
               counts.total(kinds::honours) / 4.0F, longest_suit / 6.0F);
  }

 private:
  const Sight& sight_;
  const Supply& supply_;
  const OwnHand& hand_;
  KindSet held_;
  KindSet pairs_;
  KindSet lone_;
};

}  // namespace

Census census_of(const Sight& sight, const Supply& supply, const OwnHand& hand) noexcept {
  const CensusTaker taker(sight, supply, hand);
  Census census;
  taker.add_honours(census);
  taker.add_lone_numbers(census);
  taker.add_blocks(census);
  taker.add_worth(census);
  return census;
}

}  // namespace tenpai::bot
