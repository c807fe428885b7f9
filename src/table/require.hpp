#pragma once

#include "tenpai/core/error.hpp"

namespace tenpai::table {

/// What one seat shows cannot be.
struct SeatError : Error {
  SeatError(const Error& cause, int of_seat) : Error(cause), seat(of_seat) {}

  int seat;
};

inline void require(bool condition, const char* what) {
  if (!condition) throw Error(ErrorCode::ImpossibleSituation, what);
}

}  // namespace tenpai::table
