#include "bot/places.hpp"

#include "bot/maths.hpp"
#include "bot/place_weights.hpp"

namespace tenpai::bot {
namespace {

using PerLuck = std::array<float, Wander::lucks>;
constexpr PerLuck certain{1, 1, 1, 1};

void insert_in_order(PerLuck chances, std::span<PerLuck> ascending) noexcept {
  for (PerLuck& each : ascending) {
    for (std::size_t luck = 0; luck < Wander::lucks; ++luck) {
      const float larger = std::max(each[luck], chances[luck]);
      each[luck] = std::min(each[luck], chances[luck]);
      chances[luck] = larger;
    }
  }
}

}  // namespace

Standing::Standing(const Rules& rules, const table::RoundStart& start, int seat) noexcept
    : deals(seat == start.dealer()) {
  const int players = static_cast<int>(rules.players);
  const int winds_to_come = rules.winds - 1 - static_cast<int>(start.wind());
  rounds_to_come =
      std::clamp(players * winds_to_come + players - start.dealer(), 1, PlaceWeights::most_rounds);
  const auto deals_to_come = [&](int each) { return int{each >= start.dealer()}; };
  for (int other = 0; other < players; ++other) {
    if (other == seat) continue;
    const int tie_break = rules.ties_share_places ? 0 : seat < other ? 50 : -50;
    rivals.push_back({static_cast<float>(start.scores[seat] - start.scores[other] + tie_break) / 1000,
                      deals_to_come(seat) - deals_to_come(other), other == start.dealer()});
  }
}

/// As `place_chances` in train/train_places.py.
PlaceChances places_from(const Standing& standing) noexcept {
  const Wander& wander =
      learnt_place_weights
          .wanders[standing.rivals.size() - 2][standing.rounds_to_come - 1][int{standing.deals}];
  // `[n][luck]`: the chance of ending behind n of the rivals so far, if each gap blurs by itself.
  table::PerSeat<PerLuck> behind{certain};
  // That of ending behind n at most, if they blur in step: the chances to end ahead of each, in order.
  table::PerSeat<PerLuck> at_most{certain, certain, certain, certain};
  for (const Standing::Rival& rival : standing.rivals) {
    const float gap = rival.gap + static_cast<float>(rival.more_deals) * wander.gain_of_a_deal;
    const float sharpness = rival.deals ? wander.sharpness_to_dealer : 1;
    PerLuck ahead{};
    for (std::size_t luck = 0; luck < Wander::lucks; ++luck) {
      const float lead = (gap + wander.gain[luck]) * sharpness;
      ahead[luck] = sigmoid(std::max(lead, 0.0F) * wander.sharpness_ahead[luck] +
                            std::min(lead, 0.0F) * wander.sharpness_behind[luck]);
    }
    for (std::size_t count = behind.size(); count-- > 0;) {
      for (std::size_t luck = 0; luck < Wander::lucks; ++luck) {
        const float one_fewer = count > 0 ? behind[count - 1][luck] : 0;
        behind[count][luck] = behind[count][luck] * ahead[luck] + one_fewer * (1 - ahead[luck]);
      }
    }
    insert_in_order(ahead, at_most);
  }
  PlaceChances chances{};
  for (std::size_t place = 0; place < chances.size(); ++place) {
    for (std::size_t luck = 0; luck < Wander::lucks; ++luck) {
      const float in_step = at_most[place][luck] - (place > 0 ? at_most[place - 1][luck] : 0);
      chances[place] += wander.chance[luck] *
                        (wander.in_step[luck] * in_step + (1 - wander.in_step[luck]) * behind[place][luck]);
    }
  }
  return chances;
}

PlaceChances places_from(const table::Standings& standings, int seat) noexcept {
  const int rank = standings.ranks[seat];
  const auto sharers = std::ranges::count(standings.ranks, rank);
  PlaceChances chances{};
  std::fill_n(chances.begin() + rank - 1, sharers, 1 / static_cast<float>(sharers));
  return chances;
}

}  // namespace tenpai::bot
