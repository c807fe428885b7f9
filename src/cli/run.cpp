#include "cli/run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <fstream>
#include <memory>

#include "api/coach_answers.hpp"
#include "api/json_answer.hpp"
#include "api/keeper_answers.hpp"
#include "api/match_options.hpp"
#include "cli/batch.hpp"
#include "cli/bot.hpp"
#include "cli/convert.hpp"
#include "cli/flags.hpp"
#include "cli/help.hpp"
#include "cli/help_formatter.hpp"
#include "cli/judge.hpp"
#include "cli/match.hpp"
#include "cli/points.hpp"
#include "cli/practice.hpp"
#include "cli/question.hpp"
#include "cli/request_flags.hpp"
#include "cli/review.hpp"
#include "cli/stats.hpp"
#include "cli/text.hpp"
#include "cli/usage.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

std::string built_in_names() {
  return core::join(bot::all_built_ins(), ", ", std::mem_fn(&bot::BuiltIn::name));
}

class Program {
 public:
  explicit Program(const Console& console) : console_(console) {
    app_.formatter(std::make_shared<HelpFormatter>());
    app_.set_version_flag("--version", "tenpai " TENPAI_VERSION);
    app_.footer(help::program)->require_subcommand(1);
    app_.add_flag("--json", json_, "Print the answer as JSON");
    add_question<api::AnalyzeRequest>(
        "analyze", "Shanten, waits or accepted tiles, and every discard (the default)", help::analyze);
    add_question<api::ScoreRequest>("score", "Yaku, fu, points and who pays", help::score);
    add_question<api::CheckRequest>("check", "May I ron, tsumo, riichi or kan, and if not, why?",
                                    help::check);
    add_question<api::AdviseRequest>("advise", "The best discard by win chance or expected points",
                                     help::advise)
        .add_flag("--turns", turns_, "Also show the figures turn by turn");
    add_question<api::RankRequest>("rank", "The bot's choice among opponents: every action, its cost and why",
                                   help::rank);
    add_needs();
    add_reference();
    add_command("rules", "The rule presets, side by side", help::rules).callback([this] {
      json_ ? print_rules_json(console_.out) : print_rules(console_.out);
    });
    add_review();
    add_stats();
    add_convert();
    add_match();
    add_bot();
    add_practice();
    add_judge();
    add_batch();
  }

  ExitStatus run(std::vector<std::string> arguments) {
    json_ = std::ranges::count(arguments, "--json") > 0;
    try {
      supply_command(app_, arguments);
      std::ranges::for_each(arguments, shield_brackets);
      std::ranges::reverse(arguments);
      app_.parse(arguments);
      if (!console_.out.stream().flush())
        throw Error(ErrorCode::BadRequest, "the answer could not be written");
      return status_;
    } catch (const CLI::Success& help_or_version) {
      app_.exit(help_or_version, console_.out.stream());
      return Done;
    } catch (const CLI::ParseError& error) {
      return report(Error(ErrorCode::BadRequest, explain(app_, error)));
    } catch (const Error& error) {
      return report(error);
    } catch (const std::bad_alloc&) {
      return report(Error(ErrorCode::TooLarge, "there is not enough memory"));
    }
  }

 private:
  CLI::App& add_command(std::string_view name, const char* summary, const char* examples) {
    CLI::App& command = *app_.add_subcommand(std::string(name), summary)->footer(examples);
    command.add_flag("--json", json_, "Print the answer as JSON");
    return command;
  }

  template <typename Request>
  CLI::App& add_question(std::string_view name, const char* summary, const char* examples) {
    CLI::App& command = add_command(name, summary, examples);
    const auto request = std::make_shared<Request>();
    add_flags(command, api::Fields(*request));
    command.get_option("hand")->required()->allow_extra_args()->transform(unshield_brackets);
    command.callback([this, request, &command] {
      refuse_undashed_flags(command);
      refuse_stray_tiles(command);
      const auto was_given = [&](std::string_view field) { return command.count(flag_of(field)) > 0; };
      status_ = run_question(*request, {.json = json_, .turns = turns_, .was_given = was_given}, console_);
    });
    return command;
  }

  void add_needs() {
    CLI::App& command = add_command("needs", "What you must win to reach each place", help::needs);
    add_flags(command, api::Fields(needs_));
    command.get_option("--scores")->required();
    command.callback([this] { show(api::needs_of(needs_)); });
  }

  void add_reference() {
    CLI::App& yaku = add_command("yaku", "Each yaku's value, condition and an example", help::yaku);
    yaku.add_option("name", words_, "A yaku, in Japanese or English (all of them)");
    yaku.callback([this] { show(api::answer(api::YakuRequest{core::join(words_, " ", std::identity{})})); });
    CLI::App& points = add_command("points", "What so many han and fu pay", help::points);
    add_flags(points, api::Fields(points_), {"han", "fu"});
    points.add_option("value", words_, "HAN and FU, HAN alone, or a limit such as mangan (the whole table)");
    points.callback([this] { show(look_up_points(words_, points_)); });
  }

  template <typename Result>
  void show(const Result& result) const {
    json_ ? console_.out.line(api::to_json(result)) : print(console_.out, result);
  }

  CLI::App& add_log_command(std::string_view name, const char* summary, const char* examples) {
    CLI::App& command = add_command(name, summary, examples);
    command.add_option("log", review_.paths, "Files, folders, zips, #json= links, or - (standard input)")
        ->transform(unshield_brackets);
    return command;
  }

  void add_convert() {
    CLI::App& command = add_log_command("convert", "A recorded game in another format", help::convert);
    add_flags(command, api::Fields(static_cast<api::RuleChoice&>(review_)));
    command.add_option("--to", operand_, "mjai, tenhou, or naga for a link to each round")
        ->required()
        ->type_name("FORMAT");
    command.callback([this] { status_ = run_convert(review_.paths, operand_, review_, console_); });
  }

