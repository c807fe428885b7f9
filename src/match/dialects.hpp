#pragma once

#include <memory>
#include <optional>
#include <string>

#include "match/contestant.hpp"
#include "match/process.hpp"

// The three ways in which a bot may speak mjai.

namespace tenpai::match {

enum class Dialect : std::uint8_t {
  Array,   ///< A line has all the new events, and gets one answer.
  Events,  ///< A line has one event. The bot answers every line, or else only when it can act.
  Tcp,     ///< The bot connects to a URL, and answers every event.
};

struct Command {
  std::string text;
  /// Without one, arrays are tried first, and then events.
  std::optional<Dialect> dialect;
};

/// Takes off the prefix that names a dialect. A command with `{url}` or `{port}` in it speaks TCP.
Command parse_command(std::string_view text);

std::unique_ptr<Contestant> contestant_for(const Command& command, StartProcess start,
                                           const Patience& patience);

}  // namespace tenpai::match
