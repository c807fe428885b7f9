#include "tenpai/table/result.hpp"

#include <algorithm>

#include "score/finished.hpp"
#include "score/payments.hpp"
#include "shape/portable.hpp"
#include "table/pot.hpp"
#include "table/scoring.hpp"

namespace tenpai::table {
namespace {

/// A log may show an indicator before it counts.
std::span<const Tile> dora_in_force(const Round& round) noexcept {
  return round.indicators().first(std::min<std::size_t>(round.indicators().size(), round.indicators_due()));
}

std::span<const Tile> ura_in_force(const Round& round, std::span<const Tile> ura) noexcept {
  const std::size_t count = !round.rules().ura_dora ? 0 : round.rules().kan_ura ? round.indicators_due() : 1;
  return ura.first(std::min(ura.size(), count));
}

Tile winning_tile(const Round& round, int seat) noexcept {
  return seat == round.turn() ? *round.player(seat).concealed->drawn : round.offered();
}

scoring::WinContext context_at(const Round& round, int seat) noexcept {
  const Player& player = round.player(seat);
  const bool tsumo = seat == round.turn();
  const bool rinshan = tsumo && round.drew_replacement();
  const bool plain_tile = tsumo ? !rinshan : round.last_move() == EventType::Discard;
  const auto wind_of = [&](std::optional<int> other) {
    return other ? std::optional(round.wind_of(*other)) : std::nullopt;
  };
  return {.rules = &round.rules(),
          .seat = round.wind_of(seat),
          .round = round.start().wind(),
          .riichi = player.riichi,
          .tsumo = tsumo,
          .ippatsu = player.ippatsu,
          .rinshan = rinshan,
          .chankan = round.last_move() == EventType::AddedKan,
          .last_tile = plain_tile && round.tiles_left() == 0,
          .first_turn = plain_tile && round.is_first_turn(seat),
          .discarder = tsumo ? std::nullopt : wind_of(round.turn()),
          .fed_honours = wind_of(player.fed_honours),
          .fed_kans = wind_of(player.fed_kans),
          .honba = round.start().honba,
          .sticks = round.sticks()};
}

scoring::Finished finished_hand(const Round& round, int seat, std::span<const Tile> ura) noexcept {
  const Player& player = round.player(seat);
  const Players players = round.rules().players;
  const Tile winning = winning_tile(round, seat);
  TileBag tiles = player.concealed->tiles;
  if (seat != round.turn()) tiles.add(winning);
  scoring::Finished finished(winning, shape::half_keys(tiles.counts(), players));

  for (const LaidMeld& meld : player.melds) {
    for (const Tile tile : meld.tiles) {
      tiles.add(tile);
    }
  }
  const auto count_dora = [&](std::span<const Tile> indicators) {
    int count = 0;
    for (const Tile indicator : indicators) {
      const Kind kind = dora_of(indicator.kind(), players);
      count += tiles.counts()[kind] + (kind == Kind(Wind::North) ? player.kita : 0);
    }
    return count;
  };
  finished.dora = count_dora(dora_in_force(round));
  finished.ura = player.riichi == Riichi::None ? 0 : count_dora(ura_in_force(round, ura));
  finished.aka = round.rules().red_fives ? tiles.reds() : 0;
  finished.kita = player.kita;
  return finished;
}

std::optional<int> liable_for(const Score& score, const Player& player, const Rules& rules) noexcept {
  const auto has = [&](Yaku yaku) { return std::ranges::count(score.yaku, yaku, &YakuScore::yaku) > 0; };
  if (rules.liability && player.fed_honours && (has(Yaku::Daisangen) || has(Yaku::Daisuushii)))
    return player.fed_honours;
  if (rules.suukantsu_liability && has(Yaku::Suukantsu)) return player.fed_kans;
  return std::nullopt;
}

Winner pay_winner(const Round& round, int seat, std::span<const Tile> ura,
                  const scoring::WinContext& context) noexcept {
  scoring::Appraisal appraisal;
  Winner winner{
      .seat = seat,
      .from = round.turn(),
      .tile = winning_tile(round, seat),
      .score = settle(meld_sets(round.player(seat)), finished_hand(round, seat, ura), context, appraisal)};
  winner.liable = liable_for(winner.score, round.player(seat), round.rules());
  winner.changes = pot_of(round).changes_for(winner.score, seat);
  return winner;
}

bool makes_nagashi(const Player& player) noexcept {
  return kinds::orphans.contains_all(player.discarded) &&
         std::ranges::none_of(player.discards, [](const Discard& discard) { return discard.called; });
}

/// A hidden hand is ready if it is in riichi.
Result settle_exhaustive(const Round& round, const Pot& pot) noexcept {
  PerSeat<bool> ready{};
  PerSeat<bool> nagashi{};
  for (int seat = 0; seat < round.players(); ++seat) {
    const Player& player = round.player(seat);
    ready[seat] = player.riichi != Riichi::None || (player.concealed && player.is_ready(round.rules()));
    // Discards that are not known are hardly all orphans.
    nagashi[seat] = round.rules().nagashi_mangan && round.has_every_discard() && makes_nagashi(player);
  }
  return pot.exhaustive_draw(ready, nagashi);
}

}  // namespace

Score score_win(const Round& round, int seat, std::span<const Tile> ura) noexcept {
  const Player& player = round.player(seat);
  if (!player.concealed->waits.contains(winning_tile(round, seat).kind())) return {};
  scoring::Appraisal appraisal;
  return settle(meld_sets(player), finished_hand(round, seat, ura), context_at(round, seat), appraisal);
}

Score announced_score(const Round& round, int seat, std::span<const Tile> ura) noexcept {
  scoring::WinContext context = context_at(round, seat);
  context.honba = context.sticks = 0;
  context.fed_honours = context.fed_kans = std::nullopt;
  return pay_winner(round, seat, ura, context).score;
}

std::vector<FuItem> fu_items_of_win(const Round& round, int seat, std::span<const Tile> ura) {
  const scoring::MeldSets melds = meld_sets(round.player(seat));
  const scoring::WinContext context = context_at(round, seat);
  scoring::Appraisal appraisal;
  settle(melds, finished_hand(round, seat, ura), context, appraisal);
  return scoring::Scorer(melds, context).itemise_fu(appraisal, winning_tile(round, seat).kind());
}

Result settle_wins(const Round& round, const PerSeat<bool>& claimed, std::span<const Tile> ura) noexcept {
  const Pot pot = pot_of(round);
  const FixedVector<int, 3> winners = pot.winners_among(claimed, round.turn());
  if (winners.empty()) return settle_draw(round, Ending::TripleRon);
  PerSeat<bool> riichi{};
  for (const int seat : winners) {
    riichi[seat] = round.player(seat).riichi != Riichi::None;
  }
  Result result{.ending = Ending::Win, .scores = round.scores()};
  for (const int seat : winners) {
    scoring::WinContext context = context_at(round, seat);
    pot.share_stakes(context, seat, winners, riichi);
    result.winners.push_back(pay_winner(round, seat, ura, context));
    add_to(result.changes, result.winners.back().changes);
    result.dealer_repeats = result.dealer_repeats || seat == round.start().dealer();
  }
  for (const Tile tile : riichi != PerSeat<bool>{} ? ura_in_force(round, ura) : std::span<const Tile>{}) {
    result.ura.push_back(tile);
  }
  add_to(result.scores, result.changes);
  return result;
}

Result settle_draw(const Round& round, Ending ending) noexcept {
  PerSeat<int> scores = round.scores();
  // A riichi on the last discard stands unless it is won on, whether or not a log shows its stick.
  const bool adds_stick = round.is_declaring() && ending != Ending::TripleRon;
  if (adds_stick) scores[round.turn()] -= scoring::riichi_stake;
  const Pot pot{round.rules(), round.start(), scores, round.sticks() + int{adds_stick}};
  return ending == Ending::Exhaustive ? settle_exhaustive(round, pot) : pot.abortive_draw(ending);
}

Result settle_imagined_win(const Round& round, int winner, int from, int base) noexcept {
  return pot_of(round).lone_win(winner, from, base, round.player(winner).fed_honours);
}

Result settle_imagined_draw(const Round& round, const PerSeat<bool>& ready) noexcept {
  return pot_of(round).exhaustive_draw(ready, {});
}

Result settle_chombo(const Round& round, int offender) noexcept { return pot_of(round).chombo(offender); }

}  // namespace tenpai::table
