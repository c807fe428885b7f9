#include "drill/needs_drill.hpp"

#include <algorithm>

#include "core/split_mix.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::drill {
namespace {

constexpr int south_four = 7;
constexpr int choice_count = 4;
/// The hands that players aim for, the cheapest first.
constexpr auto usual_values = std::to_array<scoring::Value>(
    {{1, 30}, {1, 40}, {2, 30}, {2, 40}, {3, 30}, {3, 40}, {4, 30}, {5, 30}, {6, 30}, {8, 30}, {11, 30}});

table::RoundStart some_last_round(int level, core::SplitMix& random) {
  table::RoundStart now{.number = south_four};
  if (level == 3) {
    now.honba = 1 + random.below(3);
    now.sticks = random.below(3);
  }
  int left = table::max_seats * presets::tenhou.starting_points - scoring::riichi_stake * now.sticks;
  for (int seat = 1; seat < table::max_seats; ++seat) {
    left -= now.scores[seat] = 100 * (140 + random.below(220));
  }
  now.scores[0] = left;
  return now;
}

table::PerSeat<int> from_east_on(table::PerSeat<int> scores) {
  std::ranges::rotate(scores, scores.end() - 1);
  return scores;
}

/// A question does not show who wins a tie.
bool has_tie(table::PerSeat<int> scores) {
  std::ranges::sort(scores);
  return std::ranges::adjacent_find(scores) != scores.end();
}

std::optional<NeedsQuestion> try_question(int level, core::SplitMix& random) {
  const Rules& rules = presets::tenhou;
  const table::RoundStart now = some_last_round(level, random);
  const int seat = random.below(3);
  const bool tsumo = level == 2 || (level == 3 && random.below(2) == 0);
  const int from = tsumo ? seat : (seat + 1 + random.below(3)) % table::max_seats;
  const auto wind_of = [](int each) { return static_cast<Wind>((each + 1) % table::max_seats); };
  NeedsQuestion question{from_east_on(now.scores),
                         now.honba,
                         now.sticks,
                         wind_of(seat),
                         wind_of(from),
                         table::standings(rules, now.scores, 0).ranks[seat] - 1};
  std::vector<NeedsChoice> all;
  for (const scoring::Value& value : usual_values) {
    const table::TriedWin tried = table::try_win(rules, now, seat, from, value);
    all.push_back({tried.win, from_east_on(tried.scores), tried.rank, false});
  }
  const auto least =
      std::ranges::find_if(all, [&](const NeedsChoice& each) { return each.rank <= question.rank; });
  const auto first = (least - all.begin()) - random.below(choice_count);
  if (least == all.end() || first < 0 || first + choice_count > std::ssize(all)) return std::nullopt;
  least->right = true;
  question.choices.assign(all.begin() + first, all.begin() + first + choice_count);
  const bool is_plain = least->win.ends_game && now.scores[0] > 0 && !has_tie(now.scores) &&
                        std::ranges::none_of(question.choices, has_tie, &NeedsChoice::scores);
  return is_plain ? std::optional(question) : std::nullopt;
}

}  // namespace

NeedsQuestion needs_question(int level, int seed) {
  if (level < 1 || level > 3) throw Error(ErrorCode::BadRequest, "the needs drill has levels 1 to 3");
  core::SplitMix random(static_cast<unsigned>(seed), static_cast<unsigned>(level));
  while (true) {
    if (std::optional<NeedsQuestion> question = try_question(level, random)) return *question;
  }
}

}  // namespace tenpai::drill
