#include "review/coach.hpp"

#include <algorithm>

#include "advise/advantage.hpp"
#include "review/verify.hpp"
#include "tenpai/score/check.hpp"
#include "tenpai/shape/shanten.hpp"

namespace tenpai::review {
namespace {

using namespace old;

/// A discard within this share of the best counts as the best: the model is no truer than that.
constexpr double tolerance = 0.01;
/// A smaller loss is counted in the summary, but is no finding.
constexpr double least_cost = 30;
/// With fewer draws left, a hand gets ready for the payment at the draw, which needs no yaku.
constexpr int least_draws_to_win = 3;

Safety safety_of(Kind kind, const Player& threat) {
  const KindSet safe = detail::kinds_of(threat.discards) | threat.passed;
  if (safe.contains(kind)) return Safety::Genbutsu;
  const bool suji = !kind.is_honour() && (kind.rank() <= 3 || safe.contains(kind - 3)) &&
                    (kind.rank() >= 7 || safe.contains(kind + 3));
  return suji ? Safety::Suji : Safety::Neither;
}

/// Right after a call one may not discard the tile called, nor the one at the other end of its run.
KindSet barred_after(const Event& move) {
  if (move.type != EventType::Chi && move.type != EventType::Pon) return {};
  const Kind called = move.tile->kind();
  const KindSet taken = detail::kinds_of(move.taken);
  KindSet barred{called};
  if (called.rank() <= 6 && taken == KindSet{called + 1, called + 2}) barred.insert(called + 3);
  if (called.rank() >= 4 && taken == KindSet{called - 1, called - 2}) barred.insert(called - 3);
  return barred;
}

FindingType mistake_of(const DiscardAdvice& best, const DiscardAdvice& chosen) {
  if (chosen.shanten > best.shanten) return FindingType::StepBack;
  const Advantage advantage = detail::advantage_of(best, chosen, Goal::Points);
  return advantage == Advantage::Value  ? FindingType::Value
         : advantage == Advantage::Wait ? FindingType::Wait
                                        : FindingType::Speed;
}

}  // namespace

void Coach::follow(Replay& replay, const Event& event) {
  const bool own_discard = event.type == EventType::Discard && event.seat == seat_;
  const bool is_move = event.type != EventType::Dora && event.type != EventType::DeclareRiichi;
  // The replay goes first, so that nothing is judged that could not happen.
  const Replay before = replay;
  replay.apply(event);
  if (is_move) judge_passed_win(before);
  if (!own_discard) return;
  if (before.player(seat_).riichi == Riichi::None) judge_discard(before, *event.tile);
  judge_waits(replay);
}

void Coach::finish(const Replay& replay, const Round& round) {
  const Event& move = replay.last_move();
  if (move.type != EventType::Discard) return;
  if (round.draw && replay.wall_left() == 0) judge_passed_win(replay);
  if (move.seat != seat_ || round.wins.empty()) return;
  for (Finding& finding : findings_) {
    finding.dealt_in = finding.type == FindingType::AgainstRiichi &&
                       finding.turn == std::ssize(replay.player(seat_).discards);
  }
}

Finding Coach::position(const Replay& replay, FindingType type) const {
  const Hand hand = replay.hand(seat_);
  const int discards = static_cast<int>(replay.player(seat_).discards.size());
  return {.type = type,
          .round = label_,
          .turn = std::max(1, discards + (hand.drawn() ? 1 : 0)),
          .hand = hand,
          .situation = replay.situation(seat_),
          .draws = replay.wall_left() / replay.players()};
}

void Coach::add(Finding finding) {
  if (finding.type != FindingType::AgainstRiichi) ++summary_.mistakes[static_cast<std::size_t>(finding.type)];
  findings_.push_back(std::move(finding));
}

/// Nobody won on the last move, so any win on it was passed up.
void Coach::judge_passed_win(const Replay& replay) {
  const Event& move = replay.last_move();
  const bool own = move.seat == seat_;
  if (own ? move.type != EventType::Draw : !replay.offered() || move.type == EventType::Ankan) return;
  const Hand hand = replay.hand(seat_);
  if (own ? shanten(hand) >= 0 : !waits(hand).contains(move.tile->kind())) return;
  const Player& player = replay.player(seat_);
  if (!own && check(hand, replay.situation(seat_), detail::as_tiles(player.passed & waits(hand))).furiten !=
                  Furiten::None)
    return;

  Situation situation = replay.situation(seat_);
  situation.seen.clear();
  const Score worth = score(hand, win_on_last_move(replay, seat_), situation);
  if (own && worth.outcome != Outcome::Win) return;
  Finding finding =
      position(replay, worth.outcome == Outcome::Win ? FindingType::PassedWin : FindingType::Furiten);
  finding.tiles = {*move.tile};
  finding.points = worth.points;
  if (finding.type == FindingType::Furiten) finding.passed = {move.tile->kind()};
  add(std::move(finding));
}

void Coach::judge_discard(const Replay& replay, Tile tile) {
  Finding finding = position(replay, FindingType::AgainstRiichi);
  const bool already_faulted = !findings_.empty() && findings_.back().type == FindingType::PassedWin &&
                               findings_.back().hand == finding.hand;
  if (already_faulted) return;
  finding.tiles = {tile};
  for (int seat = 0; seat < replay.players(); ++seat) {
    if (replay.player(seat).riichi != Riichi::None)
      finding.threats.push_back({seat, safety_of(tile.kind(), replay.player(seat))});
  }
  if (!finding.threats.empty()) return add(std::move(finding));

  const Advice advice = advise(finding.hand, finding.situation,
                               {.draws = finding.draws, .budget = budget, .threads = threads_});
  const KindSet barred = barred_after(replay.last_move());
  const auto best = std::ranges::find_if(
      advice.discards, [&](const DiscardAdvice& row) { return !barred.contains(row.tile->kind()); });
  const DiscardAdvice& chosen = *std::ranges::find(advice.discards, tile, &DiscardAdvice::tile);
  if (best == advice.discards.end() || !best->figures || !chosen.figures ||
      best->figures->expected_points == 0)
    return;

  ++summary_.judged;
  finding.points = best->figures->expected_points - chosen.figures->expected_points;
  if (finding.points <= tolerance * best->figures->expected_points) {
    ++summary_.best;
    return;
  }
  summary_.points_lost += finding.points;
  if (finding.points < least_cost) return;
  finding.type = mistake_of(*best, chosen);
  finding.better = best->tile;
  add(std::move(finding));
}

void Coach::judge_waits(const Replay& replay) {
  Finding finding = position(replay, FindingType::Furiten);
  KindSet without_yaku;
  bool furiten = false;
  for (const Note& note : check(finding.hand, finding.situation).notes) {
    finding.tiles = note.tiles;
    if (note.code == NoteCode::DiscardFuriten) {
      furiten = true;
      if (!furiten_) add(finding);
    } else if (note.code == NoteCode::NoYaku) {
      without_yaku = detail::kinds_of(note.tiles);
      finding.type = FindingType::NoYaku;
      if (without_yaku != waits_without_yaku_ && finding.draws >= least_draws_to_win) add(finding);
    }
  }
  furiten_ = furiten;
  waits_without_yaku_ = without_yaku;
}

}  // namespace tenpai::review
