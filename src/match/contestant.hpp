#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "match/process.hpp"
#include "record/live_game.hpp"

namespace tenpai::match {

/// Thrown by a contestant that has failed.
struct Misconduct {
  std::string cause;  ///< Such as "gave no answer within 10 s".
  std::string sent{};
  std::string advice{};  ///< Whole sentences.
  bool is_silence = false;

  void add_advice(std::string_view sentence) { (advice += advice.empty() ? "" : " ") += sentence; }
  std::string with_advice() const { return advice.empty() ? cause : cause + ". " + advice; }
};

inline Misconduct bad_answer(const Error& refusal, std::string sent) {
  return {std::string("gave a bad answer: ") + refusal.what(), std::move(sent)};
}

/// Thrown by a contestant that was told to stop.
struct Stopped {};

/// One bot on one thread, for any number of games.
class Contestant {
 public:
  virtual ~Contestant() = default;

  /// Before its first game. A bot that cannot be told ignores it.
  virtual void play_for(const table::Ladder& /*ladder*/) {}
  /// Applies one action for the seat, which must act.
  virtual void act(record::LiveGame& game, int seat) = 0;
  virtual void end_game(const record::LiveGame& /*game*/, int /*seat*/) {}
  virtual void end_match() {}
};

/// What a contestant must heed while it waits.
struct Patience {
  double timeout = 0;
  std::function<bool()> stopped;
};

/// A seat that must act.
struct Turn {
  const table::Table* table;
  int seat;
};

/// Answers for many games at once, with the number of an action for each.
struct Policy {
  std::function<std::vector<int>(std::span<const Turn>)> decide;
  int games_at_once = 1;
};

struct Entry {
  std::string name;
  std::function<std::unique_ptr<Contestant>(const Patience&)> make;
  /// Any other bot may remember its games, and may hold a GPU or a file, so it gets one thread unless told.
  bool is_built_in = false;
  std::optional<Policy> policy{};  ///< In place of `make`.
};

/// A built-in bot's name, `model:` and a file of weights, or else an mjai command. Throws Error for an empty
/// text, a bad model, and a word that names no program.
Entry entry_for(const std::string& bot, StartProcess start);

}  // namespace tenpai::match
