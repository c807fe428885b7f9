#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/field.hpp"
#include "module.hpp"
#include "tenpai/tenpai.hpp"

// Python objects as the engine's values. Each throws Error for an object that it cannot read.

namespace tenpai::python {

/// Text and bytes are none.
bool is_sequence(nb::handle object);

/// Valid for as long as the object lives.
std::string_view text_of(nb::handle object, std::string_view what);
int int_of(nb::handle object, std::string_view what);

/// Notation for a text, an id of 0-135, or a sequence of either.
std::string spelling_of(nb::handle tiles, std::string_view what);

/// Empty unless the object is a sequence of 34.
std::optional<TileCounts> counts_of(nb::handle object);
/// Empty unless the object is a list of the ids of a hand for four players. `hand_of` says what is wrong.
std::optional<TileCounts> counts_of_ids(nb::handle object);

/// From what `spelling_of` takes, and the second also from 34 counts.
api::Tiles tiles_of(nb::handle tiles, std::string_view what);
api::Tiles tiles_or_counts_of(nb::handle tiles, std::string_view what);

/// A random one for None.
std::uint64_t seed_of(nb::handle seed);

/// From a Hand, 34 counts, or whatever `spelling_of` takes. Without `players`, a Hand keeps its own.
Hand hand_of(nb::handle object, std::optional<Players> players);

/// From Rules or a preset's name. Empty for None.
std::optional<Players> players_of(nb::handle rules);

/// As `set_rule` takes it.
std::string rule_text_of(nb::handle value);

}  // namespace tenpai::python
