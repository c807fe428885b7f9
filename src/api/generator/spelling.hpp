#pragma once

#include <source_location>
#include <string>

#include "api/coach_schema.hpp"
#include "api/keeper_schema.hpp"
#include "api/match_schema.hpp"
#include "api/practice_schema.hpp"
#include "api/stats_schema.hpp"
#include "core/text.hpp"

// How a language spells the type of a field.

namespace tenpai::api::schema {

inline constexpr std::tuple request_types{
    Type<AnalyzeRequest>{"AnalyzeRequest"},       Type<ScoreRequest>{"ScoreRequest"},
    Type<CheckRequest>{"CheckRequest"},           Type<AdviseRequest>{"AdviseRequest"},
    Type<PositionRequest>{"PositionRequest"},     Type<RankRequest>{"RankRequest"},
    Type<OptionsRequest>{"OptionsRequest"},       Type<WorldsRequest>{"WorldsRequest"},
    Type<DrillRequest>{"DrillRequest"},           Type<ReadRequest>{"ReadRequest"},
    Type<ReadSeatRequest>{"ReadSeatRequest"},     Type<YakuRequest>{"YakuRequest"},
    Type<PointsRequest>{"PointsRequest"},         Type<NewTableRequest>{"NewTableRequest"},
    Type<ResumeRequest>{"ResumeRequest"},         Type<RestoreRequest>{"RestoreRequest"},
    Type<TableRequest>{"TableRequest"},           Type<SeatRequest>{"SeatRequest"},
    Type<ChooseRequest>{"ChooseRequest"},         Type<ActionRequest>{"ActionRequest"},
    Type<NextRoundRequest>{"NextRoundRequest"},   Type<ReviewRequest>{"ReviewRequest"},
    Type<StatsRequest>{"StatsRequest"},           Type<ReplayRequest>{"ReplayRequest"},
    Type<QuestionRequest>{"QuestionRequest"},     Type<SitRequest>{"SitRequest"},
    Type<LadderRequest>{"LadderRequest"},         Type<GamesRequest>{"GamesRequest"},
    Type<ClaimRequest>{"ClaimRequest"},           Type<StudyRequest>{"StudyRequest"},
    Type<NeedsDrillRequest>{"NeedsDrillRequest"}, Type<NeedsRequest>{"NeedsRequest"},
    Type<SettleRequest>{"SettleRequest"},
};

/// The requests that an answer may hold, where every field is plain.
inline constexpr std::tuple held_request_types{
    Type<PositionRequest>{"Position"},
    Type<CheckRequest>{"CheckPosition"},
    Type<ScoreRequest>{"ScorePosition"},
};

/// A "%" stands for the type inside.
struct Language {
  std::string boolean, integer, decimal, text, tile, preset, hand, error, foreign, nullable, list, by_tile,
      by_key, literals, between_literals;
};

inline std::string fill(std::string pattern, const std::string& inside) {
  return pattern.replace(pattern.find('%'), 1, inside);
}

inline std::string in_quotes(std::string_view text) { return '"' + std::string(text) + '"'; }

/// The compiler spells a value that has no enumerator as a cast, such as "(Wind)4".
/// As consteval, this would make clang 19 take the branch that it rules out.
template <auto Value>
constexpr bool is_enumerator() {
  const std::string_view signature = std::source_location::current().function_name();
  return signature.find("= (") == std::string_view::npos;
}

template <typename Enum, int Index = 0>
std::string literals_of(const Language& language) {
  std::string literals = in_quotes(name(static_cast<Enum>(Index)));
  if constexpr (is_enumerator<static_cast<Enum>(Index + 1)>())
    literals += language.between_literals + literals_of<Enum, Index + 1>(language);
  return literals;
}

template <typename Value>
std::string spell(const Language& language) {
  if constexpr (std::is_arithmetic_v<Value>) {
    return std::same_as<Value, bool> ? language.boolean : language.integer;
  } else if constexpr (std::same_as<Value, Decimal>) {
    return language.decimal;
  } else if constexpr (std::same_as<Value, Hand>) {
    return language.hand;
  } else if constexpr (std::same_as<Value, PresetName>) {
    return language.preset;
  } else if constexpr (std::same_as<Value, Error>) {
    return language.error;
  } else if constexpr (std::same_as<Value, ForeignJson>) {
    return language.foreign;
  } else if constexpr (std::same_as<Value, WaitingCheck>) {
    return "WaitingCheck";
  } else if constexpr (Spelt<Value> || Text<Value>) {
    return std::convertible_to<Value, Tile> ? language.tile : language.text;
  } else if constexpr (std::is_enum_v<Value>) {
    return fill(language.literals, literals_of<Value>(language));
  } else if constexpr (Optional<Value>) {
    return fill(language.nullable, spell<typename Value::value_type>(language));
  } else if constexpr (HasEntries<Value>) {
    using Entry = typename decltype(Value::entries)::value_type;
    const std::string pattern =
        std::same_as<typename Entry::first_type, Kind> ? language.by_tile : language.by_key;
    return fill(fill(pattern, spell<typename Entry::first_type>(language)),
                spell<typename Entry::second_type>(language));
  } else if constexpr (std::ranges::range<Value>) {
    return fill(language.list, spell<std::ranges::range_value_t<Value>>(language));
  } else {
    return std::get<Type<Value>>(std::tuple_cat(hand_types, practice_types, table_types, coach_types,
                                                stats_types, keeper_types, match_types, held_request_types))
        .name;
  }
}

/// The type of a field of a request that an answer holds.
inline std::string spell_plain(const Field& field, const Language& language) {
  switch (field.form) {
    case Form::Flag: return language.boolean;
    case Form::Number: return language.integer;
    case Form::Wind: return spell<Wind>(language);
    case Form::Preset: return language.preset;
    case Form::RuleChanges:
    case Form::Opponents: return fill(language.list, language.text);
    default: return language.text;
  }
}

/// Calls `visit` with each field of a request.
template <typename Request>
void for_each_field(Type<Request> /*type*/, auto visit) {
  Request request;
  std::ranges::for_each(Fields(request), visit);
}

// Each prints one file.
void print_python_classes();
void print_python_dicts();
void print_python_keywords();
void print_typescript_types();
void print_typescript_score_reader();

}  // namespace tenpai::api::schema
