// Plays the bot against itself, and writes the examples that its networks learn from.
//
// With no argument, it prints a model's header in hex, and then each network's sizes on a line.
//
// `self_play WEIGHTS ROUNDS SEED HEAT FOLDER` writes the files readings, worth and pairs. HEAT is how far
// play strays from the best move. At 0 it is a plain tile counter, to start from nothing. With `readings`
// after that, it writes those alone, which is quicker, and its seats play in several styles.
//
// `self_play WEIGHTS forecast` and `self_play WEIGHTS reader FOLDER` show what the engine computes, for a
// test to hold JAX against.

#include <bit>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <utility>

#include "bot/shown_hand.hpp"
#include "match/model_file.hpp"
#include "opponent_labels.hpp"
#include "position_labels.hpp"
#include "rare_starts.hpp"
#include "some_rules.hpp"
#include "styles.hpp"
#include "tenpai/bot/bot.hpp"

namespace tenpai::train {
namespace {

using namespace bot;
using namespace table;
using table::Action;

/// Goes for the longest reach, declares riichi when it can, and calls only with a yaku.
float counters_merit(const Weighed& move) {
  if (!move.position) return 100;
  const HandFigures& figures = move.position->figures;
  const ActionType type = move.action.type();
  if (type == ActionType::Riichi) return static_cast<float>(figures.accepted);
  const bool calls = type == ActionType::Chi || type == ActionType::Pon || type == ActionType::OpenKan;
  return std::log(figures.reach[Plan::Closed] + figures.seven_pairs + 1e-20F) -
         (calls && figures.yaku_share < 0.6F ? 10 : 0);
}

class SelfPlay {
 public:
  SelfPlay(const Weights& weights, std::uint64_t seed, float heat, const std::filesystem::path& folder,
           bool labels_positions)
      : weights_(weights),
        random_(seed),
        heat_(heat),
        labels_positions_(labels_positions),
        opponents_(folder, random_.next()),
        positions_(folder, weights, random_.next()) {}

  void play(int rounds) {
    while (rounds_ < rounds) {
      play_game();
      for (int rare = 0; rare < (labels_positions_ ? rare_rounds_a_game : 1); ++rare) {
        play_rare_round();
      }
    }
    for (const auto& [name, count] :
         {std::pair{"win", wins_}, {"deal-in", deal_ins_}, {"call", calls_}, {"riichi", riichis_}}) {
      std::cout << name << ' ' << std::round(1000.0 * count / seats_) / 10 << "%  ";
    }
    std::cout << '\n';
  }

 private:
  /// A game has about nine.
  static constexpr int rare_rounds_a_game = 9;

  std::optional<Ladder> ladder_now_and_then(const Rules& rules) {
    return random_.below(4) == 0 ? std::optional(some_ladder(rules, random_)) : std::nullopt;
  }

  void play_game() {
    Table table(some_rules(random_), random_.next());
    const std::optional<Ladder> ladder = ladder_now_and_then(table.round().rules());
    for (;; table.next_round()) {
      play_round(table, {.ladder = ladder});
      tally(table);
      if (table.is_over()) return;
    }
  }

  void play_rare_round() {
    const Rules rules = some_rules(random_);
    const int lot = random_.below(10);
    const RoundStart start = lot < 5 ? late_start(rules, random_) : first_round(rules);
    Setting setting{.ladder = ladder_now_and_then(rules), .is_rare = true};
    const int seat = random_.below(static_cast<int>(rules.players));
    if (lot >= 3) (lot < 5 || random_.below(2) == 0 ? setting.rigged : setting.careless) = seat;
    Table table = setting.rigged ? Table(rules, 0, start, rare_wall(rules, start, *setting.rigged, random_))
                                 : Table(rules, random_.next(), start);
    play_round(table, setting);
  }

  struct Setting {
    std::optional<Ladder> ladder;
    bool is_rare = false;
    std::optional<int> rigged{};  ///< The seat that was dealt a rare hand.
    /// The seat that calls as a beginner does, and so comes to hold open hands with no yaku.
    std::optional<int> careless{};
  };

