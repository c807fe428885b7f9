#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace tenpai::api {

/// A number of zero or more, rounded to some decimal places.
struct Decimal {
  double value;
  int places;
};

/// Appends JSON to a string with no document in between, which would cost more than the answers themselves.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}

  /// Writes an object whose fields `fill` writes.
  template <typename Fill>
  void object(Fill fill) {
    open('{');
    fill();
    close('}');
  }

  /// Writes an array, each element by `write_item(item)`.
  template <typename Range, typename WriteItem>
  void array(const Range& items, WriteItem write_item) {
    open('[');
    for (const auto& item : items) {
      write_item(item);
    }
    close(']');
  }

  /// Writes an array of objects, the fields of each by `fill(item)`.
  template <typename Range, typename Fill>
  void objects(const Range& items, Fill fill) {
    array(items, [&](const auto& item) { object([&] { fill(item); }); });
  }

  /// Requires a name that needs no escapes.
  JsonWriter& key(std::string_view name) {
    out_.append(after_value_ ? std::string_view(",\"") : "\"").append(name).append("\":", 2);
    after_value_ = false;
    return *this;
  }

  template <typename Value>
  void field(std::string_view name, const Value& content) {
    key(name).value(content);
  }

  /// Requires valid UTF-8 without control characters, as all of the engine's texts are.
  void value(std::string_view text) {
    open('"');
    const auto needs_escape = [](char letter) { return letter == '"' || letter == '\\'; };
    for (std::size_t plain = 0;
         (plain = std::ranges::find_if(text, needs_escape) - text.begin()) < text.size();) {
      out_.append(text.substr(0, plain)).append({'\\', text[plain]});
      text.remove_prefix(plain + 1);
    }
    out_ += text;
    close('"');
  }

  template <std::integral Number>
  void value(Number number) {
    if constexpr (std::same_as<Number, bool>) {
      raw(number ? "true" : "false");
    } else {
      std::array<char, 32> digits{};
      raw({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
    }
  }

  /// By way of an integer, because the tables of std::to_chars for doubles add 100 KB to the WebAssembly.
  void value(Decimal number) {
    const auto unit = std::llround(std::pow(10, number.places));
    const auto scaled = std::llround(number.value * static_cast<double>(unit));
    std::string fraction = std::to_string(unit + scaled % unit);
    fraction.front() = '.';
    fraction.erase(fraction.find_last_not_of("0.") + 1);
    raw(std::to_string(scaled / unit) + fraction);
  }

  template <typename Value>
  void value(const std::optional<Value>& content) {
    content ? value(*content) : raw("null");
  }

  /// Writes a value that is JSON already.
  void raw(std::string_view json) {
    if (after_value_) out_ += ',';
    out_ += json;
    after_value_ = true;
  }

 private:
  void open(char mark) {
    if (after_value_) out_ += ',';
    out_ += mark;
    after_value_ = false;
  }
  void close(char mark) {
    out_ += mark;
    after_value_ = true;
  }

  std::string& out_;
  bool after_value_ = false;
};

}  // namespace tenpai::api
