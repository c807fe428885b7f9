#include <iostream>
#include <map>

#include "api/generator/spelling.hpp"

namespace tenpai::api::schema {
namespace {

const Language typescript{.boolean = "boolean",
                          .integer = "number",
                          .decimal = "number",
                          .text = "string",
                          .tile = "Tile",
                          .preset = "Preset",
                          .hand = "string",
                          .error = "Fault",
                          .foreign = "Record<string, unknown>",
                          .nullable = "% | null",
                          .list = "(%)[]",
                          .by_tile = "Partial<Record<%, %>>",
                          .by_key = "Record<%, %>",
                          .literals = "%",
                          .between_literals = " | "};

// answers

template <typename Struct>
struct TypeScriptFields {
  std::string shared;
  std::map<std::string, std::string> cases;
  std::string* members = &shared;

  template <typename Get>
  void field(const char* name, Get /*get*/) {
    *members += name + (": " + spell<Gotten<Struct, Get>>(typescript)) + ";\n";
  }
  /// A case has its optional fields for certain.
  template <typename Get>
  void optional(const char* name, Get /*get*/) {
    *members += name + std::string(members == &shared ? "?: " : ": ") +
                spell<typename Gotten<Struct, Get>::value_type>(typescript) + ";\n";
  }
  void within(const Case<Struct>& in_case, auto body) {
    members = &cases.try_emplace(in_case.name, in_case.mark + std::string("\n")).first->second;
    body();
    members = &shared;
  }
  void attribute(const char* /*name*/, auto /*get*/) {}
};

void print_interface(const std::string& heading, const std::string& members) {
  std::cout << "\nexport interface " << heading << " {\n" << members << "}\n";
}

template <typename Struct>
void print_answer(Type<Struct> type) {
  TypeScriptFields<Struct> fields;
  describe(type, fields);
  const std::string shared = type.name + std::string(fields.cases.empty() ? "" : "Fields");
  print_interface(shared, fields.shared);
  std::string either;
  for (const auto& [name, members] : fields.cases) {
    print_interface(fill(name + " extends %", shared), members);
    either += " | " + name;
  }
  if (!either.empty()) std::cout << "\nexport type " << type.name << " =" << either << ";\n";
}

// requests

std::string request_type(const Field& field) {
  switch (field.form) {
    case Form::Seconds: return "number";
    case Form::Seed:
    case Form::Player: return "number | string";
    case Form::Logs: return "readonly string[] | string";
    case Form::TileList: return "Tiles";
    case Form::TilesOrCounts: return "Tiles | readonly number[]";
    case Form::RuleChanges: return "RuleOverrides | readonly string[]";
    case Form::Goal: return spell<Goal>(typescript);
    case Form::Drill: return spell<Drill>(typescript);
    case Form::TableDrill: return spell<drill::TableDrill>(typescript);
    case Form::Length: return R"("east" | "half")";
    case Form::Opponents:
      return "Partial<Record<" + spell<Wind>(typescript) + ", string>> | readonly string[]";
    case Form::Places:
    case Form::ScoreList: return "readonly number[] | string";
    case Form::Action: return "string | number | MjaiAction";
    case Form::Position: return "PositionRequest";
    default: return spell_plain(field, typescript);
  }
}

void print_request(auto type, bool is_held) {
  std::string members;
  for_each_field(type, [&](const Field& field) {
    if (!is_held) members += "/** " + std::string(field.help) + ". */\n";
    members += std::string(field.name) + (field.is_required ? ": " : "?: ") +
               (is_held ? spell_plain(field, typescript) : request_type(field)) + ";\n";
  });
  print_interface(type.name, members);
}

void print_rules() {
  const auto preset_name = [](const Preset& preset) { return in_quotes(preset.name); };
  std::cout << "\nexport type Preset = " << core::join(all_presets(), " | ", preset_name) << ";\n";
  print_interface("RuleOverrides", core::join(all_rules(), "", [](const RuleInfo& rule) {
                    const std::string value = rule_value({}, rule.name);
                    return "/** " + std::string(rule.meaning) + ". */\n" + std::string(rule.name) +
                           (value == "yes" || value == "no" ? "?: boolean;\n" : "?: number;\n");
                  }));
}

// calls

template <typename Answer>
std::string answer_type(Type<Answer> /*type*/) {
  return spell<Answer>(typescript);
}
template <typename Value>
std::string answer_type(Type<Plain<Value>> /*type*/) {
  return "{ value: " + spell<Value>(typescript) + " }";
}
template <typename First, typename Second>
std::string answer_type(Type<std::variant<First, Second>> /*type*/) {
  return spell<First>(typescript) + " | " + spell<Second>(typescript);
}
std::string answer_type(Type<Nothing> /*type*/) { return "object"; }

template <typename Request, typename Answer, typename Context>
std::string call_type(const std::string& name, Answer (* /*call*/)(const Request&, Context&)) {
  return name + ": { request: " + std::get<Type<Request>>(request_types).name +
         "; answer: " + answer_type(Type<Answer>{}) + " };\n";
}

// the reader of what js/packed_score.cpp packs

template <typename Value>
std::string unpacking();

template <typename Struct>
struct UnpackedFields {
  std::string members;

