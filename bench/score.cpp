// Times scoring beside the riichienv-core crate and @kobalab/majiang-core on the same wins, and compares the
// totals.

#include <dlfcn.h>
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

void write_requests(const std::vector<drill::WinningHand>& wins) {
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
double run_majiang(const char* command, const std::vector<int>& totals) {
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

using Bytes = std::vector<std::uint8_t>;

/// As lists that start with their length. A tile is an id of 0-135, and only its kind and colour count.
void append_win(Bytes& bytes, const drill::WinningHand& each) {
  const auto& [hand, win, situation] = each;
  const auto id = [](Tile tile) { return 4 * tile.kind().index() + (tile.is_red() ? 0 : 1); };
  const auto append = [&](const auto& items, auto number) {
    bytes.push_back(static_cast<std::uint8_t>(items.size()));
    for (const auto& item : items) {
      bytes.push_back(static_cast<std::uint8_t>(number(item)));
    }
  };
  append(std::array{id(*win.tile), int{win.tsumo}, int{situation.riichi != Riichi::None},
                    static_cast<int>(situation.seat), static_cast<int>(situation.round), situation.honba},
         std::identity{});
  Hand whole = hand;
  whole.draw(*win.tile);
  append(whole.tiles(), id);
  append(situation.dora, id);
  append(win.ura, id);
  append(hand.melds(), [](const Meld& meld) { return meld.type(); });
  for (const Meld& meld : hand.melds()) {
    append(meld.tiles(), id);
  }
}

/// Returns how many times as fast we are.
double race_crate(const char* path, const std::vector<drill::WinningHand>& wins,
                  const std::function<void()>& score_all) {
  void* const library = dlopen(path, RTLD_NOW);
  if (library == nullptr) throw std::runtime_error("the first argument must be the peer's shared library");
  Bytes bytes;
  for (const drill::WinningHand& each : wins) {
    append_win(bytes, each);
  }
  reinterpret_cast<void (*)(const std::uint8_t*, std::size_t)>(dlsym(library, "riichienv_prepare"))(
      bytes.data(), bytes.size());
  const auto peer = reinterpret_cast<void (*)(int*)>(dlsym(library, "riichienv_score"));
  std::vector<int> totals(wins.size());
  const std::vector<double> seconds = race({score_all, [&] { peer(totals.data()); }}, 50);
  for (std::size_t index = 0; index < wins.size(); ++index) {
    const Score ours = score(wins[index].hand, wins[index].win, wins[index].situation);
    // The crate doubles some yakuman, and these rules do not.
    if (ours.yakuman == 0 && ours.total != totals[index])
      throw std::runtime_error(
          fmt::format("the crate pays {} on line {} of {}", totals[index], index + 1, wins_file));
  }
  fmt::print("riichienv-core {:.0f} ns a win, tenpai {:.1f} ns: {:.1f}x\n", seconds[1] * 1e9 / win_count,
             seconds[0] * 1e9 / win_count, seconds[1] / seconds[0]);
  return seconds[1] / seconds[0];
}

bool run(std::span<char*> arguments) {
  core::Random random(1);
  std::vector<drill::WinningHand> wins;
  wins.reserve(win_count);
  while (wins.size() < win_count) {
    wins.push_back(drill::random_win(random));
  }
  write_requests(wins);
  if (arguments.size() < 2) return true;

  std::vector<int> totals(win_count);
  const auto score_all = [&] {
    std::ranges::transform(wins, totals.begin(), [](const drill::WinningHand& each) {
      return score(each.hand, each.win, each.situation).total;
    });
  };
  const double native = race_crate(arguments[0], wins, score_all);
  // The peer has 20 rounds. Ten before it and ten after keep a noisy moment from favouring it or us.
  const double before = race({score_all}, 10)[0];
  const double peers = run_majiang(arguments[1], totals);
  const double ours = std::min(before, race({score_all}, 10)[0]);

  const double ratio = peers / ours;
  fmt::print("majiang-core {:.0f} ns a win, tenpai {:.1f} ns: {:.0f}x\n", peers * 1e9 / win_count,
             ours * 1e9 / win_count, ratio);
  const bool met = native >= 5 && ratio >= 80;
  fmt::print("The totals agree. Floors (5x, 80x): {}.\n", met ? "met" : "MISSED");
  if (has_flag(arguments, "--json")) fmt::print("{{\"score\": {:.1f}, \"native\": {:.1f}}}\n", ratio, native);
  return met;
}

}  // namespace
}  // namespace tenpai::bench

int main(int argc, char** argv) { return tenpai::bench::main_of(tenpai::bench::run, argc, argv); }
