#include "tenpai/shape/reading.hpp"

#include <algorithm>
#include <array>

#include "shape/portable.hpp"
#include "shape/split.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai {
namespace {

using namespace shape;

std::vector<Reading> readings_of(const TileCounts& counts, Players players) {
  const HandCodes codes(half_keys(counts, players));
  std::vector<Reading> found;
  for_each_split(codes,
                 [&](const Split& split) { found.push_back(to_reading(Form::Regular, split, counts)); });
  if (seven_pairs_distance(codes.hand) == 0) found.push_back(to_reading(Form::SevenPairs, {}, counts));
  if (thirteen_orphans_distance(codes.hand) == 0)
    found.push_back(to_reading(Form::ThirteenOrphans, {}, counts));
  return found;
}

}  // namespace

std::optional<WaitShape> shape::shape_in(Group group, Kind wait) noexcept {
  if (group.type == GroupType::Run) {
    const RunWaits shapes = run_waits({group.first}, wait);
    if (!shapes.two_sided.empty()) return WaitShape::TwoSided;
    if (!shapes.closed.empty()) return WaitShape::Closed;
    if (!shapes.edge.empty()) return WaitShape::Edge;
  }
  if (group.first != wait) return std::nullopt;
  if (group.type == GroupType::Triplet) return WaitShape::DualPair;
  return group.type == GroupType::Pair ? WaitShape::Pair : WaitShape::Orphan;
}

Reading shape::to_reading(Form form, const Split& split, const TileCounts& concealed) noexcept {
  Reading reading{.form = form, .groups = {}};
  TileCounts rest = concealed;
  const KindSet firsts =
      form == Form::Regular ? split.runs | split.triplets | split.pair : concealed.at_least(1);
  for (const Kind kind : firsts) {
    if (form != Form::Regular) {
      reading.groups.push_back({rest[kind] == 2 ? GroupType::Pair : GroupType::Single, kind});
      continue;
    }
    int runs = rest[kind];
    if (split.pair.contains(kind)) {
      reading.groups.push_back({GroupType::Pair, kind});
      runs -= 2;
    }
    if (split.triplets.contains(kind)) {
      reading.groups.push_back({GroupType::Triplet, kind});
      runs -= 3;
    }
    for (; runs > 0; --runs) {
      reading.groups.push_back({GroupType::Run, kind});
      --rest[kind + 1];
      --rest[kind + 2];
    }
  }
  return reading;
}

std::vector<Reading> readings(const Hand& hand) {
  return hand.drawn() ? readings_of(hand.counts(), hand.players()) : std::vector<Reading>{};
}

std::vector<Completion> completions(const Hand& hand, Kind wait) {
  if (!waits(hand).contains(wait)) return {};
  TileCounts finished = hand.counts();
  ++finished[wait];
  std::vector<Completion> found;
  for (const Reading& reading : readings_of(finished, hand.players())) {
    for (const Group group : reading.groups) {
      const std::optional<WaitShape> shape = shape_in(group, wait);
      if (!shape) continue;
      const Completion completion{reading, group, *shape};
      if (found.empty() || found.back() != completion) found.push_back(completion);
    }
  }
  return found;
}

std::string to_string(Group group) {
  constexpr std::array sizes{3, 3, 2, 1};
  FixedVector<Tile, 3> tiles;
  for (int index = 0; index < sizes[static_cast<std::size_t>(group.type)]; ++index) {
    tiles.push_back(group.type == GroupType::Run ? group.first + index : group.first);
  }
  return to_string(tiles);
}

std::string_view name(Form form) noexcept {
  static constexpr std::array<std::string_view, 3> names{"regular", "seven_pairs", "thirteen_orphans"};
  return names[static_cast<std::size_t>(form)];
}

std::string_view name(WaitShape shape) noexcept {
  static constexpr std::array<std::string_view, 6> names{"two_sided", "closed",    "edge",
                                                         "pair",      "dual_pair", "orphan"};
  return names[static_cast<std::size_t>(shape)];
}

}  // namespace tenpai
