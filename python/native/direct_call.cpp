#include "direct_call.hpp"

#include "input.hpp"

namespace tenpai::python {

nb::handle HandArguments::read(const KeywordTable& table, void* request, std::string_view call) const {
  nb::handle hand = positional_ > 0 ? values_[0] : nullptr;
  Py_ssize_t hands = positional_;
  for (Py_ssize_t index = 0; names_ != nullptr && index < PyTuple_GET_SIZE(names_); ++index) {
    const api::Field& field = table.find(PyTuple_GET_ITEM(names_, index), call);
    const nb::handle value = values_[positional_ + index];
    if (field.is_required) {
      hand = value;
      ++hands;
    } else {
      table.fill(request, field, value);
    }
  }
  if (hands != 1 || hand.is_none())
    throw nb::type_error((std::string(call) + " takes one hand, and then keywords").c_str());
  return hand;
}

void raise_in_python() noexcept {
  const std::exception_ptr thrown = std::current_exception();
  // A call through Python turns any C++ exception into Python's.
  Py_XDECREF(PyObject_CallNoArgs(nb::cpp_function([&] { std::rethrow_exception(thrown); }).ptr()));
}

}  // namespace tenpai::python
