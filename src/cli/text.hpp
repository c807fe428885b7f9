#pragma once

#include <string>

#include "api/answer.hpp"
#include "cli/console.hpp"

// Answers in words, for a beginner.

namespace tenpai::cli {

void print(const Printer& out, const Analysis& analysis);

/// The message and, if it has a position, the text with a mark under that character.
void print(const Printer& err, const Error& error);

/// Echoes the hand as it was understood.
void print_hand(const Printer& out, const Hand& hand);

/// Such as "111m 222m 333m 44m [6]78m", with the hand's melds after it.
std::string describe(const Completion& completion, Kind wait, const Hand& hand);
/// Such as "two-sided".
std::string describe(WaitShape shape);
/// "ready", or such as "2 shanten".
std::string describe_shanten(int shanten);

}  // namespace tenpai::cli
