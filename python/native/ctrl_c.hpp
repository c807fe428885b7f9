#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "env/halt.hpp"
#include "lock.hpp"

namespace tenpai::python {

/// Does `work(halt)` without the interpreter's lock. The halt heeds Python's signals, and what their handler
/// raises is thrown once the work has stopped.
template <typename Work>
void until_ctrl_c(Work work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds between_checks{50};
  Clock::time_point next_check = Clock::now() + between_checks;
  std::atomic<bool> is_raised = false;
  const auto halt = [&, caller = std::this_thread::get_id()] {
    if (is_raised || std::this_thread::get_id() != caller || Clock::now() < next_check)
      return is_raised.load();
    next_check = Clock::now() + between_checks;
    const Relocked locked;
    return is_raised = PyErr_CheckSignals() != 0;
  };
  {
    const Unlocked unlocked;
    work(env::Halt(std::cref(halt)));
  }
  if (is_raised) throw nb::python_error();
}

}  // namespace tenpai::python
