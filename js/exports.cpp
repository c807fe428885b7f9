// What the WebAssembly module exports. The caller writes UTF-8 at `tenpai_input` and passes its length.

#include <array>
#include <string>

#include "batch/batch_line.hpp"

namespace {

using namespace tenpai;

// One instance of the module serves one thread, so these are that thread's own.
/// Longer than a line may be, by a whole character, so that cut-off input is still seen to be too long.
std::array<char, api::max_line_bytes + 4> input;
std::string output;

}  // namespace

extern "C" {

char* tenpai_input() { return input.data(); }
const char* tenpai_output() { return output.data(); }

/// Answers one batch line, and returns the length of the JSON now at `tenpai_output`.
std::size_t tenpai_answer(std::size_t length) {
  output.clear();
  api::answer_line({input.data(), length}, std::nullopt, output);
  return output.size();
}

/// `16 * accepted kinds + shanten + 1`, which a double holds exactly. -1 for a bad hand.
double tenpai_acceptance(std::size_t length, int players) {
  try {
    const Acceptance accepts =
        acceptance(parse_hand({input.data(), length}, players == 3 ? Players::Three : Players::Four));
    return static_cast<double>(16 * accepts.kinds.bits() + accepts.shanten + 1);
  } catch (const Error&) {
    return -1;
  }
}
}
