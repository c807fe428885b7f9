#include "match/contestant.hpp"

#include <algorithm>

#include "bot/built_in.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "match/dialects.hpp"
#include "match/missing_program.hpp"
#include "match/model_file.hpp"

namespace tenpai::match {
namespace {

/// A built-in bot, or a model.
template <typename Bot>
class OwnBot : public Contestant {
 public:
  explicit OwnBot(Bot bot) : bot_(std::move(bot)) {}

  void play_for(const table::Ladder& ladder) override { ladder_ = ladder; }
  void act(record::LiveGame& game, int seat) override { game.apply(seat, game.choose(bot_, seat, ladder_)); }

 private:
  Bot bot_;
  std::optional<table::Ladder> ladder_;
};

Error unknown_bot(const std::string& name) {
  std::vector<std::string_view> names;
  std::ranges::transform(bot::all_built_ins(), std::back_inserter(names), &bot::BuiltIn::name);
  const std::string hint = core::did_you_mean(name, names);
  return {ErrorCode::BadRequest,
          core::quote(name) + " is neither a built-in bot nor a program" +
              (hint.empty() ? "; the bots are " + core::join(names, ", ", std::identity{}) : hint)};
}

}  // namespace

Entry entry_for(const std::string& bot, StartProcess start) {
  const std::size_t first = bot.find_first_not_of(" \t");
  if (first == std::string::npos) throw Error(ErrorCode::BadRequest, "a bot's name or command is empty");
  if (bot.find('\0') != std::string::npos)
    throw Error(ErrorCode::BadRequest, "a bot's name or command has a null character");
  const std::string name = bot.substr(first, bot.find_last_not_of(" \t") + 1 - first);
  if (const bot::BuiltIn* const found = bot::find_built_in(name))
    return {name, [found](const Patience&) { return std::make_unique<OwnBot<bot::BuiltIn>>(*found); }, true};
  if (constexpr std::string_view prefix = "model:"; name.starts_with(prefix)) {
    const bot::Model model = read_model(name.substr(prefix.size()));
    return {name, [model](const Patience&) { return std::make_unique<OwnBot<bot::Model>>(model); }, true};
  }
  const Command command = parse_command(name);
  if (names_missing_program(command.text)) throw unknown_bot(command.text);
  return {name,
          [command, start](const Patience& patience) { return contestant_for(command, start, patience); }};
}

}  // namespace tenpai::match
