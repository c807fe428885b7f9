#pragma once

#include <functional>

#include "api/json_answer.hpp"
#include "output.hpp"

namespace tenpai::python {

/// Gives a class its repr, equality and pickling, all from the fields that it lists in `_fields`.
void add_record_methods(nb::handle type);

/// Binds an engine struct as a read-only record. A field is converted only when it is read.
template <typename Struct>
class ResultClass {
 public:
  ResultClass(nb::module_& module, const char* name) : class_(module, name) {
    class_.attr("_fields") = fields_;
    add_record_methods(class_);
  }

  /// `get` is a member or a function of the struct.
  template <typename Get>
  ResultClass& field(const char* name, Get get) {
    class_.def_prop_ro(name, [get](const Struct& result) { return to_python(std::invoke(get, result)); });
    fields_.append(name);
    return *this;
  }

  /// Marks a whole answer, which can also be had as its JSON.
  void is_answer() {
    class_.def(
        "to_dict",
        [](const Struct& result) {
          return nb::module_::import_("json").attr("loads")(to_python(api::to_json(result)));
        },
        "The JSON answer, as plain dicts and lists.");
  }

 private:
  nb::class_<Struct> class_;
  nb::list fields_;
};

}  // namespace tenpai::python
