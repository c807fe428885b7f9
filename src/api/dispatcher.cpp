#include "api/dispatcher.hpp"

#include <nlohmann/json.hpp>

#include "api/json_request.hpp"
#include "api/keeper_schema.hpp"
#include "api/practice_schema.hpp"
#include "api/stats_schema.hpp"
#include "api/writing.hpp"
#include "core/text.hpp"

namespace tenpai::api {

template <typename Request, typename Answer, typename Context>
void Dispatcher::add(std::string_view name, Answer (*call)(const Request&, Context&), Context& context) {
  calls_.push_back({name, [name, call, &context](const Json& request, core::JsonWriter& json) {
                      schema::write_members(json, call(read_request<Request>(request, name), context));
                    }});
}

Dispatcher& Dispatcher::add_hand_calls(const Host& host) {
  for_each_hand_call([&](std::string_view name, auto call) { add(name, call, host); });
  return *this;
}

Dispatcher& Dispatcher::add_game_calls(OpenGames& games) {
  for_each_game_call([&](std::string_view name, auto call) { add(name, call, games); });
  return *this;
}

const Dispatcher::Call& Dispatcher::call_for(const Json& request) const {
  const std::string_view op = op_of(request);
  if (const auto found = std::ranges::find(calls_, op, &Call::name); found != calls_.end()) return *found;
  throw Error(ErrorCode::BadRequest, "unknown op " + core::quote(op) + "; choose from " +
                                         core::join(calls_, ", ", std::mem_fn(&Call::name)));
}

bool Dispatcher::answer(std::string_view request, std::optional<std::size_t> line, std::string& out) const {
  const std::size_t start = out.size();
  std::string id;
  try {
    const Json object = parse_request(request);
    if (const auto found = object.find("id"); found != object.end())
      id = found->dump(-1, ' ', /*ensure_ascii=*/true);
    core::JsonWriter json(out);
    json.object([&] {
      if (!id.empty()) json.key("id").raw(id);
      call_for(object).answer(object, json);
    });
    return true;
  } catch (const Error& error) {
    out.resize(start);
    write_failure(error, id, line, out);
    return false;
  }
}

void write_failure(const Error& error, std::string_view id, std::optional<std::size_t> line,
                   std::string& out) {
  core::JsonWriter json(out);
  json.object([&] {
    if (!id.empty()) json.key("id").raw(id);
    if (line) json.field("line", line);
    schema::write_members(json, Failure{&error});
  });
}

}  // namespace tenpai::api
