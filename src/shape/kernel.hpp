#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "shape/tables.hpp"
#include "tenpai/shape/shanten.hpp"

// The arithmetic of shanten and acceptance, free of branches and written once for every instruction set.
// Inside the kernel a hand's distance is the number of tiles it is missing, which is its shanten plus one.

namespace tenpai::shape {

/// Where a hand's eight half suits are in `Tables::half_code`: front and back of man, pin, sou and honours.
using HalfKeys = std::array<std::uint32_t, 2 * std::size_t{suit_count}>;
template <typename T>
using PerSuit = std::array<T, suit_count>;

constexpr HalfKeys empty_hand_keys(Players players) noexcept {
  HalfKeys keys{};
  for (int suit = 0; suit < suit_count; ++suit) {
    keys[2 * suit] = front_offset(suit_type(suit, players));
    keys[2 * suit + 1] = back_offset(suit_type(suit, players));
  }
  return keys;
}

/// Drawing a tile adds `weight` to the key of one half.
struct KindPlace {
  std::uint8_t suit;
  std::uint8_t half;
  std::uint16_t weight;
};

inline constexpr auto kind_places = [] {
  std::array<KindPlace, kind_count> places{};
  for (int index = 0; index < kind_count; ++index) {
    const int suit = index / rank_count;
    const int rank = index % rank_count;
    places[index] = {static_cast<std::uint8_t>(suit),
                     static_cast<std::uint8_t>(2 * suit + rank / front_ranks),
                     static_cast<std::uint16_t>(rank_weight[rank])};
  }
  return places;
}();

inline void add_tile(HalfKeys& keys, Kind kind) noexcept {
  keys[kind_places[kind.index()].half] += kind_places[kind.index()].weight;
}

inline int copies_of(const HalfKeys& keys, Kind kind) noexcept {
  return static_cast<int>(keys[kind_places[kind.index()].half] / kind_places[kind.index()].weight % 5);
}

struct HandCodes {
  PerSuit<Code> suits;
  Code hand;

  explicit HandCodes(const HalfKeys& keys) noexcept
      : suits{suit_code(keys, 0), suit_code(keys, 1), suit_code(keys, 2), suit_code(keys, 3)},
        hand(suits[0] + suits[1] + suits[2] + suits[3]) {}

  static Code suit_code(const HalfKeys& keys, int suit) noexcept {
    return tables.half_code[keys[2 * suit]] + tables.half_code[keys[2 * suit + 1]];
  }

  std::uint64_t held_once() const noexcept { return gather(Code::once_shift); }
  std::uint64_t held_twice() const noexcept { return gather(Code::twice_shift); }

 private:
  std::uint64_t gather(int shift) const noexcept {
    const std::uint64_t numbers = suits[0].ranks() | suits[1].ranks() << 9 | suits[2].ranks() << 18;
    return static_cast<std::uint32_t>(numbers >> shift) | (suits[3].bits >> shift & 0x7F) << 27;
  }
};

template <typename T>
PerSuit<std::uint32_t> look_up(const std::array<T, pattern_count>& table, const HandCodes& codes) noexcept {
  return {table[codes.suits[0].pattern()], table[codes.suits[1].pattern()], table[codes.suits[2].pattern()],
          table[codes.suits[3].pattern()]};
}

inline std::size_t join(std::size_t left, std::size_t right) noexcept { return tables.join[left][right]; }

inline int regular_distance(const PerSuit<std::uint32_t>& classes, int target) noexcept {
  return tables.distance[target][join(join(classes[0], classes[1]), join(classes[2], classes[3]))];
}

/// The regular form's distance, and the targets that each suit may take to achieve it.
struct RegularPlan {
  int distance;
  PerSuit<TargetSet> targets;
};

inline RegularPlan plan_regular(const PerSuit<std::uint32_t>& classes, unsigned melds) noexcept {
  const auto [man, pin, sou, honours] = classes;
  const std::size_t man_pin = join(man, pin);
  const std::size_t sou_honours = join(sou, honours);
  const auto& best = tables.best_targets[melds];
  return {tables.distance[2 * melds + 1][join(man_pin, sou_honours)],
          {best[join(sou_honours, pin)][man], best[join(sou_honours, man)][pin],
           best[join(man_pin, honours)][sou], best[join(man_pin, sou)][honours]}};
}

/// Tabulates a function of the number of kinds held and the number of them that are pairs.
template <typename Distance>
constexpr std::array<std::uint8_t, 128> by_kinds_and_pairs(Distance distance) {
  std::array<std::uint8_t, 128> table{};
  for (int index = 0; index < 128; ++index) {
    table[index] = static_cast<std::uint8_t>(distance(index / 8, index % 8));
  }
  return table;
}

inline constexpr auto seven_pairs_distances =
    by_kinds_and_pairs([](int held, int pairs) { return 7 - pairs + std::max(0, 7 - held); });
inline constexpr auto thirteen_orphans_distances =
    by_kinds_and_pairs([](int held, int pairs) { return 14 - held - std::min(1, pairs); });

inline int seven_pairs_distance(Code hand) noexcept { return seven_pairs_distances[hand.kinds_and_pairs()]; }
inline int thirteen_orphans_distance(Code hand) noexcept {
  return thirteen_orphans_distances[hand.orphan_kinds_and_pairs()];
}

/// Seven pairs and thirteen orphans need all of a hand's tiles to be concealed.
constexpr bool has_three_forms(unsigned melds) noexcept { return melds == 4; }

constexpr std::uint64_t all_if(bool condition) noexcept { return -static_cast<std::uint64_t>(condition); }

/// All that shanten reads from the large tables.
struct ShantenInput {
  PerSuit<std::uint32_t> classes;
  Code hand;

