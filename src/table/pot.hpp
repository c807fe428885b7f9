#pragma once

#include "score/win_context.hpp"
#include "tenpai/table/result.hpp"

namespace tenpai::table {

/// The rules of paying that need no tile. A round that is played here and one that is only reported both
/// settle by it.
struct Pot {
  const Rules& rules;
  const RoundStart& start;
  /// These two count the sticks put down in this round.
  const PerSeat<int>& scores;
  int sticks;

  int players() const noexcept { return static_cast<int>(rules.players); }
  Wind wind_of(int seat) const noexcept {
    return static_cast<Wind>(seat >= start.dealer() ? seat - start.dealer()
                                                    : seat - start.dealer() + players());
  }
  int seat_of(Wind wind) const noexcept { return (start.dealer() + static_cast<int>(wind)) % players(); }

  /// Those who are paid, the nearest after the discarder first. None if so many claims abort the round.
  FixedVector<int, 3> winners_among(const PerSeat<bool>& claimed, int from) const noexcept;
  /// Leaves in the context this winner's share of the counters and sticks.
  void share_stakes(scoring::WinContext& context, int seat, std::span<const int> winners,
                    const PerSeat<bool>& riichi) const noexcept;
  /// What a win of these base points pays. A `liable` seat answers for the yakuman that it fed.
  static Score payments_for(int base, const scoring::WinContext& context,
                            Yaku fed = Yaku::Daisangen) noexcept;
  /// With all the counters and sticks. For a self-draw, `from` is the winner.
  scoring::WinContext context_for(int winner, int from, std::optional<int> liable) const noexcept;
  PerSeat<int> changes_for(const Score& score, int winner) const noexcept;

  Result lone_win(int winner, int from, int base, std::optional<int> liable) const noexcept;
  Result abortive_draw(Ending ending) const noexcept;
  Result exhaustive_draw(const PerSeat<bool>& ready, const PerSeat<bool>& nagashi) const noexcept;
  Result chombo(int offender) const noexcept;

 private:
  PerSeat<int> mangan_to(int winner) const noexcept;
};

inline Pot pot_of(const Round& round) noexcept {
  return {round.rules(), round.start(), round.scores(), round.sticks()};
}

inline void add_to(PerSeat<int>& totals, const PerSeat<int>& changes) noexcept {
  for (int seat = 0; seat < max_seats; ++seat) {
    totals[seat] += changes[seat];
  }
}

}  // namespace tenpai::table
