#pragma once

#include <memory>
#include <string_view>

#include "bot/weights.hpp"
#include "tenpai/table/view.hpp"

namespace tenpai::bot {

/// The weights of one training. Copies share them.
class Model {
 public:
  /// From what `./dev train` writes. Throws Error unless it is a whole model for these very networks.
  explicit Model(std::string_view bytes);

  const Weights& weights() const noexcept { return *weights_; }
  /// As `Level::Fast` would with these weights. Requires a view with a legal action.
  table::Action choose(const table::View& view, std::uint64_t seed) const;

 private:
  std::shared_ptr<const Weights> weights_;
};

}  // namespace tenpai::bot
