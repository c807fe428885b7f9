// The answers' classes, whose fields are those of api/schema.hpp.

#include "result_class.hpp"

namespace tenpai::python {

void add_results(nb::module_& module) {
  api::schema::for_each_type([&]<typename Struct>(api::schema::Type<Struct> type) {
    ResultClass<Struct> result(module, type);
    describe(type, result);
  });
}

}  // namespace tenpai::python
