#pragma once

#include <functional>

#include "api/json_answer.hpp"
#include "output.hpp"

namespace tenpai::python {

/// Gives a class its repr, equality, copying and pickling, all from the fields that it lists in `_fields`.
void add_record_methods(nb::handle type);

/// A copy of one value in a record's pickled state. Throws AttributeError if the record lacks it.
nb::object unpickled_field(nb::handle state, const char* name);

/// Binds an engine struct as a read-only record. A field is converted only when it is read.
template <typename Struct>
class ResultClass {
 public:
  ResultClass(nb::module_& module, const char* name) : class_(module, name) {
    class_.attr("_fields") = fields_;
    class_.def("__setstate__", [](Record<Struct>* record, const nb::dict& state) {
      new (record) Record<Struct>{std::nullopt, state};
    });
    add_record_methods(class_);
  }

  /// `get` is a member or a function of the struct.
  template <typename Get>
  ResultClass& field(const char* name, Get get) {
    class_.def_prop_ro(name, [name, get](const Record<Struct>& record) {
      return record.native ? to_python(std::invoke(get, *record.native))
                           : unpickled_field(record.unpickled, name);
    });
    fields_.append(name);
    return *this;
  }

  /// Marks a whole answer, which can also be had as its JSON.
  void is_answer() {
    class_.def(
        "to_dict",
        [](const Record<Struct>& record) {
          if (!record.native) return unpickled_field(record.unpickled, "to_dict");
          return nb::module_::import_("json").attr("loads")(to_python(api::to_json(*record.native)));
        },
        "The JSON answer, as plain dicts and lists.");
  }

 private:
  nb::class_<Record<Struct>> class_;
  nb::list fields_;
};

}  // namespace tenpai::python
