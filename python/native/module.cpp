#include "module.hpp"

#include "lock.hpp"
#include "output.hpp"

namespace tenpai::python {
namespace {

void translate_error(const std::exception_ptr& thrown, void* /*payload*/) {
  // No C++ exception: Python is ending this thread, in code of its own that a binding called.
  if (!thrown) sleep_until_exit();
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    const nb::object exception = to_python(error);
    PyErr_SetObject(exception.type().ptr(), exception.ptr());
  }
}

}  // namespace
}  // namespace tenpai::python

NB_MODULE(_native, module) {  // NOLINT: the macro's names and signature are nanobind's
  using namespace tenpai::python;
  nb::register_exception_translator(translate_error);
  add_values(module);
  add_results(module);
  add_shape_functions(module);
  add_request_functions(module);
  add_table(module);
  add_env(module);
  add_log(module);
  add_match(module);
}
