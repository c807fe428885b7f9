#pragma once

#include <cstddef>

// Hot code is compiled twice on x86-64, with and without AVX2, and one copy is chosen at run time.
// Function attributes do this, not compiler flags, so no AVX2 code can leak into a shared inline function.

#if defined(__x86_64__) && defined(__GNUC__) && !defined(TENPAI_PORTABLE)
#define TENPAI_HAS_AVX2_PATH 1
#define TENPAI_AVX2 [[gnu::target("avx2,bmi,bmi2")]]
#else
#define TENPAI_HAS_AVX2_PATH 0
#endif

namespace tenpai::core {

inline void prefetch([[maybe_unused]] const void* address) noexcept {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

template <typename Value>
void prefetch_all(const Value& value) noexcept {
#pragma GCC unroll 40
  for (std::size_t offset = 0; offset < sizeof value; offset += 64) {
    prefetch(reinterpret_cast<const char*>(&value) + offset);
  }
}

template <typename Work>
void call(const Work& work) {
  work();
}

/// `Function` with everything that it calls inlined into it.
template <auto Function, typename... Arguments>
[[gnu::flatten]] auto compiled_portable(Arguments... arguments) {
  return Function(arguments...);
}

#if TENPAI_HAS_AVX2_PATH

/// The same, which makes all of that inlined code use AVX2.
template <auto Function, typename... Arguments>
[[gnu::flatten]] TENPAI_AVX2 auto compiled_for_avx2(Arguments... arguments) {
  return Function(arguments...);
}

inline bool has_avx2() noexcept {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
}

#endif

/// Runs `work`, and all that can be inlined into it, compiled for the best instruction set at hand.
template <typename Work>
void run_fastest(const Work& work) {
#if TENPAI_HAS_AVX2_PATH
  if (has_avx2()) return compiled_for_avx2<call<Work>, const Work&>(work);
#endif
  compiled_portable<call<Work>, const Work&>(work);
}

}  // namespace tenpai::core
