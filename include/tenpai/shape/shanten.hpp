#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "tenpai/core/fixed_vector.hpp"
#include "tenpai/core/hand.hpp"
#include "tenpai/core/kind_set.hpp"
#include "tenpai/core/tile_counts.hpp"

// Shanten is the number of exchanges a hand needs to be ready: 0 when ready, -1 when complete.
// It looks at the concealed tiles only, and no finished hand may need a fifth concealed copy.
// Nothing here allocates unless it throws, and all of it may be called from any thread.

namespace tenpai {

struct FormShanten {
  int regular = 0;
  std::optional<int> seven_pairs;  ///< Only for 13 or 14 concealed tiles, as is the next.
  std::optional<int> thirteen_orphans;

  bool operator==(const FormShanten&) const noexcept = default;
};

struct Acceptance {
  int shanten = 0;
  KindSet kinds;  ///< The draws that lower shanten. At shanten 0 they are the waits.

  bool operator==(const Acceptance&) const noexcept = default;
};

struct DiscardOption {
  Kind discard;
  int shanten = 0;  ///< After the discard, as is `accepts`.
  KindSet accepts;

  bool operator==(const DiscardOption&) const noexcept = default;
};

/// One for each kind held, in ascending order.
using DiscardOptions = FixedVector<DiscardOption, max_hand_size>;

/// The lowest shanten among the three forms.
int shanten(const Hand& hand) noexcept;
FormShanten form_shanten(const Hand& hand) noexcept;
Acceptance acceptance(const Hand& hand) noexcept;
/// The kinds that complete the hand. Empty unless it has 3n+1 tiles at shanten 0.
KindSet waits(const Hand& hand) noexcept;
/// Empty unless the hand has 3n+2 tiles.
DiscardOptions discard_options(const Hand& hand) noexcept;

// The same for bare counts. They throw Error for more than four copies, for a kind that is not in play,
// or unless there are 3n+1 or 3n+2 tiles, 14 at most. Discards need 3n+2.

int shanten(const TileCounts& counts, Players players = Players::Four);
Acceptance acceptance(const TileCounts& counts, Players players = Players::Four);
DiscardOptions discard_options(const TileCounts& counts, Players players = Players::Four);

// The same for many hands, which is fastest. `answers` must be as long as `hands`.
// A bad hand throws Error with its index as the position; the answers before it are already written.

void shanten(std::span<const TileCounts> hands, std::span<std::int8_t> answers,
             Players players = Players::Four);
void acceptance(std::span<const TileCounts> hands, std::span<Acceptance> answers,
                Players players = Players::Four);
void discard_options(std::span<const TileCounts> hands, std::span<DiscardOptions> answers,
                     Players players = Players::Four);

struct MeldDistance {
  int draws = 0;
  KindSet helpful;  ///< The draws that bring the goal nearer.

  bool operator==(const MeldDistance&) const noexcept = default;
};

/// The fewest draws until any 0 to 14 tiles include `melds` runs or triplets (0 to 4), and a pair if asked.
/// Throws Error for impossible tiles or numbers out of range.
MeldDistance meld_distance(const TileCounts& tiles, int melds, bool pair, Players players = Players::Four);

}  // namespace tenpai
