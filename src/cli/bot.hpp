#pragma once

#include "api/mjai_bot.hpp"
#include "cli/console.hpp"

namespace tenpai::cli {

/// Answers each line that is not blank. A bad one gets an error, and makes the status `BadInput`.
ExitStatus run_bot(api::MjaiBot& bot, const Console& console);
/// Plays one game on a TCP host. Throws Error if it cannot be reached.
ExitStatus run_bot_at(const std::string& url, api::MjaiBot& bot, const Console& console);

}  // namespace tenpai::cli
