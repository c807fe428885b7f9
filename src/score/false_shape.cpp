#include "score/false_shape.hpp"

#include "core/tally.hpp"
#include "tenpai/shape/shanten.hpp"

namespace tenpai::detail {
namespace {

/// Runs that wrap from 9 to 1, three different winds, and the three dragons.
std::vector<KindSet> false_runs() {
  std::vector<KindSet> runs{kinds::dragons};
  for (const Kind wind : kinds::winds) {
    runs.push_back(kinds::winds - KindSet{wind});
  }
  for (const Suit suit : {Suit::Man, Suit::Pin, Suit::Sou}) {
    runs.push_back({{suit, 8}, {suit, 9}, {suit, 1}});
    runs.push_back({{suit, 9}, {suit, 1}, {suit, 2}});
  }
  return runs;
}

}  // namespace

std::optional<Note> find_false_shape(const Hand& hand, int supposed_shanten) {
  const TileCounts& counts = hand.counts();
  if (shanten(hand) <= supposed_shanten) return std::nullopt;

  const KindSet fours = counts.at_least(copies_per_kind);
  if (counts.at_least(2).size() + fours.size() >= 6 - supposed_shanten && !fours.empty())
    return Note{NoteCode::PairsMustDiffer, as_tiles(fours)};

  for (const KindSet run : false_runs()) {
    if (!counts.at_least(1).contains_all(run)) continue;
    TileCounts rest = counts;
    for (const Kind kind : run) {
      --rest[kind];
    }
    if (shanten(rest, hand.players()) <= supposed_shanten) return Note{NoteCode::NotARun, as_tiles(run)};
  }
  return std::nullopt;
}

}  // namespace tenpai::detail
