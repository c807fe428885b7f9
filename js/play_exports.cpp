// What the second WebAssembly module, play.wasm, exports.

#include "shape/tables.hpp"
#include "table_calls.hpp"

namespace {

std::string input;
std::string output;

}  // namespace

extern "C" {

/// Where the caller must first copy the engine's suit tables.
const void* tenpai_suit_tables() { return &tenpai::detail::tables; }

/// Where to write a call of this many bytes.
char* tenpai_input(std::size_t length) {
  input.resize(length);
  return input.data();
}

/// Returns the length of the JSON now at `tenpai_output`.
std::size_t tenpai_call() {
  output = tenpai::js::answer_table_call(input);
  return output.size();
}

const char* tenpai_output() { return output.data(); }
}
