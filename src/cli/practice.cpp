#include "cli/practice.hpp"

#include <fmt/format.h>

#include <random>

#include "api/json_answer.hpp"
#include "cli/text.hpp"

namespace tenpai::cli {
namespace {

/// Nothing at the end of the input. Throws Error for a line too long to be an answer, which may never end.
std::optional<std::string> read_line(std::istream& in) {
  constexpr std::size_t longest = 1000;
  std::string line;
  for (char byte = 0; in.get(byte) && byte != '\n'; line += byte) {
    if (line.size() == longest) throw Error(ErrorCode::TooLarge, "an answer may be at most 1,000 bytes long");
  }
  return in || !line.empty() ? std::optional(line) : std::nullopt;
}

class Session {
 public:
  Session(const PracticeOptions& options, const Console& console)
      : options_(options), console_(console), out_(console.out) {}

  /// Returns false if the player left.
  bool play(Drill drill, int seed, int number) {
    std::vector<Tile> played;
    while (true) {
      const Question question = make_question(drill, options_.level, seed, played);
      if (options_.json) {
        out_.line(api::to_json(api::Practice{question}));
      } else {
        if (asked_ == 0) out_.line("Type help to see how to answer.", Ink::Faint);
        out_.line();
        if (played.empty())
          out_.line(fmt::format("Question {} of {} (seed {}; q quits)", number, options_.count, seed),
                    Ink::Faint);
        print(out_, api::Practice{question});
      }
      const std::optional<api::Practice> result = ask(question);
      if (!result) return false;
      ++asked_;
      right_ += result->grade->correct ? 1 : 0;
      options_.json ? out_.line(api::to_json(*result)) : print_grade(out_, *result);
      if (result->grade->finished) return true;
      played.push_back(result->reply.discard);
    }
  }

  void sum_up() const {
    if (options_.json) return out_.line(fmt::format(R"({{"asked":{},"right":{}}})", asked_, right_));
    out_.line();
    out_.line(asked_ == 0 ? "No questions answered."
                          : fmt::format("{} of {} right ({}%).", right_, asked_, percent_right()),
              Ink::Bold);
  }

 private:
  /// 100 only for all, and 0 only for none.
  long long percent_right() const {
    const long long rounded = (100 * right_ + asked_ / 2) / asked_;
    return right_ == 0 || right_ == asked_ ? rounded : std::clamp(rounded, 1LL, 99LL);
  }

  /// Asks again until the reply can be read.
  std::optional<api::Practice> ask(const Question& question) const {
    while (out_.stream() << (options_.json ? "" : "> ") << std::flush) {
      const std::optional<std::string> line = read_line(console_.in);
      if (!line) break;
      const std::string word = api::plain_reply(*line);
      if (word.starts_with('q') || word.starts_with("exit")) break;
      if (!options_.json && (word == "help" || word == "h" || word == "?")) {
        print_drill_help(out_, question.drill);
        continue;
      }
      try {
        return api::answer_question(question, *line);
      } catch (const Error& error) {
        options_.json ? out_.line(api::to_json(error)) : print(out_, error);
      }
    }
    return std::nullopt;
  }

  const PracticeOptions& options_;
  const Console& console_;
  const Printer& out_;
  long long asked_ = 0;
  long long right_ = 0;
};

}  // namespace

void run_practice(Drill drill, const PracticeOptions& options, const Console& console) {
  if (options.count < 1) throw Error(ErrorCode::BadRequest, "--count must be at least 1");
  const auto first_seed =
      options.seed ? static_cast<unsigned>(*options.seed) : std::random_device()() % 1'000'000;
  Session session(options, console);
  int done = 0;
  while (done < options.count && session.play(drill, static_cast<int>(first_seed + done), done + 1)) {
    ++done;
  }
  session.sum_up();
}

}  // namespace tenpai::cli
