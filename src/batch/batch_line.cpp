#include "batch/batch_line.hpp"

#include "api/json_answer.hpp"
#include "batch/json_request.hpp"

namespace tenpai::api {
namespace {

/// The line from its first character that is no space or byte-order mark.
std::string_view content_of(std::string_view line) {
  while (true) {
    const std::size_t size = line.size();
    for (const std::string_view blank : {" ", "\t", "\r", "\n", "\uFEFF", "\u00A0", "\u3000"}) {
      if (line.starts_with(blank)) line.remove_prefix(blank.size());
    }
    if (line.size() == size) return line;
  }
}

Request bare_hand(std::string_view line) {
  if (line == "[" || line.starts_with("[{") || line.starts_with("[\"")) {
    throw Error(ErrorCode::BadRequest, "this is a JSON array; put each request on a line of its own");
  }
  Request request;
  request.hand = line.substr(0, line.find('#'));
  return request;
}

}  // namespace

LineResult answer_line(std::string_view line, std::optional<std::size_t> line_number, std::string& out,
                       const Host& host) {
  const std::string_view content = content_of(line);
  const bool too_long = line.size() > max_line_bytes;
  if (content.starts_with('#') || (content.empty() && !too_long)) return LineResult::Skipped;

  std::string id;
  JsonWriter json(out);
  const auto write = [&](const auto& result, std::optional<std::size_t> number) {
    json.object([&] {
      if (!id.empty()) json.key("id").raw(id);
      if (number) json.field("line", number);
      write_fields(json, result);
    });
  };
  try {
    if (too_long) throw Error(ErrorCode::TooLarge, "a line may be at most 64 KiB long");
    write(answer(content.starts_with('{') ? read_request(content, id) : bare_hand(line), host), std::nullopt);
    return LineResult::Answered;
  } catch (const Error& error) {
    write(error, line_number);
    return LineResult::Failed;
  }
}

}  // namespace tenpai::api
