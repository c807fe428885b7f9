#include "api/field.hpp"

#include <algorithm>
#include <functional>

#include "core/text.hpp"
#include "tenpai/core/kind_set.hpp"

namespace tenpai::api {
namespace {

using GivenValue = decltype(GivenField::value);

template <typename Value>
GivenValue plain_value(const Value& value) {
  if constexpr (requires { value.index(); }) {
    return std::get<std::string>(value);
  } else if constexpr (requires { value.has_value(); }) {
    return plain_value(*value);
  } else if constexpr (std::same_as<Value, double> || std::same_as<Value, std::uint64_t>) {
    return static_cast<int>(value);
  } else {
    return value;
  }
}

}  // namespace

void Fields::add(std::initializer_list<Field> fields) noexcept {
  for (const Field& field : fields) {
    push_back(field);
  }
}

const Field& Fields::find(std::string_view name, std::string_view call) const {
  // The length and the first letter rule out nearly all other names, with one branch and no call to memcmp.
  const char first = name.empty() ? '\0' : name.front();
  const auto* const found = std::ranges::find_if(*this, [&](const Field& field) {
    return ((field.name.size() ^ name.size()) | (field.name.front() ^ first)) == 0 && field.name == name;
  });
  if (found != end()) return *found;
  throw Error(ErrorCode::BadRequest, std::string(call) + " has no field " + core::quote(name) + "; it has " +
                                         core::join(*this, ", ", std::mem_fn(&Field::name)));
}

std::vector<GivenField> fields_that_differ(const Fields& given, const Fields& usual) {
  std::vector<GivenField> different;
  for (std::size_t index = 0; index < given.size(); ++index) {
    std::visit(
        [&]<typename Value>(Value* value) {
          if (*value == *std::get<Value*>(usual[index].slot)) return;
          // In place, for GCC 12 takes a moved variant to be uninitialised.
          GivenField& field = different.emplace_back();
          field.name = given[index].name;
          field.value = plain_value(*value);
        },
        given[index].slot);
  }
  return different;
}

std::vector<Tile> tiles_of(const TileCounts& counts) {
  std::vector<Tile> tiles;
  for (const Kind kind : kinds::all) {
    tiles.insert(tiles.end(), static_cast<std::size_t>(counts[kind]), kind);
  }
  return tiles;
}

}  // namespace tenpai::api
