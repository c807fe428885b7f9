#pragma once

#include "review/old_replay.hpp"
#include "review/finding.hpp"

namespace tenpai::review {

/// Watches one player through one round, knowing only what they could see.
class Coach {
 public:
  Coach(const old::Round& round, int seat, int threads)
      : label_(label(round)), seat_(seat), threads_(threads) {}

  /// Applies the event to the replay, and judges it.
  void follow(old::Replay& replay, const old::Event& event);

  /// Judges the last move, which no event follows.
  void finish(const old::Replay& replay, const old::Round& round);

  const std::vector<Finding>& findings() const { return findings_; }
  const Summary& summary() const { return summary_; }

 private:
  Finding position(const old::Replay& replay, FindingType type) const;
  void add(Finding finding);
  void judge_passed_win(const old::Replay& replay);
  void judge_discard(const old::Replay& replay, Tile tile);
  void judge_waits(const old::Replay& replay);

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