  void play_round(Table& table, const Setting& setting) {
    steps_.clear();
    PerSeat<Style> styles;
    std::ranges::generate(styles, [&] { return some_style(random_); });
    while (!table.result()) {
      const View view = table.view(table.seat(), setting.ladder);
      const Weigher weigher(view, weights_);
      const std::vector<Weighed> moves = weigher.weigh();
      // A rigged hand would teach the others to fear what they cannot see, until its melds show it.
      const bool is_shown =
          setting.rigged && !ShownHand(weigher.sight(), *setting.rigged).yakuman_tiles().empty();
      for (int turns = 1; turns < view.round().players() && view.round().phase() == Phase::Turn; ++turns) {
        const int seat = view.round().after(view.seat(), turns);
        if (!setting.is_rare || (is_shown && seat == setting.rigged))
          opponents_.add(table.round(), view, seat);
      }
      if (!labels_positions_) {
        table.apply(move_in_style(styles[view.seat()], view, moves, random_));
        continue;
      }
      const bool teaches =
          is_shown || setting.rigged.value_or(setting.careless.value_or(view.seat())) == view.seat();
      const Weighed* const call = setting.careless == view.seat() ? careless_call(moves) : nullptr;
      const Weighed& chosen = call != nullptr ? *call
                              : heat_ == 0    ? *std::ranges::max_element(moves, {}, counters_merit)
                                              : explore(moves, setting.is_rare);
      steps_.push_back({table, moves[0], chosen, {}, teaches});
      if (heat_ > 0 && teaches && chosen.position) steps_.back().rivals = rivals_of(chosen, moves);
      table.apply(chosen.action);
    }
    if (labels_positions_) positions_.add(steps_, table, setting.ladder);
    ++rounds_;
  }

  /// Mostly takes a call that brings the hand nearer, whatever it costs.
  const Weighed* careless_call(const std::vector<Weighed>& moves) {
    const auto pass = std::ranges::find(moves, Action(ActionType::Pass), &Weighed::action);
    if (pass == moves.end() || random_.below(3) == 0) return nullptr;
    const auto call = std::ranges::find_if(moves, [&](const Weighed& move) {
      return move.position && move.position->figures.shanten < pass->position->figures.shanten;
    });
    return call == moves.end() ? nullptr : &*call;
  }

  /// One time in so many at full heat, and less as it cools: a forecast that was learnt among careless
  /// opponents would be too hopeful.
  bool strays(int times) {
    constexpr float full_heat = 0.006F;
    return static_cast<float>(random_.below(1000 * times)) < 1000 * heat_ / full_heat;
  }

  /// Choices between kinds of move get more heat than those between discards, being rarer and weightier.
  const Weighed& explore(const std::vector<Weighed>& moves, bool is_rare) {
    const auto discards = [](const Weighed& move) { return move.action.type() == ActionType::Discard; };
    const float boost = strays(50) ? 25 : std::ranges::all_of(moves, discards) ? 1 : 6;
    // What follows a win or an abort that is let go is learnt only by letting some go.
    const bool may_abort = std::ranges::count(moves, Action(ActionType::NineTerminals), &Weighed::action) > 0;
    const bool plays_on = may_abort ? random_.below(2) == 0 : strays(is_rare ? 10 : 100);
    return draw_one(moves, random_, heat_ * boost, [&](const Weighed& move) {
      return plays_on && !move.position ? -1000 : move.forecast.worth;
    });
  }

  /// The first is mostly a close one, one of another kind or a dead wait. Now and then it is a poor one, so
  /// that its cost is learnt too. The rest are close.
  std::vector<Weighed> rivals_of(const Weighed& chosen, const std::vector<Weighed>& moves) {
    constexpr std::size_t most_rivals = 3;
    constexpr float close = 0.05F;
    std::vector<Weighed> rivals;
    const auto is_new = [&](const Weighed& move) {
      const auto is_alike = [&](const Weighed& other) {
        return move.position->input.values() == other.position->input.values();
      };
      return move.position && !is_alike(chosen) && std::ranges::none_of(rivals, is_alike);
    };
    const auto merit = [&](const Weighed& move) {
      if (!is_new(move)) return -1000.0F;
      const bool is_unusual =
          move.action.type() != chosen.action.type() || move.position->figures.accepted == 0;
      return move.forecast.worth + (is_unusual && rivals.empty() ? 0.3F : 0);
    };
    while (rivals.size() < most_rivals) {
      const bool is_first = rivals.empty();
      const Weighed& rival =
          draw_one(moves, random_, is_first && random_.below(8) == 0 ? 0.3F : 0.02F, merit);
      if (!is_new(rival) || (!is_first && chosen.forecast.worth - rival.forecast.worth > close)) break;
      rivals.push_back(rival);
    }
    return rivals;
  }

