// What tenpai.VectorEnv wraps. Python makes the arrays, and this fills them without the interpreter's lock.

#include <nanobind/ndarray.h>

#include <mutex>

#include "ctrl_c.hpp"
#include "env/vector_env.hpp"
#include "table_input.hpp"

namespace tenpai::python {
namespace {

template <typename Number>
using Array = nb::ndarray<Number, nb::c_contig, nb::device::cpu>;

env::Options options_of(nb::handle tables, nb::handle rules, nb::handle length, nb::handle seed,
                        nb::handle threads, nb::handle reward, const nb::dict& opponents, bool keeps_logs) {
  env::Options options{int_of(tables, "tables"),
                       game_rules_of(rules, length),
                       seed_of(seed),
                       int_of(threads, "threads"),
                       reward_of(reward),
                       {},
                       keeps_logs};
  for (const auto [key, name] : opponents) {
    const int seat = int_of(key, "an opponent's seat");
    if (seat < 0 || seat >= static_cast<int>(options.rules.players))
      throw Error(ErrorCode::BadRequest, "there is no seat " + std::to_string(seat));
    options.opponents[seat] = &bot::built_in(text_of(name, "an opponent"));
  }
  return options;
}

nb::object pickled(const env::Story& story) {
  std::string numbers;
  for (const table::Action action : story.actions) {
    numbers += static_cast<char>(action.number());
  }
  return nb::make_tuple(story.seed, nb::bytes(numbers.data(), numbers.size()));
}

env::Story story_from(nb::handle saved) {
  env::Story story{seed_of(saved[0]), {}};
  const auto numbers = nb::cast<nb::bytes>(saved[1]);
  for (const char number : std::string_view(numbers.c_str(), numbers.size())) {
    story.actions.push_back(record::action_at(static_cast<unsigned char>(number)));
  }
  return story;
}

class SharedEnv {
 public:
  explicit SharedEnv(const env::Options& options) : env_(options) {}

  const env::Options& options() const { return env_.options(); }

  void reset(nb::handle seed, const nb::tuple& arrays) {
    const auto number = seed.is_none() ? std::nullopt : std::optional(seed_of(seed));
    in_turn([&, out = step_of(arrays)](const env::Halt& halt) { env_.reset(number, out, halt); });
  }

  void step(const Array<const std::int64_t>& actions, const nb::tuple& arrays) {
    // A copy, so that no other thread can change an action once it is checked.
    const std::vector<std::int64_t> own(actions.data(), actions.data() + actions.size());
    in_turn([&, out = step_of(arrays)](const env::Halt& halt) { env_.step(own, out, halt); });
  }

  void observe(const nb::tuple& arrays) {
    in_turn([&, out = step_of(arrays)](const env::Halt& halt) { env_.observe(out, halt); });
  }

  void choose(nb::handle name, nb::handle actions) {
    const bot::BuiltIn& bot = bot::built_in(text_of(name, "bot"));
    in_turn([&, out = rows<std::int64_t>(actions)](const env::Halt& halt) { env_.choose(bot, out, halt); });
  }

  void costs(nb::handle name, nb::handle costs) {
    const bot::Level level = bot::level_with_costs(text_of(name, "bot"));
    in_turn([&, out = rows<bot::Costs, float>(costs)](const env::Halt& halt) {
      env_.write_costs(level, out, halt);
    });
  }

  void hands(nb::handle counts) {
    in_turn(
        [&, out = rows<env::Hands, std::uint8_t>(counts)](const env::Halt&) { env_.write_all_hands(out); });
  }

  record::LiveGame table(nb::handle index) {
    env::Story story;
    in_turn([&, number = int_of(index, "a table")](const env::Halt&) { story = env_.story(number); });
    return played_again(story);
  }

  nb::object finished(nb::handle index) {
    std::optional<env::Story> story;
    in_turn(
        [&, number = int_of(index, "a table")](const env::Halt&) { story = env_.finished_story(number); });
    return story ? nb::cast(played_again(*story)) : nb::none();
  }

