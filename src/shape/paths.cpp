#include "shape/paths.hpp"

#include <memory>

#include "shape/avx2.hpp"
#include "shape/discards.hpp"
#include "shape/portable.hpp"

namespace tenpai::shape {
namespace {

/// Bit `n` is set if a hand may have `n` tiles.
constexpr unsigned sizes_after_draw = 0b100'100'100'100'100;
constexpr unsigned any_hand_size = sizes_after_draw | sizes_after_draw >> 1;

constexpr std::array empty_keys{empty_hand_keys(Players::Four), empty_hand_keys(Players::Three)};

const HalfKeys& empty_keys_for(Players players) noexcept {
  return empty_keys[players == Players::Three ? 1 : 0];
}

// A question is answered in two steps: `Input` reads the large tables, and `answer` works on what it read.

struct AskShanten {
  using Input = ShantenInput;
  using Answer = std::int8_t;
  static constexpr unsigned sizes = any_hand_size;

  template <typename Isa>
  static void answer(const HalfKeys& /*keys*/, const Input& input, unsigned melds, KindSet /*in_play*/,
                     Answer& out) noexcept {
    out = static_cast<Answer>(shanten_of(input, melds));
  }
};

struct AskAcceptance {
  using Input = AcceptanceInput;
  using Answer = Acceptance;
  static constexpr unsigned sizes = any_hand_size;

  template <typename Isa>
  static void answer(const HalfKeys& /*keys*/, const Input& input, unsigned melds, KindSet in_play,
                     Answer& out) noexcept {
    out = acceptance_of<Isa>(input, melds, in_play);
  }
};

struct AskDiscards {
  using Input = AcceptanceInput;
  using Answer = DiscardOptions;
  static constexpr unsigned sizes = sizes_after_draw;

