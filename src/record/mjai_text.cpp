#include "record/mjai_text.hpp"

#include "tenpai/core/notation.hpp"

namespace tenpai::record::mjai {
namespace {

/// Takes the token, and any spaces before it, if it is next.
bool take(std::string_view& text, std::string_view token) {
  while (text.starts_with(' ')) {
    text.remove_prefix(1);
  }
  if (!text.starts_with(token)) return false;
  text.remove_prefix(token.size());
  return true;
}

struct Fields {
  std::optional<EventType> type;
  std::optional<int> seat;
  std::string_view tile;
  bool tsumogiri = false;
};

bool take_type(std::string_view& text, Fields& fields) {
  const bool draws = take(text, R"("tsumo")");
  fields.type = draws ? EventType::Draw : EventType::Discard;
  return draws || take(text, R"("dahai")");
}

bool take_seat(std::string_view& text, Fields& fields) {
  if (!take(text, "") || text.empty() || text[0] < '0' || text[0] >= '0' + max_seats) return false;
  fields.seat = text[0] - '0';
  text.remove_prefix(1);
  return true;
}

bool take_tile(std::string_view& text, Fields& fields) {
  if (!take(text, "\"")) return false;
  fields.tile = text.substr(0, text.find_first_of("\"\\\n"));
  text.remove_prefix(fields.tile.size());
  return take(text, "\"");
}

bool take_field(std::string_view& text, Fields& fields) {
  if (take(text, R"("type":)")) return take_type(text, fields);
  if (take(text, R"("actor":)")) return take_seat(text, fields);
  if (take(text, R"("pai":)")) return take_tile(text, fields);
  if (!take(text, R"("tsumogiri":)")) return false;
  fields.tsumogiri = take(text, "true");
  return fields.tsumogiri || take(text, "false");
}

}  // namespace

std::optional<Tile> tile_spelt(std::string_view text) {
  if (text == "?") return std::nullopt;
  if (const std::size_t honour = std::string_view("ESWNPFC").find(text);
      text.size() == 1 && honour != std::string_view::npos)
    return Kind(Suit::Honour, static_cast<int>(honour) + 1);
  return parse_tile(text);
}

std::optional<Event> take_draw_or_discard(std::string_view& text) {
  std::string_view rest = text;
  Fields fields;
  for (std::string_view before = "{"; take(rest, before); before = ",") {
    if (!take_field(rest, fields)) return std::nullopt;
  }
  if (!take(rest, "}") || !fields.type || !fields.seat || fields.tile.empty()) return std::nullopt;
  text = rest;
  return Event{.type = *fields.type,
               .seat = *fields.seat,
               .tile = tile_spelt(fields.tile),
               .tsumogiri = fields.tsumogiri && fields.type == EventType::Discard};
}

}  // namespace tenpai::record::mjai
