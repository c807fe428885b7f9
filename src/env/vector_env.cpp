#include "env/vector_env.hpp"

#include <algorithm>

#include "core/cpu.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::env {
namespace {

constexpr std::size_t block_size = 32;

constexpr std::size_t actions_in_a_long_game = 2048;

// A thousand games do not fit in the nearer caches, so each is fetched while others are played.
using core::prefetch_all;

Options validated(const Options& options) {
  validate(options.rules);
  if (options.tables < 1 || options.tables > max_tables)
    throw Error(ErrorCode::BadRequest, "the number of tables must be 1 to " + std::to_string(max_tables));
  if (options.threads < 1 || options.threads > max_threads)
    throw Error(ErrorCode::BadRequest, "threads must be 1 to " + std::to_string(max_threads));
  if (std::ranges::count(std::span(options.opponents).first(static_cast<int>(options.rules.players)),
                         nullptr) == 0)
    throw Error(ErrorCode::BadRequest, "the opponents must leave a seat for you");
  return options;
}

}  // namespace

float reward_of(const table::Table& table, int seat, Reward reward) noexcept {
  if (reward == Reward::Round) {
    const int score = table.is_over() ? table.standings().scores[seat] : table.result()->scores[seat];
    return static_cast<float>(score - table.round().start().scores[seat]) / 1000;
  }
  if (!table.is_over()) return 0;
  const table::PerSeat<int> ranks = table.standings().ranks;
  const int rivals = table.round().players() - 1;
  const auto tied = std::ranges::count(ranks, ranks[seat]) - 1;
  return static_cast<float>(rivals - 2 * (ranks[seat] - 1) - tied) / static_cast<float>(rivals);
}

VectorEnv::VectorEnv(const Options& options)
    : options_(validated(options)), pool_(options.tables, options.threads) {}

/// Makes `move(index)` at each table, plays on to its next decision, and writes that.
template <typename Move>
void VectorEnv::advance(const Step& out, const Halt& halt, Move move) {
  const bool takes_long = halt && options_.opponents != Options{}.opponents;
  is_cut_short_ = false;
  pool_.run([&](std::size_t first, std::size_t end) {
    std::array<DiscardOptions, block_size> options;
    for (; first < end; first += block_size) {
      const std::size_t last = std::min(first + block_size, end);
      if (takes_long && halt()) {
        for (std::size_t index = first; index < last; ++index) {
          move(index);
          // A saved table cannot say whether its last result was paid.
          if (games_[index].table.result()) close_round(index, out);
        }
        is_cut_short_ = true;
      } else {
        advance_block(first, last, options, out, move);
      }
    }
  });
}

/// The tables go through each stage together, so that the kernel has many hands to overlap.
template <typename Move>
void VectorEnv::advance_block(std::size_t first, std::size_t last, std::span<DiscardOptions> options,
                              const Step& out, const Move& move) {
  std::array<TileCounts, block_size> hands;
  std::size_t turns = 0;
  for (std::size_t index = first; index < last; ++index) {
    prefetch_all(games_[index].observer);
    if (index + 1 < last) {
      core::prefetch(std::to_address(games_[index + 1].story.actions.end()));
      prefetch_all(out.masks[index + 1]);
    }
    if (index + block_size < games_.size()) prefetch_all(games_[index + block_size].story);
    prefetch_all(out.observations[index]);
    move(index);
    play_to_decision(index, out);
    const table::Table& table = games_[index].table;
    hands[turns] = table.round().player(table.seat()).concealed->tiles.counts();
    turns += has_tile_too_many(table.round(), table.seat()) ? 1 : 0;
  }
  discard_options(std::span(hands).first(turns), options.first(turns), options_.rules.players);
  const DiscardOptions* next = options.data();
  for (std::size_t index = first; index < last; ++index) {
    if (index + block_size < games_.size()) prefetch_all(games_[index + block_size].table);
    const table::Table& table = games_[index].table;
    games_[index].observer.observe(table.round(), table.seat(), next, out.observations[index]);
    next += has_tile_too_many(table.round(), table.seat()) ? 1 : 0;
  }
}

