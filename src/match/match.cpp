#include "match/match.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <utility>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "match/scoreboard.hpp"

namespace tenpai::match {
namespace {

constexpr int max_threads = 256;
constexpr int max_games_at_once = 1 << 16;

void require(bool condition, const std::string& message) {
  if (!condition) throw Error(ErrorCode::BadRequest, message);
}

/// Whether no bot needs a copy of itself for each game in play.
bool all_are_light(const Options& options) {
  return std::ranges::all_of(options.entries,
                             [](const Entry& entry) { return entry.is_built_in || entry.policy; });
}

/// The least that a policy asks for, or 0 without one.
int games_at_once(const Options& options) {
  int least = 0;
  for (const Entry& entry : options.entries) {
    if (!entry.policy) continue;
    const int asked = entry.policy->games_at_once;
    require(asked >= 1 && asked <= max_games_at_once,
            "a policy takes 1 to " + std::to_string(max_games_at_once) + " games at once");
    least = least == 0 ? asked : std::min(least, asked);
  }
  return std::min(least, options.games);
}

Options completed(Options options) {
  validate(options.rules);
  const auto players = static_cast<std::size_t>(options.rules.players);
  require(!options.entries.empty() && options.entries.size() <= players,
          "give 1 to " + std::to_string(players) + " bots, not " + std::to_string(options.entries.size()));
  require(options.games >= 1, "a match needs at least one game");
  require(options.threads >= 0 && options.threads <= max_threads,
          "threads must be 1 to " + std::to_string(max_threads));
  require(options.timeout > 0, "the timeout must be more than 0 seconds");
  options.entries.resize(players, Entry(options.entries.back()));
  if (all_are_light(options))
    options.threads =
        static_cast<int>(core::useful_threads(options.threads == 0 ? max_threads : options.threads));
  options.threads = std::clamp(options.threads, 1, options.games);
  std::error_code failure;
  if (!options.logs.empty()) std::filesystem::create_directories(options.logs, failure);
  require(!failure,
          "cannot make the folder " + core::printable(options.logs.string()) + ": " + failure.message());
  return options;
}

std::optional<Error> as_error(const std::exception_ptr& thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return Error(ErrorCode::TooLarge, "there is not enough memory");
  } catch (...) {
    return std::nullopt;
  }
}

bool has_spare_memory() noexcept {
  constexpr std::size_t spare_bytes = 128 << 20;
  void* volatile const spare = ::operator new(spare_bytes, std::nothrow);
  const bool was_given = spare != nullptr;
  ::operator delete(spare);
  return was_given;
}

/// A thread takes a series of games at a time: every so many from its first, played by the same contestants.
/// So a bot that remembers its games meets the same ones on each run, whichever thread is faster.
class Match {
 public:
  explicit Match(Options options)
      : options_(completed(std::move(options))),
        series_count_(all_are_light(options_) ? options_.games : options_.threads),
        scoreboard_(options_) {}

  Report play(const Progress& progress) {
    const auto report_progress = [&] {
      if (!stop_ && !progress(finished_)) stop_ = true;
      return stop_.load();
    };
    if (const int games = games_at_once(options_); games > 0) {
      stop_on_exception(
          [&] { play_side_by_side(all_are_light(options_) ? games : options_.threads, report_progress); });
    } else {
      options_.threads == 1 ? work(report_progress) : work_on_threads(report_progress);
    }
    Report report = scoreboard_.close();
    report.fault = fault_;
    report.thrown = thrown_;
    if (thrown_) report.error = as_error(thrown_);
    return report;
  }

 private:
  struct Place {
    Contestants contestants;
    Bout bout;
  };

  /// Throws bad_alloc if the thread would leave no memory for the games. It looks for itself, because a
  /// thread's first allocation reserves a heap.
  std::future<void> start_worker() {
    std::promise<bool> found_room;
    std::future<bool> has_room = found_room.get_future();
    auto worker = std::async(std::launch::async, [this, found = std::move(found_room)]() mutable {
      const bool fits = has_spare_memory();
      found.set_value(fits);
      if (fits) work([this] { return stop_.load(); });
    });
    if (!has_room.get()) throw std::bad_alloc();
    return worker;
  }

  void work_on_threads(const std::function<bool()>& report_progress) {
    const auto workers =
        core::start_threads(options_.threads, [this](std::size_t) { return start_worker(); });
    if (workers.empty()) work(report_progress);
    for (const std::future<void>& worker : workers) {
      while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        stop_on_exception(report_progress);
      }
    }
  }

