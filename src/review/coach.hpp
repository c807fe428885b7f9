#pragma once

#include "record/playback.hpp"
#include "review/finding.hpp"

namespace tenpai::review {

/// Watches one player through one round, knowing only what they could see.
class Coach {
 public:
  Coach(int seat, int threads) : seat_(seat), threads_(threads) {}

  /// Applies the event to the playback, and judges it.
  void follow(record::Playback& playback, const record::Event& event);

  /// Judges the last move, which no event follows.
  void finish(const table::Round& round, const record::RecordedRound& recorded);

  const std::vector<Finding>& findings() const { return findings_; }
  const Summary& summary() const { return summary_; }

 private:
  Finding position(const table::Round& round, FindingType type) const;
  void add(Finding finding);
  void judge_passed_win(const table::Round& round);
  void judge_discard(const table::Round& round, Tile tile);
  void judge_waits(const table::Round& round);

  int seat_;
  int threads_;
  /// What has been said of the hand already, so that it is not said again every turn.
  bool furiten_ = false;
  KindSet waits_without_yaku_;
  std::vector<Finding> findings_;
  Summary summary_{.rounds = 1};
};

}  // namespace tenpai::review
