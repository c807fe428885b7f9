// Hand and Rules. Both are immutable, so they can be hashed and shared.

#include "core/declare.hpp"
#include "core/grammar.hpp"
#include "input.hpp"
#include "output.hpp"

namespace tenpai::python {
namespace {

using namespace nb::literals;

Tile tile_of(nb::handle tile) { return parse_tile(spelling_of(tile, "tile")); }

Hand make_hand(nb::handle tiles, nb::handle melds, nb::handle player_count) {
  std::optional<Players> players;
  if (!player_count.is_none()) {
    const int count = int_of(player_count, "players");
    if (count != 3 && count != 4) throw Error(ErrorCode::BadRequest, "players must be 3 or 4");
    players = static_cast<Players>(count);
  }
  std::string declared;
  for (const nb::handle meld : melds) {
    declared += ' ';
    declared += nb::isinstance<nb::str>(meld)
                    ? spelling_of(meld, "a meld")
                    : std::string(text_of(meld[0], "a meld's type")) + ':' + spelling_of(meld[1], "a meld");
  }
  const Hand concealed = hand_of(tiles, players);
  return declared.empty() ? concealed : parse_hand(exact_spelling(concealed) + declared, concealed.players());
}

template <MeldType Type>
Hand call(const Hand& hand, nb::handle tile, nb::handle own) {
  return core::after_call(hand, Type, tile_of(tile), parse_tiles(spelling_of(own, "using")));
}

/// Digits alone are man in a hand, but "5" is no tile.
nb::object spell_tile(nb::handle tile) {
  const std::string text = spelling_of(tile, "Tile");
  const Tile parsed = parse_tile(text);
  if (core::read_spelling(text).digits_alone)
    throw Error(ErrorCode::BadNotation, "this digit has no suit; put m, p, s or z after it", 0);
  return to_python(to_string(parsed));
}

void add_hand(nb::module_& module) {
  nb::class_<Hand>(
      module, "Hand",
      "One player's tiles, from text, 34 counts or ids of 0-135. Of 3n+2, the last is the one just drawn.")
      .def(
          "__init__",
          [](Hand* self, nb::handle tiles, nb::handle melds, nb::handle players) {
            new (self) Hand(make_hand(tiles, melds, players));
          },
          "tiles"_a, nb::kw_only(), "melds"_a = nb::tuple(), "players"_a.none() = nb::none())
      .def_prop_ro(
          "tiles", [](const Hand& hand) { return to_python(hand.tiles()); }, "The concealed tiles, sorted.")
      .def_prop_ro("melds", [](const Hand& hand) { return to_python(hand.melds()); })
      .def_prop_ro("drawn", [](const Hand& hand) { return to_python(hand.drawn()); })
      .def_prop_ro(
          "counts", [](const Hand& hand) { return to_python(hand.counts().copies); },
          "The concealed tiles as 34 counts.")
      .def_prop_ro("closed", &Hand::is_closed)
      .def_prop_ro("players", [](const Hand& hand) { return static_cast<int>(hand.players()); })
      .def(
          "draw",
          [](Hand hand, nb::handle tile) {
            hand.draw(tile_of(tile));
            return hand;
          },
          "tile"_a, "A new hand with this tile more.")
      .def(
          "discard",
          [](Hand hand, nb::handle tile) {
            hand.discard(tile_of(tile));
            return hand;
          },
          "tile"_a, "A new hand with this tile less.")
      .def("chi", call<MeldType::Chi>, "tile"_a, "using"_a,
           "A new hand that has called this tile with two of its own, and must discard.")
      .def("pon", call<MeldType::Pon>, "tile"_a, "using"_a = "",
           "A new hand that has called this tile, and must discard. Plain fives are used before a red one.")
      .def(
          "kan", [](const Hand& hand, nb::handle tile) { return core::after_kan(hand, tile_of(tile)); },
          "tile"_a,
          "A new hand that must draw. The kan is called or, after a draw, concealed or added to a pon.")
      .def("__len__", &Hand::size, "The number of concealed tiles.")
      .def("_repr_html_",
           [](nb::handle hand) { return nb::module_::import_("tenpai._notebook").attr("of_hand")(hand); })
      .def("__str__", [](const Hand& hand) { return to_python(to_string(hand)); })
      .def("__repr__",
           [](const Hand& hand) {
             return to_python("Hand('" + exact_spelling(hand) +
                              (hand.players() == Players::Three ? "', players=3)" : "')"));
           })
      .def(
          "__eq__", [](const Hand& hand, const Hand& other) { return hand == other; }, nb::is_operator())
      .def("__hash__", [](const Hand& hand) { return nb::hash(to_python(to_string(hand))); })
      .def("__getstate__",
           [](const Hand& hand) {
             return nb::make_tuple(to_python(exact_spelling(hand)), static_cast<int>(hand.players()));
           })
      .def("__setstate__", [](Hand& self, const nb::tuple& state) {
        new (&self) Hand(make_hand(state[0], nb::tuple(), state[1]));
      });
}

Rules with_overrides(Rules rules, const nb::dict& overrides) {
  for (const auto [rule, value] : overrides) {
    set_rule(rules, text_of(rule, "a rule"), rule_text_of(value));
  }
  return rules;
}

nb::dict to_dict(const Rules& rules) {
  nb::dict fields;
  for (const RuleInfo& rule : all_rules()) {
    const std::string value = rule_value(rules, rule.name);
    fields[to_python(rule.name)] =
        value == "yes" || value == "no" ? nb::cast(value == "yes") : nb::cast(std::stoi(value));
  }
  return fields;
}

/// A rule that is newer than the pickle comes from the preset that has most in common with it.
Rules unpickled_rules(const nb::dict& state) {
  const auto in_common = [&](const Preset& preset) {
    return nb::len(to_dict(preset.rules).attr("items")() & state.attr("items")());
  };
  return with_overrides(std::ranges::max(all_presets(), {}, in_common).rules, state);
}

std::string describe(const Rules& rules) {
  const std::span<const Preset> presets = all_presets();
  const auto same = std::ranges::find(presets, rules, &Preset::rules);
  if (same != presets.end()) return "Rules('" + std::string(same->name) + "')";
  std::string text = "Rules('tenhou'";
  const nb::dict usual = to_dict({});
  for (const auto [rule, value] : to_dict(rules)) {
    if (!value.equal(usual[rule])) text += ", " + rule_text_of(rule) + '=' + rule_text_of(value);
  }
  return text + ')';
}

void add_rules(nb::module_& module) {
  nb::class_<Rules>(module, "Rules", "A preset with any of its rules overridden. Each rule is an attribute.")
      .def(
          "__init__",
          [](Rules* self, nb::handle name, const nb::kwargs& overrides) {
            new (self) Rules(with_overrides(preset(text_of(name, "preset")), overrides));
          },
          "preset"_a = "tenhou", "overrides"_a)
      .def("to_dict", to_dict)
      .def(
          "__getattr__",
          [](const Rules& rules, const nb::str& rule) -> nb::object {
            const nb::dict fields = to_dict(rules);
            if (!fields.contains(rule)) throw nb::attribute_error(rule.c_str());
            return fields[rule];
          },
          "name"_a)
      .def("__repr__", [](const Rules& rules) { return to_python(describe(rules)); })
      .def(
          "__eq__", [](const Rules& rules, const Rules& other) { return rules == other; }, nb::is_operator())
      .def("__hash__", [](const Rules& rules) { return nb::hash(to_python(describe(rules))); })
      .def("__getstate__", to_dict)
      .def("__setstate__",
           [](Rules& self, const nb::dict& state) { new (&self) Rules(unpickled_rules(state)); });
}

}  // namespace

void add_values(nb::module_& module) {
  module.def("_spell_tile", spell_tile);
  add_hand(module);
  add_rules(module);
}

}  // namespace tenpai::python
