#pragma once

#include <string>
#include <vector>

#include "coach/decision.hpp"

// Furiten, missing yaku and fouls in a recorded round. They are facts, which need no judgement.

namespace tenpai::coach {

enum class WaitTrouble : std::uint8_t {
  Furiten,       ///< A wait is among the player's discards.
  NoYaku,        ///< The hand became ready on a wait that has no yaku on ron.
  PassedNoYaku,  ///< Such a wait came, which leaves the hand furiten for a turn.
  FalseRiichi,   ///< The hand was not ready.
  Chombo,
};

struct WaitNote {
  Place place;
  WaitTrouble trouble;
  std::vector<Tile> tiles;  ///< The waits concerned, or the discard of a false riichi.
  Hand hand;
  Situation situation;

  bool is_foul() const { return trouble >= WaitTrouble::FalseRiichi; }
  KindSet passed() const {
    return trouble == WaitTrouble::PassedNoYaku ? KindSet{tiles[0].kind()} : KindSet{};
  }
};

/// The fouls, or else the others.
std::vector<WaitNote> notes_among(std::vector<WaitNote> notes, bool fouls);

/// As `judge_round` takes them.
std::vector<WaitNote> notes_on(record::Playback playback, const record::RecordedRound& recorded, int index,
                               int seat);

/// What a review lists such notes under.
const char* heading_of_notes(bool fouls) noexcept;
/// As JSON spells it.
std::string_view name(WaitTrouble trouble) noexcept;
/// Such as "furiten, having discarded 4m".
std::string to_string(const WaitNote& note);

}  // namespace tenpai::coach
