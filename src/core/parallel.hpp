#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

namespace tenpai::detail {

/// Calls `work(task, worker)` for each task below `tasks`, on up to `threads` workers. Worker 0 is the
/// caller. If one throws, the rest stop after their current task.
template <typename Work>
void run_parallel(std::size_t tasks, int threads, const Work& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_tasks = [&](std::size_t worker) {
    try {
      for (std::size_t task = next++; task < tasks; task = next++) {
        work(task, worker);
      }
    } catch (...) {
      next = tasks;
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t worker = 1; worker < std::min(tasks, static_cast<std::size_t>(threads)); ++worker) {
    helpers.push_back(std::async(std::launch::async, take_tasks, worker));
  }
  take_tasks(0);
  for (std::future<void>& helper : helpers) {
    helper.get();
  }
}

}  // namespace tenpai::detail
