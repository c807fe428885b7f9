#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tenpai/core/fixed_vector.hpp"
#include "tenpai/core/hand.hpp"
#include "tenpai/core/kind_set.hpp"

namespace tenpai {

enum class Form : std::uint8_t { Regular, SevenPairs, ThirteenOrphans };

/// `Single` occurs only in thirteen orphans.
enum class GroupType : std::uint8_t { Run, Triplet, Pair, Single };

struct Group {
  GroupType type = GroupType::Run;
  Kind first;  ///< The lowest kind in the group.

  bool operator==(const Group&) const noexcept = default;
};

/// One way to split the concealed tiles of a finished hand. Declared melds are no part of it.
struct Reading {
  Form form = Form::Regular;
  FixedVector<Group, 13> groups;  ///< Ordered by their lowest kind.

  bool operator==(const Reading&) const noexcept = default;
};

enum class WaitShape : std::uint8_t {
  TwoSided,  ///< 45 waiting on 3 or 6.
  Closed,    ///< 46 waiting on 5.
  Edge,      ///< 12 waiting on 3, or 89 on 7.
  Pair,      ///< One tile waiting on its twin.
  DualPair,  ///< Two pairs, one of which becomes a triplet.
  Orphan,    ///< The one kind that thirteen orphans lacks.
};

/// One way in which a tile finishes a hand.
struct Completion {
  Reading reading;
  Group group;  ///< The group of `reading` that the tile finishes.
  WaitShape shape = WaitShape::TwoSided;

  bool operator==(const Completion&) const noexcept = default;
};

/// Every reading of the hand, each once. Empty unless it is complete.
std::vector<Reading> readings(const Hand& hand);

/// Every way in which `wait` finishes a hand of 3n+1 tiles. Empty unless it is one of the hand's waits.
std::vector<Completion> completions(const Hand& hand, Kind wait);

/// Such as "456p" or "77z".
std::string to_string(Group group);
/// "regular", "seven_pairs" or "thirteen_orphans".
std::string_view name(Form form) noexcept;
/// "two_sided", "closed", "edge", "pair", "dual_pair" or "orphan".
std::string_view name(WaitShape shape) noexcept;

}  // namespace tenpai
