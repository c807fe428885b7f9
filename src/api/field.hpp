#pragma once

#include <cstdint>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tenpai/core/error.hpp"
#include "tenpai/core/fixed_vector.hpp"
#include "tenpai/core/rules.hpp"
#include "tenpai/core/tile_counts.hpp"

// A request is a struct whose `list(fields)` names each of its members once. The JSON fields, the flags,
// Python's keywords and the types for Python and TypeScript all come from that list.

namespace tenpai::api {

using Json = nlohmann::json;

// Values as they came: typed by a person, or held by a program already.
using Tiles = std::variant<std::string, std::vector<Tile>>;
using Scores = std::variant<std::string, std::vector<int>>;
using RulesOrName = std::variant<std::monostate, std::string, const Rules*>;
/// An object lives as long as the request that it is a part of.
using Mixed = std::variant<std::monostate, int, std::string, const Json*>;

/// What a field holds, which decides how a front end reads it and what its type is called.
enum class Form : std::uint8_t {
  Flag,
  Number,
  Seconds,
  Seed,
  Text,
  Logs,
  Folder,
  Tile,
  TileList,
  TilesOrCounts,
  Wind,
  Preset,
  RuleChanges,
  Goal,
  Drill,
  TableDrill,
  Length,
  Opponents,
  ScoreList,
  Places,
  Player,
  Action,
  Position,
};

struct Field {
  using Slot = std::variant<bool*, int*, std::optional<int>*, double*, std::uint64_t*, std::string*,
                            std::optional<std::string>*, std::vector<std::string>*, Tiles*,
                            std::optional<Tiles>*, Scores*, RulesOrName*, Mixed*>;

  std::string_view name;
  Slot slot;
  Form form;
  std::string_view help;
  bool is_required = false;

  /// Those may be given in several pieces.
  bool takes_tiles() const noexcept { return form == Form::TileList || form == Form::TilesOrCounts; }
};

inline constexpr bool required = true;

/// The fields of one request. They point into it.
class Fields : public FixedVector<Field, 30> {
 public:
  template <typename Request>
  explicit Fields(Request& request) {
    request.list(*this);
  }

  void add(std::initializer_list<Field> fields) noexcept;
  /// Throws Error, which names the `call`, if there is none.
  const Field& find(std::string_view name, std::string_view call) const;
};

/// A field that is not at its default.
struct GivenField {
  std::string_view name;
  std::variant<bool, int, std::string, std::vector<std::string>> value;
};

/// Requires the fields of two requests of one type, which hold text where they could hold a list.
std::vector<GivenField> fields_that_differ(const Fields& given, const Fields& usual);

template <typename Request>
std::vector<GivenField> given_fields(Request request) {
  Request usual;
  return fields_that_differ(Fields(request), Fields(usual));
}

/// Plain tiles in these numbers.
std::vector<Tile> tiles_of(const TileCounts& counts);

/// An Error in the text of one field, so that a front end can point into that text.
class FieldError : public Error {
 public:
  FieldError(const Error& cause, std::string_view field, std::string_view text,
             std::optional<Wind> seat = std::nullopt)
      : Error(cause), field_(field), text_(text), seat_(seat) {}

  std::string_view field() const noexcept { return field_; }
  const std::string& text() const noexcept { return text_; }
  /// The opponent whose tiles are at fault.
  std::optional<Wind> seat() const noexcept { return seat_; }

 private:
  std::string_view field_;
  std::string text_;
  std::optional<Wind> seat_;
};

}  // namespace tenpai::api
