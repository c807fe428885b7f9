#pragma once

#include "api/field.hpp"
#include "module.hpp"

// A request from Python's arguments. None leaves a field at its default. Each function throws Error.

namespace tenpai::python {

/// The fields of one type of request, listed once. A keyword brings its hash, which finds it.
class KeywordTable {
 public:
  template <typename Request>
  static const KeywordTable& of() {
    static Request model;
    static const KeywordTable table(api::Fields(model), &model);
    return table;
  }

  /// Throws Error, which names the `call`, if there is none.
  const api::Field& find(nb::handle keyword, std::string_view call) const;
  /// Fills a field of a request of the table's type. The value must outlive the request, which may point to
  /// it.
  void fill(void* request, const api::Field& field, nb::handle value) const;
  /// The required fields are not among the keywords, but are each function's first argument.
  void fill(void* request, const nb::dict& keywords, std::string_view call) const;

 private:
  KeywordTable(const api::Fields& fields, const void* model);

  api::Fields fields_;
  const void* model_;  ///< The request that the fields point into.
  std::vector<Py_hash_t> hashes_;
};

template <typename Request>
Request request_from(const nb::dict& keywords, std::string_view call) {
  Request request;
  KeywordTable::of<Request>().fill(&request, keywords, call);
  return request;
}

}  // namespace tenpai::python
