#pragma once

#include <string>

#include "api/hand_calls.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "table/needs.hpp"

// Answers in words, for a beginner.

namespace tenpai::cli {

using core::spaced;
using core::with_commas;

void print(const Printer& out, const Analysis& analysis);
void print(const Printer& out, const ScoreSheet& sheet);
void print(const Printer& out, const RuleComparison& comparison);
void print(const Printer& out, const Check& check);
void print(const Printer& out, const Advice& advice);
void print(const Printer& out, const api::YakuGlossary& glossary);
void print(const Printer& out, const scoring::PointsTable& table);
void print(const Printer& out, const table::Needs& needs);
/// The figures of the best few discards, draw by draw.
void print_turns(const Printer& out, const Advice& advice);

/// The question alone.
void print(const Printer& out, const drill::Practice& practice);
void print_grade(const Printer& out, const drill::Practice& practice);
/// How to answer in this drill.
void print_drill_help(const Printer& out, Drill drill);

/// How each wait completes a ready hand.
void print_waits(const Printer& out, const Hand& hand, const Outlook& outlook);
/// Such as "4 fewer, loses 3s". Both must be rows of one analysis.
std::string against_best(const DiscardOutlook& row, const DiscardOutlook& best);

/// Every rule under every preset, and the same as JSON.
void print_rules(const Printer& out);
void print_rules_json(const Printer& out);

inline constexpr const char* yaku_hint = "tenpai yaku lists every yaku.";

/// Whether the error is an answer, that this is no win, and not a fault in the input.
inline bool is_refusal(const Error& error) {
  return error.code() == ErrorCode::NotComplete || error.code() == ErrorCode::NoYaku;
}

/// The message and, if it has a position, the text with a mark under that character.
void print(const Printer& err, const Error& error);

/// The shell command that asks this.
std::string as_command(std::string_view call, const std::vector<api::GivenField>& fields);

/// Echoes the hand as it was understood, with the tile just drawn last.
void print_hand(const Printer& out, const Hand& hand);

/// Such as "111m 222m 333m 44m [6]78m", with the hand's melds after it.
std::string describe(const Completion& completion, Kind wait, const Hand& hand);
/// The discard and its reason. Requires one that was not found by a search.
std::string describe(const Recommendation& recommended);
/// Such as "two-sided".
std::string describe(WaitShape shape);
/// Such as "3 han 30 fu" or "6 han, haneman".
std::string describe(const Score& score);
/// The flag for a field of a request, such as "--last-tile".
std::string flag_of(std::string_view field);
/// Such as "21.4%".
std::string percent(double chance);
/// "ready", or such as "2 shanten".
std::string describe_shanten(int shanten);

}  // namespace tenpai::cli
