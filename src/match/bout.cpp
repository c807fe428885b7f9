#include "match/bout.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <numeric>

#include "bot/places.hpp"
#include "core/text.hpp"
#include "record/mjai.hpp"
#include "record/text_table.hpp"

namespace tenpai::match {
namespace {

constexpr std::size_t max_shown_bytes = 300;

/// Seats that share places share their pay.
double pay_of(const table::Ladder& ladder, const Rules& rules, const table::Standings& standings, int seat) {
  const bot::PlaceChances shares = bot::places_from(standings, seat);
  return std::inner_product(ladder.places.begin(), ladder.places.end(), shares.begin(), 0.0) +
         ladder.per_thousand * ((standings.scores[seat] - rules.starting_points) / 1000.0);
}

}  // namespace

Bout::Bout(const Options& options, int number)
    : options_(&options),
      number_(number),
      game_(options.rules, options.seed + number / static_cast<int>(options.rules.players)) {}

void Bout::play_on(const Contestants& contestants, const std::function<bool()>& stopped) {
  while (true) {
    while (!game_.table().result()) {
      seat_ = game_.table().seat();
      if (!contestants[bot_to_act()]) return;
      contestants[bot_to_act()]->act(game_, seat_);
    }
    count_round();
    if (is_over()) break;
    if (stopped()) throw Stopped{};
    game_.next_round();
  }
  for (seat_ = 0; seat_ < players(); ++seat_) {
    if (contestants[bot_to_act()]) contestants[bot_to_act()]->end_game(game_, seat_);
  }
}

void Bout::apply(int action) try {
  game_.apply(seat_, record::action_at(action));
} catch (const Error& error) {
  throw bad_answer(error, std::to_string(action));
}

void Bout::count_round() {
  const auto& winners = game_.table().result()->winners;
  for (int seat = 0; seat < players(); ++seat) {
    const table::Player& player = game_.table().round().player(seat);
    Tally& tally = by_seat_[seat];
    tally.wins += std::ranges::count(winners, seat, &table::Winner::seat);
    tally.deal_ins += int{!winners.empty() && winners[0].from == seat && winners[0].seat != seat};
    tally.calls += int{player.open};
    tally.riichis += int{player.riichi != Riichi::None};
  }
}

GameRow Bout::row() const {
  const table::Standings standings = game_.table().standings();
  GameRow row{number_, game_.seed()};
  for (int bot = 0; bot < players(); ++bot) {
    row.seats.push_back(seat_of(bot));
    row.ranks.push_back(standings.ranks[seat_of(bot)]);
    row.scores.push_back(standings.scores[seat_of(bot)]);
  }
  return row;
}

Tally Bout::tally_of(int bot) const {
  const table::Standings standings = game_.table().standings();
  const int seat = seat_of(bot);
  Tally tally = by_seat_[seat];
  ++tally.places[standings.ranks[seat] - 1];
  tally.score = standings.scores[seat];
  tally.points = standings.points[seat];
  if (options_->ladder) tally.pay = pay_of(*options_->ladder, options_->rules, standings, seat);
  return tally;
}

Fault Bout::fault_of(const Misconduct& misconduct) const {
  const std::string sent = core::printable(misconduct.sent.substr(0, max_shown_bytes));
  Fault fault{.bot = bot_to_act(),
              .game = number_,
              .seed = game_.seed(),
              .seat = seat_,
              .cause = core::printable(misconduct.with_advice()),
              .sent = misconduct.sent.size() > max_shown_bytes ? sent + "..." : sent,
              .position = record::describe(game_.table().view(seat_).round()),
              .legal = {}};
  for (const table::Action action : game_.legal(seat_)) {
    fault.legal.push_back(to_string(action));
  }
  return fault;
}

void Bout::write_log(const char* mark) const {
  if (options_->logs.empty()) return;
  record::Game named = game_.record();
  for (int seat = 0; seat < players(); ++seat) {
    record::set_name(named, seat, core::printable(options_->entries[bot_at(seat)].name));
  }
  const std::filesystem::path path = options_->logs / (std::to_string(game_.seed()) + '-' +
                                                       std::to_string(number_ % players()) + mark + ".mjai");
  std::ofstream file(path, std::ios::binary);
  file << record::to_mjai(named);
  file.close();
  if (file) return;
  const std::string cause = std::generic_category().message(errno);
  throw Error(ErrorCode::BadRequest, "cannot write " + core::printable(path.string()) + ": " + cause);
}

}  // namespace tenpai::match