void VectorEnv::reset(std::optional<std::uint64_t> seed, const Step& out, const Halt& halt) {
  const bool from_the_start = seed || games_.empty();
  options_.seed = seed.value_or(options_.seed);
  legal_.resize(options_.tables);
  games_.resize(options_.tables, {table::Table(options_.rules)});
  finished_.assign(options_.keeps_logs ? options_.tables : 0, std::nullopt);
  std::fill_n(out.rewards, options_.tables * static_cast<int>(options_.rules.players), 0.0F);
  std::fill_n(out.done, options_.tables, false);
  std::fill_n(out.round_done, options_.tables, false);
  advance(out, halt, [&](std::size_t index) {
    if (from_the_start) games_[index].later_seeds = {options_.seed, index};
    start_game(games_[index]);
  });
}

void VectorEnv::step(std::span<const std::int64_t> actions, const Step& out, const Halt& halt) {
  require_legal(actions);
  advance(out, halt,
          [&](std::size_t index) { games_[index].apply(table::Action(static_cast<int>(actions[index]))); });
}

void VectorEnv::observe(const Step& out, const Halt& halt) {
  require_reset();
  advance(out, halt, [](std::size_t) {});
}

template <typename Work>
void VectorEnv::for_each_table(const Halt& halt, Work work) {
  require_decisions();
  pool_.run([&](std::size_t first, std::size_t last) {
    constexpr std::size_t tables_between_halts = 16;
    for (std::size_t index = first; index < last; ++index) {
      if (index % tables_between_halts == 0 && halt && halt()) return;
      if (index + 1 < games_.size()) prefetch_all(games_[index + 1].table);
      work(index, games_[index]);
    }
  });
}

void VectorEnv::choose(const bot::BuiltIn& bot, std::int64_t* actions, const Halt& halt) {
  for_each_table(halt,
                 [&](std::size_t index, const Game& game) { actions[index] = game.choice_of(bot).number(); });
}

void VectorEnv::write_costs(bot::Level level, bot::Costs* costs, const Halt& halt) {
  for_each_table(halt, [&](std::size_t index, const Game& game) {
    costs[index] = bot::costs(game.table.view(game.table.seat()), level);
  });
}

void VectorEnv::write_all_hands(Hands* hands) const {
  require_decisions();
  for (const Game& game : games_) {
    write_hands(game.table.round(), game.table.seat(), *hands++);
  }
}

const Story& VectorEnv::story(int index) const {
  require_reset();
  if (index < 0 || index >= options_.tables)
    throw Error(ErrorCode::BadRequest, "there is no table " + std::to_string(index));
  return games_[index].story;
}

const std::optional<Story>& VectorEnv::finished_story(int index) const {
  story(index);
  if (!options_.keeps_logs) throw Error(ErrorCode::BadRequest, "finished games are kept only with keep_logs");
  return finished_[index];
}

std::vector<SavedTable> VectorEnv::save() const {
  std::vector<SavedTable> saved;
  saved.reserve(games_.size());
  for (const Game& game : games_) {
    saved.push_back(
        {game.later_seeds.state(), game.story, options_.keeps_logs ? finished_[saved.size()] : std::nullopt});
  }
  return saved;
}

