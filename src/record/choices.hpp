#pragma once

#include <functional>

#include "record/playback.hpp"

namespace tenpai::record {

/// What a seat did when the table would have asked it. A log states only the moves, so a pass is inferred.
struct MadeChoice {
  const table::Round& round;  ///< As it stood then.
  int events;                 ///< How many of the round's events had come.
  int seat;
  table::Action action;
};

/// Plays the round as `Playback::play` does, and reports each choice once the table has accepted it. Leaves
/// out hidden hands, a false riichi, and seats whose claim another's may have overruled.
void play_choices(Playback& playback, const RecordedRound& recorded,
                  const std::function<void(const MadeChoice&)>& on_choice);

}  // namespace tenpai::record
