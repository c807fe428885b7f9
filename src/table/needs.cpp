#include "table/needs.hpp"

#include <algorithm>

#include "score/points_table.hpp"
#include "table/pot.hpp"

namespace tenpai::table {
namespace {

bool has_usual_fu(const scoring::Value& value) noexcept { return value.fu <= 40 && value.fu != 25; }

/// Every value that such a win can have, the cheapest first, and of equal ones the most usual.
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
    return std::tuple(base_points(value, rules), has_usual_fu(value) ? 0 : value.fu, value.han);
  });
  return values;
}

Need need_for(const Pot& pot, int seat, int from, int rank) {
  Need need{rank, pot.wind_of(from)};
  const std::vector<scoring::Value> values = possible_values(pot.rules, from == seat);
  for (const scoring::Value& value : values) {
    const TriedWin tried = try_win(pot.rules, pot.start, seat, from, value);
    if (tried.rank > rank) continue;
    need.any_win = need.any_win || &value == values.data();
    if (!need.least) {
      need.least = tried.win;
    } else if (has_usual_fu(value)) {
      need.usual = tried.win;
    }
    if (has_usual_fu(value)) break;
  }
  return need;
}

}  // namespace

TriedWin try_win(const Rules& rules, const RoundStart& now, int seat, int from, const scoring::Value& value) {
  const Pot pot{rules, now, now.scores, now.sticks};
  const int base = base_points(value, rules);
  const Result result = pot.lone_win(seat, from, base, std::nullopt);
  scoring::WinContext plain = pot.context_for(seat, from, std::nullopt);
  plain.honba = plain.sticks = 0;
  return {{value, Pot::payments_for(base, plain), !round_after(rules, now, result)},
          result.scores,
          standings(rules, result.scores, 0).ranks[seat]};
}

Needs needs_of(const Rules& rules, const RoundStart& now, int seat) {
  const Pot pot{rules, now, now.scores, now.sticks};
  Needs needs{standings(rules, now.scores, 0).ranks[seat], pot.wind_of(seat), is_last_round(rules, now)};
  if (rules.sudden_death) needs.target = rules.target_points;
  for (int rank = 1; rank < std::max(needs.rank, 2); ++rank) {
    for (int turns = 0; turns < pot.players(); ++turns) {
      needs.ways.push_back(need_for(pot, seat, (seat + turns) % pot.players(), rank));
    }
  }
  return needs;
}

int affordable_deal_in(const Round& round, int seat, int winner) {
  const Rules& rules = round.rules();
  const int rank = standings(rules, round.scores(), 0).ranks[seat];
  int points = 0;
  for (const scoring::Value& value : possible_values(rules, false)) {
    const int base = base_points(value, rules);
    const Result result = settle_imagined_win(round, winner, seat, base);
    if (round_after(rules, round.start(), result) || standings(rules, result.scores, 0).ranks[seat] > rank)
      break;
    points = scoring::ron_points(base, winner == round.start().dealer());
  }
  return points;
}

}  // namespace tenpai::table
