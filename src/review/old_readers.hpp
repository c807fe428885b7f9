#pragma once

#include <string>

#include "review/old_game.hpp"
#include "tenpai/core/error.hpp"

// Each reader adds to the game as it goes and throws at the first fault, so what came before is kept.

namespace tenpai::old {

void read_tenhou_xml(std::string& text, Game& game);
void read_tenhou_json(const std::string& text, Game& game);
void read_mjai(const std::string& text, Game& game);

[[noreturn]] inline void damaged(const std::string& cause) { throw Error(ErrorCode::BadLog, cause); }

[[noreturn]] inline void second_game() {
  damaged("a second game follows; give each game as a file of its own");
}

/// Returns the number if it is in range.
inline int checked(long long number, int lowest, int highest, const char* what) {
  if (number < lowest || number > highest) damaged(std::to_string(number) + " is no " + what);
  return static_cast<int>(number);
}
inline int checked_seat(long long number) { return checked(number, 0, max_seats - 1, "seat"); }
inline int checked_points(long long number) {
  return checked(number, -10'000'000, 10'000'000, "number of points");
}

Round& begin_round(Game& game, long long number, long long honba, long long sticks);
void add_event(Game& game, const Event& event);
void add_win(Game& game, RecordedWin win);
void add_draw(Game& game, const RecordedDraw& draw);

std::string percent_decoded(std::string_view text);

}  // namespace tenpai::old
