// Plays the bot against itself, and prints where each seat stood at each deal, and the place that it came to.
//
//     place_labels GAMES SEED
//
// A line has the rivals' number, the rounds to come, whether the seat deals and its place from 0. Each of
// three rivals follows, with the gap, the deals more and whether it deals.

#include <iostream>
#include <vector>

#include "bot/places.hpp"
#include "core/split_mix.hpp"
#include "tenpai/bot/bot.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::train {
namespace {

void print_game(table::Table table) {
  std::vector<table::RoundStart> starts;
  for (;; table.next_round()) {
    starts.push_back(table.round().start());
    while (!table.result()) {
      table.apply(bot::choose(table.view(table.seat()), bot::Level::Fast));
    }
    if (table.is_over()) break;
  }
  for (const table::RoundStart& start : starts) {
    for (int seat = 0; seat < table.round().players(); ++seat) {
      const bot::Standing standing(table.round().rules(), start, seat);
      std::cout << standing.rivals.size() << ' ' << standing.rounds_to_come << ' ' << standing.deals << ' '
                << table.standings().ranks[seat] - 1;
      for (const bot::Standing::Rival& rival : standing.rivals) {
        std::cout << ' ' << rival.gap << ' ' << rival.more_deals << ' ' << rival.deals;
      }
      std::cout << (standing.rivals.size() == 2 ? " 0 0 0\n" : "\n");
    }
  }
}

}  // namespace
}  // namespace tenpai::train

int main(int count, char** arguments) try {
  using namespace tenpai;
  const std::vector<std::string> words(arguments + 1, arguments + count);
  core::SplitMix random(std::stoull(words.at(1)));
  for (int games = std::stoi(words.at(0)); games > 0; --games) {
    train::print_game(table::Table(games % 4 == 0 ? presets::tenhou_3p : presets::tenhou, random.next()));
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