  void work(const std::function<bool()>& stopped) {
    stop_on_exception([&] {
      for (std::int64_t series = next_series_++; series < series_count_; series = next_series_++) {
        play_series(series, stopped);
      }
    });
  }

  template <typename Step>
  void stop_on_exception(const Step& step) try {
    step();
  } catch (const Stopped&) {
    stop_ = true;
  } catch (const std::exception&) {
    stop_ = true;
    const std::scoped_lock lock(reporting_);
    if (!thrown_) thrown_ = std::current_exception();
  }

  Contestants new_contestants(const std::function<bool()>& stopped) const {
    Contestants contestants;
    for (const Entry& entry : options_.entries) {
      contestants.push_back(entry.policy ? nullptr : entry.make({options_.timeout, stopped}));
      if (options_.ladder && !entry.policy) contestants.back()->play_for(*options_.ladder);
    }
    return contestants;
  }

  static void end_match_for(const Contestants& contestants) {
    for (const auto& contestant : contestants) {
      if (contestant) contestant->end_match();
    }
  }

  void play_series(std::int64_t first_game, const std::function<bool()>& stopped) {
    const Contestants contestants = new_contestants(stopped);
    for (std::int64_t game = first_game; game < options_.games; game += series_count_) {
      if (stopped()) throw Stopped{};
      Bout bout(options_, static_cast<int>(game));
      watched(bout, [&] { bout.play_on(contestants, stopped); });
      keep(bout);
    }
    end_match_for(contestants);
  }

  /// All the games are played up to a policy's turn, and then each policy is asked once, on this thread.
  void play_side_by_side(int games, const std::function<bool()>& stopped) {
    std::vector<Place> places;
    int begun = 0;
    while (begun < games) {
      places.push_back({new_contestants(stopped), {options_, begun++}});
    }
    while (!places.empty()) {
      if (stopped()) throw Stopped{};
      core::run_parallel(
          places.size(), all_are_light(options_) ? options_.threads : 1, [&](std::size_t index, std::size_t) {
            Place& place = places[index];
            watched(place.bout, [&] { place.bout.play_on(place.contestants, [] { return false; }); });
          });
      std::vector<Bout*> waiting;
      std::vector<Place*> ended;
      for (Place& place : places) {
        place.bout.is_over() ? ended.push_back(&place) : waiting.push_back(&place.bout);
      }
      ask_policies(waiting);
      for (Place* const place : ended) {
        keep(place->bout);
        begun < options_.games ? void(place->bout = {options_, begun++})
                               : end_match_for(std::exchange(place->contestants, {}));
      }
      std::erase_if(places, [](const Place& place) { return place.contestants.empty(); });
    }
  }

  void ask_policies(const std::vector<Bout*>& waiting) {
    for (int bot = 0; bot < std::ssize(options_.entries); ++bot) {
      std::vector<Bout*> asked;
      std::vector<Turn> turns;
      for (Bout* const bout : waiting) {
        if (bout->bot_to_act() != bot) continue;
        asked.push_back(bout);
        turns.push_back(bout->turn());
      }
      if (asked.empty()) continue;
      const std::vector<int> actions = options_.entries[bot].policy->decide(turns);
      for (std::size_t index = 0; index < asked.size(); ++index) {
        watched(*asked[index], [&] { asked[index]->apply(actions.at(index)); });
      }
    }
  }

  /// Misconduct ends the match, and the first is reported.
  template <typename Step>
  void watched(const Bout& bout, const Step& step) try {
    step();
  } catch (const Misconduct& misconduct) {
    if (const std::scoped_lock lock(reporting_); !fault_) fault_ = bout.fault_of(misconduct);
    bout.write_log("-failed");
    throw Stopped{};
  }

  void keep(const Bout& bout) {
    {
      const std::scoped_lock lock(reporting_);
      ++finished_;
      scoreboard_.add(bout);
      if (scoreboard_.is_clear()) stop_ = true;
    }
    bout.write_log();
  }

  const Options options_;
  const int series_count_;
  std::atomic<std::int64_t> next_series_ = 0;
  std::atomic<int> finished_ = 0;
  std::atomic<bool> stop_ = false;
  std::mutex reporting_;
  Scoreboard scoreboard_;
  std::optional<Fault> fault_;
  std::exception_ptr thrown_;
};

}  // namespace

Report play_match(Options options, const Progress& progress) {
  return Match(std::move(options)).play(progress);
}

}  // namespace tenpai::match
