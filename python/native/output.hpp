#pragma once

#include <optional>
#include <ranges>
#include <string_view>

#include "api/hand_schema.hpp"
#include "module.hpp"

// The engine's values as Python objects. Enumerations become their names, and ranges become lists.

namespace tenpai::python {

/// A result as Python holds it. One that was unpickled has its fields' values in place of the engine's
/// struct.
template <typename Struct>
struct Record {
  std::optional<Struct> native;
  nb::object unpickled{};
};

/// Built in place, as a result is some hundreds of bytes.
template <typename Result>
nb::object to_record(Result&& result) {
  using Held = Record<std::remove_cvref_t<Result>>;
  static const nb::handle type = nb::type<Held>();
  nb::object record = nb::inst_alloc(type);
  new (nb::inst_ptr<Held>(record)) Held{std::forward<Result>(result)};
  nb::inst_mark_ready(record);
  return record;
}

nb::object to_python(Tile tile);
nb::object to_python(const Error& error);

template <typename Value>
nb::object to_python(const Value& value) {
  if constexpr (std::is_convertible_v<Value, nb::object> && !std::is_arithmetic_v<Value>) {
    return value;
  } else if constexpr (std::is_same_v<Value, Kind>) {
    return to_python(Tile(value));
  } else if constexpr (std::is_same_v<Value, Group> || std::is_same_v<Value, Meld>) {
    return to_python(to_string(value));
  } else if constexpr (std::is_same_v<Value, core::Decimal>) {
    return nb::float_(value.value);
  } else if constexpr (requires { value.entries; }) {
    nb::dict by_tile;
    for (const auto& [kind, item] : value.entries) {
      by_tile[to_python(kind)] = to_python(item);
    }
    return by_tile;
  } else if constexpr (std::is_enum_v<Value>) {
    return to_python(name(value));
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    return nb::str(std::string_view(value).data(), std::string_view(value).size());
  } else if constexpr (requires { value.has_value(); }) {
    return value ? to_python(*value) : nb::none();
  } else if constexpr (std::ranges::range<Value>) {
    nb::list list;
    for (const auto& item : value) {
      list.append(to_python(item));
    }
    return list;
  } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, Hand> ||
                       std::is_same_v<Value, Rules>) {
    return nb::cast(value, nb::rv_policy::copy);
  } else {
    return to_record(value);
  }
}

}  // namespace tenpai::python
