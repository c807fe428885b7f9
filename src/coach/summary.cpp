#include "coach/summary.hpp"

#include <algorithm>
#include <span>

namespace tenpai::coach {
namespace {

core::Sample sample_of(std::span<const std::vector<double>> games) {
  core::Sample sample;
  for (const std::vector<double>& game : games) {
    for (const double cost : game) {
      sample.add(cost);
    }
  }
  return sample;
}

}  // namespace

void Count::add(const Count& other) {
  decisions += other.decisions;
  agreed += other.agreed;
  findings += other.findings;
  cost += other.cost;
  variance += other.variance;
  squares += other.squares;
}

void Summary::add(std::span<const Decision> decisions, int rounds) {
  costs.emplace_back(rounds);
  for (const Decision& decision : decisions) {
    const bot::Option& move = decision.chosen();
    const Count one = decision.is_finding()
                          ? Count{1, 0, 1, move.cost, move.error * move.error, move.cost * move.cost}
                          : Count{1, int{move.is_best}};
    topics[static_cast<std::size_t>(decision.topic())].add(one);
    if (decision.is_finding()) habits[static_cast<std::size_t>(decision.habit())].add(one);
    costs.back()[decision.place.round] += one.cost;
    suspected += int{decision.is_suspected()};
  }
}

void Summary::add(const Summary& later) {
  for (std::size_t topic = 0; topic < topic_count; ++topic) {
    topics[topic].add(later.topics[topic]);
  }
  for (std::size_t habit = 0; habit < habit_count; ++habit) {
    habits[habit].add(later.habits[habit]);
  }
  for (std::size_t part = 0; part < part_count; ++part) {
    luck[part].add(later.luck[part]);
  }
  all_luck.add(later.all_luck);
  costs.insert(costs.end(), later.costs.begin(), later.costs.end());
  suspected += later.suspected;
}

int Summary::rounds() const {
  std::size_t rounds = 0;
  for (const std::vector<double>& game : costs) {
    rounds += game.size();
  }
  return static_cast<int>(rounds);
}

Count Summary::total() const {
  Count total;
  for (const Count& count : topics) {
    total.add(count);
  }
  return total;
}

std::vector<Habit> Summary::worst_habits() const {
  std::vector<Habit> worst;
  for (std::size_t habit = 0; habit < habit_count; ++habit) {
    if (habits[habit].findings > 0) worst.push_back(static_cast<Habit>(habit));
  }
  std::ranges::sort(worst, {}, [&](Habit habit) {
    return std::pair(-habits[static_cast<std::size_t>(habit)].cost, habit);
  });
  return worst;
}

std::optional<Trend> Summary::trend() const {
  if (costs.size() < 4) return std::nullopt;
  const core::Sample earlier = sample_of(std::span(costs).first(costs.size() / 2));
  const core::Sample later = sample_of(std::span(costs).subspan(costs.size() / 2));
  return Trend{earlier.mean(), later.mean(),
               std::sqrt(earlier.variance_of_mean() + later.variance_of_mean())};
}

}  // namespace tenpai::coach
