#include "batch/json_request.hpp"

#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/json_outline.hpp"
#include "core/text.hpp"

namespace tenpai::api {
namespace {

using Json = nlohmann::json;

constexpr int max_depth = 16;
constexpr std::size_t max_keys = 256;

Json parse_object(std::string_view text) {
  const detail::JsonOutline outline(text);
  if (outline.depth > max_depth) throw Error(ErrorCode::TooLarge, "JSON may nest at most 16 deep");
  if (outline.keys > max_keys) throw Error(ErrorCode::TooLarge, "a request may have at most 256 keys");
  try {
    Json object = Json::parse(text);
    if (outline.outer_keys != object.size()) throw Error(ErrorCode::BadRequest, "a field is given twice");
    return object;
  } catch (const Json::parse_error& error) {
    throw Error(ErrorCode::BadRequest, "this is not valid JSON at byte " + std::to_string(error.byte) +
                                           "; a request is one object on one line, with double quotes");
  } catch (const Json::out_of_range&) {
    throw Error(ErrorCode::BadRequest, "a number in this JSON is too large");
  }
}

[[noreturn]] void expected(std::string_view field, const std::string& what) {
  throw FieldError(Error(ErrorCode::BadRequest, "the field " + detail::quote(field) + " takes " + what),
                   field, "");
}

const std::string& text_of(const Json& value, std::string_view field) {
  if (!value.is_string()) expected(field, "text");
  return value.get_ref<const std::string&>();
}

TileCounts counts_of(const Json& list, std::string_view field) {
  const auto is_count = [](const Json& item) { return item.is_number_unsigned() && item <= copies_per_kind; };
  if (list.size() != kind_count || !std::ranges::all_of(list, is_count))
    expected(field, "tiles as text, such as \"1m\", a list of them, or 34 counts of 0 to 4");
  TileCounts counts;
  list.get_to(counts.copies);
  return counts;
}

void read(const Json& value, const Field& field, std::string& text) {
  if (field.name == "seen" && value.is_array() && !value.empty() && value.front().is_number()) {
    text = spell_counts(counts_of(value, field.name));
    return;
  }
  if (field.name == "scores" && value.is_array()) {
    text = detail::join(value, " ", [](const Json& each) { return each.dump(); });
    return;
  }
  const auto piece = [&](const Json& item) {
    if (field.takes_tiles() && !item.is_string())
      expected(field.name, "tiles as text, such as \"1m\", or a list of them");
    return text_of(item, field.name);
  };
  text = field.takes_tiles() && value.is_array() ? detail::join(value, "\n", piece) : piece(value);
}

/// Rule overrides or opponents: {"name": value}, "name=value" or a list of those texts.
void read(const Json& value, const Field& field, std::vector<std::string>& settings) {
  for (const auto& [key, item] : value.items()) {
    if (!value.is_object()) {
      settings.push_back(text_of(item, field.name));
    } else {
      settings.push_back(key + '=' + (item.is_string() ? text_of(item, field.name) : item.dump()));
    }
  }
}

void read(const Json& value, const Field& field, bool& flag) {
  if (!value.is_boolean()) expected(field.name, "true or false");
  flag = value.get<bool>();
}

void read(const Json& value, const Field& field, int& number) {
  const double given = value.is_number() ? value.get<double>() : std::nan("");
  if (given != std::floor(given) || std::abs(given) > std::numeric_limits<int>::max()) {
    expected(field.name, "a whole number below 2^31");
  }
  number = static_cast<int>(given);
}

}  // namespace

Request read_request(std::string_view text, std::string& id) {
  const Json object = parse_object(text);
  if (const auto found = object.find("id"); found != object.end())
    id = found->dump(-1, ' ', /*ensure_ascii=*/true);

  Request request;
  if (const auto found = object.find("op"); found != object.end())
    request.op = parse_op(text_of(*found, "op"));
  for (const auto& item : object.get_ref<const Json::object_t&>()) {
    const std::string_view key = item.first;
    if (key == "id" || key == "op") continue;
    const Field& field = find_field(key, request.op);
    if (!item.second.is_null())
      std::visit([&](auto member) { read(item.second, field, request.*member); }, field.member);
  }
  if (find_field("hand", Op::Analyze).is_for(request.op) && !object.contains("hand"))
    throw Error(ErrorCode::BadRequest, "the request has no hand");
  return request;
}

}  // namespace tenpai::api
