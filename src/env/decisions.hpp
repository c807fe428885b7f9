#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bot/costs.hpp"
#include "env/halt.hpp"
#include "env/observation.hpp"
#include "record/game.hpp"

namespace tenpai::env {

/// python/tenpai/_rows.py names these in the same order.
struct Facts {
  std::int32_t action = 0;
  std::int32_t seat = 0;
  std::int32_t round = 0;   ///< Its place in the game, from 0.
  std::int32_t events = 0;  ///< How many of the round's came before.
  // What came of the round and of the game for that seat. They are 0 where the log does not say.
  std::int32_t round_points = 0;
  std::int32_t won = 0;
  std::int32_t dealt_in = 0;
  std::int32_t rank = 0;
  std::int32_t final_score = 0;
};

/// What the players of a log saw and chose, a row for each decision, as the environment would have asked it.
struct Decisions {
  std::vector<Observation> observations;
  std::vector<Mask> masks;
  std::vector<Facts> facts;
  std::vector<bot::Costs> costs;
  /// For each round that was cut short or left out, the round and the cause.
  std::vector<std::string> faults;
};

struct Reading {
  std::optional<bot::Level> costs_by{};
  /// Leaves out a round that has illegal play or no result. Otherwise its rows stay, up to any illegal move.
  bool whole_rounds = false;
};

/// Those that `record::play_choices` reports.
Decisions decisions_of(const record::Game& game, const Reading& reading = {}, const Halt& halt = {});

}  // namespace tenpai::env
