#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <iostream>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

namespace tenpai::bench {

using Clock = double (*)();

inline double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Stands still while other programs have the processor.
inline double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

template <typename Work>
double seconds_for(Work&& work, Clock now = wall_seconds) {
  const double start = now();
  work();
  return now() - start;
}

/// The best time of each contender in seconds. They take turns, so a noisy moment favours none of them.
inline std::vector<double> race(const std::vector<std::function<void()>>& contenders, int rounds,
                                Clock now = wall_seconds) {
  std::vector<double> best(contenders.size(), std::numeric_limits<double>::infinity());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t index = 0; index < contenders.size(); ++index) {
      best[index] = std::min(best[index], seconds_for(contenders[index], now));
    }
  }
  return best;
}

inline bool has_flag(std::span<char*> arguments, std::string_view flag) {
  return std::ranges::find(arguments, flag) != arguments.end();
}

/// `run` takes the arguments, returns whether its floors were met, and throws if an answer is wrong.
inline int main_of(bool (*run)(std::span<char*>), int argc, char** argv) {
  try {
    return run({argv + 1, argv + argc}) ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

}  // namespace tenpai::bench
