#pragma once

#include "module.hpp"
#include "tenpai/tenpai.hpp"

// The calls on (N, 34) arrays. Each releases the interpreter's lock while it works.

namespace tenpai::python {

/// Whether the object is an array with other than one axis. One axis is a single hand.
bool is_table(nb::handle object);

nb::object shanten_of_table(nb::handle rows, Players players);
nb::object acceptance_of_table(nb::handle rows, Players players);
nb::object discards_of_table(nb::handle rows, Players players);

}  // namespace tenpai::python
