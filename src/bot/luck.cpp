#include "bot/luck.hpp"

#include "bot/lots.hpp"
#include "bot/pricer.hpp"
#include "bot/threats.hpp"
#include "table/other_ura.hpp"
#include "tenpai/shape/shanten.hpp"

namespace tenpai::bot {
namespace {

// These are rough. Other values would leave more or less noise, and the same mean.
/// How often a seat that is not in riichi lets go of another's winning tile.
constexpr float lets_go = 0.35F;
/// What a step toward ready is worth from 1 shanten, from 2, and from further off.
constexpr std::array own_step{0.3F, 0.15F, 0.07F};
/// With a smaller chance to win, it is worth less.
constexpr std::array full_hope{0.25F, 0.18F, 0.12F};
constexpr std::array others_step{-0.15F, -0.05F, -0.02F};
/// The chance to win that goes with a unit of worth.
constexpr float chance_by_worth = 0.4F;

constexpr std::size_t ura_turns = 8;

/// Gives `add` each tile on which the winner's hand wins, with the worth of that.
template <typename Add>
void for_each_win(const table::Round& round, int winner, const table::TileBag& tiles, const Stakes& stakes,
                  Add add) {
  const table::Player& player = round.player(winner);
  const bool tsumo = winner == round.turn();
  if (player.concealed->waits.empty() || (!tsumo && player.furiten() != Furiten::None)) return;
  const Sight sight(round, winner);
  const Pricer pricer(sight, OwnHand(sight));
  const bool in_riichi = player.riichi != Riichi::None;
  for (const Kind wait : player.concealed->waits) {
    const Pricer::Price price = pricer.of(tiles, wait, tsumo);
    const std::optional<scoring::Value> value = in_riichi ? price.riichi : price.dama;
    if (!value) continue;
    const auto worth_with = [&](int han) {
      const scoring::Value raised{value->han + han + int{player.ippatsu}, value->fu, value->yakuman};
      return stakes.of_win(winner, round.turn(), base_points(raised, round.rules()));
    };
    add(wait, in_riichi ? mean_over_ura(worth_with) : worth_with(0));
  }
}

}  // namespace

bool has_just_drawn(const table::Table& table) noexcept {
  return !table.result() && !table.events().empty() && table.events().back().type == table::EventType::Draw;
}

Forecast luck_of_draw(const table::Round& round, int seat, const Stakes& stakes, const Forecast& prospect,
                      const DrawInQuestion& draw) {
  const int drawer = round.turn();
  const table::Player& player = round.player(drawer);
  const Kind drawn = player.concealed->drawn->kind();
  table::TileBag before = player.concealed->tiles;
  before.remove(*player.concealed->drawn);

  PerKind<Forecast> change{};
  if (player.concealed->waits.empty()) {
    const Acceptance accepts = acceptance(before.counts(), round.rules().players);
    const int steps = std::clamp(accepts.shanten, 1, 3) - 1;
    const float worth = drawer == seat ? own_step[steps] * std::min(prospect.win / full_hope[steps], 1.0F)
                                       : others_step[steps];
    for (const Kind kind : accepts.kinds) {
      change[kind.index()] = {worth, worth * chance_by_worth};
    }
  }
  const float share = player.riichi != Riichi::None ? 1 : lets_go;
  // The nearest seat wins, so it is the last to be written.
  for (int turns = drawer == seat && draw.risk_is_forecast ? 0 : round.players() - 1; turns >= 0; --turns) {
    const int winner = round.after(drawer, turns);
    for_each_win(round, winner, turns == 0 ? before : round.player(winner).concealed->tiles, stakes,
                 [&](Kind wait, float worth) {
                   const Forecast end{worth, winner == seat ? 1.0F : 0,
                                      drawer == seat && turns > 0 ? 1.0F : 0};
                   change[wait.index()] = (turns == 0 ? 1 : share) * (end - prospect);
                 });
  }

  Forecast sum;
  int left = 0;
  for (const Kind kind : kinds::in_play(round.rules().players)) {
    const int copies = round.unplaced(kind) + int{kind == drawn};
    sum += static_cast<float>(copies) * change[kind.index()];
    left += copies;
  }
  return change[draw.instead.value_or(drawn).index()] - 1 / static_cast<float>(left) * sum;
}

float worth_without_ura_luck(const table::Table& ended, const Stakes& stakes, core::SplitMix& random) {
  const table::Result& result = *ended.result();
  if (result.ura.empty()) return stakes.of(result);
  const auto worth_of = [&](const table::Result& other) { return stakes.of(other); };
  return static_cast<float>(mean_with_other_ura(ended.round(), result, ura_turns, random, worth_of));
}

}  // namespace tenpai::bot