  template <typename Get>
  void field(const std::string& name, Get /*get*/) {
    members += name + ": " + unpacking<Gotten<Struct, Get>>() + ",\n";
  }
  template <typename Get>
  void optional(const std::string& name, Get /*get*/) {
    members += "...(packed.number() ? { " + name + ": " +
               unpacking<typename Gotten<Struct, Get>::value_type>() + " } : {}),\n";
  }
  void attribute(const char* /*name*/, auto /*get*/) {}
};

template <typename Value>
std::string unpacking() {
  if constexpr (std::convertible_to<Value, Tile>) {
    return "packed.tile()";
  } else if constexpr (std::same_as<Value, Group> || std::same_as<Value, std::string_view> ||
                       std::is_enum_v<Value>) {
    return "packed.name()";
  } else if constexpr (Spelt<Value> || Text<Value>) {
    return "packed.text()";
  } else if constexpr (std::integral<Value>) {
    return std::same_as<Value, bool> ? "packed.number() !== 0" : "packed.number()";
  } else if constexpr (std::same_as<Value, Decimal>) {
    return "packed.number() / packed.number()";
  } else if constexpr (Optional<Value>) {
    return "packed.number() ? " + unpacking<typename Value::value_type>() + " : null";
  } else if constexpr (std::ranges::range<Value>) {
    return "packed.list(() => (" + unpacking<std::ranges::range_value_t<Value>>() + "))";
  } else {
    UnpackedFields<Value> fields;
    describe(Type<Value>{}, fields);
    return "{\n" + fields.members + '}';
  }
}

}  // namespace

void print_typescript_types() {
  std::cout << R"(import type { MjaiAction, Tile, Tiles } from "./basics.js";)" << '\n';
  print_rules();
  for_each_type(request_types, [](auto type) { print_request(type, false); });
  for_each_type(held_request_types, [](auto type) { print_request(type, true); });
  for_each_type(std::tuple_cat(hand_types, practice_types, table_types, coach_types, stats_types,
                               keeper_types, match_types),
                [](auto type) { print_answer(type); });
  std::string calls;
  const auto add_call = [&](const char* name, auto call) { calls += call_type(name, call); };
  for_each_hand_call(add_call);
  print_interface("HandCalls", std::exchange(calls, {}));
  for_each_game_call(add_call);
  print_interface("GameCalls", calls);
}

void print_typescript_score_reader() {
  std::cout << "import type { Unpacker } from \"./packed_score.js\";\nimport type { ScoreSheet } from "
               "\"./schema.js\";\n\n"
            << "export function readScoreSheet(packed: Unpacker): ScoreSheet {\nreturn "
            << unpacking<ScoreSheet>() << ";\n}\n";
}

}  // namespace tenpai::api::schema
