#include "input.hpp"

#include <bitset>

#include "core/text.hpp"

namespace tenpai::python {
namespace {

[[noreturn]] void expected(std::string_view what, const std::string& wanted, nb::handle given) {
  PyErr_Clear();
  throw Error(ErrorCode::BadRequest, std::string(what) + " takes " + wanted + ", not " +
                                         detail::quote(nb::inst_name(given).c_str()));
}

bool is_sequence(nb::handle object) {
  return PySequence_Check(object.ptr()) != 0 && !nb::isinstance<nb::str>(object) &&
         !nb::isinstance<nb::bytes>(object);
}

}  // namespace

std::string_view text_of(nb::handle object, std::string_view what) {
  Py_ssize_t size = 0;
  const char* const text =
      nb::isinstance<nb::str>(object) ? PyUnicode_AsUTF8AndSize(object.ptr(), &size) : nullptr;
  if (text == nullptr) expected(what, "text", object);
  return {text, static_cast<std::size_t>(size)};
}

int int_of(nb::handle object, std::string_view what) {
  const long number = PyLong_AsLong(object.ptr());
  const bool failed = number == -1 && PyErr_Occurred() != nullptr;
  if (failed || PyBool_Check(object.ptr()) || number != static_cast<int>(number))
    expected(what, "a whole number below 2**31", object);
  return static_cast<int>(number);
}

std::string spelling_of(nb::handle tiles, std::string_view what) {
  if (nb::isinstance<nb::str>(tiles)) return std::string(text_of(tiles, what));
  if (!is_sequence(tiles)) {
    if (PyIndex_Check(tiles.ptr()) == 0) expected(what, "tiles as text or ids", tiles);
    return to_string(tile_from_id(int_of(tiles, what)));
  }
  std::string spelling;
  std::bitset<std::size_t{kind_count} * copies_per_kind> used;
  for (const nb::handle item : tiles) {
    if (spelling.size() > max_notation_bytes) break;
    if (!spelling.empty()) spelling += ' ';
    if (nb::isinstance<nb::str>(item)) {
      spelling += text_of(item, what);
      continue;
    }
    const int id = int_of(item, what);
    spelling += to_string(tile_from_id(id));
    if (used[id]) {
      throw Error(ErrorCode::ImpossibleTiles,
                  "the tile id " + std::to_string(id) +
                      " occurs twice; a list holds ids of 0-135, or exactly 34 counts");
    }
    used[id] = true;
  }
  return spelling;
}

std::optional<TileCounts> counts_of(nb::handle object) {
  if (!is_sequence(object) || nb::len(object) != kind_count) return std::nullopt;
  const nb::object items = nb::steal(PySequence_Fast(object.ptr(), "counts must be a sequence"));
  if (!items.is_valid()) throw nb::python_error();
  TileCounts counts;
  for (int index = 0; index < kind_count && index < PySequence_Fast_GET_SIZE(items.ptr()); ++index) {
    const int copies = int_of(PySequence_Fast_GET_ITEM(items.ptr(), index), "a count");
    if (copies < 0)
      throw Error(ErrorCode::ImpossibleTiles, "the count of " + to_string(Kind(index)) + " is negative");
    counts.copies[index] = static_cast<std::uint8_t>(std::min(copies, copies_per_kind + 1));
  }
  return counts;
}

Hand hand_of(nb::handle object, std::optional<Players> players) {
  if (nb::isinstance<Hand>(object)) {
    const auto& hand = nb::cast<const Hand&>(object);
    return hand.with_players(players.value_or(hand.players()));
  }
  if (const std::optional<TileCounts> counts = counts_of(object))
    return Hand(*counts, players.value_or(Players::Four));
  return parse_hand(spelling_of(object, "a hand"), players.value_or(Players::Four));
}

std::optional<Players> players_of(nb::handle rules) {
  if (rules.is_none()) return std::nullopt;
  return nb::isinstance<Rules>(rules) ? nb::cast<const Rules&>(rules).players
                                      : preset(text_of(rules, "rules")).players;
}

std::string rule_text_of(nb::handle value) { return nb::str(value).c_str(); }

}  // namespace tenpai::python
