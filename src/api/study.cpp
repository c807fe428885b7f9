#include "api/study.hpp"

#include "api/field_text.hpp"
#include "api/position.hpp"
#include "core/text.hpp"
#include "shape/recommend.hpp"
#include "table/in_sight.hpp"
#include "table/setup_notation.hpp"

namespace tenpai::api {
namespace {

std::vector<Tile> joined(std::vector<Tile> tiles, std::span<const Tile> more) {
  tiles.insert(tiles.end(), more.begin(), more.end());
  return tiles;
}

/// With each field as text, as an answer holds it.
PositionRequest position_in(const StudyRequest& request, std::span<const Tile> ura) {
  const auto spelt = [](const std::vector<Tile>& tiles) {
    return core::join(tiles, "", [](Tile tile) { return to_string(tile); });
  };
  auto position = request_under<PositionRequest>(rules_of(request));
  position.hand = request.hand;
  position.seat = request.seat;
  position.round = request.round;
  position.kita = request.kita;
  position.opponent = request.opponent;
  position.discarder = request.discarder;
  position.dora = spelt(read_tiles(request, "dora", request.dora));
  position.discards = spelt(read_tiles(request, "discards", request.discards));
  position.passed = spelt(read_tiles(request, "passed", request.passed));
  position.seen = spelt(joined(read_tiles(request, "seen", request.seen), ura));
  return position;
}

/// A complete hand that ends on an opponent's last discard has that very tile, which is then on offer.
std::optional<int> discarder_of_last_tile(const Hand& hand, const table::Setup& setup) {
  const auto has_offered = [&](int seat) {
    if (seat == setup.seat || !setup.seats[seat] || setup.seats[seat]->discards.empty()) return false;
    const table::Discard last = setup.seats[seat]->discards.back();
    return last.tile == hand.drawn() && !last.called;
  };
  if (shanten(hand) >= 0) return std::nullopt;
  for (const int seat : {setup.discarder.value_or(0), 0, 1, 2, 3}) {
    if (has_offered(seat)) return seat;
  }
  return std::nullopt;
}

bool lacks_yaku_after(Tile discard, Hand hand, Situation situation) {
  hand.discard(discard);
  situation.discards.push_back(discard);
  const std::vector<WaitCheck> waits = check(hand, situation).waits;
  const auto has = [&](Verdict verdict) {
    return std::ranges::any_of(waits, [&](const WaitCheck& wait) { return wait.tsumo.verdict == verdict; });
  };
  return has(Verdict::NoYaku) && !has(Verdict::Win);
}

void add_verdicts(Study& study, const Situation& situation, std::span<const Tile> passed,
                  const std::vector<Tile>& ura) {
  const Hand& hand = study.analysis.hand;
  const bool in_riichi = situation.riichi != Riichi::None;
  const Check& checked = study.check.emplace(check(hand, situation, passed, ura));
  const auto sheet = [&](const std::optional<WinCheck>& win, bool tsumo) -> std::optional<ScoreSheet> {
    if (!win || win->verdict != Verdict::Win) return std::nullopt;
    return score_sheet(hand, {.tsumo = tsumo, .ura = in_riichi ? ura : std::vector<Tile>{}}, situation);
  };
  study.tsumo = sheet(checked.tsumo, true);
  study.ron = sheet(checked.ron, false);
  for (const DiscardOutlook& row : study.analysis.discards) {
    if (row.ready && !in_riichi && lacks_yaku_after(row.tile, hand, situation))
      study.no_yaku.push_back(row.tile);
  }
}

Analysis analysis_with(const Hand& hand, Situation situation, std::span<const Tile> ura) {
  situation.seen = joined(situation.seen, ura);
  situation.riichi = Riichi::None;
  return analyze(hand, situation);
}

}  // namespace

Study study(const StudyRequest& request) {
  const Hand hand = hand_of(request, rules_of(request).players);
  const bool is_full = hand.size() + 3 * std::ssize(hand.melds()) >= 13;
  const bool in_riichi =
      request.riichi && is_full && !check(hand, {.rules = rules_of(request)}).cannot_be_in_riichi;
  const std::vector<Tile> ura = read_tiles(request, "ura", request.ura);
  PositionRequest position = position_in(request, ura);
  table::Setup setup = setup_of(position);
  if (hand.drawn()) setup.discarder = discarder_of_last_tile(hand, setup);
  const bool holds_offer = hand.drawn() && setup.discarder;
  if (holds_offer) setup.hand.tiles.pop_back();

  std::vector<Tile> passed = setup.passed;
  const bool has_opponents = is_full && !request.opponent.empty();
  if (has_opponents) {
    for (const Kind kind : naming_seats(setup, [&] { return table::kinds_let_pass(setup, in_riichi); })) {
      if (std::ranges::count(passed, kind, &Tile::kind) == 0) passed.emplace_back(kind);
    }
  }

  setup.seen.resize(setup.seen.size() - ura.size());
  const std::vector<Tile> elsewhere = table::tiles_elsewhere(setup);
  Situation situation{.rules = setup.rules,
                      .seat = parse_wind(request.seat),
                      .round = parse_wind(request.round),
                      .dora = setup.indicators,
                      .discards = read_tiles(request, "discards", request.discards),
                      .seen = joined(table::tiles_of_opponents(setup), elsewhere),
                      .kita = request.kita};
  if (in_riichi) situation.riichi = Riichi::Single;
  if (holds_offer) situation.seen.erase(std::ranges::find(situation.seen, *hand.drawn()));

  Study answer{analysis_with(hand, situation, ura), joined(situation.seen, ura), elsewhere};
  for (const DiscardOutlook& row : answer.analysis.discards) {
    if (shape::bonus_of(row.tile, situation) > shape::bonus_of(answer.analysis.recommended->tile, situation))
      answer.gives_up_dora.push_back(row.tile);
  }
  if (is_full) add_verdicts(answer, situation, passed, ura);
  if (has_opponents && !request.riichi) {
    position.hand = table::spell(setup.hand);
    position.discarder = setup.discarder ? name(static_cast<Wind>(*setup.discarder)) : "";
    answer.position = position;
  }
  return answer;
}

}  // namespace tenpai::api
