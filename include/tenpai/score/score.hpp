#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "tenpai/core/fixed_vector.hpp"
#include "tenpai/core/hand.hpp"
#include "tenpai/core/situation.hpp"
#include "tenpai/score/yaku.hpp"

namespace tenpai {

/// How a hand was won.
struct Win {
  /// Added to 3n+1 tiles. With 3n+2 it says which of them won, by default the one just drawn.
  std::optional<Tile> tile{};
  bool tsumo = false;
  bool ippatsu = false;
  bool rinshan = false;     ///< On the replacement for a kan or a kita.
  bool chankan = false;     ///< On a tile added to a pon.
  bool rob_ankan = false;   ///< On a concealed kan, which only kokushi may do and only under some rules.
  bool last_tile = false;   ///< Haitei or houtei.
  bool first_turn = false;  ///< Tenhou, chiihou or renhou.
  std::vector<Tile> ura{};  ///< The indicators.
  std::optional<Wind> discarder{};
  /// The seat that fed the last meld of daisangen, daisuushii or suukantsu.
  std::optional<Wind> liable{};
};

enum class Outcome : std::uint8_t { Win, NoYaku, NotComplete };
enum class Limit : std::uint8_t { None, Mangan, Haneman, Baiman, Sanbaiman, Yakuman };

struct YakuScore {
  Yaku yaku = Yaku::Riichi;
  std::uint8_t han = 0;  ///< 13 for each yakuman that it counts as.

  bool operator==(const YakuScore&) const noexcept = default;
};

enum class Payer : std::uint8_t { Discarder, Dealer, NonDealer, Liable };

struct Payment {
  Payer payer = Payer::Discarder;
  std::optional<Wind> seat;  ///< Unknown only for a discarder whom the `Win` did not name.
  int points = 0;            ///< Counters included.

  bool operator==(const Payment&) const noexcept = default;
};

/// All zero unless the outcome is a win.
struct Score {
  Outcome outcome = Outcome::NotComplete;
  Limit limit = Limit::None;
  int han = 0;
  int fu = 0;       ///< Given for limit hands too. Thirteen orphans has none.
  int yakuman = 0;  ///< How many true yakuman are paid. A count of 13 han or more shows only in `limit`.
  int points = 0;   ///< Without counters and riichi sticks.
  int total = 0;    ///< With them.
  FixedVector<YakuScore, 20> yaku;
  FixedVector<Payment, 3> payments;

  bool operator==(const Score&) const noexcept = default;
};

/// Scores the reading that pays most; among equals, the one with more han and then more fu. Allocates nothing
/// unless it throws. Throws Error for a short hand, impossible tiles, or a win that cannot happen, which
/// includes ron with a wait among the situation's discards.
Score score(const Hand& hand, const Win& win, const Situation& situation = {});

/// "none", "mangan", "haneman", "baiman", "sanbaiman" or "yakuman".
std::string_view name(Limit limit) noexcept;
/// "discarder", "dealer", "non_dealer" or "liable".
std::string_view name(Payer payer) noexcept;

}  // namespace tenpai
