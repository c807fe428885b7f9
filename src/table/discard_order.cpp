#include "table/discard_order.hpp"

#include <algorithm>

namespace tenpai::detail {
namespace {

using namespace table;

bool is_unclaimed(const Round& round, const Turns& turns, int seat, int meld) {
  return round.player(seat).melds[meld].type != MeldType::Ankan &&
         std::ranges::none_of(turns.claims,
                              [&](const Claim& claim) { return claim.seat == seat && claim.meld == meld; });
}

/// Every meld that could have taken the tile and has not taken another.
FixedVector<Claim, 12> claims_on(const Round& round, const Turns& turns, int from, Tile tile) {
  FixedVector<Claim, 12> claims;
  for (int steps = 1; steps < round.players(); ++steps) {
    const int seat = round.after(from, steps);
    for (int index = 0; const LaidMeld& meld : round.player(seat).melds) {
      if (is_unclaimed(round, turns, seat, index) && (meld.type != MeldType::Chi || steps == 1) &&
          std::ranges::count(meld.tiles, tile) > 0)
        claims.push_back({seat, index, from, tile, turns.discards - 1});
      ++index;
    }
  }
  return claims;
}

bool accounts_for_all(const Round& round, const Turns& turns) {
  int discards = 0;
  for (int seat = 0; seat < round.players(); ++seat) {
    discards += static_cast<int>(round.player(seat).discards.size());
    for (int meld = 0; meld < std::ssize(round.player(seat).melds); ++meld) {
      if (is_unclaimed(round, turns, seat, meld)) return false;
    }
  }
  return discards == turns.discards;
}

/// Two melds may hold the same tile, so a wrong guess is taken back. `guesses` bounds that search.
std::optional<Turns> go_on(const Round& round, Turns turns, PerSeat<int> made, int& guesses) {
  while (made[turns.next_seat] < std::ssize(round.player(turns.next_seat).discards)) {
    const int seat = turns.next_seat;
    const Discard& discard = round.player(seat).discards[made[seat]];
    turns.order[seat][made[seat]++] = turns.discards++;
    turns.next_seat = round.after(seat);
    if (!discard.called) continue;
    for (const Claim& claim : claims_on(round, turns, seat, discard.tile)) {
      if (--guesses < 0) break;
      Turns guess = turns;
      guess.claims.push_back(claim);
      guess.next_seat = claim.seat;
      if (std::optional<Turns> found = go_on(round, guess, made, guesses)) return found;
    }
    return std::nullopt;
  }
  return accounts_for_all(round, turns) ? std::optional(turns) : std::nullopt;
}

}  // namespace

DiscardOrder order_without_calls(const Round& round, int seat, int step) {
  DiscardOrder order{};
  PerSeat<int> taken{};
  for (int turn = 0; turn < max_discards * round.players(); ++turn) {
    const int size = static_cast<int>(round.player(seat).discards.size());
    if (const int index = taken[seat]++; index < size)
      order[seat][step > 0 ? index : size - 1 - index] = step * turn;
    seat = round.after(seat, step > 0 ? 1 : round.players() - 1);
  }
  return order;
}

std::optional<Turns> follow_turns(const Round& round) {
  int guesses = 200;
  return go_on(round, {.next_seat = round.start().dealer()}, {}, guesses);
}

}  // namespace tenpai::detail
