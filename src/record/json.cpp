#include "record/json.hpp"

#include <algorithm>
#include <cmath>

namespace tenpai::record {
namespace {

/// Builds a value as the library would, but keeps it after a fault and bounds its depth.
class Builder {
 public:
  explicit Builder(Json& root) : root_(root) {}

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(Json::number_integer_t value) { return add(value); }
  bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
  bool number_float(Json::number_float_t value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(value); }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool key(std::string& name) {
    slot_ = &(*open_.back())[name];
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Json::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(Json::value_t::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& /*error*/) {
    const auto list = std::ranges::find_if(open_, [](const Json* value) { return value->is_array(); });
    if (open_.end() - list > 1) (*list)->get_ref<Json::array_t&>().pop_back();
    return false;
  }

 private:
  Json& place() {
    if (open_.empty()) return root_;
    return open_.back()->is_array() ? open_.back()->emplace_back() : *slot_;
  }
  bool add(Json value) {
    place() = std::move(value);
    return true;
  }
  bool open(Json::value_t type) {
    constexpr std::size_t max_depth = 32;
    if (open_.size() == max_depth) damaged("its JSON nests too deeply");
    open_.push_back(&(place() = type));
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  Json& root_;
  Json* slot_ = nullptr;
  std::vector<Json*> open_;
};

/// Moves the front of a text as it is read, which the library does not report.
struct Consumer {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  std::string_view* text;

  char operator*() const { return text->front(); }
  Consumer& operator++() {
    text->remove_prefix(1);
    return *this;
  }
  bool operator==(const Consumer& /*end*/) const { return text->empty(); }
};

}  // namespace

bool take_json(std::string_view& text, Json& value) {
  Builder builder(value);
  return Json::sax_parse(Consumer{&text}, Consumer{&text}, &builder, Json::input_format_t::json, false);
}

Json parse_json(std::string_view text) {
  Json value;
  if (!take_json(text, value) || text.find_first_not_of(" \t\r\n") != std::string_view::npos)
    damaged("the JSON is cut off or broken");
  return value;
}

const Json& field(const Json& object, const char* name) {
  static const Json none;
  const auto found = object.find(std::string_view(name));
  return found == object.end() ? none : *found;
}

const std::string& text_of(const Json& value) { return value.get_ref<const std::string&>(); }
const Json::array_t& list_of(const Json& value) { return value.get_ref<const Json::array_t&>(); }

long long whole_number(const Json& value) {
  const double number = value.is_number() ? value.get<double>() : 0.5;
  if (std::abs(number) > 1e9 || number != std::floor(number))
    damaged("a whole number is missing or of the wrong type");
  return static_cast<long long>(number);
}

PerSeat<int> points_from(const Json& list) {
  PerSeat<int> points{};
  checked(std::ssize(list_of(list)), 3, max_seats, "number of seats");
  std::ranges::transform(list_of(list), points.begin(),
                         [](const Json& value) { return checked_points(whole_number(value)); });
  return points;
}

void names_from(const Json& list, Game& game) {
  for (int seat = 0; list.is_array() && seat < max_seats && seat < std::ssize(list); ++seat) {
    if (list[seat].is_string()) set_name(game, seat, text_of(list[seat]));
  }
}

void read_own_rules(const Json& object, Rules& rules, bool& knows_its_end) {
  const Json& own = field(object, "tenpai");
  if (!field(own, "rules").is_string()) return;
  rules = preset(text_of(field(own, "rules")));
  for (const auto& [name, value] : field(own, "rule").items()) {
    set_rule(rules, name, text_of(value));
  }
  knows_its_end = field(own, "knows_its_end") == true;
}

}  // namespace tenpai::record
