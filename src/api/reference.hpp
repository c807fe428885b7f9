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

}  // namespace tenpai::api
