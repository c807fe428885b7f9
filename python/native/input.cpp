#include "input.hpp"

#include <bitset>
#include <random>

#include "core/text.hpp"

namespace tenpai::python {
namespace {

[[noreturn]] void expected(std::string_view what, const std::string& wanted, nb::handle given) {
  PyErr_Clear();
  throw Error(ErrorCode::BadRequest,
              std::string(what) + " takes " + wanted + ", not " + core::quote(nb::inst_name(given).c_str()));
}

/// Python keeps one object for each small number, so a list of 0 to 4 can be read by address alone.
std::optional<TileCounts> usual_counts(nb::handle object) {
  static const std::array numbers{PyLong_FromLong(0), PyLong_FromLong(1), PyLong_FromLong(2),
                                  PyLong_FromLong(3), PyLong_FromLong(4)};
  if (!PyList_CheckExact(object.ptr())) return std::nullopt;
  TileCounts counts;
  int known = 0;
  for (int index = 0; index < kind_count; ++index) {
    const PyObject* const item = PyList_GET_ITEM(object.ptr(), index);
    const int copies = int{item == numbers[1]} + 2 * int{item == numbers[2]} + 3 * int{item == numbers[3]} +
                       4 * int{item == numbers[4]};
    counts.copies[index] = static_cast<std::uint8_t>(copies);
    known += int{copies != 0} + int{item == numbers[0]};
  }
  return known == kind_count ? std::optional(counts) : std::nullopt;
}

/// Reads ids of 0-135, each of which names one physical tile.
class IdReader {
 public:
  Tile read(nb::handle item, std::string_view what) {
    const int id = int_of(item, what);
    const Tile tile = tile_from_id(id);
    if (used_[id]) {
      throw Error(
          ErrorCode::ImpossibleTiles,
          "the tile id " + std::to_string(id) +
              " occurs twice; a list holds ids of 0-135, or for a hand or seen exactly 34 counts of 0-4");
    }
    used_[id] = true;
    return tile;
  }

 private:
  std::bitset<std::size_t{kind_count} * copies_per_kind> used_;
};

/// Requires a list, and no Python code to run while they are read.
std::span<PyObject* const> items_of(nb::handle list) {
  return {PySequence_Fast_ITEMS(list.ptr()), static_cast<std::size_t>(PyList_GET_SIZE(list.ptr()))};
}

/// Empty unless the object is a list of ids that is short enough for a hand.
FixedVector<Tile, max_hand_size> usual_ids(nb::handle object) {
  if (!PyList_CheckExact(object.ptr()) || PyList_GET_SIZE(object.ptr()) > max_hand_size) return {};
  FixedVector<Tile, max_hand_size> tiles;
  IdReader ids;
  for (const nb::handle item : items_of(object)) {
    if (!PyLong_CheckExact(item.ptr())) return {};
    tiles.push_back(ids.read(item, "a hand"));
  }
  return tiles;
}

}  // namespace

bool is_sequence(nb::handle object) {
  return PySequence_Check(object.ptr()) != 0 && !nb::isinstance<nb::str>(object) &&
         !nb::isinstance<nb::bytes>(object) && !nb::isinstance<nb::bytearray>(object);
}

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
  IdReader ids;
  for (const nb::handle item : tiles) {
    if (spelling.size() > max_notation_bytes) break;
    if (is_sequence(item))
      throw Error(ErrorCode::BadRequest,
                  std::string(what) + " takes no list of lists; pass many hands as a NumPy array");
    if (!spelling.empty()) spelling += '\n';
    spelling +=
        nb::isinstance<nb::str>(item) ? std::string(text_of(item, what)) : to_string(ids.read(item, what));
  }
  return spelling;
}

std::optional<TileCounts> counts_of_ids(nb::handle object) {
  if (!PyList_CheckExact(object.ptr())) return std::nullopt;
  const std::span<PyObject* const> items = items_of(object);
  if (items.size() > max_hand_size || items.size() % 3 == 0) return std::nullopt;
  TileCounts counts;
  std::array<bool, std::size_t{kind_count} * copies_per_kind> is_used{};
  for (PyObject* const item : items) {
    int overflow = 0;
    const auto id =
        static_cast<std::size_t>(PyLong_CheckExact(item) ? PyLong_AsLongAndOverflow(item, &overflow) : -1);
    if (id >= is_used.size() || std::exchange(is_used[id], true)) return std::nullopt;
    ++counts.copies[id / copies_per_kind];
  }
  return counts;
}

std::optional<TileCounts> counts_of(nb::handle object) {
  if (!is_sequence(object) || PySequence_Size(object.ptr()) != kind_count) return std::nullopt;
  if (const std::optional<TileCounts> counts = usual_counts(object)) return counts;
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

api::Tiles tiles_of(nb::handle tiles, std::string_view what) {
  if (nb::isinstance<nb::str>(tiles)) return std::string(text_of(tiles, what));
  if (!is_sequence(tiles)) return spelling_of(tiles, what);
  std::vector<Tile> listed;
  IdReader ids;
  for (const nb::handle item : tiles) {
    if (nb::isinstance<nb::str>(item) || is_sequence(item)) return spelling_of(tiles, what);
    listed.push_back(ids.read(item, what));
  }
  return listed;
}

api::Tiles tiles_or_counts_of(nb::handle tiles, std::string_view what) {
  if (!is_sequence(tiles) || PySequence_Size(tiles.ptr()) != kind_count) return tiles_of(tiles, what);
  // 34 ids all differ, so they cannot all be as small as counts.
  for (const nb::handle item : tiles) {
    if (nb::isinstance<nb::str>(item) || int_of(item, what) > copies_per_kind) return tiles_of(tiles, what);
  }
  return api::tiles_of(counts_of(tiles).value_or(TileCounts{}));
}

std::uint64_t seed_of(nb::handle seed) {
  if (seed.is_none()) return std::random_device()();
  std::uint64_t number = 0;
  if (PyIndex_Check(seed.ptr()) == 0 || !nb::try_cast(nb::int_(seed), number))
    throw Error(ErrorCode::BadRequest, "seed takes a whole number from 0 to 2**64 - 1");
  return number;
}

Hand hand_of(nb::handle object, std::optional<Players> players) {
  if (const auto tiles = usual_ids(object); !tiles.empty())
    return Hand(tiles, {}, players.value_or(Players::Four));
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
