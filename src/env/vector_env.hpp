#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bot/built_in.hpp"
#include "bot/costs.hpp"
#include "core/split_mix.hpp"
#include "env/halt.hpp"
#include "env/observation.hpp"
#include "env/pool.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::env {

enum class Reward : std::uint8_t {
  Round,      ///< The change of score over each round, in thousands.
  Placement,  ///< At the end of the game, from 1 for first place to -1 for last.
};

inline constexpr int max_tables = 1 << 20;
inline constexpr int max_threads = 256;

struct Options {
  int tables = 1;
  Rules rules{};
  std::uint64_t seed = 0;
  int threads = 1;
  Reward reward = Reward::Round;
  /// Null for a seat that the caller plays.
  table::PerSeat<const bot::BuiltIn*> opponents{};
  bool keeps_logs = false;  ///< Each table keeps the story of the last game that ended there.
};

/// Where a step is written: one item for each table, and of `rewards` one for each seat of each table. The
/// last three are added to, so that `observe` can complete those of a step that was halted. `reset` clears
/// them.
struct Step {
  Observation* observations;
  Mask* masks;
  std::int8_t* seats;
  float* rewards;
  bool* done;
  bool* round_done;
};

/// Enough to play a game again. Each action is by the first seat that must act.
struct Story {
  std::uint64_t seed = 0;
  std::vector<table::Action> actions;
};

/// All that one table has to remember.
struct SavedTable {
  std::uint64_t later_seeds = 0;
  Story story;
  std::optional<Story> finished;
};

/// What a result is worth to a seat. Requires a round that is over.
float reward_of(const table::Table& table, int seat, Reward reward) noexcept;

/// Many games, each waiting for one decision. What it writes does not depend on the number of threads. If a
/// `Halt` stops the opponents' play, the actions have been taken, and only `observe` or `reset` may follow.
class VectorEnv {
 public:
  /// Throws Error for impossible options.
  explicit VectorEnv(const Options& options);

  const Options& options() const noexcept { return options_; }

  /// Starts a new game at each table. With a seed, as if nothing had been played before.
  void reset(std::optional<std::uint64_t> seed, const Step& out, const Halt& halt = {});
  /// Takes what `save` gave under the same options. Throws Error for anything else.
  void restore(const std::vector<SavedTable>& saved);
  std::vector<SavedTable> save() const;

  // These throw Error before the first `reset`.

  /// Takes one action for each table. If one is illegal, throws Error with its table as the position, and no
  /// table has moved.
  void step(std::span<const std::int64_t> actions, const Step& out, const Halt& halt = {});
  /// Writes the decisions that the tables wait for.
  void observe(const Step& out, const Halt& halt = {});
  /// What a built-in bot would do at each table.
  void choose(const bot::BuiltIn& bot, std::int64_t* actions, const Halt& halt = {});
  void write_costs(bot::Level level, bot::Costs* costs, const Halt& halt = {});
  void write_all_hands(Hands* hands) const;
  /// The game now at a table.
  const Story& story(int index) const;
  const std::optional<Story>& finished_story(int index) const;

 private:
  struct Game {
    table::Table table;
    Observer observer{table.round()};
    Story story{};
    core::SplitMix later_seeds{0};

    table::Action choice_of(const bot::BuiltIn& bot) const;
    void apply(table::Action action);
    void next_round();
  };

  void require_reset() const;
  void require_decisions() const;
  template <typename Work>
  void for_each_table(const Halt& halt, Work work);
  void require_legal(std::span<const std::int64_t> actions) const;
  void start_game(Game& game) const;
  template <typename Move>
  void advance(const Step& out, const Halt& halt, Move move);
  template <typename Move>
  void advance_block(std::size_t first, std::size_t last, std::span<DiscardOptions> options, const Step& out,
                     const Move& move);
  void close_round(std::size_t index, const Step& out);
  void play_to_decision(std::size_t index, const Step& out);

  Options options_;
  std::vector<Game> games_;
  /// Apart from the games, so that checking the actions reads little memory.
  std::vector<table::ActionSet> legal_;
  std::vector<std::optional<Story>> finished_;
  std::atomic<bool> is_cut_short_ = false;
  Pool pool_;
};

}  // namespace tenpai::env
