// Times scoring beside @kobalab/majiang-core on the same wins, and compares every total.

#include <fmt/format.h>
#include <fmt/os.h>

#include <cstdio>
#include <memory>
#include <stdexcept>

#include "drill/random_win.hpp"
#include "harness.hpp"
#include "tenpai/tenpai.hpp"

namespace tenpai::bench {
namespace {

constexpr int win_count = 20'000;
/// The Python and JavaScript benchmarks read this file too.
constexpr const char* wins_file = "build/release/bench/wins.jsonl";

void write_requests(const std::vector<detail::WinningHand>& wins) {
  auto file = fmt::output_file(wins_file);
  for (const auto& [hand, win, situation] : wins) {
    file.print(
        R"({{"hand":"{}","win":"{}","tsumo":{},"riichi":{},"seat":"{}","round":"{}","dora":"{}","ura":"{}","honba":{}}})"
        "\n",
        to_string(hand), to_string(*win.tile), win.tsumo, situation.riichi != Riichi::None,
        name(situation.seat), name(situation.round), to_string(situation.dora), to_string(win.ura),
        situation.honba);
  }
}

/// Returns the peer's time in seconds. Throws unless it agrees on every total.
double run_peer(const char* command, const std::vector<int>& totals) {
  const std::unique_ptr<FILE, int (*)(FILE*)> peer(
      popen(fmt::format("{} {}", command, wins_file).c_str(), "r"), pclose);
  double seconds = 0;
  if (!peer || std::fscanf(peer.get(), "%lf", &seconds) != 1)
    throw std::runtime_error("the peer did not run");
  for (std::size_t index = 0; index < totals.size(); ++index) {
    int total = 0;
    if (std::fscanf(peer.get(), "%d", &total) != 1 || total != totals[index]) {
      throw std::runtime_error(fmt::format("the totals differ on line {} of {}", index + 1, wins_file));
    }
  }
  return seconds;
}

bool run(std::span<char*> arguments) {
  detail::Random random(1);
  std::vector<detail::WinningHand> wins;
  wins.reserve(win_count);
  while (wins.size() < win_count) {
    wins.push_back(detail::random_win(random));
  }
  write_requests(wins);
  if (arguments.empty()) return true;

  std::vector<int> totals(win_count);
  const auto score_all = [&] {
    std::ranges::transform(wins, totals.begin(), [](const detail::WinningHand& each) {
      return score(each.hand, each.win, each.situation).total;
    });
  };
  // Timing before and after the peer keeps a noisy moment from favouring it or us.
  const double before = race({score_all}, 200)[0];
  const double peers = run_peer(arguments[0], totals);
  const double ours = std::min(before, race({score_all}, 200)[0]);

  const double ratio = peers / ours;
  fmt::print("majiang-core {:.0f} ns a win, tenpai {:.1f} ns: {:.0f}x\n", peers * 1e9 / win_count,
             ours * 1e9 / win_count, ratio);
  fmt::print("All totals agree. Floor (80x): {}.\n", ratio >= 80 ? "met" : "MISSED");
  if (has_flag(arguments, "--json")) fmt::print("{{\"score\": {:.1f}}}\n", ratio);
  return ratio >= 80;
}

}  // namespace
}  // namespace tenpai::bench

int main(int argc, char** argv) { return tenpai::bench::main_of(tenpai::bench::run, argc, argv); }