  nb::list save() {
    std::vector<env::SavedTable> saved;
    in_turn([&](const env::Halt&) { saved = env_.save(); });
    nb::list tables;
    for (const auto& [later_seeds, story, before] : saved) {
      tables.append(nb::make_tuple(later_seeds, pickled(story), before ? pickled(*before) : nb::none()));
    }
    return tables;
  }

  void restore(const nb::list& tables) {
    std::vector<env::SavedTable> saved;
    for (const nb::handle each : tables) {
      saved.push_back({seed_of(each[0]), story_from(each[1]),
                       each[2].is_none() ? std::nullopt : std::optional(story_from(each[2]))});
    }
    in_turn([&](const env::Halt&) { env_.restore(saved); });
  }

 private:
  template <typename Work>
  void in_turn(Work work) {
    // A signal's handler runs inside the call that it interrupts, and would wait for that for ever.
    if (user_ == std::this_thread::get_id())
      throw Error(ErrorCode::BadRequest, "a signal's handler cannot use an environment that is at work");
    until_ctrl_c([&](const env::Halt& halt) {
      const std::scoped_lock lock(busy_);
      const auto leave = [](std::atomic<std::thread::id>* user) { *user = std::thread::id(); };
      const std::unique_ptr<std::atomic<std::thread::id>, decltype(leave)> entered(&user_, leave);
      user_ = std::this_thread::get_id();
      work(halt);
    });
  }

  record::LiveGame played_again(const env::Story& story) const {
    record::LiveGame game(options().rules, story.seed);
    for (const table::Action action : story.actions) {
      game.apply(std::nullopt, action);
      if (game.table().result() && !game.table().is_over()) game.next_round();
    }
    return game;
  }

  /// The array's memory, which must be so many rows for each table.
  template <typename Row, typename Number = Row>
  Row* rows(nb::handle object, std::size_t count = 1) const {
    const auto array = nb::cast<Array<Number>>(object, /*convert=*/false);
    if (array.nbytes() != sizeof(Row) * count * options().tables)
      throw nb::value_error("wrong size of array");
    return reinterpret_cast<Row*>(array.data());
  }

  env::Step step_of(const nb::tuple& arrays) const {
    if (arrays.size() != 6) throw nb::value_error("a step has six arrays");
    return {rows<env::Observation, std::uint8_t>(arrays[0]),
            rows<env::Mask, bool>(arrays[1]),
            rows<std::int8_t>(arrays[2]),
            rows<float>(arrays[3], static_cast<std::size_t>(options().rules.players)),
            rows<bool>(arrays[4]),
            rows<bool>(arrays[5])};
  }

  env::VectorEnv env_;
  std::mutex busy_;
  std::atomic<std::thread::id> user_;
};

}  // namespace

void add_env(nb::module_& module) {
  const auto any = nb::arg().none();
  module.attr("_PLANE_COUNT") = env::plane_count;
  module.attr("_DEFAULT_BOT") = to_python(bot::default_built_in);
  nb::class_<SharedEnv>(module, "_Env")
      .def(
          "__init__",
          [](SharedEnv* self, nb::handle tables, nb::handle rules, nb::handle length, nb::handle seed,
             nb::handle threads, nb::handle reward, const nb::dict& opponents, bool keeps_logs) {
            new (self)
                SharedEnv(options_of(tables, rules, length, seed, threads, reward, opponents, keeps_logs));
          },
          any, any, any, any, any, any, any, any)
      .def_prop_ro("rules", [](const SharedEnv& env) { return to_python(env.options().rules); })
      .def_prop_ro("seed", [](const SharedEnv& env) { return env.options().seed; })
      .def("reset", &SharedEnv::reset, any, any)
      .def("step", &SharedEnv::step)
      .def("choose", &SharedEnv::choose)
      .def("costs", &SharedEnv::costs)
      .def("observe", &SharedEnv::observe)
      .def("finished", &SharedEnv::finished)
      .def("save", &SharedEnv::save)
      .def("restore", &SharedEnv::restore)
      .def("hands", &SharedEnv::hands)
      .def("table", &SharedEnv::table);
}

}  // namespace tenpai::python
