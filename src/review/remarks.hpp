#pragma once

#include "review/remark.hpp"
#include "review/review.hpp"

namespace tenpai::review {

/// The remarks on the report's player. With `search_threads`, each discard is also set against `advise`,
/// which takes far longer than all the rest of a review.
Remarks remark_on(const record::Game& game, const Report& report, std::optional<int> search_threads);

}  // namespace tenpai::review
