#include "bot/clues.hpp"

#include <bitset>
#include <utility>

#include "bot/maths.hpp"
#include "tenpai/table/game.hpp"

namespace tenpai::bot {
namespace {

using namespace table;

constexpr std::array stage_of_turn{0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5};
/// So many of a seat's last discards count as late.
constexpr std::size_t late_discards = 3;

std::ptrdiff_t turns_played(const Round& round) noexcept {
  return ((round.players() == 3 ? 55 : 70) - 1 - round.tiles_left()) / round.players();
}

/// Empty for a seat that is not in riichi.
std::span<const Discard> since_riichi(const Player& player) noexcept {
  return {std::ranges::find_if(player.discards, [](const Discard& each) { return each.riichi; }),
          player.discards.end()};
}

}  // namespace

Clues::Clues(const Sight& sight, int opponent) noexcept
    : sight_(sight), seat_(opponent), player_(sight.round.player(opponent)), shown_(sight, opponent) {
  note(Sign::Safe) = sight.round.safe_against(opponent);
  read_discards();
  read_other_discards();
  read_passes();
  read_tiles();
}

/// From the last to the first. What a riichi forces says nothing of the hand.
void Clues::read_discards() noexcept {
  const std::size_t forced = std::max<std::size_t>(since_riichi(player_).size(), 1) - 1;
  std::array<int, 4> cuts_of_suit{};
  KindSet seen;
  for (std::size_t turn = player_.discards.size() - forced; turn-- > 0;) {
    const Discard& discard = player_.discards[turn];
    const Kind kind = discard.tile.kind();
    const int stage = stage_of_turn[std::min(turn, stage_of_turn.size() - 1)];
    if (seen.contains(kind)) note(Sign::DiscardedTwice).insert(kind);
    seen.insert(kind);
    if (discard.tile.is_red()) note(Sign::DiscardedRed).insert(kind);
    if (discard.riichi) note(Sign::CutForRiichi).insert(kind);
    note(discard.tsumogiri ? Sign::DroppedInStage : Sign::CutInStage, stage).insert(kind);
    if (discard.tsumogiri) {
      ++drops_;
      if (cuts_ > 0) continue;
      note(Sign::DroppedSinceLastCut).insert(kind);
      ++unchanged_;
      continue;
    }
    int& of_suit = cuts_of_suit[static_cast<std::size_t>(kind.suit())];
    if (cuts_ < 3) note(Sign::CutLast, cuts_).insert(kind);
    if (of_suit < 2) note(Sign::CutLastOfSuit, of_suit).insert(kind);
    ++cuts_;
    ++of_suit;
  }
}

void Clues::read_other_discards() noexcept {
  const Round& round = sight_.round;
  std::bitset<256> follows_a_call;
  for (int turns = 1; turns < round.players(); ++turns) {
    const int other = round.after(seat_, turns);
    for (const Discard& discard : round.player(other).discards) {
      follows_a_call[discard.order + 1U] = discard.called;
    }
    if (round.player(other).riichi == Riichi::None) continue;
    ++others_in_riichi_;
    note(Sign::SafeAgainstRiichi) |= round.player(other).safe();
    read_pushes(other);
  }
  for (const Discard& discard : player_.discards) {
    if (follows_a_call[discard.order]) note(Sign::CutAfterCall).insert(discard.tile.kind());
  }
  if (round.players() == max_seats)
    note(Sign::OfferedForChi) = round.player(round.after(seat_, 3)).discarded - kinds::honours;
}

void Clues::read_pushes(int threat) noexcept {
  const Round& round = sight_.round;
  const int declared = since_riichi(round.player(threat)).front().order;
  std::array<int, kind_count> safe_from;
  safe_from.fill(std::numeric_limits<int>::max());
  for (int seat = 0; seat < round.players(); ++seat) {
    for (const Discard& discard : round.player(seat).discards) {
      int& from = safe_from[discard.tile.kind().index()];
      if (seat == threat || discard.order > declared) from = std::min<int>(from, discard.order);
    }
  }
  for (std::size_t turn = 0; turn < player_.discards.size(); ++turn) {
    const Discard& discard = player_.discards[turn];
    const Kind kind = discard.tile.kind();
    if (discard.order < declared || safe_from[kind.index()] < discard.order) continue;
    note(Sign::Pushed).insert(kind);
    late_pushes_ += int{turn + late_discards >= player_.discards.size() && !kind.is_honour()};
  }
}

/// A hand that lets a tile pass and then only drops what it draws has the waits that it had.
void Clues::read_passes() noexcept {
  if (player_.discards.empty()) return;
  const std::size_t declared = player_.declarations.empty() ? max_discards : player_.declarations.back().turn;
  if (declared == player_.discards.size()) return;
  int changed = -1;
  for (std::size_t turn = 0; turn < player_.discards.size(); ++turn) {
    if (!player_.discards[turn].tsumogiri || turn == declared) changed = player_.discards[turn].order;
  }
  KindSet offered;
  for (int turns = 1; turns < sight_.round.players(); ++turns) {
    const auto& discards = sight_.round.player(sight_.round.after(seat_, turns)).discards;
    for (std::size_t count = discards.size(); count > 0 && discards[count - 1].order > changed; --count) {
      offered.insert(discards[count - 1].tile.kind());
    }
  }
  note(Sign::LetPass) = offered - note(Sign::Safe);
}

void Clues::read_tiles() noexcept {
  const Round& round = sight_.round;
  KindSet at_least = kinds::all;
  for (int copies = 0; copies < copies_per_kind; ++copies) {
    const KindSet more = sight_.unseen.at_least(copies + 1);
    note(Sign::Unseen, copies) = std::exchange(at_least, more) - more;
  }
  note(Sign::UnseenRed) = sight_.unseen_red_kinds;
  note(Sign::ShownOnce) = round.shown().at_least(1) - round.shown().at_least(2);
  note(Sign::ShownTwice) = round.shown().at_least(2);
  note(Sign::Dora) = sight_.dora_kinds;
  for (const Kind first : shown_.melds().runs) {
    note(Sign::InRun) |= {first, first + 1, first + 2};
  }
  note(Sign::InTriplet) = shown_.melds().triplets;
  for (const Tile tile : player_.melds.empty() ? FixedVector<Tile, 4>{} : player_.melds.back().tiles) {
    note(Sign::InLastMeld).insert(tile.kind());
  }
  for (const Kind kind : kinds::honours) {
    const int han = sight_.triplet_han(seat_, kind);
    if (han > 0) note(han == 1 ? Sign::ValueHonour : Sign::DoubleWind).insert(kind);
  }
  note(Sign::CompletesYakuman) = shown_.yakuman_tiles();
}

Reader::Summary Clues::summary() const noexcept {
  const Round& round = sight_.round;
  const scoring::MeldSets& melds = shown_.melds();
  const auto discards = static_cast<float>(is_left_out() ? turns_played(round) : cuts_ + drops_);
  const float share_held =
      static_cast<float>(concealed_size(player_)) / static_cast<float>(sight_.unseen.total());
  const auto fits_the_melds = [&](Suit suit) {
    return player_.open && (kinds::of_suit(suit) | kinds::honours).contains_all(melds.kinds);
  };
  Reader::Summary summary;
  summary.add(logarithm(share_held) + 2);
  summary.add_one_of(5, static_cast<int>(player_.melds.size()));
  summary.add_one_of(4, unchanged_);
  summary.add(player_.riichi != Riichi::None, player_.ippatsu, since_riichi(player_).size() / 5.0F,
              player_.open, discards / 10, std::max(0.0F, 1 - discards / 5), cuts_ / 8.0F, unchanged_ / 5.0F);
  // A typed position seldom marks what was dropped.
  summary.add(is_left_out(), drops_ == 0 ? cuts_ / 8.0F : 0, !round.has_every_discard());
  summary.add(round.tiles_left() / 50.0F, round.tiles_left() < 12, round.players() == 3,
              seat_ == round.start().dealer(), (round.indicators().size() - 1) / 2.0F,
              sight_.unseen.total(sight_.dora_kinds) / 4.0F, sight_.unseen_reds / 3.0F, others_in_riichi_,
              late_pushes_ / 2.0F);
  summary.add(shown_.value_han(), sight_.declared_han(player_) / 2.0F, player_.open && melds.runs.empty(),
              player_.open && !melds.kinds.intersects(kinds::orphans),
              fits_the_melds(Suit::Man) || fits_the_melds(Suit::Pin) || fits_the_melds(Suit::Sou),
              !shown_.yakuman_tiles().empty());
  summary.add(round.rules().open_tanyao, round.rules().ura_dora, round.rules().red_fives,
              is_last_round(round.rules(), round.start()));
  return summary;
}

}  // namespace tenpai::bot
