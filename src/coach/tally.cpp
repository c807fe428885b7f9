#include "coach/tally.hpp"

#include <charconv>
#include <cmath>

#include "tenpai/core/error.hpp"

namespace tenpai::coach {
namespace {

constexpr int tally_version = 1;
/// Of anything that one game counts, so that no sum of tallies can overflow.
constexpr int most_in_a_game = 10'000;

/// Gives `visit` each number, which it may change. Users keep these, so another order needs another version.
void for_each_number(Tally& tally, auto visit) {
  const auto visit_sample = [&](core::Sample& sample) {
    visit(sample.count);
    visit(sample.sum);
    visit(sample.squares);
  };
  const auto visit_count = [&](Count& count) {
    for (int* const number : {&count.decisions, &count.agreed, &count.findings}) {
      visit(*number);
    }
    for (double* const number : {&count.cost, &count.variance, &count.squares}) {
      visit(*number);
    }
  };
  visit(tally.players);
  for (std::size_t figure = 0; figure < figure_count; ++figure) {
    visit_sample(tally.statistics[static_cast<Figure>(figure)]);
  }
  int judged_rounds = tally.summary ? tally.summary->rounds() : 0;
  visit(judged_rounds);
  if (judged_rounds == 0) return;
  Summary& summary = tally.summary ? *tally.summary : tally.summary.emplace();
  summary.costs.resize(1, std::vector<double>(judged_rounds));
  std::ranges::for_each(summary.costs[0], visit);
  std::ranges::for_each(summary.topics, visit_count);
  std::ranges::for_each(summary.habits, visit_count);
  std::ranges::for_each(summary.luck, visit_sample);
  visit_sample(summary.all_luck);
  visit(summary.suspected);
}

}  // namespace

std::string to_string(Tally tally) {
  std::string text = std::to_string(tally_version);
  for_each_number(tally, [&](auto number) { text += ' ' + std::to_string(std::llround(number)); });
  return text;
}

Tally parse_tally(std::string_view text) {
  const auto expect = [](bool holds) {
    if (!holds) throw Error(ErrorCode::BadRequest, "that is no tally which this version wrote");
  };
  const auto read = [&]<typename Number>(Number& number) {
    long long whole = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), whole);
    expect(fault == std::errc{} &&
           (std::is_floating_point_v<Number> || (whole >= 0 && whole <= most_in_a_game)));
    number = static_cast<Number>(whole);
    text.remove_prefix(std::min<std::size_t>(text.size(), end - text.data() + 1));
  };
  int written = 0;
  read(written);
  expect(written == tally_version);
  Tally tally;
  for_each_number(tally, read);
  expect(text.empty() && (tally.players == 3 || tally.players == 4));
  return tally;
}

}  // namespace tenpai::coach
