#pragma once

#include <vector>

#include "bot/features.hpp"

namespace tenpai::bot {

/// One legal action, and what it leads to.
struct Weighed {
  table::Action action;
  /// The tile that it offers to the others. For a call or a riichi, that of the best discard to follow.
  std::optional<Tile> offered{};
  float offered_chance = 0;  ///< Of dealing in with that tile.
  float offered_worth = 0;   ///< Of that deal-in, times its chance.
  Forecast forecast{};       ///< That risk included.
  /// Empty if the action ends the round.
  std::optional<Position> position{};
};

/// Weighs the moves of one seat's decision.
class Weigher {
 public:
  /// The view must outlive it.
  Weigher(const table::View& view, const Weights& weights);
  /// For a moment later in the same round, with the opponents as `earlier` read them. Both must outlive it.
  Weigher(const table::View& view, const Weigher& earlier);
  Weigher(const Weigher&) = delete;
  Weigher& operator=(const Weigher&) = delete;
  ~Weigher() = default;

  const std::optional<table::Ladder>& ladder() const noexcept { return view_.ladder(); }
  const Sight& sight() const noexcept { return sight_; }
  const Stakes& stakes() const noexcept { return stakes_; }
  const Threats& threats() const noexcept { return threats_; }
  const Supply& supply() const noexcept { return supply_; }
  float worth_of_throwing_a_draw() const noexcept { return encoder_.worth_of_throwing_a_draw(); }

  table::Round after(table::Action action) const;

  /// Requires that the seat may win now.
  OwnWin value_of_win() const noexcept;

  /// Requires a round in which nobody has drawn yet.
  Forecast forecast_at_deal() const;

  /// Every legal action, the best first.
  std::vector<Weighed> weigh() const;
  /// Some of them, in no order and with no bounds. A call or a riichi comes once with each discard.
  std::vector<Weighed> forecast(table::ActionSet actions) const;
  /// An action that is listed several times keeps its best entry.
  std::vector<Weighed> best_first(const std::vector<Weighed>& moves) const;

 private:
  Weighed move_to(table::Action action, const OwnHand& hand, const Plans& plans, const Moment& moment) const;
  void add_with_discards(table::Action action, std::vector<Weighed>& moves) const;
  Weighed replacement(table::Action action) const;
  std::vector<Weighed> list_moves(table::ActionSet actions) const;
  void add_forecasts(std::vector<Weighed>& moves) const;

  const table::View& view_;
  const Weights& weights_;
  Sight sight_;
  Stakes stakes_;
  Threats threats_;
  Supply supply_;
  FeatureEncoder encoder_;
};

}  // namespace tenpai::bot
