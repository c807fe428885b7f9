#pragma once

#include "bot/pricer.hpp"
#include "bot/stakes.hpp"
#include "bot/supply.hpp"

namespace tenpai::bot {

struct WeightedMean {
  float sum = 0;
  float weight = 0;

  void add(float value, float its_weight) noexcept {
    sum += its_weight * value;
    weight += its_weight;
  }
  float value() const noexcept { return weight > 0 ? sum / weight : 0; }
};

/// What a closed ready hand's rons are worth without riichi and with it, as means over their copies.
struct Declaring {
  float share_with_yaku = 0;
  float quiet = 0;
  float declared = 0;
};

/// What the waits of a ready hand are worth, each weighed by its supply.
class WaitWorths {
 public:
  struct Circumstances {
    bool furiten = false;
    bool new_indicator = false;
  };
  WaitWorths(const Sight& sight, const Stakes& stakes, const Supply& supply, const OwnHand& hand,
             const Pricer& pricer, KindSet waits, Circumstances circumstances) noexcept;

  WeightedMean by_tsumo;
  WeightedMean by_ron;
  WeightedMean in_the_end;  ///< By either, and with the riichi that a ron would need.
  Declaring declaring;
  float tsumo_copies = 0;
  KindSet ron_waits;
  int cheapest_ron = 0;  ///< In points, of the live waits.

 private:
  float worth_of(const scoring::Value& value, bool tsumo, bool riichi) const noexcept;
  void add_as_it_stands(Kind wait, const Pricer::Price& tsumo, const Pricer::Price& ron) noexcept;
  void add_in_the_end(float weight, const Pricer::Price& tsumo, const Pricer::Price& ron) noexcept;
  void add_declaring(float share, const Pricer::Price& ron) noexcept;

  const Sight& sight_;
  const Stakes& stakes_;
  const Supply& supply_;
  bool riichi_;
  Circumstances circumstances_;
};

}  // namespace tenpai::bot
