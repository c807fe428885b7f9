#include "bot/plans.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "bot/maths.hpp"
#include "bot/network.hpp"
#include "bot/typed.hpp"
#include "bot/weights.hpp"
#include "core/split_mix.hpp"

namespace tenpai::test {
namespace {

using namespace bot;

/// `Plan::Closed` from its definition: each choice of a pair and so many melds, one by one.
class Oracle {
 public:
  Oracle(const TileCounts& held, const TileCounts& unseen) : held_(held), unseen_(unseen) {}

  double reach(int melds) {
    double sum = 0;
    for (const Kind pair : kinds::all) {
      used_[pair] += 2;
      sum += with_melds(melds, 0, 0);
      used_[pair] -= 2;
    }
    return sum;
  }

 private:
  /// Melds are numbered: the triplet of each kind, then the run from each. `repeats` counts those like
  /// `first`.
  double with_melds(int count, int first, int repeats) {
    if (count == 0) return weight();
    double sum = 0;
    for (int meld = first; meld < 2 * kind_count; ++meld) {
      const Kind kind(meld % kind_count);
      const int step = meld / kind_count;
      const int copies = meld == first ? repeats + 1 : 1;
      if (step == 1 && (kind.is_honour() || kind.rank() > 7 || copies > 2)) continue;
      for (const int index : {0, 1, 2}) {
        ++used_[kind + index * step];
      }
      sum += with_melds(count - 1, meld, copies);
      for (const int index : {0, 1, 2}) {
        --used_[kind + index * step];
      }
    }
    return sum;
  }

  double weight() const {
    double product = 1;
    for (const Kind kind : kinds::all) {
      const int lacking = used_[kind] - held_[kind];
      if (lacking > 2 || lacking > unseen_[kind]) return 0;
      for (int drawn = 0; drawn < lacking; ++drawn) {
        product *= 0.012 * (unseen_[kind] - drawn) / (drawn + 1);
      }
    }
    return product;
  }

  TileCounts held_;
  TileCounts unseen_;
  TileCounts used_;
};

TEST(Plans, SumEveryFinishedHand) {
  for (const char* hand :
       {"2378m45p9s3z pon:555z chi:123s", "1122m0667p pon:999s pon:111z", "2223m456789s5z chi:345p"}) {
    const table::View view = Typed{.hand = hand, .seats = {"1m 4m 4m 6p"}}.view();
    const Sight sight(view.round(), view.seat());
    const OwnHand own(sight);
    const Plans plans(sight, Supply(sight, {}), own);
    for (const Tile tile : view.own().concealed->list()) {
      TileCounts held = own.tiles.counts();
      --held[tile.kind()];
      // Runs that three or more ranks overlap are rare enough to be left out.
      const double expected = Oracle(held, sight.unseen).reach(4 - own.meld_count);
      EXPECT_NEAR(plans.without(tile)[Plan::Closed], expected, expected * 1e-3)
          << hand << " without " << to_string(tile);
    }
  }
}

TEST(Maths, IsGoodToFiveDigits) {
  for (int step = -200; step <= 200; ++step) {
    const float x = static_cast<float>(step) / 7;
    EXPECT_NEAR(exponential(x) / std::exp(x), 1, 1e-5) << x;
    EXPECT_NEAR(logarithm(std::exp(x)), x, 1e-5) << x;
  }
}

template <std::size_t In, std::size_t Out>
std::array<float, Out> plainly(const Layer<In, Out>& layer, const std::array<float, In>& inputs,
                               bool rectified) {
  std::array<float, Out> sums = layer.bias;
  for (std::size_t unit = 0; unit < Out; ++unit) {
    for (std::size_t input = 0; input < In; ++input) {
      sums[unit] += inputs[input] * layer.weights[input][unit];
    }
    if (rectified) sums[unit] = std::max(sums[unit], 0.0F);
  }
  return sums;
}

TEST(Network, GivesWhatPlainLoopsGive) {
  const WorthNetwork& network = learnt_weights.worth;
  core::SplitMix random(1);
  std::vector<WorthNetwork::Input> inputs(batch_size + 2);
  for (WorthNetwork::Input& input : inputs) {
    // Inputs that are all zero, all alike and different take separate paths.
    for (std::size_t column = 0; column < WorthNetwork::sizes[0]; ++column) {
      input.add(column % 3 == 2 ? random.below(100) / 100.0 : column % 3);
    }
  }
  std::size_t answers = 0;
  network.run(
      inputs.size(), [&](std::size_t index) { return inputs[index]; },
      [&](std::size_t index, const WorthNetwork::Output& output) {
        const auto expected = plainly(
            network.last, plainly(network.second, plainly(network.first, inputs[index].values(), true), true),
            false);
        EXPECT_NEAR(output[0], expected[0], 1e-3);
        EXPECT_NEAR(output[2], expected[2], 1e-3);
        ++answers;
      });
  EXPECT_EQ(answers, inputs.size());
}

}  // namespace
}  // namespace tenpai::test
