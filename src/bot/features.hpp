#pragma once

#include "bot/end_worths.hpp"
#include "bot/forecast.hpp"
#include "bot/plans.hpp"
#include "bot/wait_worths.hpp"
#include "tenpai/shape/shanten.hpp"

namespace tenpai::bot {

/// The figures of a hand of 3n+1 tiles that a player would cite.
struct HandFigures {
  int shanten = 0;
  int accepted = 0;  ///< Unseen copies.
  int points = 0;    ///< The least that a ready hand wins by ron.
  bool furiten = false;
  int bonus_han = 0;
  int value_han = 0;  ///< Of its triplets.
  /// The chance of dealing in with its safest tile, were an opponent ready.
  float safest = 0;
  Reach reach;
  float seven_pairs = 0;
  float yaku_share = 1;  ///< How much of its reach has a yaku that survives a call.
  bool can_win = true;   ///< False where the rules leave no way to.
};

/// The position after a move, once nobody has won on it.
struct Position {
  WorthNetwork::Input input{};
  HandFigures figures{};
  EndWorths ends{};
  Forecast forecast{};
};

/// What sets a position apart besides its hand.
struct Moment {
  int turns_to_draw = 0;  ///< Other seats' turns before the next own draw.
  bool replacement = false;
  bool new_indicator = false;
  bool declares = false;
  bool calls = false;
  KindSet passed{};
  std::optional<Tile> discard{};  ///< Leaves the hand on the way.
};

/// Describes positions to the network that forecasts them.
class FeatureEncoder {
 public:
  FeatureEncoder(const Sight& sight, const Stakes& stakes, const Threats& threats,
                 const Supply& supply) noexcept;

  /// `plans` and `pricer` are those of `hand`.
  Position encode(OwnHand hand, const Plans& plans, const Pricer& pricer,
                  const Moment& moment) const noexcept;

  /// The mean of `Threats::worth` over the unseen tiles.
  float worth_of_throwing_a_draw() const noexcept { return worth_of_throwing_a_draw_; }

 private:
  void add_moment(Position& position, const OwnHand& hand, const Moment& moment) const noexcept;
  void add_shape(Position& position, const OwnHand& hand, Acceptance accepts) const noexcept;
  void add_reach(Position& position, const OwnHand& hand) const noexcept;
  Declaring add_waits(Position& position, const OwnHand& hand, const Pricer& pricer, KindSet waits,
                      const Moment& moment) const noexcept;
  void add_extremes(Position& position, const OwnHand& hand, const Moment& moment,
                    const Declaring& declaring) const noexcept;
  void add_reading(Position& position, const OwnHand& hand, Acceptance accepts,
                   std::optional<Tile> discard) const noexcept;
  void add_endgame(Position& position, const OwnHand& hand, const Moment& moment) const noexcept;
  void add_ends(Position& position, const Moment& moment) const noexcept;
  /// The worth of a ron with the han in hand and these more, or with one for a yaku.
  float worth_with(const HandFigures& figures, int han, bool lucky) const noexcept;
  int draws_after(const Moment& moment) const noexcept;
  void add_upgrades(Position& position, const OwnHand& hand) const noexcept;
  /// The waits of a hand that a draw and a discard make ready.
  struct Next {
    float worth = 0;
    float copies = 0;
    float dama_copies = 0;
    float risk = 0;
  };
  Next next_waits(table::TileBag tiles, Kind drawn, const DiscardOption& option, const OwnHand& hand,
                  const Pricer& pricer) const noexcept;
  void add_next_waits(Position& position, const OwnHand& hand, const Pricer& pricer,
                      KindSet accepted) const noexcept;
  void add_safety(Position& position, const OwnHand& hand, const Plans& plans,
                  std::optional<Tile> discard) const noexcept;

  float gift(Kind kind) const noexcept;

  const Sight& sight_;
  const Stakes& stakes_;
  const Threats& threats_;
  const Supply& supply_;
  Losses losses_;
  /// What no move changes.
  WorthNetwork::Input table_;
  Inputs<4> extreme_stakes_;
  Inputs<7> progress_;  ///< Of the opponents who are not ready.
  float yakuman_worth_;
  float risk_of_a_draw_ = 0;  ///< The chance that an unseen tile would deal in.
  float worth_of_throwing_a_draw_ = 0;
};

}  // namespace tenpai::bot
