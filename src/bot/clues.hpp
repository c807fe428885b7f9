#pragma once

#include "bot/shown_hand.hpp"
#include "bot/weights.hpp"

namespace tenpai::bot {

/// What may be noticed of a kind, as seen against one opponent. "Cut" is discarded from the hand, and
/// "dropped" is discarded as it was drawn.
enum class Sign : std::uint8_t {
  CutInStage = 0,      ///< One for each of the six stages of a row of discards.
  DroppedInStage = 6,  ///< Likewise.
  CutLast = 12,        ///< Then the cut before that, and the one before that.
  CutLastOfSuit = 15,  ///< Then the one before that.
  CutForRiichi = 17,
  CutAfterCall = 18,
  DroppedSinceLastCut = 19,
  DiscardedTwice = 20,
  DiscardedRed = 21,
  Pushed = 22,  ///< Discarded while it was not safe against another seat's riichi.
  Safe = 23,
  LetPass = 24,  ///< Not safe, but offered by others since the hand last changed.
  OfferedForChi = 25,
  SafeAgainstRiichi = 26,  ///< Another seat's.
  Unseen = 27,             ///< One for each number of copies, from none to three.
  UnseenRed = 31,
  ShownOnce = 32,
  ShownTwice = 33,
  Dora = 34,
  InRun = 35,
  InTriplet = 36,
  InLastMeld = 37,
  ValueHonour = 38,
  DoubleWind = 39,
  CompletesYakuman = 40,
};
static_assert(static_cast<std::size_t>(Sign::CompletesYakuman) + 1 == Reader::sign_count);

/// What an opponent's discards and melds give away, as the inputs of the network that reads them.
class Clues {
 public:
  Clues(const Sight& sight, int opponent) noexcept;

  int seat() const noexcept { return seat_; }
  const ShownHand& shown() const noexcept { return shown_; }
  /// Whether a typed position leaves its discards out.
  bool is_left_out() const noexcept { return player_.discards.empty() && !sight_.round.has_every_discard(); }

  /// For each sign, the kinds that have it.
  const std::array<KindSet, Reader::sign_count>& signs() const noexcept { return signs_; }
  KindSet kinds_that_are(Sign sign) const noexcept { return signs_[static_cast<std::size_t>(sign)]; }
  Reader::Summary summary() const noexcept;

 private:
  KindSet& note(Sign sign, int next = 0) noexcept { return signs_[static_cast<int>(sign) + next]; }
  void read_discards() noexcept;
  void read_other_discards() noexcept;
  void read_passes() noexcept;
  void read_pushes(int threat) noexcept;
  void read_tiles() noexcept;

  const Sight& sight_;
  int seat_;
  const table::Player& player_;
  ShownHand shown_;
  std::array<KindSet, Reader::sign_count> signs_{};
  int cuts_ = 0;
  int drops_ = 0;
  int unchanged_ = 0;  ///< The turns since the last cut.
  int others_in_riichi_ = 0;
  int late_pushes_ = 0;
};

}  // namespace tenpai::bot
