#pragma once

#include <vector>

#include "bot/hand_maker.hpp"

namespace tenpai::bot {

/// One opponent's hands, so fitted that on average they hold, wait on and are worth what the reader says.
class LikelyHands {
 public:
  /// The sight must outlive it.
  LikelyHands(const Sight& sight, const Opponent& opponent);
  LikelyHands(const LikelyHands&) = delete;
  LikelyHands& operator=(const LikelyHands&) = delete;
  ~LikelyHands() = default;

  int seat() const noexcept { return opponent_.seat; }
  /// Zero if no ready hand fits what is in sight.
  float ready_chance() const noexcept { return ready_.empty() ? 0 : opponent_.ready; }

  /// Requires a chance to be ready. Empty if it finds none among the `free` tiles.
  std::optional<table::TileBag> ready(const table::TileBag& free, core::SplitMix& random) const;
  table::TileBag unready(const table::TileBag& free, core::SplitMix& random) const;

 private:
  struct ReadyHand {
    table::TileBag tiles;
    KindSet wins_on;
    float points = 0;
    float weight = 1;
  };

  void fit_taste(const table::TileBag& unseen, core::SplitMix& random);
  void gather_ready_hands(const table::TileBag& unseen, core::SplitMix& random);
  void weigh_ready_hands();
  template <typename Feature>
  void tilt_toward(float target, Feature feature);

  Opponent opponent_;
  HandMaker maker_;
  std::array<PerKind<float>, 2> copies_{};  ///< `[ready]`: of each kind, on average.
  PerKind<float> taste_{};
  PerKind<float> ready_taste_{};
  std::vector<ReadyHand> ready_;
  std::vector<float> weights_so_far_;
};

}  // namespace tenpai::bot
