#include "review/remarks.hpp"

#include <algorithm>

#include "advise/advantage.hpp"
#include "core/tally.hpp"
#include "tenpai/score/check.hpp"

namespace tenpai::review {
namespace {

using namespace table;

/// A discard within this share of the best counts as the best: the model is no truer than that.
constexpr double tolerance = 0.01;
/// A smaller loss is counted in the summary, but gets no remark.
constexpr double least_cost = 30;
/// With fewer draws left, a hand gets ready for the payment at the draw, which needs no yaku.
constexpr int least_draws_to_win = 3;

RemarkType mistake_of(const DiscardAdvice& best, const DiscardAdvice& chosen) {
  if (chosen.shanten > best.shanten) return RemarkType::StepBack;
  const Advantage advantage = detail::advantage_of(best, chosen, Goal::Points);
  return advantage == Advantage::Value  ? RemarkType::Value
         : advantage == Advantage::Wait ? RemarkType::Wait
                                        : RemarkType::Speed;
}

/// Watches one player through one round, knowing only what they could see.
class Watcher {
 public:
  Watcher(int seat, std::optional<int> search_threads) : seat_(seat), threads_(search_threads) {}

  /// Applies the event to the playback, and judges it.
  void follow(record::Playback& playback, const Event& event);
  /// Judges the last move, which no event follows.
  void finish(const Round& round, const record::RecordedRound& recorded);

  const Remarks& remarks() const { return remarks_; }

 private:
  Remark position(const Round& round, RemarkType type) const;
  void add(Remark remark);
  void judge_passed_win(const Round& round);
  void judge_discard(const Round& round, Tile tile);
  void judge_waits(const Round& round);

