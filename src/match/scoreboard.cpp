#include "match/scoreboard.hpp"

#include <utility>

#include "core/text.hpp"

namespace tenpai::match {

Scoreboard::Scoreboard(const Options& options) : options_(options) {
  report_.has_ladder = options.ladder.has_value();
  if (options.wants_rows) report_.rows.emplace();
  for (const Entry& entry : options.entries) {
    report_.names.push_back(core::printable(entry.name));
  }
}

void Scoreboard::add(const Bout& bout) {
  Finished& finished = uncounted_[bout.number()] = {bout.row(), bout.rounds()};
  for (int bot = 0; bot < players(); ++bot) {
    finished.tallies[bot] = bout.tally_of(bot);
  }
  while (!report_.is_clear && uncounted_.contains(report_.games)) {
    const Finished next = uncounted_.extract(report_.games).mapped();
    count(next);
    count_for_its_seed(next);
    report_.is_clear = options_.until_clear && report_.tallies[0].is_clear(players());
  }
}

Report Scoreboard::close() {
  if (report_.is_clear) uncounted_.clear();
  for (const auto& [number, game] : uncounted_) {
    count(game);
  }
  report_.stopped = !report_.is_clear && report_.games < options_.games;
  return std::move(report_);
}

void Scoreboard::count(const Finished& game) {
  for (int bot = 0; bot < players(); ++bot) {
    report_.tallies[bot] += game.tallies[bot];
  }
  if (report_.rows) report_.rows->push_back(game.row);
  report_.rounds += game.rounds;
  ++report_.games;
}

void Scoreboard::count_for_its_seed(const Finished& game) {
  for (int bot = 0; bot < players(); ++bot) {
    seed_ranks_[bot] += game.row.ranks[bot];
    seed_pay_[bot] += game.tallies[bot].pay;
    if (report_.games % players() != 0) continue;
    report_.tallies[bot].ranks_by_seed.add(std::exchange(seed_ranks_[bot], 0));
    report_.tallies[bot].pay_by_seed.add(std::exchange(seed_pay_[bot], 0));
  }
}

}  // namespace tenpai::match
