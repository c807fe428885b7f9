// The suit tables are most of engine.wasm, so play.wasm has only room for them, and is given a copy when it
// loads. They are alone in this file so that no code is compiled knowing them to be zero.

#include "shape/tables.hpp"

const tenpai::detail::Tables tenpai::detail::tables{};