  int seat_;
  std::optional<int> threads_;
  /// What has been said of the hand already, so that it is not said again every turn.
  bool furiten_ = false;
  KindSet waits_without_yaku_;
  Remarks remarks_;
};

void Watcher::follow(record::Playback& playback, const Event& event) {
  // The table goes first, so that nothing is judged that could not happen.
  const Round before = *playback.round();
  playback.apply(event);
  if (event.type != EventType::Dora) judge_passed_win(before);
  if (event.type != EventType::Discard || event.seat != seat_) return;
  if (threads_ && before.player(seat_).riichi == Riichi::None) judge_discard(before, *event.tile);
  judge_waits(*playback.round());
}

void Watcher::finish(const Round& round, const record::RecordedRound& recorded) {
  if (round.last_move() != EventType::Discard) return;
  const bool all_passed =
      recorded.draw && recorded.draw->ending != Ending::TripleRon && recorded.draw->ending != Ending::Chombo;
  if (all_passed && round.tiles_left() == 0) judge_passed_win(round);
  if (round.turn() != seat_ || recorded.wins.empty()) return;
  for (Remark& remark : remarks_.all) {
    remark.dealt_in =
        remark.type == RemarkType::AgainstRiichi && remark.turn == std::ssize(round.player(seat_).discards);
  }
}

Remark Watcher::position(const Round& round, RemarkType type) const {
  const View view(round, seat_);
  const Hand hand = view.hand();
  Situation situation = view.situation();
  // The game's length is nothing to a hand, and would only lengthen the remark's command.
  situation.rules.winds = Rules{}.winds;
  const int discards = static_cast<int>(view.own().discards.size());
  return {.type = type,
          .round = to_string(round.start()),
          .turn = std::max(1, discards + (hand.drawn() ? 1 : 0)),
          .hand = hand,
          .situation = situation,
          .draws = round.tiles_left() / round.players()};
}

void Watcher::add(Remark remark) {
  if (remark.type != RemarkType::AgainstRiichi)
    ++remarks_.counts.mistakes[static_cast<std::size_t>(remark.type)];
  remarks_.all.push_back(std::move(remark));
}

/// Nobody won on the last move, so any win on it was passed up.
void Watcher::judge_passed_win(const Round& round) {
  const std::optional<Concealed>& hand = round.player(seat_).concealed;
  const bool own = round.turn() == seat_;
  const Refusal refused = round.refusal(seat_, own ? ActionType::Tsumo : ActionType::Ron);
  if (!hand || (refused != Refusal::None && (own || refused != Refusal::NoYaku))) return;
  const Tile tile = own ? *hand->drawn : round.offered();
  Remark remark = position(round, refused == Refusal::None ? RemarkType::PassedWin : RemarkType::Furiten);
  remark.tiles = {tile};
  remark.points = score_win(round, seat_).points;
  if (remark.type == RemarkType::Furiten) remark.passed = {tile.kind()};
  add(std::move(remark));
}

void Watcher::judge_discard(const Round& round, Tile tile) {
  Remark remark = position(round, RemarkType::AgainstRiichi);
  const bool already_faulted = !remarks_.all.empty() && remarks_.all.back().type == RemarkType::PassedWin &&
                               remarks_.all.back().hand == remark.hand;
  if (already_faulted) return;
  remark.tiles = {tile};
  for (int seat = 0; seat < round.players(); ++seat) {
    if (round.player(seat).riichi != Riichi::None)
      remark.threats.push_back({seat, bot::safety_of(tile.kind(), round.player(seat))});
  }
  if (!remark.threats.empty()) return add(std::move(remark));

  const Advice advice =
      advise(remark.hand, remark.situation, {.draws = remark.draws, .budget = budget, .threads = *threads_});
  const KindSet barred = round.barred();
  const auto best = std::ranges::find_if(
      advice.discards, [&](const DiscardAdvice& row) { return !barred.contains(row.tile->kind()); });
  const auto chosen = std::ranges::find(advice.discards, tile, &DiscardAdvice::tile);
  if (best == advice.discards.end() || chosen == advice.discards.end() || !best->figures ||
      !chosen->figures || best->figures->expected_points == 0)
    return;

  ++remarks_.counts.judged;
  remark.points = best->figures->expected_points - chosen->figures->expected_points;
  if (remark.points <= tolerance * best->figures->expected_points) {
    ++remarks_.counts.best;
    return;
  }
  remarks_.counts.points_lost += remark.points;
  if (remark.points < least_cost) return;
  remark.type = mistake_of(*best, *chosen);
  remark.better = best->tile;
  add(std::move(remark));
}

void Watcher::judge_waits(const Round& round) {
  Remark remark = position(round, RemarkType::Furiten);
  KindSet without_yaku;
  bool furiten = false;
  for (const Note& note : check(remark.hand, remark.situation).notes) {
    remark.tiles = note.tiles;
    if (note.code == NoteCode::DiscardFuriten) {
      furiten = true;
      if (!furiten_) add(remark);
    } else if (note.code == NoteCode::NoYaku) {
      without_yaku = detail::kinds_of(note.tiles);
      remark.type = RemarkType::NoYaku;
      if (without_yaku != waits_without_yaku_ && remark.draws >= least_draws_to_win) add(remark);
    }
  }
  furiten_ = furiten;
  waits_without_yaku_ = without_yaku;
}

}  // namespace

Remarks remark_on(const record::Game& game, const Report& report, std::optional<int> search_threads) {
  Remarks remarks;
  record::Playback playback(game.rules);
  for (const record::RecordedRound& recorded :
       std::span(game.rounds).first(report.seat ? report.rounds : 0)) {
    Watcher watcher(*report.seat, search_threads);
    try {
      playback.begin(recorded);
      for (const Event& event : recorded.events) {
        watcher.follow(playback, event);
      }
      watcher.finish(*playback.round(), recorded);
      playback.end(recorded);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
      // The report names it, and what came before stands.
    }
    remarks.all.insert(remarks.all.end(), watcher.remarks().all.begin(), watcher.remarks().all.end());
    remarks.counts.add(watcher.remarks().counts);
  }
  return remarks;
}

}  // namespace tenpai::review
