#pragma once

#include <nlohmann/json.hpp>

#include "review/old_readers.hpp"

// What the two JSON formats share.

namespace tenpai::old {

using Json = nlohmann::json;

inline long long whole_number(const Json& value) {
  if (!value.is_number() || std::abs(value.get<double>()) > 1e9 ||
      value.get<double>() != std::floor(value.get<double>()))
    damaged("a value should be a whole number");
  return value.get<long long>();
}

inline PerSeat<int> changes_from(const Json& list) {
  PerSeat<int> changes{};
  for (std::size_t seat = 0; seat < std::min(list.size(), changes.size()); ++seat) {
    changes[seat] = checked_points(whole_number(list.at(seat)));
  }
  return changes;
}

inline void names_from(const Json& list, Game& game) {
  for (std::size_t seat = 0; seat < std::min(list.size(), game.names.size()); ++seat) {
    if (list.at(seat).is_string()) game.names[seat] = list[seat];
  }
}

/// Runs `read`, turning the JSON library's exceptions into damage.
template <typename Read>
void reading_json(Read read) {
  try {
    read();
  } catch (const Json::parse_error&) {
    damaged("the JSON is cut off or broken");
  } catch (const Json::exception&) {
    damaged("a field is missing or of the wrong type");
  }
}

}  // namespace tenpai::old
