#include "coach/notes.hpp"

#include <algorithm>

#include "core/tally.hpp"
#include "tenpai/core/notation.hpp"
#include "tenpai/score/check.hpp"

namespace tenpai::coach {
namespace {

/// With fewer draws left, a hand gets ready for the payment at the draw, which needs no yaku.
constexpr int least_draws_to_win = 3;

/// Watches one seat's waits through one round.
class WaitWatcher {
 public:
  WaitWatcher(int round, int seat) : round_(round), seat_(seat) {}

  /// Nobody won on the last move.
  void after_pass(const table::Round& round, int events) {
    if (round.turn() != seat_ && round.refusal(seat_, table::ActionType::Ron) == table::Refusal::NoYaku)
      add(round, events, WaitTrouble::PassedNoYaku, {round.offered()});
  }

  void after_own_discard(const table::Round& round, int events) {
    const table::View view(round, seat_);
    if (round.is_declaring() && !view.own().is_ready(round.rules()))
      return add(round, events, WaitTrouble::FalseRiichi, {round.offered()});
    if (view.own().concealed->waits.empty()) {
      furiten_ = false;
      without_yaku_ = {};
      return;
    }
    bool furiten = false;
    KindSet without_yaku;
    for (const Note& note : check(view.hand(), view.situation()).notes) {
      if (note.code == NoteCode::DiscardFuriten) {
        furiten = true;
        if (!furiten_) add(round, events, WaitTrouble::Furiten, note.tiles);
      } else if (note.code == NoteCode::NoYaku) {
        without_yaku = core::kinds_of(note.tiles);
        if (without_yaku != without_yaku_ && round.tiles_left() >= least_draws_to_win * round.players())
          add(round, events, WaitTrouble::NoYaku, note.tiles);
      }
    }
    furiten_ = furiten;
    without_yaku_ = without_yaku;
  }

  void add(const table::Round& round, int events, WaitTrouble trouble, const std::vector<Tile>& tiles) {
    const table::View view(round, seat_);
    const int turn = std::max(1, static_cast<int>(view.own().discards.size()));
    Situation situation = view.situation();
    if (!view.own().is_ready(round.rules())) situation.riichi = Riichi::None;
    notes_.push_back({{round.start(), round_, events, turn}, trouble, tiles, view.hand(), situation});
  }

  const std::vector<WaitNote>& notes() const { return notes_; }

 private:
  int round_;
  int seat_;
  // What has been said of the hand already, so that it is not said again every turn.
  bool furiten_ = false;
  KindSet without_yaku_;
  std::vector<WaitNote> notes_;
};

}  // namespace

std::vector<WaitNote> notes_among(std::vector<WaitNote> notes, bool fouls) {
  std::erase_if(notes, [&](const WaitNote& note) { return note.is_foul() != fouls; });
  return notes;
}

std::vector<WaitNote> notes_on(record::Playback playback, const record::RecordedRound& recorded, int index,
                               int seat) {
  if (recorded.deal.hands[seat].empty()) return {};
  WaitWatcher watcher(index, seat);
  playback.begin(recorded);
  for (int events = 0; const table::Event& event : recorded.events) {
    // These two come between a tile on offer and the move that passes it.
    if (event.type != table::EventType::Dora && event.type != table::EventType::RiichiAccepted)
      watcher.after_pass(*playback.round(), events);
    playback.apply(event);
    ++events;
    if (event.type == table::EventType::Discard && event.seat == seat)
      watcher.after_own_discard(*playback.round(), events);
  }
  if (recorded.draw && recorded.draw->ending == table::Ending::Chombo && recorded.draw->offender == seat)
    watcher.add(*playback.round(), static_cast<int>(recorded.events.size()), WaitTrouble::Chombo, {});
  return watcher.notes();
}

const char* heading_of_notes(bool fouls) noexcept {
  return fouls ? "Fouls" : "Furiten and missing yaku, which need not be mistakes";
}

std::string_view name(WaitTrouble trouble) noexcept {
  static constexpr std::array<std::string_view, 5> names{"furiten", "no_yaku", "passed_no_yaku",
                                                         "false_riichi", "chombo"};
  return names[static_cast<std::size_t>(trouble)];
}

std::string to_string(const WaitNote& note) {
  const std::string tiles = tenpai::to_string(note.tiles);
  switch (note.trouble) {
    case WaitTrouble::Furiten: return "furiten, having discarded " + tiles;
    case WaitTrouble::NoYaku: return "ready, but with no yaku for ron on " + tiles;
    case WaitTrouble::FalseRiichi: return "riichi with " + tiles + ", though the hand was not ready";
    case WaitTrouble::Chombo: return "a chombo, which ended the round";
    default: return "furiten for a turn, as " + tiles + " came with no yaku to win on it";
  }
}

}  // namespace tenpai::coach
