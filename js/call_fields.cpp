#include "call_fields.hpp"

#include <limits>

#include "api/answer.hpp"
#include "batch/json_request.hpp"

namespace tenpai::js {
namespace {

[[noreturn]] void expected(std::string_view name, const char* what) {
  throw Error(ErrorCode::BadRequest, std::string(name) + " takes " + what);
}

}  // namespace

int int_of(const Json& value, const char* name) {
  if (!value.is_number_integer() || std::abs(value.get<double>()) > std::numeric_limits<int>::max())
    expected(name, "a whole number");
  return value.get<int>();
}

std::optional<int> int_in(const Json& call, const char* name) {
  return field(call, name).is_null() ? std::nullopt : std::optional(int_of(call[name], name));
}

const std::string& text_in(const Json& call, const char* name) {
  if (!field(call, name).is_string()) expected(name, "text");
  return call[name].get_ref<const std::string&>();
}

Rules rules_in(const Json& call, const Rules& stated) {
  const Json fields{{"op", "points"}, {"rules", field(call, "rules")}, {"rule", field(call, "rule")}};
  std::string id;
  api::Request request = api::read_request(fields.dump(), id);
  if (field(call, "rules").is_null()) request.given_rules = &stated;
  return api::rules_of(request);
}

record::RuleOverride override_in(const Json& call) {
  // A misspelt rule is no fault of the log.
  rules_in(call, presets::tenhou);
  return [&call](Rules& stated) { stated = rules_in(call, stated); };
}

api::Request position_in(const Json& call) {
  Json fields = field(call, "position");
  if (!fields.is_object()) expected("position", "the fields of rank");
  fields["op"] = "rank";
  std::string id;
  return api::read_request(fields.dump(), id);
}

}  // namespace tenpai::js
