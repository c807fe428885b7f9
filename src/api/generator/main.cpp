// Prints the types of the answers' schemas for Python or for TypeScript.

#include <iostream>
#include <map>
#include <source_location>

#include "api/practice_schema.hpp"
#include "api/schema.hpp"

namespace tenpai::api::schema {
namespace {

/// How a language spells each kind of type. A "%" stands for the type inside.
struct Language {
  std::string boolean, integer, decimal, text, preset, hand, error, nullable, list, by_tile, literals,
      between_literals;
};

const Language python{"bool",  "int",      "float",   "str",           "str",        "Hand",
                      "Error", "% | None", "list[%]", "dict[Tile, %]", "Literal[%]", ", "};
const Language typescript{"boolean",
                          "number",
                          "number",
                          "string",
                          "Preset",
                          "string",
                          R"(Failure["error"])",
                          "% | null",
                          "%[]",
                          "Partial<Record<Tile, %>>",
                          "%",
                          " | "};

std::string fill(std::string pattern, const std::string& inside) {
  return pattern.replace(pattern.find('%'), 1, inside);
}

/// The compiler spells a value that has no enumerator as a cast, such as "(Wind)4".
/// As consteval, this would make clang 19 take the branch that it rules out.
template <auto Value>
constexpr bool is_enumerator() {
  const std::string_view signature = std::source_location::current().function_name();
  return signature.find("= (") == std::string_view::npos;
}

template <typename Enum, int Index = 0>
std::string literals_of(const Language& language) {
  std::string literals = '"' + std::string(name(static_cast<Enum>(Index))) + '"';
  if constexpr (is_enumerator<static_cast<Enum>(Index + 1)>())
    literals += language.between_literals + literals_of<Enum, Index + 1>(language);
  return literals;
}

template <typename Value>
std::string spell(const Language& language) {
  if constexpr (std::is_arithmetic_v<Value>) {
    return std::same_as<Value, bool> ? language.boolean : language.integer;
  } else if constexpr (std::same_as<Value, detail::Decimal>) {
    return language.decimal;
  } else if constexpr (std::same_as<Value, Hand>) {
    return language.hand;
  } else if constexpr (std::same_as<Value, PresetName>) {
    return language.preset;
  } else if constexpr (std::same_as<Value, Error>) {
    return language.error;
  } else if constexpr (std::same_as<Value, WaitingCheck>) {
    return "WaitingCheck";
  } else if constexpr (std::same_as<Value, Request>) {
    return "{ hand: string } & ScoreFields";
  } else if constexpr (Spelt<Value> || Text<Value>) {
    return std::convertible_to<Value, Tile> ? "Tile" : language.text;
  } else if constexpr (std::is_enum_v<Value>) {
    return fill(language.literals, literals_of<Value>(language));
  } else if constexpr (Optional<Value>) {
    return fill(language.nullable, spell<typename Value::value_type>(language));
  } else if constexpr (requires(Value object) { object.entries; }) {
    return fill(language.by_tile,
                spell<typename decltype(Value::entries)::value_type::second_type>(language));
  } else if constexpr (std::ranges::range<Value>) {
    return fill(language.list, spell<std::ranges::range_value_t<Value>>(language));
  } else {
    return std::get<Type<Value>>(std::tuple_cat(types, practice_types)).name;
  }
}

template <typename Struct, typename Get>
using Gotten = std::remove_cvref_t<std::invoke_result_t<Get, const Struct&>>;

template <typename Struct>
struct PythonFields {
  template <typename Get>
  void field(const char* name, Get /*get*/) {
    std::cout << "    " << name << ": " << spell<Gotten<Struct, Get>>(python) << '\n';
  }
  void optional(const char* name, auto get) { field(name, get); }
  void within(const Case<Struct>& /*in_case*/, auto body) { body(); }
  void attribute(const char* name, auto get) { field(name, get); }
};

template <typename Struct>
void print_python(Type<Struct> type) {
  std::cout << "\nclass " << type.name << ":\n";
  PythonFields<Struct> fields;
  describe(type, fields);
  if (is_answer<Struct>) std::cout << "    def to_dict(self) -> dict[str, Any]: ...\n";
}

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

template <typename Struct>
void print_typescript(Type<Struct> type) {
  TypeScriptFields<Struct> fields;
  describe(type, fields);
  const std::string shared = type.name + std::string(fields.cases.empty() ? "" : "Fields");
  std::cout << "\nexport interface " << shared << " {\n" << fields.shared << "}\n";
  std::string either;
  for (const auto& [name, members] : fields.cases) {
    std::cout << "\nexport interface " << name << " extends " << shared << " {\n" << members << "}\n";
    either += " | " + name;
  }
  if (!either.empty()) std::cout << "\nexport type " << type.name << " =" << either << ";\n";
}

}  // namespace
}  // namespace tenpai::api::schema

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape)
  using namespace tenpai::api::schema;
  const char* const notice = " `./dev types` writes this file from the schemas in src/api.\n\n";
  if (count == 2 && arguments[1] == std::string_view("python")) {
    std::cout << "#" << notice << "from typing import Any, Literal\n\n"
              << "from ._basics import Error, Tile\nfrom ._native import Hand\n";
    for_each_type([](auto type) { print_python(type); });
  } else {
    std::cout << "//" << notice << "import type { Failure, Preset, Tile } from \"./basics.js\";\n"
              << "import type { ScoreFields } from \"./requests.js\";\n";
    for_each_type([](auto type) { print_typescript(type); });
    std::apply([](auto... type) { (print_typescript(type), ...); }, practice_types);
  }
}
