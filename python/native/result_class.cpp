#include "result_class.hpp"

namespace tenpai::python {
namespace {

/// Leaves out the fields that this record lacks.
nb::dict fields_of(nb::handle record) {
  nb::dict fields;
  for (const nb::handle field : record.attr("_fields")) {
    const nb::object value = nb::getattr(record, field, Py_Ellipsis);
    if (!value.is(nb::handle(Py_Ellipsis))) fields[field] = value;
  }
  return fields;
}

/// Leaves out what is empty, and the long lists of figures.
nb::object describe(nb::handle record) {
  nb::list parts;
  for (const auto [field, value] : fields_of(record)) {
    const bool empty =
        value.is_none() ||
        ((nb::isinstance<nb::list>(value) || nb::isinstance<nb::dict>(value)) && nb::len(value) == 0);
    if (!empty && !field.equal(nb::str("by_draw"))) parts.append(nb::str("{}={!r}").format(field, value));
  }
  return nb::str("{}({})").format(record.type().attr("__name__"), nb::str(", ").attr("join")(parts));
}

}  // namespace

void add_record_methods(nb::handle type) {
  const auto add = [&](const char* method, auto function) {
    nb::cpp_function_def(function, nb::scope(type), nb::name(method), nb::is_method());
  };
  add("__repr__", describe);
  nb::cpp_function_def(
      [](nb::handle record, nb::handle other) {
        return other.type().is(record.type()) && fields_of(record).equal(fields_of(other));
      },
      nb::scope(type), nb::name("__eq__"), nb::is_method(), nb::arg("other").none());
  type.attr("__hash__") = nb::none();
  add("__copy__", [](nb::object record) { return record; });
  add("__deepcopy__", [](nb::object record, nb::handle /*memo*/) { return record; });
  add("__reduce__", [](nb::handle record) {
    nb::dict state = fields_of(record);
    if (nb::hasattr(record, "to_dict")) state["to_dict"] = record.attr("to_dict")();
    return nb::make_tuple(nb::module_::import_("copyreg").attr("__newobj__"), nb::make_tuple(record.type()),
                          state);
  });
}

nb::object unpickled_field(nb::handle state, const char* name) {
  const auto fields = nb::borrow<nb::dict>(state);
  if (!fields.contains(name)) throw nb::attribute_error(name);
  return nb::module_::import_("copy").attr("deepcopy")(fields[name]);
}

}  // namespace tenpai::python
