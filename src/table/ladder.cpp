#include "tenpai/table/ladder.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>

#include "core/text.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::table {
namespace {

/// In an east game and a half game of four players, and then of three.
using ByGame = std::array<int, 4>;

struct Room {
  std::string_view name;
  ByGame first;
  ByGame second;
};

struct SoulRank {
  std::string_view name;
  ByGame last;
};

constexpr std::array tenhou_rooms{
    Room{"general", {20, 30, 30, 45}, {10, 15}}, Room{"upper", {40, 60, 50, 75}, {10, 15}},
    Room{"tokujou", {50, 75, 70, 105}, {20, 30}}, Room{"houou", {60, 90, 90, 135}, {30, 45}}};
constexpr int highest_dan = 10;

constexpr std::array soul_rooms{Room{"gold", {40, 80, 55, 105}, {20, 40}},
                                Room{"jade", {55, 110, 75, 160}, {30, 55}},
                                Room{"throne", {60, 120, 120, 240}, {30, 60}}};
constexpr std::array soul_ranks{
    SoulRank{"expert1", {40, 80, 40, 80}},    SoulRank{"expert2", {50, 100, 50, 100}},
    SoulRank{"expert3", {60, 120, 60, 120}},  SoulRank{"master1", {80, 165, 80, 165}},
    SoulRank{"master2", {90, 180, 95, 190}},  SoulRank{"master3", {100, 195, 110, 215}},
    SoulRank{"saint1", {110, 210, 125, 240}}, SoulRank{"saint2", {120, 225, 140, 265}},
    SoulRank{"saint3", {130, 240, 160, 290}}};

void demand(bool holds, const std::string& cause) {
  if (!holds) throw Error(ErrorCode::BadRequest, cause);
}

}  // namespace

void check(const Ladder& ladder, int players) {
  const auto is_sane = [](int pay) { return pay >= -1'000'000 && pay <= 1'000'000; };
  demand(std::ssize(ladder.places) == players, players == 3
                                                   ? "three players need three places, such as 135,0,-135"
                                                   : "four players need four places, such as 90,45,0,-135");
  demand(std::ranges::all_of(ladder.places, is_sane) && is_sane(ladder.per_thousand),
         "a ladder pays at most 1,000,000 either way");
  demand(std::ranges::is_sorted(ladder.places, std::greater{}),
         "give the places from first to last; none may pay more than the one before it");
  demand(ladder.per_thousand >= 0, "1,000 points cannot pay less than nothing");
  demand(ladder.places[0] > ladder.places.back() || ladder.per_thousand > 0,
         "all places pay the same, so there is nothing to play for");
}

Ladder ladder_named(std::string_view name, const Rules& rules) {
  std::string wanted = core::ascii_lower(name);
  std::erase_if(wanted, [](char letter) { return letter == '-' || letter == ' ' || letter == '_'; });
  const bool of_three = rules.players == Players::Three;
  const int game = 2 * int{of_three} + int{rules.winds > 1};
  const auto ladder = [&](const Room& room, int loss, int uma, int per_thousand) {
    Ladder made{.per_thousand = per_thousand};
    made.places.push_back(room.first[game] + 3 * uma);
    made.places.push_back(of_three ? 0 : room.second[game] + uma);
    if (!of_three) made.places.push_back(-uma);
    made.places.push_back(-loss - 3 * uma);
    return made;
  };
  for (const Room& room : tenhou_rooms) {
    for (int dan = 1; dan <= highest_dan; ++dan) {
      if (wanted == "tenhou" + std::string(room.name) + std::to_string(dan))
        return ladder(room, (rules.winds > 1 ? 15 : 10) * (dan + 2), 0, 0);
    }
  }
  for (const Room& room : soul_rooms) {
    for (const SoulRank& rank : soul_ranks) {
      if (wanted == "majsoul" + std::string(room.name) + std::string(rank.name))
        return ladder(room, rank.last[game], 5, 1);
    }
  }
  throw Error(ErrorCode::BadRequest,
              core::quote(name) + " is no ladder; write its pay, such as 90,45,0,-135, or tenhou-ROOM-DAN (" +
                  core::join(tenhou_rooms, ", ", std::mem_fn(&Room::name)) +
                  "; 1 to 10), or majsoul-ROOM-RANK (" +
                  core::join(soul_rooms, ", ", std::mem_fn(&Room::name)) +
                  "; expert, master or saint with 1 to 3), such as majsoul-jade-master2");
}

}  // namespace tenpai::table
