// Times the bot, and holds its figures against what happens when it plays itself.
//
//     bench_bot              the time of a decision, and the chances to deal in, to win and of each place
//     bench_bot --costs      the stated costs, against playing both moves out on the same wall
//     bench_bot --legal      100,000 games under all presets, beside the baselines

#include "tenpai/bot/bot.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "bot/simple.hpp"
#include "bot/stakes.hpp"
#include "core/split_mix.hpp"
#include "harness.hpp"
#include "self_play.hpp"

namespace tenpai::bench {
namespace {

bool time_decisions() {
  std::vector<table::View> views;
  play_games(40, [&](Table& table) {
    for (; !table.result(); table.apply(bot::choose(table.view(table.seat()), bot::Level::Fast))) {
      if (table.legal().size() > 1) views.push_back(table.view(table.seat()));
    }
  });
  const auto choose_all = [&] {
    std::ranges::for_each(views, [](const auto& view) { bot::choose(view, bot::Level::Fast); });
  };
  const std::vector<double> seconds =
      race({choose_all, [&] { std::ranges::for_each(views, bot::rank); }}, 3, thread_seconds);
  double slowest = 0;
  for (const table::View& view : views) {
    slowest = std::max(slowest, seconds_for([&] { bot::rank(view); }, thread_seconds));
  }
  const double fast = 1e3 * seconds[0] / static_cast<double>(views.size());
  const double ranking = 1e3 * seconds[1] / static_cast<double>(views.size());
  fmt::print("{} decisions, in ms: fast {:.3f}, strong with reasons {:.3f}, the slowest {:.2f}\n",
             views.size(), fast, ranking, 1e3 * slowest);
  return fast <= 0.1 && ranking <= 5;
}

void try_every_discard(const Table& table, const std::vector<bot::Option>& options, Bands& deal_ins) {
  for (const bot::Option& option : options) {
    if (option.action.type() != table::ActionType::Discard) continue;
    table::Round round = table.round();
    round.apply(round.event_of(table.seat(), option.action));
    bool deals_in = false;
    for (int other = 0; other < round.players(); ++other) {
      deals_in = deals_in || round.legal(other).contains(table::ActionType::Ron);
    }
    deal_ins.add(option.deal_in_chance, deals_in ? 1 : 0);
  }
}

struct Chances {
  Bands deal_ins{0.0005, 0.005, 0.02, 0.05, 0.1};
  Bands wins{0, 0.05, 0.15, 0.25, 0.4, 0.6};
  std::vector<Bands> places{table::max_seats, Bands{0, 0.05, 0.15, 0.3, 0.5, 0.8}};

  void add_places(const bot::Option& option, int rank) {
    for (int place = 0; place < table::max_seats; ++place) {
      places[place].add(option.places[place], rank == place + 1 ? 1 : 0);
    }
  }
  void add_together(const Chances& game) {
    deal_ins.add_together(game.deal_ins);
    wins.add_together(game.wins);
    for (int place = 0; place < table::max_seats; ++place) {
      places[place].add_together(game.places[place]);
    }
  }
};

bool check_chances() {
  Chances all;
  Chances of_the_game;
  std::vector<std::pair<int, bot::Option>> moves;
  play_games(1500, [&](Table& table) {
    const std::size_t first_move = moves.size();
    while (!table.result()) {
      const std::vector<bot::Option> options = bot::rank(table.view(table.seat()));
      try_every_discard(table, options, of_the_game.deal_ins);
      if (options[0].win_chance < 1) moves.emplace_back(table.seat(), options[0]);
      table.apply(options[0].action);
    }
    for (const auto& [seat, option] : std::span(moves).subspan(first_move)) {
      const auto wins = std::ranges::count(table.result()->winners, seat, &table::Winner::seat);
      of_the_game.wins.add(option.win_chance, static_cast<double>(wins));
    }
    if (!table.is_over()) return;
    for (const auto& [seat, option] : std::exchange(moves, {})) {
      of_the_game.add_places(option, table.standings().ranks[seat]);
    }
    all.add_together(std::exchange(of_the_game, {}));
  });
  const auto holds = [](double stated, double real, double error) {
    return std::abs(stated - real) <= std::max(real / 10, 2 * error);
  };
  bool all_hold = all.deal_ins.print("Deal-in chance, %", 100, holds);
  all_hold = all.wins.print("Win chance, %", 100, holds) && all_hold;
  for (int place = 0; place < table::max_seats; ++place) {
    all_hold =
        all.places[place].print(fmt::format("Chance of place {}, %", place + 1), 100, holds) && all_hold;
  }
  return all_hold;
}

bool check_costs() {
  struct Trial {
    int seat;
    double cost;
    table::Result result;
  };
  Bands costs{0, 50, 150, 500, 1500};
  core::SplitMix random(1);
  play_games(600, [&](Table& table) {
    std::vector<Trial> trials;
    while (!table.result()) {
      const std::vector<bot::Option> options = bot::rank(table.view(table.seat()));
      if (options.size() > 1 && random.below(6) == 0) {
        const bot::Option& other = options[1 + random.below(static_cast<int>(options.size()) - 1)];
        Table copy = table;
        copy.apply(other.action);
        finish(copy);
        trials.push_back({table.seat(), other.cost, *copy.result()});
      }
      table.apply(options[0].action);
    }
    for (const Trial& trial : trials) {
      const bot::Stakes stakes(table.round(), trial.seat);
      costs.add(trial.cost,
                (stakes.of(*table.result()) - stakes.of(trial.result)) * stakes.points_per_unit());
    }
  });
  return costs.print("Cost, points", 1, [](double stated, double real, double error) {
    return std::abs(stated - real) <= stated / 4 + 2 * error;
  });
}

/// `Table::apply` throws for an illegal move.
bool check_legality() {
  constexpr int games = 100'000;
  std::int64_t decisions = 0;
  core::SplitMix random(1);
  for (int game = 0; game < games; ++game) {
    Rules rules = all_presets()[game % all_presets().size()].rules;
    rules.winds = 1;
    Table table(rules, first_seed + game);
    const int seat = random.below(static_cast<int>(rules.players));
    while (!table.is_over()) {
      if (table.result()) table.next_round();
      const table::View view = table.view(table.seat());
      const auto baseline = view.seat() == 0 && game % 3 == 0 ? bot::choose_random : bot::choose_simple;
      decisions += view.seat() == seat ? 1 : 0;
      table.apply(view.seat() == seat ? bot::choose(view, bot::Level::Fast) : baseline(view, random.next()));
    }
  }
  fmt::print("{} east games, {} decisions, none illegal\n", games, decisions);
  return true;
}

bool run(std::span<char*> arguments) {
  if (has_flag(arguments, "--costs")) return check_costs();
  if (has_flag(arguments, "--legal")) return check_legality();
  const bool in_time = time_decisions();
  return check_chances() && in_time;
}

}  // namespace
}  // namespace tenpai::bench

int main(int argc, char** argv) { return tenpai::bench::main_of(tenpai::bench::run, argc, argv); }