void VectorEnv::restore(const std::vector<SavedTable>& saved) {
  if (saved.empty()) return;
  if (std::ssize(saved) != options_.tables) throw Error(ErrorCode::BadRequest, "the saved tables do not fit");
  std::vector<Game> games;
  std::vector<table::ActionSet> legal;
  std::vector<std::optional<Story>> finished;
  bool is_cut_short = false;
  for (const auto& [later_seeds, story, before] : saved) {
    games.push_back({.table = table::Table(options_.rules, story.seed),
                     .story = {story.seed, {}},
                     .later_seeds = core::SplitMix(later_seeds)});
    Game& game = games.back();
    for (const table::Action action : story.actions) {
      game.apply(action);
      if (game.table.result() && !game.table.is_over()) game.next_round();
    }
    const bool waits = !game.table.result() && options_.opponents[game.table.seat()] == nullptr;
    is_cut_short = is_cut_short || !waits;
    legal.push_back(waits ? game.table.legal() : table::ActionSet{});
    if (options_.keeps_logs) finished.push_back(before);
  }
  games_ = std::move(games);
  legal_ = std::move(legal);
  finished_ = std::move(finished);
  is_cut_short_ = is_cut_short;
}

table::Action VectorEnv::Game::choice_of(const bot::BuiltIn& bot) const {
  return bot.choose(table.view(table.seat()), core::SplitMix(~story.seed, story.actions.size()).next());
}

void VectorEnv::Game::apply(table::Action action) {
  table.apply(action);
  observer.follow(table.round(), table.events());
  story.actions.push_back(action);
}

void VectorEnv::Game::next_round() {
  table.next_round();
  observer = Observer(table.round());
}

void VectorEnv::require_reset() const {
  if (games_.empty()) throw Error(ErrorCode::BadRequest, "no game has begun; call reset first");
}

void VectorEnv::require_decisions() const {
  require_reset();
  if (is_cut_short_)
    throw Error(ErrorCode::BadRequest, "the last step was interrupted; call observe or reset");
}

void VectorEnv::require_legal(std::span<const std::int64_t> actions) const {
  require_decisions();
  if (actions.size() != games_.size())
    throw Error(ErrorCode::BadRequest, "each of the " + std::to_string(games_.size()) +
                                           " tables needs one action, but there are " +
                                           std::to_string(actions.size()));
  for (std::size_t index = 0; index < actions.size(); ++index) {
    const bool exists = actions[index] >= 0 && actions[index] < table::action_count;
    const table::Action action(static_cast<int>(actions[index]));
    if (exists && legal_[index].contains(action)) [[likely]]
      continue;
    const table::Table& table = games_[index].table;
    throw Error(ErrorCode::IllegalAction,
                "table " + std::to_string(index) + ": " +
                    (exists ? "seat " + std::to_string(table.seat()) + " may not " + to_string(action) +
                                  ": " + std::string(reason(table.refusal(table.seat(), action)))
                            : "there is no action " + std::to_string(actions[index])),
                index);
  }
}

void VectorEnv::start_game(Game& game) const {
  game.story.seed = game.later_seeds.next();
  game.story.actions.clear();
  game.story.actions.reserve(actions_in_a_long_game);
  game.table = table::Table(options_.rules, game.story.seed);
  game.observer = Observer(game.table.round());
}

void VectorEnv::close_round(std::size_t index, const Step& out) {
  Game& game = games_[index];
  const table::Table& table = game.table;
  const int players = table.round().players();
  for (int seat = 0; seat < players; ++seat) {
    out.rewards[index * players + seat] += reward_of(table, seat, options_.reward);
  }
  out.round_done[index] = true;
  out.done[index] |= table.is_over();
  if (table.is_over() && options_.keeps_logs) finished_[index] = game.story;
  table.is_over() ? start_game(game) : game.next_round();
}

void VectorEnv::play_to_decision(std::size_t index, const Step& out) {
  Game& game = games_[index];
  const table::Table& table = game.table;
  while (table.result() || options_.opponents[table.seat()] != nullptr) {
    table.result() ? close_round(index, out) : game.apply(game.choice_of(*options_.opponents[table.seat()]));
  }
  legal_[index] = table.legal();
  out.seats[index] = static_cast<std::int8_t>(table.seat());
  write_mask(legal_[index], out.masks[index]);
}

}  // namespace tenpai::env
