#include <fmt/format.h>

#include "cli/text.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

void print_table(const Printer& out, const Question& question) {
  const Situation& situation = question.situation;
  out.line(fmt::format("Seat {}, round {}, dora indicator {}{}{}.", name(situation.seat),
                       name(situation.round), to_string(situation.dora),
                       question.ura.empty() ? "" : ", ura indicator " + to_string(question.ura),
                       situation.riichi == Riichi::None ? "" : ", in riichi"));
}

std::string prompt_for(const Question& question) {
  const std::string tile = question.tile ? to_string(*question.tile) : "";
  if (question.drill == Drill::Waits) return "Which tiles win? (digits, or none)";
  if (question.drill == Drill::Discard) return "What do you discard?";
  if (question.drill == Drill::Score)
    return fmt::format("You win by {} on {}. Han, fu and points in all? (as in 3 30 3900)",
                       name(question.action), tile);
  if (question.action == Action::Riichi)
    return fmt::format("May you discard {} and declare riichi? (y/n)", tile);
  return fmt::format("{} {}. May you {}? (y/n)",
                     question.action == Action::Ron ? "Someone discards" : "You draw", tile,
                     name(question.action));
}

void print_chombo_grade(const Printer& out, const Question& question, const Grade& grade) {
  constexpr std::array causes{"It is legal.",
                              "Chombo: {} does not complete the hand.",
                              "Chombo: you are furiten, because you discarded {}.",
                              "Chombo: you are furiten, because you let {} pass.",
                              "Chombo: {} is the wait that gives no yaku.",
                              "Chombo: the hand has dora, but no yaku.",
                              "Chombo: the hand has no yaku.",
                              "Not allowed: riichi needs a closed hand.",
                              "Chombo: the hand would wait on a fifth {}.",
                              "Chombo: that discard does not leave the hand ready."};
  out.line(fmt::format(fmt::runtime(causes[static_cast<std::size_t>(grade.cause)]),
                       out.paint(to_string(grade.culprits), Ink::Bad)));
  if (question.action != Action::Riichi || grade.cause == Cause::Allowed) print(out, *grade.check);
}

void print_discard_grade(const Printer& out, const Reply& reply, const Grade& grade) {
  const std::vector<DiscardOutlook>& rows = grade.analysis->discards;
  const DiscardOutlook& chosen = *std::ranges::find(rows, reply.discard, &DiscardOutlook::tile);
  const auto summary = [](const DiscardOutlook& row) {
    return fmt::format("{} leaves the hand {} and accepts {}", to_string(row.tile),
                       describe_shanten(row.shanten), detail::counted(row.left, "tile"));
  };
  out.line(summary(chosen) + (grade.correct ? "." : ": " + against_best(chosen, rows.front()) + '.'));
  if (!grade.correct) out.line(summary(rows.front()) + '.');
  if (grade.finished)
    out.line(chosen.shanten == 0 ? "The hand is ready." : "The wall has run out.", Ink::Bold);
}

}  // namespace

void print(const Printer& out, const api::Practice& practice) {
  const Question& question = practice.question;
  if (question.drill == Drill::Chombo || question.drill == Drill::Score) print_table(out, question);
  if (!question.situation.discards.empty())
    out.line("Your discards: " + to_string(question.situation.discards));
  if (!question.passed.empty()) {
    out.line(fmt::format("Let pass since {}: {}",
                         question.situation.riichi == Riichi::None ? "your last discard" : "riichi",
                         to_string(question.passed)));
  }
  if (question.drill == Drill::Waits) {
    out.line("Hand: " + out.paint(to_string(question.shown), Ink::Bold));
  } else {
    print_hand(out, question.hand);
  }
  out.line(prompt_for(question));
}

void print_grade(const Printer& out, const Question& question, const Reply& reply, const Grade& grade) {
  out.line(grade.correct ? "Right." : "Not quite.", grade.correct ? Ink::Good : Ink::Bad);
  if (question.drill == Drill::Chombo) return print_chombo_grade(out, question, grade);
  if (question.drill == Drill::Discard) return print_discard_grade(out, reply, grade);
  if (question.drill == Drill::Score) {
    const auto mark = [](bool right) { return right ? "right" : "wrong"; };
    if (!grade.correct)
      out.line(fmt::format("Han {}, fu {}, points {}.", mark(grade.han_right), mark(grade.fu_right),
                           mark(grade.points_right)));
    return print(out, *grade.sheet);
  }
  if (!grade.missed.empty()) out.line("You missed " + to_string(grade.missed) + '.');
  if (!grade.wrong.empty()) out.line(to_string(grade.wrong) + " would not win.");
  if (grade.analysis->shanten > 0) return out.line("The hand is not ready, so nothing wins.");
  print_waits(out, question.hand, *grade.analysis->outlook);
}

}  // namespace tenpai::cli
