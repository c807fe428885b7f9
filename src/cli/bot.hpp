#pragma once

#include "cli/console.hpp"
#include "play/mjai_bot.hpp"

namespace tenpai::cli {

/// Answers each line that is not blank. A bad one gets an error, and makes the status `BadInput`.
ExitStatus run_bot(play::MjaiBot& bot, const Console& console);

}  // namespace tenpai::cli
