#pragma once

#include "api/field.hpp"
#include "module.hpp"

// A request from Python's arguments. None leaves a field at its default. Each function throws Error.

namespace tenpai::python {

/// Requires that the value outlive the request, which may point to it.
void read_field(nb::handle value, const api::Field& field);
/// The same for a field that points into `model`, but fills `request`, which is of the same type.
void read_field(nb::handle value, const api::Field& field, const void* model, void* request);

/// The required fields are not among the keywords, but are each function's first argument.
void read_keywords(const nb::dict& keywords, const api::Fields& fields, std::string_view call);

template <typename Request>
Request request_from(const nb::dict& keywords, std::string_view call) {
  Request request;
  if (!keywords.empty()) read_keywords(keywords, api::Fields(request), call);
  return request;
}

}  // namespace tenpai::python
