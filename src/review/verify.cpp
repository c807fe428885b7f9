#include "review/verify.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "score/value.hpp"
#include "tenpai/score/score_sheet.hpp"
#include "tenpai/shape/analysis.hpp"

namespace tenpai::review {
namespace {

using namespace old;
using Changes = PerSeat<int>;
using YakuList = std::vector<std::pair<std::string_view, int>>;

std::string describe(int number) { return std::to_string(number); }
std::string describe(const Changes& changes) {
  return detail::join(changes, " ", [](int points) { return std::to_string(points); });
}
std::string describe(const PerSeat<bool>& ready) {
  return detail::join(ready, " ", [](bool is) { return is ? "ready" : "-"; });
}
std::string describe(const YakuList& list) {
  return detail::join(list, " ", [](const auto& yaku) {
    return std::string(yaku.first) + ':' + std::to_string(yaku.second);
  });
}

/// As `RecordedWin::yaku` has them.
YakuList yaku_of(const Score& score) {
  YakuList list;
  int dora = 0;
  for (const auto [yaku, han] : score.yaku) {
    if (yaku == Yaku::Dora || yaku == Yaku::Kita) {
      dora += han;
    } else {
      list.emplace_back(names(yaku).id, han);
    }
  }
  if (dora > 0) list.emplace_back(names(Yaku::Dora).id, dora);
  std::ranges::sort(list);
  return list;
}

class Verifier {
 public:
  Verifier(const Round& round, const Replay& replay, Verification& verification)
      : round_(round), replay_(replay), verification_(verification) {}

  /// Of several winners on one tile, only the first gets the counters and sticks.
  void verify_win(const RecordedWin& recorded, bool first) {
    const bool tsumo = recorded.seat == recorded.from;
    const bool follows =
        replay_.last_move().seat == recorded.from &&
        (tsumo ? replay_.last_move().type == EventType::Draw : replay_.offered().has_value());
    if (!follows || recorded.seat >= replay_.players())
      throw Error(ErrorCode::BadLog, "the win is not on the last tile played");
    if (replay_.player(recorded.seat).hidden) return;
    ++verification_.wins;

    Situation situation = replay_.situation(recorded.seat);
    // The winning tile is among those seen, and scoring needs none of them.
    situation.seen.clear();
    situation.honba = first ? round_.honba : 0;
    situation.sticks = first ? replay_.sticks() : 0;
    Win win = win_on_last_move(replay_, recorded.seat);
    if (situation.riichi != Riichi::None) win.ura = recorded.ura;
    try {
      const ScoreSheet sheet = score_sheet(replay_.hand(recorded.seat), win, situation);
      if (!tsumo && waits(replay_.hand(recorded.seat)).intersects(replay_.player(recorded.seat).passed))
        disagree("the log has a ron, but the winner had let a wait pass");
      compare("the payments", recorded.changes, changes_for(recorded.seat, sheet));
      compare("the yaku", recorded.yaku, yaku_of(sheet));
      compare("the han", recorded.han, sheet.han);
      compare("the fu", recorded.fu, sheet.fu);
    } catch (const Error& error) {
      disagree(std::string("the log has a win, but ") + error.what());
    }
  }

  /// A hand in riichi cannot change, so it is enough to look at the end.
  void verify_riichi(int seat) {
    const Player& player = replay_.player(seat);
    if (player.riichi != Riichi::None && !player.hidden && shanten(replay_.hand(seat)) > 0)
      disagree("seat " + std::to_string(seat) + " is in riichi, but not ready");
  }

