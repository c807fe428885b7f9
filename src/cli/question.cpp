#include "cli/question.hpp"

#include "api/json_answer.hpp"
#include "cli/text.hpp"
#include "cli/text_ranking.hpp"

namespace tenpai::cli {
namespace {

api::Answer answer_with_progress(const api::Request& request, const Console& console) {
  ProgressLine progress(console);
  const auto show_progress = [&](std::int64_t done) {
    progress.show("Searching: " + with_commas(done) + " steps");
    return true;
  };
  return api::answer(request, {cores(), show_progress});
}

}  // namespace

ExitStatus run_question(const api::Request& request, const QuestionOptions& options, const Console& console) {
  const Printer& out = console.out;
  if (request.op == api::Op::Rank) {
    const api::Ranking ranking = api::rank(request);
    options.json ? out.line(api::to_json(ranking)) : print(out, ranking);
    return Done;
  }
  if (options.json) {
    out.line(api::to_json(answer_with_progress(request, console)));
    return Done;
  }
  try {
    const api::Answer answer = answer_with_progress(request, console);
    std::visit(
        [&]<typename Result>(const Result& result) {
          if constexpr (api::AboutAHand<Result>) print(out, result);
        },
        answer);
    if (options.turns) print_turns(out, std::get<Advice>(answer));
    print_setting(out, request, std::get_if<Check>(&answer), options.was_given);
    return Done;
  } catch (const Error& error) {
    if (error.code() != ErrorCode::NoYaku) throw;
    // Another seat or round may be all that the hand lacks.
    print(out, error);
    print_setting(out, request, nullptr, options.was_given);
    return Refused;
  }
}

}  // namespace tenpai::cli
