#pragma once

#include <string>

#include "coach/review.hpp"

// A review in English, for the terminal and for the report.

namespace tenpai::coach {

/// Such as "West".
std::string title_of(Wind wind);
std::string title_of(Topic topic);
std::string title_of(Habit habit);
std::string title_of(Part part);

/// Such as "1,200 ± 140".
std::string with_error(double points, double error);
/// Such as "+1,200" or "-300".
std::string with_sign(double points);

/// Such as "East 2, turn 5".
std::string to_string(const Place& place);
/// Such as "discard 5m", "riichi with 2p" or "chi with 35m, then 9s".
std::string describe(const bot::Option& option, const table::View& view);
/// Such as "wins 21.4%, deals in 3.0%".
std::string chances_in_words(const bot::Option& move);
/// Such as "a suspected mistake of 700 ± 250 points".
std::string finding_in_words(const bot::Option& move);
/// The best move, with a reason that sets it against the one that was played.
bot::Option better_move(const Decision& finding);
/// The costliest first.
std::vector<const Decision*> findings_in(const Report& report);
std::string to_string(const DealIn& deal_in);

/// The error of a cost: `Count::error` for one game's, and `Count::spread` for a player's record.
using ErrorOf = double (Count::*)() const;
std::string totals_in_words(const Summary& summary, ErrorOf error);
/// Empty if every finding was played out.
std::string suspicion_in_words(const Summary& summary);

/// A heading and then rows, of as many cells each.
using WordTable = std::vector<std::vector<std::string>>;
WordTable table_of_topics(const Summary& summary, ErrorOf error);
WordTable table_of_luck(const Report& report);

/// How lucky and how rare, and then a sentence for each of its two moments.
std::vector<std::string> luck_in_words(const Luck& luck);

}  // namespace tenpai::coach
