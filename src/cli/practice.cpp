#include "cli/practice.hpp"

#include <fmt/format.h>

#include <random>

#include "api/json_answer.hpp"
#include "cli/text.hpp"

namespace tenpai::cli {
namespace {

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
        out_.line(api::to_json(api::Practice{question, std::nullopt}));
      } else {
        out_.line();
        if (played.empty())
          out_.line(fmt::format("Question {} of {} (seed {}; q quits)", number, options_.count, seed),
                    Ink::Faint);
        print(out_, api::Practice{question, std::nullopt});
      }
      const std::optional<std::pair<Reply, Grade>> result = ask(question);
      if (!result) return false;
      const auto& [reply, grade] = *result;
      ++asked_;
      right_ += grade.correct ? 1 : 0;
      options_.json ? out_.line(api::to_json(api::Practice{question, grade}))
                    : print_grade(out_, question, reply, grade);
      if (grade.finished) return true;
      played.push_back(reply.discard);
    }
  }

  void sum_up() const {
    if (options_.json) return out_.line(fmt::format(R"({{"asked":{},"right":{}}})", asked_, right_));
    out_.line();
    out_.line(asked_ == 0 ? "No questions answered."
                          : fmt::format("{} of {} right ({}%).", right_, asked_,
                                        (100 * right_ + asked_ / 2) / asked_),
              Ink::Bold);
  }

 private:
  /// Asks again until the reply can be read.
  std::optional<std::pair<Reply, Grade>> ask(const Question& question) const {
    std::string line;
    while ((out_.stream() << (options_.json ? "" : "> ") << std::flush) && std::getline(console_.in, line)) {
      if (line.starts_with('q') || line.starts_with('Q') || line.starts_with("exit")) break;
      try {
        const Reply reply = api::parse_reply(question, line);
        return std::pair(reply, grade(question, reply));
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
