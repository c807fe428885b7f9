#include <iostream>

#include "api/generator/spelling.hpp"

namespace tenpai::api::schema {
namespace {

const Language python_classes{.boolean = "bool",
                              .integer = "int",
                              .decimal = "float",
                              .text = "str",
                              .tile = "Tile",
                              .preset = "str",
                              .hand = "Hand",
                              .error = "Error",
                              .foreign = "dict[str, Any]",
                              .nullable = "% | None",
                              .list = "list[%]",
                              .by_tile = "dict[%, %]",
                              .by_key = "dict[%, %]",
                              .literals = "Literal[%]",
                              .between_literals = ", "};

const Language python_dicts = [] {
  Language plain = python_classes;
  plain.tile = plain.hand = plain.text;
  plain.error = "Fault";
  return plain;
}();

using Member = std::pair<std::string, std::string>;

template <typename Struct>
struct PythonFields {
  bool is_class;
  std::vector<Member> members{};

  template <typename Get>
  void field(const char* name, Get /*get*/) {
    members.emplace_back(name, spell<Gotten<Struct, Get>>(is_class ? python_classes : python_dicts));
  }
  template <typename Get>
  void optional(const char* name, Get get) {
    if (is_class) return field(name, get);
    members.emplace_back(
        name, "NotRequired[" + spell<typename Gotten<Struct, Get>::value_type>(python_dicts) + ']');
  }
  void within(const auto& /*in_case*/, auto body) { body(); }
  void attribute(const char* name, auto get) {
    if (is_class) field(name, get);
  }
};

template <typename Struct>
std::vector<Member> members_of(Type<Struct> type, bool is_class = false) {
  PythonFields<Struct> fields{is_class};
  describe(type, fields);
  return fields.members;
}

void print_class(const std::string& heading, const std::vector<Member>& members) {
  std::cout << "\nclass " << heading << ":\n";
  for (const auto& [name, type] : members) {
    std::cout << "    " << name << ": " << type << '\n';
  }
}

/// "from" is a keyword, so only the call can name it.
void print_dict(const std::string& name, const std::vector<Member>& members) {
  if (std::ranges::count(members, "from", &Member::first) == 0)
    return print_class(name + "(TypedDict)", members);
  const auto item = [](const Member& member) { return in_quotes(member.first) + ": " + member.second; };
  std::cout << '\n'
            << name << " = TypedDict(" << in_quotes(name) << ", {" << core::join(members, ", ", item)
            << "})\n";
}

/// The names of python/tenpai/_forms.pyi.
std::string keyword_type(Form form) {
  switch (form) {
    case Form::Flag: return "Flag";
    case Form::Number:
    case Form::Seed: return "SupportsIndex";
    case Form::Seconds: return "SupportsFloat";
    case Form::Folder: return "str | PathLike[str]";
    case Form::Tile:
    case Form::Player: return "str | SupportsIndex";
    case Form::TileList:
    case Form::TilesOrCounts: return "Tiles";
    case Form::Wind: return spell<Wind>(python_dicts);
    case Form::Goal: return spell<Goal>(python_dicts);
    case Form::Length: return "Length";
    case Form::Preset: return "Rules | str";
    case Form::RuleChanges: return "Mapping[str, Flag | SupportsIndex] | list[str]";
    case Form::Opponents: return "Mapping[str, Tiles] | list[str]";
    case Form::Places:
    case Form::ScoreList: return "Numbers | str";
    default: return "str";
  }
}

/// Without the fields that the function has arguments of its own for.
template <typename Request>
void print_keywords(const std::string& name, std::initializer_list<std::string_view> arguments = {}) {
  std::vector<Member> members;
  for_each_field(Type<Request>{}, [&](const Field& field) {
    if (!field.is_required && std::ranges::count(arguments, field.name) == 0)
      members.emplace_back(field.name, keyword_type(field.form) + " | None");
  });
  print_class(name + "(TypedDict, total=False)", members);
}

}  // namespace

void print_python_classes() {
  std::cout
      << "from typing import Any, Literal\n\nfrom ._basics import Error, Tile\nfrom ._native import Hand\n";
  for_each_type(hand_types, []<typename Struct>(Type<Struct> type) {
    print_class(type.name, members_of(type, true));
    if (is_answer<Struct>) std::cout << "    def to_dict(self) -> dict[str, Any]: ...\n";
  });
}

void print_python_dicts() {
  std::cout
      << R"("""The types of the dicts that tables, reviews and matches give, for annotations.""")"
      << "\n\nfrom __future__ import annotations\n\nfrom typing import TYPE_CHECKING, Literal, TypedDict\n\n"
      << "if TYPE_CHECKING:\n    from typing_extensions import NotRequired\n";
  for_each_type(held_request_types, [](auto type) {
    std::vector<Member> members;
    for_each_field(type, [&](const Field& field) {
      members.emplace_back(
          field.name, fill(field.is_required ? "%" : "NotRequired[%]", spell_plain(field, python_dicts)));
    });
    print_dict(type.name, members);
  });
  const std::tuple shared{std::get<Type<Error>>(practice_types), std::get<Type<YakuScore>>(hand_types),
                          std::get<Type<Payment>>(hand_types), std::get<Type<FuItem>>(hand_types)};
  for_each_type(std::tuple_cat(shared, table_types, coach_types, stats_types, needs_types, match_types),
                [](auto type) { print_dict(type.name, members_of(type)); });
}

void print_python_keywords() {
  std::cout << "from collections.abc import Mapping\nfrom os import PathLike\n"
            << "from typing import Any, Literal, SupportsFloat, SupportsIndex, TypedDict, overload\n\n"
            << "from ._forms import Flag, Length, Numbers, Tiles\nfrom ._native import Rules\n"
            << "from .answers import SeatState\n";
  print_keywords<AnalyzeRequest>("Analyze");
  print_keywords<ScoreRequest>("Score", {"compare_rules"});
  print_keywords<CheckRequest>("Check");
  print_keywords<AdviseRequest>("Advise");
  print_keywords<RankRequest>("Rank");
  print_keywords<RankingChoice>("Ranking");
  print_keywords<LadderChoice>("Ladder");
  print_keywords<NewTableRequest>("NewTable", {"rules", "length", "seed"});
  print_keywords<ResumeRequest>("Resume", {"game", "round", "events"});
  print_keywords<ReviewRequest>("Review", {"player"});
  print_keywords<StatsRequest>("Stats", {"player"});
  print_keywords<NeedsRequest>("Needs");
  print_keywords<MatchRequest>("Match", {"games"});
  // A TypedDict could not also have a view's arrays.
  std::cout << "\nclass ViewItems(dict[str, Any]):\n";
  for (bool first = true; const auto& [name, type] : members_of(Type<SeatView>{})) {
    std::cout << "    @overload" << (std::exchange(first, false) ? "  # type: ignore[override]" : "")
              << "\n    def __getitem__(self, key: Literal[" << in_quotes(name) << "], /) -> " << type
              << ": ...\n";
  }
}

}  // namespace tenpai::api::schema
