#pragma once

#include <nanobind/nanobind.h>

namespace tenpai::python {

namespace nb = nanobind;

// Each adds one part of the module.
void add_values(nb::module_& module);
void add_results(nb::module_& module);
void add_shape_functions(nb::module_& module);
void add_request_functions(nb::module_& module);
void add_table(nb::module_& module);
void add_env(nb::module_& module);
void add_log(nb::module_& module);
void add_match(nb::module_& module);

/// A class of tenpai._basics.
inline nb::object basic(const char* name) { return nb::module_::import_("tenpai._basics").attr(name); }

}  // namespace tenpai::python
