#pragma once

#include <functional>

#include "api/table_answers.hpp"
#include "cli/console.hpp"
#include "coach/words.hpp"

namespace tenpai::cli {

using coach::describe;
using coach::finding_in_words;
using coach::title_of;
using coach::with_error;

/// An option in a table with these columns.
Row row_of(const bot::Option& option, const table::View& view);
Row option_columns();

void print(const Printer& out, const api::Ranking& ranking);

/// The hand, the dora and the scores, and the discards and melds of each seat that `matters`.
void print_position(const Printer& out, const table::View& view, const std::string& indent,
                    const std::function<bool(int)>& matters);

}  // namespace tenpai::cli
