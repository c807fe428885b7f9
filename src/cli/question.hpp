#pragma once

#include "cli/setting.hpp"

namespace tenpai::cli {

struct QuestionOptions {
  bool json = false;
  bool turns = false;
  WasGiven was_given;
};

/// Answers analyze, score, check or advise. Throws Error, except to say in words that a hand has no yaku.
ExitStatus run_question(const api::Request& request, const QuestionOptions& options, const Console& console);

}  // namespace tenpai::cli
