#include "record/game_id.hpp"

#include <algorithm>
#include <chrono>

namespace tenpai::record {
namespace {

/// In the form, 9 stands for a digit and f for a hexadecimal one. Gives the first place where the text has
/// it.
std::optional<std::string_view> find_form(std::string_view text, std::string_view form) {
  const auto fits = [](char letter, char wanted) {
    const bool is_digit = letter >= '0' && letter <= '9';
    return wanted == '9'   ? is_digit
           : wanted == 'f' ? is_digit || (letter >= 'a' && letter <= 'f')
                           : letter == wanted;
  };
  const auto found = std::ranges::search(text, form, fits);
  return found.empty() ? std::nullopt : std::optional(std::string_view(found.begin(), found.end()));
}

/// `digits` begin with two each for the year of this century, the month and the day.
std::optional<std::int64_t> time_on(std::string_view digits, std::optional<int> hour, int hours_ahead) {
  using namespace std::chrono;
  const auto two_at = [&](std::size_t index) { return 10 * (digits[index] - '0') + digits[index + 1] - '0'; };
  const year_month_day date = year(2000 + two_at(0)) / two_at(2) / two_at(4);
  if (!date.ok()) return std::nullopt;
  return seconds(sys_days(date).time_since_epoch() + hours((hour ? *hour : two_at(6)) - hours_ahead)).count();
}

}  // namespace

std::optional<std::int64_t> time_in_id(std::string_view text) {
  if (const auto tenhou = find_form(text, "2099999999gm-ffff-"))
    return time_on(tenhou->substr(2), std::nullopt, 9);
  if (const auto majsoul = find_form(text, "999999-ffffffff-ffff-")) return time_on(*majsoul, 12, 8);
  return std::nullopt;
}

}  // namespace tenpai::record
