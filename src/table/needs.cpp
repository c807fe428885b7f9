#include "table/needs.hpp"

#include <algorithm>

#include "score/points_table.hpp"
#include "table/pot.hpp"

namespace tenpai::table {
namespace {

constexpr int most_usual_fu = 40;

/// Every value that such a win can have, the cheapest first, and of equal ones that with the fewest fu.
std::vector<scoring::Value> possible_values(const Rules& rules, bool tsumo) {
  std::vector<scoring::Value> values;
  for (const scoring::PointsRow& row : scoring::points_table(0, 0, rules, 0).rows) {
    const bool exists = tsumo ? row.dealer.tsumo.has_value() : row.dealer.ron.has_value();
    if (exists && row.han >= rules.least_han && row.limit != Limit::Yakuman)
      values.push_back({row.han, row.fu.value_or(30)});
  }
  const int most = rules.yakuman_add_up ? (rules.double_yakuman ? 6 : 4) : rules.double_yakuman ? 2 : 1;
  for (int yakuman = 1; yakuman <= most; ++yakuman) {
    values.push_back({yakuman * scoring::yakuman_han, 30, yakuman});
  }
  std::ranges::sort(values, {}, [&](const scoring::Value& value) {
    return std::tuple(base_points(value, rules), std::max(value.fu, most_usual_fu), value.han);
  });
  return values;
}

Need need_for(const Pot& pot, int seat, int from, int rank) {
  Need need{rank, pot.wind_of(from)};
  const std::vector<scoring::Value> values = possible_values(pot.rules, from == seat);
  for (const scoring::Value& value : values) {
    const int base = base_points(value, pot.rules);
    const Result result = pot.lone_win(seat, from, base, std::nullopt);
    if (standings(pot.rules, result.scores, 0).ranks[seat] > rank) continue;
    scoring::WinContext plain = pot.context_for(seat, from, std::nullopt);
    plain.honba = plain.sticks = 0;
    const EnoughWin win{value, Pot::payments_for(base, plain), !round_after(pot.rules, pot.start, result)};
    need.any_win = need.any_win || &value == values.data();
    if (!need.least) {
      need.least = win;
    } else if (value.fu <= most_usual_fu) {
      need.usual = win;
    }
    if (value.fu <= most_usual_fu) break;
  }
  return need;
}

}  // namespace

Needs needs_of(const Rules& rules, const RoundStart& now, int seat) {
  const Pot pot{rules, now, now.scores, now.sticks};
  Needs needs{standings(rules, now.scores, 0).ranks[seat], pot.wind_of(seat), is_last_round(rules, now)};
  for (int rank = 1; rank < std::max(needs.rank, 2); ++rank) {
    for (int turns = 0; turns < pot.players(); ++turns) {
      needs.ways.push_back(need_for(pot, seat, (seat + turns) % pot.players(), rank));
    }
  }
  return needs;
}

}  // namespace tenpai::table
