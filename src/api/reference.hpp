#pragma once

#include <vector>

#include "api/request.hpp"
#include "score/yaku_reference.hpp"

namespace tenpai::api {

/// The yaku that were looked up.
struct YakuGlossary {
  std::vector<Yaku> yaku;
};

/// The request that scores a yaku's example.
Request example_request(Yaku yaku);

/// Calls `use(name, value)` for each text, flag or number of the request that is not at its default.
template <typename Use>
void for_each_given(const Request& request, Use use) {
  const Request defaults;
  for (const Field& field : all_fields()) {
    std::visit(
        [&]<typename Value>(Value Request::* member) {
          if constexpr (!std::same_as<Value, std::vector<std::string>>) {
            if (request.*member != defaults.*member) use(field.name, request.*member);
          }
        },
        field.member);
  }
}

}  // namespace tenpai::api
