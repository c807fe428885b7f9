#include "coach/listing.hpp"

#include <charconv>

#include "coach/tally.hpp"
#include "core/split_mix.hpp"

namespace tenpai::coach {
namespace {

/// Libraries are keyed by it, so it must not change.
std::string fingerprint_of(const record::Game& game) {
  std::uint64_t hash = game.players();
  const auto mix = [&](int number) { hash = core::SplitMix(hash + number).next(); };
  for (const record::RecordedRound& round : game.rounds) {
    mix(round.deal.start.number);
    mix(round.deal.indicator.kind().index());
    for (const table::Event& event : round.events) {
      if (event.type == table::EventType::Discard)
        mix(table::max_seats * event.tile->kind().index() + event.seat);
    }
  }
  std::array<char, 16> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), hash, 36).ptr};
}

}  // namespace

Listing listing_of(const record::Game& game) {
  Listing listing{review_game(game, std::nullopt), fingerprint_of(game), game.started, {}, {}};
  for (int seat = 0; seat < game.players(); ++seat) {
    const Statistics statistics = count_game(game, seat).statistics;
    listing.tallies.push_back(to_string(Tally{game.players(), statistics}));
    if (const std::optional<double> rank = statistics.mean(Figure::Rank))
      listing.ranks.push_back(static_cast<int>(*rank));
  }
  return listing;
}

}  // namespace tenpai::coach
