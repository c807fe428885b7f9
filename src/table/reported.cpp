#include "table/reported.hpp"

#include <algorithm>
#include <utility>

#include "score/points_table.hpp"
#include "table/pot.hpp"
#include "table/require.hpp"

namespace tenpai::table {
namespace {

constexpr int most_yakuman = 6;

void check_win(const Rules& rules, const ReportedWin& win, int from, bool in_riichi) {
  const scoring::Value& value = win.value;
  require(value.yakuman >= 0 && value.yakuman <= most_yakuman, "a hand has at most six yakuman");
  require(value.yakuman <= (rules.yakuman_add_up   ? most_yakuman
                            : rules.double_yakuman ? 2
                                                   : 1),
          "these rules pay no hand so many yakuman");
  require(!win.liable || (value.yakuman > 0 && rules.liability),
          "only a yakuman brings liability, and only under some rules");
  require(win.liable != win.seat, "a winner is not liable for their own hand");
  if (value.yakuman > 0) return;
  require(value.han >= rules.least_han, "a win needs more han than that");
  require(value.han >= 2 || !in_riichi || win.seat != from, "riichi and a self-draw are two han");
  require(value.fu > 0 || value.han >= 5, "give the fu of a win below five han");
  const scoring::Pay pay = scoring::points_table(value.han, value.fu, rules, 0).rows[0].dealer;
  require(win.seat != from || pay.tsumo, "seven pairs by self-draw have three han or more");
  require(win.seat == from || pay.ron, "a ron has at least 25 fu");
}

Result settle_reported_wins(const Pot& pot, const ReportedRound& round) {
  PerSeat<bool> claimed{};
  for (const ReportedWin& win : round.wins) {
    check_win(pot.rules, win, round.from, round.riichi[win.seat]);
    require(!std::exchange(claimed[win.seat], true), "a seat wins only once");
  }
  require(!round.wins.empty(), "say who won");
  require(round.wins.size() == 1 || !claimed[round.from], "a self-draw has one winner");
  const FixedVector<int, 3> winners = pot.winners_among(claimed, round.from);
  if (winners.empty()) return pot.abortive_draw(Ending::TripleRon);

  Result result{.ending = Ending::Win, .scores = pot.scores};
  for (const int seat : winners) {
    const ReportedWin& win = *std::ranges::find(round.wins, seat, &ReportedWin::seat);
    scoring::Value value = win.value;
    if (value.fu != 25) value.fu = scoring::round_up(std::max(value.fu, 20), 10);
    // From five han the fu are not given, and any will do.
    if (value.han >= 5 || value.yakuman > 0) value.fu = 30;
    scoring::WinContext context = pot.context_for(seat, round.from, win.liable);
    pot.share_stakes(context, seat, winners, round.riichi);
    const int base = base_points(value, pot.rules);
    Score score = Pot::payments_for(base, context, win.fed_winds ? Yaku::Daisuushii : Yaku::Daisangen);
    result.winners.push_back({seat, round.from, {}, score, win.liable, pot.changes_for(score, seat)});
    add_to(result.changes, result.winners.back().changes);
    result.dealer_repeats = result.dealer_repeats || seat == pot.start.dealer();
  }
  add_to(result.scores, result.changes);
  return result;
}

bool may_abort(const Rules& rules, const ReportedRound& round) noexcept {
  const bool has_four = rules.players == Players::Four;
  switch (round.ending) {
    case Ending::NineTerminals: return rules.abort_nine_terminals;
    case Ending::FourWinds: return rules.abort_four_winds && has_four;
    case Ending::FourRiichi: return rules.abort_four_riichi && has_four;
    case Ending::FourKans: return rules.abort_four_kans;
    default: return rules.abort_triple_ron && has_four;
  }
}

}  // namespace

RoundStart with_sticks_down(const Rules& rules, RoundStart start, const PerSeat<bool>& riichi) {
  for (int seat = 0; seat < max_seats; ++seat) {
    if (!riichi[seat]) continue;
    require(!rules.riichi_needs_points || start.scores[seat] >= scoring::riichi_stake,
            "riichi needs 1,000 points");
    start.scores[seat] -= scoring::riichi_stake;
    ++start.sticks;
  }
  return start;
}

Result settle_reported(const Rules& rules, const RoundStart& start, const ReportedRound& round) {
  const RoundStart now = with_sticks_down(rules, start, round.riichi);
  const Pot pot{rules, start, now.scores, now.sticks};
  if (round.ending == Ending::Win) return settle_reported_wins(pot, round);
  if (round.ending == Ending::Chombo) return pot.chombo(round.from);
  if (round.ending != Ending::Exhaustive) {
    require(may_abort(rules, round), "these rules have no such abortive draw");
    require(round.ending != Ending::FourRiichi || now.sticks == start.sticks + max_seats,
            "not all four are in riichi");
    return pot.abortive_draw(round.ending);
  }
  require(rules.nagashi_mangan || round.nagashi == PerSeat<bool>{}, "these rules have no nagashi mangan");
  PerSeat<bool> ready{};
  std::ranges::transform(round.ready, round.riichi, ready.begin(), std::logical_or{});
  return pot.exhaustive_draw(ready, round.nagashi);
}

}  // namespace tenpai::table