  ShantenInput() = default;
  explicit ShantenInput(const HandCodes& codes) noexcept
      : classes(look_up(tables.suit_class, codes)), hand(codes.hand) {}
};

inline int shanten_of(const ShantenInput& input, unsigned melds) noexcept {
  const int regular = regular_distance(input.classes, 2 * melds + 1);
  if (!has_three_forms(melds)) return regular - 1;
  const int other_forms = std::min(seven_pairs_distance(input.hand), thirteen_orphans_distance(input.hand));
  return std::min(regular, other_forms) - 1;
}

/// The same for acceptance.
struct AcceptanceInput : ShantenInput {
  PerSuit<std::uint32_t> rows;
  std::uint64_t once;
  std::uint64_t twice;

  AcceptanceInput() = default;
  explicit AcceptanceInput(const HandCodes& codes) noexcept
      : ShantenInput(codes),
        rows(look_up(tables.row_start, codes)),
        once(codes.held_once()),
        twice(codes.held_twice()) {}
};

/// How near one form a hand is, and the kinds that bring it nearer.
struct Near {
  int distance;
  std::uint64_t accepts;
};

constexpr Near nearer(Near one, Near other) noexcept {
  return {std::min(one.distance, other.distance),
          (one.accepts & all_if(one.distance <= other.distance)) |
              (other.accepts & all_if(other.distance <= one.distance))};
}

/// A hand that holds fewer than seven kinds also accepts any new one.
inline std::uint64_t accepts_for_seven_pairs(std::uint64_t once, std::uint64_t twice, bool lacks_kinds,
                                             KindSet in_play) noexcept {
  return (once | (in_play.bits() & all_if(lacks_kinds))) & ~twice;
}

/// Weighs the regular form's acceptance against that of the other two forms.
inline Acceptance among_three_forms(int regular, std::uint64_t for_regular, Code hand, std::uint64_t once,
                                    std::uint64_t twice, KindSet in_play) noexcept {
  const int seven_pairs = seven_pairs_distance(hand);
  const std::uint64_t for_seven_pairs = accepts_for_seven_pairs(once, twice, hand.kinds() < 7, in_play);
  auto [distance, accepts] = nearer({regular, for_regular}, {seven_pairs, for_seven_pairs});

  if (const int orphans = thirteen_orphans_distance(hand); orphans <= distance) [[unlikely]] {
    const bool has_pair = (twice & kinds::orphans.bits()) != 0;
    accepts = (accepts & all_if(orphans == distance)) | (kinds::orphans.bits() & ~(once & all_if(has_pair)));
    distance = orphans;
  }
  return {distance - 1, KindSet::from_bits(accepts)};
}

template <typename Isa>
Acceptance acceptance_of(const AcceptanceInput& input, unsigned melds, KindSet in_play) noexcept {
  const RegularPlan regular = plan_regular(input.classes, melds);
  const std::uint64_t helpful = Isa::helpful_kinds(input.rows, regular.targets);
  if (!has_three_forms(melds)) return {regular.distance - 1, KindSet::from_bits(helpful)};
  return among_three_forms(regular.distance, helpful, input.hand, input.once, input.twice, in_play);
}

}  // namespace tenpai::shape
