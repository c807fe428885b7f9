#include "cli/convert.hpp"

#include <fmt/format.h>

#include "api/coach_answers.hpp"
#include "cli/files/log_files.hpp"
#include "core/text.hpp"
#include "record/mjai.hpp"

namespace tenpai::cli {
namespace {

using Writer = std::string (*)(const record::Game&);

Writer writer_for(const std::string& format) {
  if (core::ascii_lower(format) == "mjai")
    return [](const record::Game& game) { return record::to_mjai(game); };
  if (core::ascii_lower(format) == "tenhou") return record::to_tenhou_json;
  if (core::ascii_lower(format) == "naga") return record::to_round_links;
  throw Error(ErrorCode::BadRequest, "--to takes mjai, tenhou or naga, not " + core::quote(format));
}

}  // namespace

ExitStatus run_convert(const std::vector<std::string>& paths, const std::string& format,
                       const api::RuleChoice& rules, const Console& console) {
  const Writer write = writer_for(format);
  const record::RuleOverride override = api::override_of(rules);
  bool wrote = false;
  bool faulty = false;
  const auto report = [&](const std::string& file, const record::Damage& fault) {
    console.err.line(file + ": " + (fault.round.empty() ? "" : fault.round + ": ") + fault.cause,
                     Ink::Warning);
    faulty = true;
  };
  const auto convert = [&](record::Game& game, const std::string& source) {
    for (const std::string& rule : game.unfollowed) {
      console.err.line(fmt::format("{}: {}", source, rule), Ink::Warning);
    }
    if (const std::optional<record::Damage> refused = complete(game)) report(source, *refused);
    if (game.damage) report(source, *game.damage);
    if (game.rounds.empty()) return;
    try {
      console.out.stream() << write(game);
      wrote = true;
    } catch (const Error& error) {
      report(source, {"", error.what()});
    }
  };
  const auto convert_all = [&](const LogFile& file) {
    std::vector<record::Game> games = file.read();
    for (std::optional<int> number = file.game; record::Game & game : games) {
      if (games.size() > 1) number = number.value_or(0) + 1;
      convert(game, number ? fmt::format("{}, game {}", file.name, *number) : file.name);
    }
  };
  for_each_log(paths, console.in, override,
               {convert_all, [&](const std::string& note) { console.err.line(note, Ink::Faint); }});
  if (!wrote) return BadInput;
  return faulty ? Refused : Done;
}

}  // namespace tenpai::cli
