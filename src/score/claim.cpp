#include "score/claim.hpp"

#include "score/last_tile.hpp"
#include "score/payments.hpp"
#include "score/value.hpp"

namespace tenpai::scoring {
namespace {

bool explains(Ruling ruling, NoteCode code) noexcept {
  using enum NoteCode;
  if (ruling == Ruling::Furiten) return code >= DiscardFuriten && code <= RiichiFuriten;
  if (ruling == Ruling::NoYaku) return code >= NoYaku && code <= OpenHandNeedsYaku;
  return code == FifthCopy || code == NotARun || code == PairsMustDiffer;
}

Claim refused(Claim claim, Ruling ruling, const Check& checked, const Situation& situation) {
  claim.ruling = ruling;
  std::ranges::copy_if(checked.notes, std::back_inserter(claim.notes),
                       [&](const Note& note) { return explains(ruling, note.code); });
  claim.penalty_points = situation.rules.chombo_points;
  if (claim.penalty_points > 0) return claim;
  Score mangan;
  add_payments(mangan, mangan_base, 0, {.rules = &situation.rules, .seat = situation.seat, .tsumo = true});
  claim.penalty.assign(mangan.payments.begin(), mangan.payments.end());
  return claim;
}

}  // namespace

Claim judge_claim(const Hand& hand, const Win& win, const Situation& situation,
                  std::span<const Tile> passed) {
  if (!win.tile) throw Error(ErrorCode::BadRequest, "say which tile is the winning one");
  const Hand whole = ending_on(hand, *win.tile);
  Hand waiting = whole;
  waiting.discard(*win.tile);
  const Check before = check(waiting, situation, passed, win.ura);
  Claim claim{.shanten = before.shanten};
  for (const WaitCheck& wait : before.waits) {
    claim.waits.insert(wait.kind);
  }
  const Check after = check(whole, situation, passed, win.ura);
  if (!after.ron) return refused(claim, Ruling::NotComplete, before.ready ? after : before, situation);
  if (!win.tsumo && before.furiten != Furiten::None)
    return refused(claim, Ruling::Furiten, before, situation);
  try {
    claim.sheet = score_sheet(whole, win, situation);
    return claim;
  } catch (const Error& error) {
    if (error.code() != ErrorCode::NoYaku) throw;
    return refused(claim, Ruling::NoYaku, before, situation);
  }
}

std::string_view name(Ruling ruling) noexcept {
  static constexpr std::array<std::string_view, 4> names{"win", "not_complete", "furiten", "no_yaku"};
  return names[static_cast<std::size_t>(ruling)];
}

}  // namespace tenpai::scoring