  template <typename Isa>
  static void answer(const HalfKeys& keys, const Input& input, unsigned melds, KindSet in_play,
                     Answer& out) noexcept {
    list_discards<Isa>(keys, input, melds, in_play, out);
  }
};

template <typename Question>
bool size_fits(const HandCodes& codes) noexcept {
  return codes.hand.tiles() <= max_hand_size && (Question::sizes >> codes.hand.tiles() & 1) != 0;
}

/// Most hands are whole, and their copy of the code has its number of melds as a constant.
template <typename Isa, typename Question>
void answer_input(const HalfKeys& keys, const typename Question::Input& input, KindSet in_play,
                  typename Question::Answer& out) noexcept {
  if (input.hand.tiles() >= 13) [[likely]]
    return Question::template answer<Isa>(keys, input, 4, in_play, out);
  // The bound changes nothing, but lets the compiler drop a whole hand's forms from this copy.
  Question::template answer<Isa>(keys, input, std::min(input.hand.tiles() / 3, 3U), in_play, out);
}

template <typename Isa, typename Question>
typename Question::Answer answer_one(const TileCounts& counts, Players players) {
  if (!Isa::counts_fit(counts)) refuse_counts(counts, players);
  const HalfKeys keys = Isa::half_keys(counts, empty_keys_for(players));
  const HandCodes codes(keys);
  if (!size_fits<Question>(codes)) refuse_counts(counts, players);
  typename Question::Answer answer;
  answer_input<Isa, Question>(keys, typename Question::Input(codes), kinds::in_play(players), answer);
  return answer;
}

/// One hand is a long chain of loads that each wait for the last. Taking a block of hands through one step at
/// a time shortens the chains, so the processor overlaps many more of them.
template <typename Isa, typename Question>
std::size_t answer_many(std::span<const TileCounts> hands, typename Question::Answer* answers,
                        Players players) {
  constexpr std::size_t block_size = 16;
  const HalfKeys empty = empty_keys_for(players);
  const KindSet in_play = kinds::in_play(players);
  std::array<HalfKeys, block_size> keys;
  std::array<typename Question::Input, block_size> inputs;

  for (std::size_t first = 0; first < hands.size(); first += block_size) {
    const std::size_t size = std::min(block_size, hands.size() - first);
    std::size_t keyed = 0;
    for (; keyed < size && Isa::counts_fit(hands[first + keyed]); ++keyed) {
      keys[keyed] = Isa::half_keys(hands[first + keyed], empty);
    }
    std::size_t valid = 0;
    for (; valid < keyed; ++valid) {
      const HandCodes codes(keys[valid]);
      if (!size_fits<Question>(codes)) [[unlikely]]
        break;
      std::construct_at(&inputs[valid], codes);
    }
    const TileCounts* const upcoming =
        &hands[first + 3 * block_size <= hands.size() ? first + 2 * block_size : first];
    for (std::size_t index = 0; index < valid; ++index) {
      core::prefetch(upcoming + index);
      answer_input<Isa, Question>(keys[index], inputs[index], in_play, answers[first + index]);
    }
    if (valid < size) return first + valid;
  }
  return hands.size();
}

/// Wide hands wait on memory, which blocks would leave idle between their bursts of reading. So this is an
/// assembly line: each turn reads one hand, and takes three earlier ones through a step each.
template <typename Isa>
bool wide_shanten(std::span<const WideCounts> hands, std::int8_t* answers, Players players) {
  constexpr std::size_t gap = 2;
  constexpr std::size_t places = 2 * gap;
  constexpr std::size_t fetched_ahead = 24;
  const HalfKeys empty = empty_keys_for(players);
  std::array<TileCounts, places> counts;
  std::array<HalfKeys, places> keys;
  std::array<ShantenInput, places> inputs;

  for (std::size_t turn = 0; turn < hands.size() + 3 * gap; ++turn) {
    if (turn + fetched_ahead < hands.size()) core::prefetch_all(hands[turn + fetched_ahead]);
    if (turn < hands.size()) Isa::narrow(hands[turn], counts[turn % places]);
    // In the first turns a later step's index wraps around, and so is past the end too.
    if (const std::size_t index = turn - gap; index < hands.size()) {
      if (!Isa::counts_fit(counts[index % places])) return false;
      keys[index % places] = Isa::half_keys(counts[index % places], empty);
    }
    if (const std::size_t index = turn - 2 * gap; index < hands.size()) {
      const HandCodes codes(keys[index % places]);
      if (!size_fits<AskShanten>(codes)) return false;
      std::construct_at(&inputs[index % places], codes);
    }
    if (const std::size_t index = turn - 3 * gap; index < hands.size())
      answer_input<Isa, AskShanten>(empty, inputs[index % places], {}, answers[index]);
  }
  return true;
}

}  // namespace

const KernelPath portable_path{core::compiled_portable<answer_one<Portable, AskShanten>>,
                               core::compiled_portable<answer_one<Portable, AskAcceptance>>,
                               core::compiled_portable<answer_one<Portable, AskDiscards>>,
                               core::compiled_portable<answer_many<Portable, AskShanten>>,
                               core::compiled_portable<answer_many<Portable, AskAcceptance>>,
                               core::compiled_portable<answer_many<Portable, AskDiscards>>};

#if TENPAI_HAS_AVX2_PATH
const KernelPath avx2_path{core::compiled_for_avx2<answer_one<Avx2, AskShanten>>,
                           core::compiled_for_avx2<answer_one<Avx2, AskAcceptance>>,
                           core::compiled_for_avx2<answer_one<Avx2, AskDiscards>>,
                           core::compiled_for_avx2<answer_many<Avx2, AskShanten>>,
                           core::compiled_for_avx2<answer_many<Avx2, AskAcceptance>>,
                           core::compiled_for_avx2<answer_many<Avx2, AskDiscards>>};
#endif

bool try_wide_shanten([[maybe_unused]] std::span<const WideCounts> hands,
                      [[maybe_unused]] std::int8_t* answers, [[maybe_unused]] Players players) {
#if TENPAI_HAS_AVX2_PATH
  if (core::has_avx2()) return core::compiled_for_avx2<wide_shanten<Avx2>>(hands, answers, players);
#endif
  return false;
}

}  // namespace tenpai::shape
