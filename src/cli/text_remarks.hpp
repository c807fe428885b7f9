#pragma once

#include "cli/console.hpp"
#include "review/remark.hpp"

namespace tenpai::cli {

/// Those on furiten and missing yaku.
void print_remarks(const Printer& out, const review::Remarks& remarks);

/// The `tenpai advise` or `tenpai check` command that shows a remark's position.
std::string command_for(const review::Remark& remark);

}  // namespace tenpai::cli
