#pragma once

#include "bot/drills.hpp"
#include "cli/console.hpp"

// The bot's drills in words.

namespace tenpai::cli {

void print(const Printer& out, const bot::Question& question);
void print_grade(const Printer& out, const bot::Question& question, const bot::Choice& chosen);
std::string_view how_to_answer(bot::Drill drill);

/// Takes a tile, or a choice's name or the start of one. Throws Error.
const bot::Choice& read_choice(const bot::Question& question, std::string_view text);

}  // namespace tenpai::cli
