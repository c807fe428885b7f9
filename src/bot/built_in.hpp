#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "tenpai/table/view.hpp"

namespace tenpai::bot {

/// A bot that every front end knows by name.
struct BuiltIn {
  std::string_view name;
  /// Requires a view with a legal action. The same view and seed give the same choice, on any thread.
  table::Action (*choose)(const table::View& view, std::uint64_t seed);
  /// Whether it always takes the first option of `rank`.
  bool plays_its_best = false;
};

/// The one that plays when none is named.
inline constexpr std::string_view default_built_in = "strong";

std::span<const BuiltIn> all_built_ins() noexcept;
/// Null for an unknown name.
const BuiltIn* find_built_in(std::string_view name) noexcept;
/// Throws Error for an unknown name.
const BuiltIn& built_in(std::string_view name);

}  // namespace tenpai::bot
