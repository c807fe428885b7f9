// Times play-outs, and holds their worlds against the true ones in self-play.
//
//     bench_play_out             the time to settle a choice between two moves, beside plain full rounds
//     bench_play_out --worlds    the rates of readiness, deal-in and win in dealt worlds and in the true ones
//     bench_play_out --costs     the costs that play-outs give, against full rounds with the true hands
//     bench_play_out --errors    how far each kind of forecast is from its play-out
//     bench_play_out --findings  how many planted blunders are proved, and what other worlds say of their
//     costs

#include "tenpai/bot/play_out.hpp"

#include <numeric>

#include "bot/contest.hpp"
#include "bot/examiner.hpp"
#include "bot/forecast_error.hpp"
#include "bot/grading.hpp"
#include "core/parallel.hpp"
#include "core/split_mix.hpp"
#include "harness.hpp"
#include "self_play.hpp"
#include "tenpai/bot/worlds.hpp"

namespace tenpai::bench {
namespace {

constexpr double wanted_error = 150;

/// Within a tenth, or twice the error.
bool agrees(double dealt, double real, double error) {
  return std::abs(dealt - real) <= std::max(std::abs(real) / 10, 2 * error);
}

/// With its standard error.
std::pair<double, double> mean_of(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::reduce(values.begin(), values.end()) / count;
  const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
  return {mean, std::sqrt((squares / count - mean * mean) / (count - 1))};
}

/// Calls `visit(table)` at about one decision in `rarity`.
template <typename Visit>
void at_some_decisions(std::uint64_t games, int rarity, Visit visit) {
  core::SplitMix random(1);
  play_games(games, [&](Table& table) {
    for (; !table.result(); table.apply(bot::choose(table.view(table.seat()), bot::Level::Fast))) {
      if (table.legal().size() > 1 && random.below(rarity) == 0) visit(table, random);
    }
  });
}

/// The bot's move and one of the next three, unless it may win.
std::optional<std::array<bot::Option, 2>> two_moves(const table::View& view, core::SplitMix& random) {
  const std::vector<bot::Option> options = bot::rank(view);
  if (options[0].win_chance == 1) return std::nullopt;
  return {{options[0], options[1 + random.below(std::min(3, static_cast<int>(options.size()) - 1))]}};
}

/// Both moves are played to the end, with nothing taken off for luck.
double plain_gap(const Table& world, int seat, std::span<const bot::Option, 2> moves) {
  const bot::Stakes stakes(world.round(), seat);
  const auto points_after = [&](const bot::Option& move) {
    Table table = world;
    table.apply(seat, move.action);
    finish(table);
    return stakes.of(*table.result()) * stakes.points_per_unit();
  };
  return points_after(moves[0]) - points_after(moves[1]);
}

/// Each way is timed over a fixed number of worlds, and its noise says how many it would need.
bool time_choices() {
  constexpr int worlds = 48;
  int choices = 0;
  double plain_seconds = 0;
  double own_seconds = 0;
  at_some_decisions(12, 12, [&](const Table& table, core::SplitMix& random) {
    const table::View view = table.view(table.seat());
    const auto moves = two_moves(view, random);
    if (!moves || (*moves)[1].cost < 200) return;
    ++choices;
    std::optional<bot::Worlds> dealt;
    const double preparing = seconds_for([&] { dealt.emplace(view); }, thread_seconds);
    double sum = 0;
    double squares = 0;
    const auto play_plainly = [&] {
      for (int world = 0; world < worlds; ++world) {
        const double gap = plain_gap(dealt->table(random.next()), view.seat(), *moves);
        sum += gap;
        squares += gap * gap;
      }
    };
    const double plain = seconds_for(play_plainly, thread_seconds);
    const double plain_error = std::sqrt((squares - sum * sum / worlds) / (worlds - 1) / worlds);
    plain_seconds += plain * std::pow(plain_error / wanted_error, 2);
    double error = 0;
    const double own = seconds_for(
        [&] { error = bot::play_out(view, *moves, {.most_worlds = worlds})[1].error; }, thread_seconds);
    own_seconds += preparing + (own - preparing) * std::max(1.0, std::pow(error / wanted_error, 2));
  });
  fmt::print(
      "{} choices, to ±{} points on one core: plain full rounds {:.2f} s, play-outs {:.2f} s, {:.1f}x\n",
      choices, wanted_error, plain_seconds / choices, own_seconds / choices, plain_seconds / own_seconds);
  return plain_seconds >= 4 * own_seconds;
}

bool wins(Table table, int seat) {
  finish(table);
  return std::ranges::count(table.result()->winners, seat, &table::Winner::seat) > 0;
}

/// The share of so many dealt worlds in which it holds.
double share_of(const std::vector<Table>& worlds, std::size_t count,
                const std::function<bool(const Table&)>& holds) {
  return static_cast<double>(std::ranges::count_if(std::span(worlds).first(count), holds)) /
         static_cast<double>(count);
}

/// The bands are those of the bot's own forecast, so that a world's luck does not choose its band.
bool check_worlds() {
  Bands readiness{0, 0.02, 0.1, 0.3, 0.6, 1};
  Bands deal_ins{0.0005, 0.005, 0.02, 0.05, 0.1};
  Bands winning{0, 0.05, 0.15, 0.25, 0.4};
  at_some_decisions(400, 40, [&](const Table& table, core::SplitMix& random) {
    const int seat = table.seat();
    const table::View view = table.view(seat);
    const bot::Worlds dealt(view);
    std::vector<Table> worlds;
    std::generate_n(std::back_inserter(worlds), 30, [&] { return dealt.table(random.next()); });
    const auto compare = [&](Bands& bands, double forecast, auto holds) {
      bands.add(forecast, share_of(worlds, worlds.size(), holds), holds(table) ? 1 : 0);
    };
    for (const bot::Belief& belief : bot::beliefs(view)) {
      compare(readiness, belief.ready_chance, [&](const Table& world) {
        return !world.round().player(belief.seat).concealed->waits.empty();
      });
    }
    const std::vector<bot::Option> options = bot::rank(view);
    for (const bot::Option& option : options) {
      if (option.action.type() != table::ActionType::Discard) continue;
      compare(deal_ins, option.deal_in_chance,
              [&](const Table& world) { return bot::deals_in(world.round(), seat, option.action); });
    }
    // A win is mostly luck, so the true hands get as many walls as there are worlds.
    constexpr std::size_t walls = 3;
    std::vector<Table> true_hands;
    std::generate_n(std::back_inserter(true_hands), walls,
                    [&] { return Table(table.round(), random.next()); });
    const auto is_won = [&](const Table& world) { return wins(world, seat); };
    winning.add(options[0].win_chance, share_of(worlds, walls, is_won), share_of(true_hands, walls, is_won));
  });
  const std::array all_agree{readiness.print("Ready, %", 100, agrees),
                             deal_ins.print("Deals in, %", 100, agrees),
                             winning.print("Wins, %", 100, agrees)};
  return std::ranges::all_of(all_agree, std::identity{});
}

bool check_costs() {
  constexpr int worlds = 4;
  Bands costs{0, 150, 500, 1500};
  at_some_decisions(500, 20, [&](const Table& table, core::SplitMix& random) {
    const table::View view = table.view(table.seat());
    const auto moves = two_moves(view, random);
    // Most choices are close ones.
    if (!moves || ((*moves)[1].cost < 150 && random.below(8) != 0)) return;
    const std::vector<bot::PlayedOut> played =
        bot::play_out(view, *moves, {.most_worlds = worlds, .seed = random.next()});
    double real = 0;
    for (int wall = 0; wall < worlds; ++wall) {
      real += plain_gap(Table(table.round(), random.next()), view.seat(), *moves) / worlds;
    }
    costs.add((*moves)[1].cost, played[1].cost - played[0].cost, real);
  });
  return costs.print("Cost, points", 1, agrees);
}

/// The noise of the play-outs themselves is known, and is taken off.
bool check_errors() {
  constexpr std::size_t wanted = 150;
  constexpr double close_cost = 1000;
  std::array<std::vector<double>, bot::forecast_errors.size()> squares;
  at_some_decisions(300, 3, [&](const Table& table, core::SplitMix& random) {
    const table::View view = table.view(table.seat());
    const std::vector<bot::Option> moves = bot::rank(view);
    const bot::Option& rival = moves[1 + random.below(moves.size() - 1)];
    const double weight = bot::weight_of_round(bot::Stakes(view.round(), view.seat()));
    const bot::Contrast contrast = bot::contrast_between(moves[0], rival);
    std::vector<double>& seen = squares[static_cast<std::size_t>(contrast)];
    // The common kinds would otherwise all come from the first few games.
    const int rarity = contrast == bot::Contrast::Shape ? 100 : contrast <= bot::Contrast::Call ? 10 : 1;
    if (seen.size() == wanted || rival.cost > close_cost * weight || random.below(rarity) != 0) return;
    const auto played =
        bot::play_out(view, {{moves[0], rival}}, {.error = wanted_error * weight, .threads = core::cores()});
    const double miss = rival.cost - (played[1].cost - played[0].cost);
    seen.push_back((miss * miss - played[1].error * played[1].error) / (weight * weight));
  });
  fmt::print("{:<10}{:>9}{:>9}{:>9}\n", "Contrast", "Choices", "Stated", "Measured");
  bool all_agree = true;
  for (std::size_t index = 0; const auto& [contrast, stated] : bot::forecast_errors) {
    const auto [mean, error] = mean_of(squares[index]);
    const double measured = std::sqrt(std::max(1.0, mean));
    const bool is_near = agrees(stated, measured, error / measured / 2);
    fmt::print("{:<10}{:>9}{:>9.0f}{:>9.0f} ± {:.0f}{}\n", contrast, squares[index++].size(), stated,
               measured, error / measured / 2, is_near ? "" : "  MISSED");
    all_agree = all_agree && is_near;
  }
  return all_agree;
}

/// A blunder is a move that costs 2,000 points or more in 400 worlds, which the examiner never sees.
bool check_findings() {
  constexpr int worlds = 400;
  int blunders = 0;
  int found = 0;
  Bands costs{200, 500, 1500};
  at_some_decisions(60, 40, [&](const Table& table, core::SplitMix& random) {
    const table::View view = table.view(table.seat());
    std::vector<bot::Option> moves = bot::rank_moves(view);
    const std::size_t planted = 1 + random.below(moves.size() - 1);
    if (moves[planted].cost < 1000 && random.below(4) != 0) return;
    const bot::PlayOutOptions afresh{.seed = 1, .threads = core::cores()};
    bot::Contest contest(view, {{moves[0], moves[planted]}}, afresh);
    contest.play_up_to({{worlds, worlds}});
    const double cost = contest.gap(1, 0).cost;
    const bot::Option& move = moves[bot::Examiner({.threads = core::cores()}).examine(view, moves, planted)];
    if (grade_of(move) > bot::MoveGrade::Sound) costs.add(move.cost, cost);
    blunders += int{cost >= 2000};
    found += int{cost >= 2000 && grade_of(move) >= bot::MoveGrade::Mistake};
  });
  fmt::print("{} of {} blunders are proved a mistake or worse\n", found, blunders);
  return costs.print("Proved cost, points", 1, agrees) && 10 * found >= 9 * blunders;
}

bool run(std::span<char*> arguments) {
  if (has_flag(arguments, "--worlds")) return check_worlds();
  if (has_flag(arguments, "--errors")) return check_errors();
  if (has_flag(arguments, "--findings")) return check_findings();
  return has_flag(arguments, "--costs") ? check_costs() : time_choices();
}

}  // namespace
}  // namespace tenpai::bench

int main(int argc, char** argv) { return tenpai::bench::main_of(tenpai::bench::run, argc, argv); }
