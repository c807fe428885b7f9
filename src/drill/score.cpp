#include "drill/drills.hpp"
#include "drill/random_win.hpp"

namespace tenpai::detail {
namespace {

bool suits_level(const WinningHand& candidate, int level) {
  const Score worth = score(candidate.hand, candidate.win, candidate.situation);
  if (level == 1) return candidate.hand.melds().empty() && worth.limit == Limit::None && worth.fu <= 40;
  return level == 2 ? worth.yakuman == 0 : worth.fu >= 50 && worth.han < 5;
}

}  // namespace

Question make_score(Random& random, int level) {
  WinningHand chosen = random_win(random);
  while (!suits_level(chosen, level)) {
    chosen = random_win(random);
  }
  const auto& [hand, win, situation] = chosen;
  return {.drill = Drill::Score,
          .hand = hand,
          .situation = situation,
          .action = win.tsumo ? Action::Tsumo : Action::Ron,
          .tile = win.tile,
          .ura = win.ura};
}

Grade grade_score(const Question& question, const Reply& reply) {
  const Win win{.tile = question.tile, .tsumo = question.action == Action::Tsumo, .ura = question.ura};
  Grade grade{.sheet = score_sheet(question.hand, win, question.situation)};
  grade.han_right = reply.han == grade.sheet->han;
  grade.fu_right = reply.fu == grade.sheet->fu || grade.sheet->han >= 5;
  grade.points_right = reply.points == grade.sheet->points;
  grade.correct = grade.han_right && grade.fu_right && grade.points_right;
  return grade;
}

}  // namespace tenpai::detail