  void verify_draw(const RecordedDraw& recorded) {
    const bool wall_ran_out = replay_.wall_left() == 0 && replay_.last_move().type == EventType::Discard;
    if (recorded.exhaustive == true && !wall_ran_out)
      throw Error(ErrorCode::BadLog, "the round ends in a draw with tiles left in the wall");
    if (!recorded.exhaustive.value_or(wall_ran_out)) return;

    PerSeat<bool> ready{};
    for (int seat = 0; seat < replay_.players(); ++seat) {
      if (replay_.player(seat).hidden) return;
      ready[seat] = is_ready(replay_.hand(seat), replay_.rules());
    }
    ++verification_.draws;
    compare("who was ready", recorded.ready, ready);
    const Changes nagashi = nagashi_changes();
    compare("the payments", recorded.changes, nagashi == Changes{} ? noten_changes(ready) : nagashi);
  }

 private:
  void disagree(std::string what) { verification_.disagreements.push_back({label(round_), std::move(what)}); }

  template <typename Value>
  void compare(const char* what, const std::optional<Value>& recorded, const Value& found) {
    if (recorded && *recorded != found)
      disagree(std::string(what) + ": the log has " + describe(*recorded) + ", tenpai finds " +
               describe(found));
  }

  Changes changes_for(int winner, const Score& score) const {
    Changes changes{};
    changes[winner] = score.total;
    for (const Payment& payment : score.payments) {
      for (int seat = 0; seat < replay_.players(); ++seat) {
        if (payment.seat == replay_.wind_of(seat)) changes[seat] -= payment.points;
      }
    }
    return changes;
  }

  /// Discarding only orphans, none of them called, is paid as a self-drawn mangan.
  Changes nagashi_changes() const {
    Changes changes{};
    for (int winner = 0; winner < replay_.players(); ++winner) {
      const Player& player = replay_.player(winner);
      if (player.discard_was_called || !kinds::orphans.contains_all(detail::kinds_of(player.discards)))
        continue;
      const auto shares =
          detail::tsumo_shares(detail::mangan_base, replay_.wind_of(winner) == Wind::East, replay_.rules());
      for (int seat = 0; seat < replay_.players(); ++seat) {
        const int share = replay_.wind_of(seat) == Wind::East ? shares.dealer : shares.non_dealer;
        changes[seat] -= share;
        changes[winner] += share;
      }
    }
    return changes;
  }

  Changes noten_changes(const PerSeat<bool>& ready) const {
    const auto receivers = static_cast<int>(std::ranges::count(ready, true));
    const int payers = replay_.players() - receivers;
    const int pot = 1000 * (replay_.players() - 1);
    Changes changes{};
    for (int seat = 0; seat < replay_.players() && receivers > 0 && payers > 0; ++seat) {
      changes[seat] = ready[seat] ? pot / receivers : -pot / payers;
    }
    return changes;
  }

  const Round& round_;
  const Replay& replay_;
  Verification& verification_;
};

}  // namespace

Win win_on_last_move(const Replay& replay, int seat) {
  const Event& move = replay.last_move();
  const Player& player = replay.player(seat);
  const bool tsumo = move.seat == seat;
  const bool rinshan = tsumo && replay.drew_replacement();
  const bool on_discard = move.type == EventType::Discard;
  return {.tile = tsumo ? move.tile : replay.offered(),
          .tsumo = tsumo,
          .ippatsu = player.ippatsu,
          .rinshan = rinshan,
          .chankan = move.type == EventType::AddedKan,
          .rob_ankan = move.type == EventType::Ankan,
          .last_tile = replay.wall_left() == 0 && (tsumo ? !rinshan : on_discard),
          .first_turn = replay.is_first_turn(seat) && (tsumo || on_discard),
          .discarder = tsumo ? std::nullopt : std::optional(replay.wind_of(move.seat)),
          .liable = player.liable ? std::optional(replay.wind_of(*player.liable)) : std::nullopt};
}

void verify_result(const Round& round, const Replay& replay, Verification& verification) {
  Verifier verifier(round, replay, verification);
  for (const RecordedWin& win : round.wins) {
    verifier.verify_win(win, &win == &round.wins.front());
  }
  if (round.draw) verifier.verify_draw(*round.draw);
  for (int seat = 0; seat < replay.players(); ++seat) {
    verifier.verify_riichi(seat);
  }
}

}  // namespace tenpai::review
