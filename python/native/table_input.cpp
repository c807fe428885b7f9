#include "table_input.hpp"

#include <random>

#include "play/logged_table.hpp"

namespace tenpai::python {

Rules game_rules_of(nb::handle rules, nb::handle length) {
  const Rules chosen =
      nb::isinstance<Rules>(rules) ? nb::cast<Rules>(rules) : preset(text_of(rules, "rules"));
  return length.is_none() ? chosen : play::with_length(chosen, text_of(length, "length"));
}

std::uint64_t seed_of(nb::handle seed) {
  if (seed.is_none()) return std::random_device()();
  std::uint64_t number = 0;
  if (PyIndex_Check(seed.ptr()) == 0 || !nb::try_cast(nb::int_(seed), number))
    throw Error(ErrorCode::BadRequest, "seed takes a whole number from 0 to 2**64 - 1");
  return number;
}

table::Action action_of(nb::handle action) {
  return nb::isinstance<nb::str>(action) ? play::parse_action(text_of(action, "an action"))
                                         : play::action_at(int_of(action, "an action"));
}

nb::object action_object(table::Action action) {
  // Made on first use, under the interpreter's lock, and kept for good.
  static std::array<nb::handle, table::action_count> known;
  nb::handle& object = known[action.number()];
  if (!object.is_valid()) object = nb::module_::import_("tenpai").attr("Action")(action.number()).release();
  return nb::borrow(object);
}

nb::object from_json(const std::string& text) {
  return nb::module_::import_("json").attr("loads")(to_python(text));
}

}  // namespace tenpai::python
