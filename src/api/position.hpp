#pragma once

#include "api/hand_requests.hpp"
#include "table/require.hpp"
#include "tenpai/table/setup.hpp"
#include "tenpai/table/view.hpp"

// Between the fields of a typed position and a seat's view.

namespace tenpai::api {

/// Throws Error.
table::View view_of(const PositionRequest& request);

/// Requires a view in which the seat has something to decide.
PositionRequest request_for(const table::View& view);

/// As it was typed, so it may still be no round. Throws Error for what cannot be read.
table::Setup setup_of(const PositionRequest& request);

[[noreturn]] void blame_seat(const table::SeatError& error, const table::Setup& setup);

/// What `make` gives. An error in an opponent's tiles names that opponent.
auto naming_seats(const table::Setup& setup, auto make) {
  try {
    return make();
  } catch (const table::SeatError& error) {
    blame_seat(error, setup);
  }
}

}  // namespace tenpai::api
