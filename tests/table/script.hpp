#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "tenpai/table/table.hpp"

namespace tenpai::test {

using Points = std::vector<int>;

// Hands that wait on 2s and 5s with pinfu alone. All of them fit on one table.
inline constexpr const char* pinfu = "23499m567p34789s";
inline constexpr const char* second_pinfu = "567m11234p34789s";
inline constexpr const char* third_pinfu = "11678m678p34789s";
inline constexpr const char* pinfu_for_three = "99m234567p34789s";

/// The tiles that matter to a test. The rest are chosen to stay out of its way: no other indicator points at
/// a tile named here, and no hand's wait is drawn while there is another place for it.
struct Setting {
  Rules rules{};
  int round = 0;  ///< As `RoundStart::number`.
  int honba = 0;
  int sticks = 0;
  Points scores{};
  table::PerSeat<std::string> hands{};  ///< By seat. Short ones are filled up.
  // These are lists such as "1m . 0p", where a dot is any tile.
  std::string draws{};
  std::string last_draws{};  ///< Of a round without replacements.
  std::string replacements{};
  std::string dora{};
  std::string ura{};
};

/// A round played from a script.
class Script {
 public:
  explicit Script(const Setting& setting);

  /// Takes steps such as "0 riichi, 0 discard 1z, 2 pon". A bare "discard" is of the tile just drawn, and
  /// "draws" only waits for the seat's turn. Whoever is not named passes, and discards what they draw.
  Script& play(std::string_view steps);
  /// Plays on to the turn that leaves this many tiles.
  Script& until_left(int tiles);
  Script& to_the_end();

  const table::Table& table() const { return table_; }
  const table::Round& round() const { return table_.round(); }
  const table::Result& result() const { return table_.result().value(); }

  /// The name of the rule against a step, or "none". A claim is tried on the last tile offered.
  std::string why_not(std::string_view step) const;
  /// A seat's claims on the last tile offered, such as "pon, pass".
  std::string claims(int seat) const;
  /// What the seat on turn may discard, such as "39m0p".
  std::string discards() const;
  std::string indicators() const;

  /// Its name, or "none" while the round goes on.
  std::string ending() const;
  /// Such as "riichi pinfu dora:2".
  std::string yaku(std::size_t winner = 0) const;
  Points changes() const { return per_player(result().changes); }
  Points scores() const { return per_player(table_.result() ? result().scores : round().scores()); }
  Points per_player(const table::PerSeat<int>& values) const;
  /// Such as "East 1, 1 honba", or "over".
  std::string next_round() const;

 private:
  table::Action action_named(std::string_view words) const;
  void apply(int seat, table::Action action);
  void idle();

  table::Table table_;
  table::Round last_offer_;
};

/// The winner takes 1,000 points from the loser, or 1,500 as dealer.
Script cheap_ron(int winner, int loser, Setting setting);

/// Draws under which this one of four seats gets only terminals and honours.
std::string orphans_for(int seat);

}  // namespace tenpai::test