  void tally(const Table& table) {
    const Result& result = *table.result();
    wins_ += static_cast<int>(result.winners.size());
    deal_ins_ += !result.winners.empty() && result.winners[0].from != result.winners[0].seat ? 1 : 0;
    for (int seat = 0; seat < table.round().players(); ++seat) {
      ++seats_;
      calls_ += table.round().player(seat).open ? 1 : 0;
      riichis_ += table.round().player(seat).riichi != Riichi::None ? 1 : 0;
    }
  }

  const Weights& weights_;
  core::SplitMix random_;
  float heat_;
  bool labels_positions_;
  OpponentLabels opponents_;
  PositionLabels positions_;
  std::vector<Step> steps_;
  int rounds_ = 0;
  int seats_ = 0;
  int wins_ = 0;
  int deal_ins_ = 0;
  int calls_ = 0;
  int riichis_ = 0;
};

void print_line(const auto&... lists) {
  const auto print = [](const auto& numbers) {
    for (const auto number : numbers) {
      std::cout << number << ' ';
    }
  };
  (print(lists), ...);
  std::cout << '\n';
}

/// For the inputs on standard input.
void print_forecasts(const WorthNetwork& network) {
  while (true) {
    WorthNetwork::Input input;
    for (std::size_t index = 0; index < WorthNetwork::sizes[0]; ++index) {
      float number = 0;
      if (!(std::cin >> number)) return;
      input.add(number);
    }
    network.run(
        1, [&](std::size_t) { return input; },
        [](std::size_t, const WorthNetwork::Output& outputs) { print_line(outputs); });
  }
}

/// For each turn of some rounds: a line with an opponent's chance to be ready, then its waits, prices and
/// tiles. The same opponents go to the folder as examples.
void print_readings(const Weights& weights, const std::filesystem::path& folder) {
  OpponentLabels labels(folder, 0);
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    for (Table table(seed % 3 == 0 ? presets::tenhou_3p : presets::tenhou, seed); !table.result();) {
      const View view = table.view(table.seat());
      const Sight sight(view.round(), view.seat());
      const Clues clues(sight, view.round().after(view.seat()));
      const Opponent opponent = read_opponents(sight, {&clues, 1}, weights.reader)[0];
      labels.write(table.round(), view, opponent.seat);
      print_line(std::array{opponent.ready}, opponent.wait, opponent.price, opponent.holding[0],
                 opponent.holding[1]);
      table.apply(choose(view, Level::Fast));
    }
  }
}

void print_architecture() {
  for (const int byte : std::bit_cast<std::array<std::uint8_t, sizeof(Architecture)>>(Architecture{})) {
    std::cout << std::hex << std::setw(2) << std::setfill('0') << byte;
  }
  std::cout << std::dec << '\n';
  print_line(Reader::sizes);
  print_line(WorthNetwork::sizes);
}

void run(const std::vector<std::string>& words) {
  if (words.empty()) return print_architecture();
  const Model model = match::read_model(words[0]);
  const Weights& weights = model.weights();
  if (words.at(1) == "forecast") return print_forecasts(weights.worth);
  if (words[1] == "reader") return print_readings(weights, words.at(2));
  SelfPlay(weights, std::stoull(words.at(2)), std::stof(words.at(3)), words.at(4), words.size() == 5)
      .play(std::stoi(words[1]));
}

}  // namespace
}  // namespace tenpai::train

int main(int count, char** arguments) try {
  tenpai::train::run({arguments + 1, arguments + count});
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
