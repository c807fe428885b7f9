#pragma once

#include "keywords.hpp"

// A function of a hand and keywords that Python calls directly. nanobind would first gather the keywords in a
// new dict, which takes as long as scoring the hand.

namespace tenpai::python {

/// The arguments of such a call, as Python passes them.
class HandArguments {
 public:
  HandArguments(PyObject* const* values, Py_ssize_t positional, PyObject* names) noexcept
      : values_(values), positional_(positional), names_(names) {}

  /// Fills the request, and returns the hand. Throws TypeError unless there is exactly one.
  template <typename Request>
  nb::handle read(Request& request, std::string_view call) const {
    return read(KeywordTable::of<Request>(), &request, call);
  }

 private:
  nb::handle read(const KeywordTable& table, void* request, std::string_view call) const;

  PyObject* const* values_;
  Py_ssize_t positional_;
  PyObject* names_;  ///< Null without keywords.
};

/// Inside a catch block, sets Python's exception as nanobind would.
void raise_in_python() noexcept;

/// The texts must last for good.
template <nb::object (*Function)(const HandArguments&)>
void def_direct(nb::module_& module, const char* name, const char* help) {
  PyObject* (*const call)(PyObject*, PyObject* const*, Py_ssize_t, PyObject*) =
      [](PyObject* /*module*/, PyObject* const* values, Py_ssize_t positional, PyObject* names) -> PyObject* {
    try {
      return Function({values, positional, names}).release().ptr();
    } catch (const std::exception&) {
      raise_in_python();
      return nullptr;
    }
  };
  static std::array<PyMethodDef, 2> list{
      {{name, reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(call)),
        METH_FASTCALL | METH_KEYWORDS, help},
       {}}};
  if (PyModule_AddFunctions(module.ptr(), list.data()) != 0) throw nb::python_error();
}

}  // namespace tenpai::python
