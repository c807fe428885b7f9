#include "lock.hpp"

#include <chrono>
#include <thread>

namespace tenpai::python {
namespace {

thread_local PyThreadState* unlocked_thread = nullptr;

/// `step` calls only C, so nothing but the end of the thread unwinds it. Inlined into a `noexcept` function,
/// the guard would be skipped.
template <typename Step>
NB_NOINLINE void finish_or_sleep(Step step) {
  struct Guard {
    bool finished = false;
    ~Guard() {
      if (!finished) sleep_until_exit();
    }
  } guard;
  step();
  guard.finished = true;
}

void release_lock() noexcept { unlocked_thread = PyEval_SaveThread(); }
void take_lock() {
  finish_or_sleep([] { PyEval_RestoreThread(unlocked_thread); });
}

}  // namespace

void sleep_until_exit() noexcept {
  while (true) {
    std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

Unlocked::Unlocked() noexcept { release_lock(); }
Unlocked::~Unlocked() { take_lock(); }
Relocked::Relocked() noexcept { take_lock(); }
Relocked::~Relocked() { release_lock(); }

nb::object call_back(nb::handle function, nb::handle argument) {
  PyObject* answer = nullptr;
  finish_or_sleep([&] { answer = PyObject_CallOneArg(function.ptr(), argument.ptr()); });
  if (answer == nullptr) throw nb::python_error();
  return nb::steal(answer);
}

}  // namespace tenpai::python
