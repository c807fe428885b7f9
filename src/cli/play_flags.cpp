#include "cli/play_flags.hpp"

#include <memory>

#include "api/answer.hpp"
#include "cli/bot.hpp"
#include "cli/flags.hpp"
#include "cli/match.hpp"

namespace tenpai::cli {
namespace {

std::string built_in_names() {
  return detail::join(bot::all_built_ins(), ", ", std::mem_fn(&bot::BuiltIn::name));
}

void add_rule_flags(CLI::App& command, api::Request& request, const char* preset_help) {
  add_flag(command, "--rules", request.rules)->description(preset_help)->type_name("NAME");
  add_flag(command, "--rule", request.rule)
      ->description("Change one rule; may be repeated")
      ->type_name("NAME=VALUE");
}

}  // namespace

void add_match(CLI::App& command, const Console& console, ExitStatus& status) {
  struct Flags {
    match::Options options;
    api::Request rules;
    std::string bots;
    std::string length;
    std::string logs;
    int seed = 0;
  };
  const auto flags = std::make_shared<Flags>();
  add_flag(command, "--bots", flags->bots)
      ->description("Each an mjai command or one of: " + built_in_names() + ". The last fills the table")
      ->type_name("A,B,C,D")
      ->required();
  add_flag(command, "--games", flags->options.games)->description("How many games (100)")->type_name("N");
  add_flag(command, "--seed", flags->seed)->description("The seed of the first walls (0)")->type_name("N");
  add_rule_flags(command, flags->rules, "The preset (tenhou)");
  add_flag(command, "--length", flags->length)
      ->description("The length of a game (half)")
      ->type_name("east|half");
  add_flag(command, "--logs", flags->logs)->description("Write each game there, as mjai")->type_name("DIR");
  add_flag(command, "--threads", flags->options.threads)
      ->description("Games at a time (all cores, or 1 with a command)")
      ->type_name("N");
  command.add_option("--timeout", flags->options.timeout, "For each answer of a command (10)")
      ->type_name("SECONDS");
  command.callback([flags, &command, &console, &status] {
    if (flags->seed < 0) throw Error(ErrorCode::BadRequest, "--seed must not be negative");
    match::Options& options = flags->options;
    options.entries = parse_bots(flags->bots);
    options.seed = flags->seed;
    options.logs = flags->logs;
    options.rules = api::rules_of(flags->rules);
    if (command.count("--length") > 0) options.rules = play::with_length(options.rules, flags->length);
    status = run_match(options, command.count("--json") + command.get_parent()->count("--json") > 0, console);
  });
}

void add_bot(CLI::App& command, const Console& console, ExitStatus& status) {
  struct Flags {
    api::Request rules;
    std::string level{bot::default_built_in};
    int seat = 0;
  };
  const auto flags = std::make_shared<Flags>();
  add_flag(command, "seat", flags->seat)->description("0 to 3 (the id in start_game)")->type_name("N");
  add_flag(command, "--level", flags->level)
      ->description("Who plays: " + built_in_names() + " (" + flags->level + ')')
      ->type_name("NAME");
  add_rule_flags(command, flags->rules, "The preset (the host's if it states one, or else Tenhou's)");
  command.callback([flags, &command, &console, &status] {
    if (flags->seat < 0 || flags->seat >= table::max_seats)
      throw Error(ErrorCode::BadRequest, "a seat is 0 to 3");
    // A misspelt rule is refused now, and not at the first game.
    validate(api::rules_of(flags->rules));
    const auto override_rules = [&](Rules& stated) {
      api::Request request = flags->rules;
      if (command.count("--rules") == 0) request.given_rules = &stated;
      stated = api::rules_of(request);
    };
    play::MjaiBot bot(bot::built_in(flags->level),
                      command.count("seat") > 0 ? std::optional(flags->seat) : std::nullopt, override_rules);
    status = run_bot(bot, console);
  });
}

}  // namespace tenpai::cli
