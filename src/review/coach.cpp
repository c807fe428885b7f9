#include "review/coach.hpp"

#include <algorithm>

#include "advise/advantage.hpp"
#include "core/tally.hpp"
#include "tenpai/score/check.hpp"

namespace tenpai::review {
namespace {

using namespace table;

/// A discard within this share of the best counts as the best: the model is no truer than that.
constexpr double tolerance = 0.01;
/// A smaller loss is counted in the summary, but is no finding.
constexpr double least_cost = 30;
/// With fewer draws left, a hand gets ready for the payment at the draw, which needs no yaku.
constexpr int least_draws_to_win = 3;

Safety safety_of(Kind kind, const Player& threat) {
  const KindSet safe = threat.discarded | threat.passed;
  if (safe.contains(kind)) return Safety::Genbutsu;
  const bool suji = !kind.is_honour() && (kind.rank() <= 3 || safe.contains(kind - 3)) &&
                    (kind.rank() >= 7 || safe.contains(kind + 3));
  return suji ? Safety::Suji : Safety::Neither;
}

FindingType mistake_of(const DiscardAdvice& best, const DiscardAdvice& chosen) {
  if (chosen.shanten > best.shanten) return FindingType::StepBack;
  const Advantage advantage = detail::advantage_of(best, chosen, Goal::Points);
  return advantage == Advantage::Value  ? FindingType::Value
         : advantage == Advantage::Wait ? FindingType::Wait
                                        : FindingType::Speed;
}

}  // namespace

void Coach::follow(record::Playback& playback, const Event& event) {
  // The table goes first, so that nothing is judged that could not happen.
  const Round before = *playback.round();
  playback.apply(event);
  if (event.type != EventType::Dora) judge_passed_win(before);
  if (event.type != EventType::Discard || event.seat != seat_) return;
  if (before.player(seat_).riichi == Riichi::None) judge_discard(before, *event.tile);
  judge_waits(*playback.round());
}

void Coach::finish(const Round& round, const record::RecordedRound& recorded) {
  if (round.last_move() != EventType::Discard) return;
  const bool all_passed = recorded.draw && recorded.draw->ending != Ending::TripleRon;
  if (all_passed && round.tiles_left() == 0) judge_passed_win(round);
  if (round.turn() != seat_ || recorded.wins.empty()) return;
  for (Finding& finding : findings_) {
    finding.dealt_in = finding.type == FindingType::AgainstRiichi &&
                       finding.turn == std::ssize(round.player(seat_).discards);
  }
}

Finding Coach::position(const Round& round, FindingType type) const {
  const View view(round, seat_);
  const Hand hand = view.hand();
  Situation situation = view.situation();
  // The game's length is nothing to a hand, and would only lengthen the finding's command.
  situation.rules.winds = Rules{}.winds;
  const int discards = static_cast<int>(view.own().discards.size());
  return {.type = type,
          .round = to_string(round.start()),
          .turn = std::max(1, discards + (hand.drawn() ? 1 : 0)),
          .hand = hand,
          .situation = situation,
          .draws = round.tiles_left() / round.players()};
}

void Coach::add(Finding finding) {
  if (finding.type != FindingType::AgainstRiichi) ++summary_.mistakes[static_cast<std::size_t>(finding.type)];
  findings_.push_back(std::move(finding));
}

/// Nobody won on the last move, so any win on it was passed up.
void Coach::judge_passed_win(const Round& round) {
  const std::optional<Concealed>& hand = round.player(seat_).concealed;
  const bool own = round.turn() == seat_;
  const Refusal refused = round.refusal(seat_, own ? ActionType::Tsumo : ActionType::Ron);
  if (!hand || (refused != Refusal::None && (own || refused != Refusal::NoYaku))) return;
  const Tile tile = own ? *hand->drawn : round.offered();
  Finding finding = position(round, refused == Refusal::None ? FindingType::PassedWin : FindingType::Furiten);
  finding.tiles = {tile};
  finding.points = score_win(round, seat_).points;
  if (finding.type == FindingType::Furiten) finding.passed = {tile.kind()};
  add(std::move(finding));
}

void Coach::judge_discard(const Round& round, Tile tile) {
  Finding finding = position(round, FindingType::AgainstRiichi);
  const bool already_faulted = !findings_.empty() && findings_.back().type == FindingType::PassedWin &&
                               findings_.back().hand == finding.hand;
  if (already_faulted) return;
  finding.tiles = {tile};
  for (int seat = 0; seat < round.players(); ++seat) {
    if (round.player(seat).riichi != Riichi::None)
      finding.threats.push_back({seat, safety_of(tile.kind(), round.player(seat))});
  }
  if (!finding.threats.empty()) return add(std::move(finding));

  const Advice advice = advise(finding.hand, finding.situation,
                               {.draws = finding.draws, .budget = budget, .threads = threads_});
  const KindSet barred = round.barred();
  const auto best = std::ranges::find_if(
      advice.discards, [&](const DiscardAdvice& row) { return !barred.contains(row.tile->kind()); });
  const auto chosen = std::ranges::find(advice.discards, tile, &DiscardAdvice::tile);
  if (best == advice.discards.end() || chosen == advice.discards.end() || !best->figures ||
      !chosen->figures || best->figures->expected_points == 0)
    return;

  ++summary_.judged;
  finding.points = best->figures->expected_points - chosen->figures->expected_points;
  if (finding.points <= tolerance * best->figures->expected_points) {
    ++summary_.best;
    return;
  }
  summary_.points_lost += finding.points;
  if (finding.points < least_cost) return;
  finding.type = mistake_of(*best, *chosen);
  finding.better = best->tile;
  add(std::move(finding));
}

void Coach::judge_waits(const Round& round) {
  Finding finding = position(round, FindingType::Furiten);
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
