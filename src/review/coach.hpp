#pragma once

#include "record/replay.hpp"
#include "review/finding.hpp"

namespace tenpai::review {

/// Watches one player through one round, knowing only what they could see.
class Coach {
 public:
  Coach(const record::Round& round, int seat, int threads)
      : label_(label(round)), seat_(seat), threads_(threads) {}

  /// Applies the event to the replay, and judges it.
  void follow(record::Replay& replay, const record::Event& event);

  /// Judges the last move, which no event follows.
  void finish(const record::Replay& replay, const record::Round& round);

  const std::vector<Finding>& findings() const { return findings_; }
  const Summary& summary() const { return summary_; }

 private:
  Finding position(const record::Replay& replay, FindingType type) const;
  void add(Finding finding);
  void judge_passed_win(const record::Replay& replay);
  void judge_discard(const record::Replay& replay, Tile tile);
  void judge_waits(const record::Replay& replay);

  std::string label_;
  int seat_;
  int threads_;
  /// What has been said of the hand already, so that it is not said again every turn.
  bool furiten_ = false;
  KindSet waits_without_yaku_;
  std::vector<Finding> findings_;
  Summary summary_{.rounds = 1};
};

}  // namespace tenpai::review