  void add_review() {
    CLI::App& command =
        add_log_command("review", "Every decision of a recorded game, judged by the bot", help::review);
    CLI::Option* const verify =
        command.add_flag("--verify")->description("Only check every move and result against the rules");
    add_flags(command, api::Fields(review_), {"log", "game", "html"});
    command.add_option("--html", review_.html_file, "Also save the review as one page, to share")
        ->type_name("FILE")
        ->excludes(verify);
    command.get_option("--player")->transform(unshield_brackets)->excludes(verify);
    command.callback([this, &command] {
      if (command.count("--player") == 0 && command.count("--verify") == 0) ask_for_player(review_);
      review_.json = json_;
      status_ = run_review(review_, console_);
    });
  }

  void add_stats() {
    CLI::App& command =
        add_log_command("stats", "A player's rates over many games, beside strong players'", help::stats);
    add_flags(command, api::Fields(stats_), {"logs", "tallies"});
    command.get_option("--player")->transform(unshield_brackets);
    command.callback([this] { status_ = run_stats(review_.paths, stats_, json_, console_); });
  }

  void add_match() {
    CLI::App& command = add_command("match", "Bots against each other, over the same walls", help::match);
    add_flag(command, "--bots", operand_)
        ->description("Each an mjai command, model:FILE, or one of: " + built_in_names() +
                      ". The last fills the table")
        ->type_name("A,B,C,D")
        ->required();
    add_flags(command, api::Fields(match_));
    command.callback(
        [this] { status_ = run_match(api::options_of(match_, parse_bots(operand_)), json_, console_); });
  }

  void add_bot() {
    CLI::App& command = add_command("bot", "Play as an mjai bot, on a pipe or a TCP host", help::bot);
    add_flag(command, "seat", operand_)
        ->description("0 to 3 (the id in start_game), or mjsonp://HOST:PORT/ROOM")
        ->type_name("SEAT|URL");
    add_flag(command, "--level", bot_level_)
        ->description("Who plays: " + built_in_names() + " (" + bot_level_ + ')')
        ->type_name("NAME");
    add_flags(command, api::Fields(bot_rules_));
    add_flags(command, api::Fields(bot_ladder_));
    command.callback([this] {
      const bool is_seat = operand_.size() == 1 && operand_ >= "0" && operand_ <= "3";
      api::MjaiBot bot(bot::built_in(bot_level_), is_seat ? std::optional(operand_[0] - '0') : std::nullopt,
                       api::override_of(bot_rules_), api::ladder_for(bot_ladder_));
      status_ = is_seat || operand_.empty() ? run_bot(bot, console_) : run_bot_at(operand_, bot, console_);
    });
  }

  void add_practice() {
    CLI::App& command = add_command(
        "practice", "Drills on waits, legal wins, discards, scoring, defence and calls", help::practice);
    command.add_option("drill", operand_, "waits, chombo, discard, score, push, safe or call");
    add_flag(command, "--level", practice_.level)
        ->description("1 to 5 for waits, 1 to 3 for the others (1)")
        ->type_name("N");
    add_flag(command, "--count", practice_.count)->description("How many questions (10)")->type_name("N");
    add_flag(command, "--seed", practice_.seed)
        ->description("The seed of the first question (random)")
        ->type_name("N");
    command.callback([this] {
      practice_.json = json_;
      run_practice(operand_, practice_, console_);
    });
  }

  void add_judge() {
    CLI::App& command =
        add_command("judge", "Solve an online judge's problem from standard input", help::judge);
    command.add_option("problem", operand_, "waits, meld or drawdown")->required();
    command.callback([this] {
      const std::vector<int> numbers = solve_judge_problem(operand_, console_.in);
      if (json_) return console_.out.line(fmt::format(R"({{"answer":[{}]}})", fmt::join(numbers, ",")));
      for (const int number : numbers) {
        console_.out.line(std::to_string(number));
      }
    });
  }

  void add_batch() {
    CLI::App& command =
        add_command("batch", "One request a line in, one JSON answer a line out", help::batch);
    command.add_option("file", operand_, "Where to read the requests (standard input)");
    command.callback([this] {
      const bool from_file = !operand_.empty() && operand_ != "-";
      std::ifstream file;
      if (from_file) file.open(operand_, std::ios::binary);
      std::istream& in = from_file ? file : console_.in;
      in.peek();
      if (in.fail())
        throw Error(ErrorCode::BadRequest,
                    "cannot read " + core::printable(from_file ? operand_ : "the input"));
      status_ = run_batch(in, console_.out.stream());
    });
  }

  ExitStatus report(const Error& error) const {
    json_ ? console_.out.line(api::to_json(api::Failure{&error}))
          : print(is_refusal(error) ? console_.out : console_.err, error);
    return is_refusal(error) ? Refused : BadInput;
  }

  const Console& console_;
  CLI::App app_{"tenpai: a riichi mahjong engine", "tenpai"};
  api::PointsRequest points_;
  api::MatchRequest match_;
  api::RuleChoice bot_rules_;
  api::LadderChoice bot_ladder_;
  std::string bot_level_{bot::default_built_in};
  PracticeOptions practice_;
  ReviewOptions review_;
  api::StatsRequest stats_;
  api::NeedsRequest needs_;
  std::string operand_;
  std::vector<std::string> words_;
  bool json_ = false;
  bool turns_ = false;
  ExitStatus status_ = Done;
};

}  // namespace

ExitStatus run(std::vector<std::string> arguments, const Console& console) {
  return Program(console).run(std::move(arguments));
}

}  // namespace tenpai::cli
