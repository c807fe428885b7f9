#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "record/collector.hpp"
#include "record/game.hpp"
#include "record/log_text.hpp"

namespace tenpai::record {

/// Reads Tenhou XML, Tenhou JSON or links to it, mjai, or Mahjong Soul's record, from unpacked UTF-8. Gives
/// at least one game, and whatever is wrong as its damage. Nothing is checked against the rules here.
void for_each_game(LogText& text, const RuleOverride& override,
                   const std::function<void(Game game, bool is_last)>& visit);

std::vector<Game> read_games(LogText text, const RuleOverride& override = {});
inline std::vector<Game> read_games(std::string_view text, const RuleOverride& override = {}) {
  return read_games(LogText(text), override);
}

/// Games may be unfinished; any other damage throws Error.
std::vector<Game> undamaged(std::vector<Game> games);

/// A negative index counts from the end. Throws Error if there is no such game.
const Game& game_at(const std::vector<Game>& games, int index);

/// Whether a game's only damage is that its log stops during a round, as that of a game in play does.
bool is_only_unfinished(const Game& game);

/// One line, or one for each round that was pasted on its own. Takes a game that `complete` has filled in.
/// Throws Error if a hand is hidden, which the format cannot express.
std::string to_tenhou_json(const Game& game);
/// The same as a `#json=` link for each round, one a line, which is what NAGA takes.
std::string to_round_links(const Game& game);

}  // namespace tenpai::record
