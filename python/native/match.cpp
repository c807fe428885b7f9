// tenpai.match

#include "match/match.hpp"

#include "api/match_options.hpp"
#include "api/match_schema.hpp"
#include "keywords.hpp"
#include "lock.hpp"
#include "plain_data.hpp"
#include "process.hpp"
#include "table_input.hpp"

namespace tenpai::python {
namespace {

/// Plays on the caller's thread, so its exceptions keep their tracebacks.
class FunctionBot : public match::Contestant {
 public:
  explicit FunctionBot(nb::handle function) : function_(function) {}

  void act(record::LiveGame& game, int seat) override {
    const Relocked locked;
    const nb::object answer = call_back(function_, view_object(game.table(), seat));
    try {
      apply_action(game, seat, answer, false);
    } catch (const Error& error) {
      throw match::bad_answer(error, nb::repr(answer).c_str());
    }
  }

 private:
  nb::handle function_;
};

/// Passes arrays to `tenpai.Batched._decide`.
std::vector<int> decide_together(nb::handle batched, std::span<const match::Turn> turns) {
  std::vector<env::Observation> observations(turns.size());
  std::vector<env::Mask> masks(turns.size());
  for (std::size_t index = 0; const auto& [table, seat] : turns) {
    env::observe(table->round(), seat, observations[index]);
    env::write_mask(table->legal(seat), masks[index++]);
  }
  const Relocked locked;
  const auto as_bytes = [](const auto& rows) {
    return nb::bytearray(rows.data(), std::span(rows).size_bytes());
  };
  std::vector<int> actions;
  for (const nb::handle action :
       call_back(batched.attr("_decide"), nb::make_tuple(as_bytes(observations), as_bytes(masks)))) {
    actions.push_back(int_of(action, "an action"));
  }
  return actions;
}

match::Entry entry_of(nb::handle bot) {
  if (nb::isinstance(bot, nb::module_::import_("tenpai").attr("Batched"))) {
    return {.name = nb::str(bot.attr("name")).c_str(),
            .make = {},
            .policy = match::Policy{
                [bot](std::span<const match::Turn> turns) { return decide_together(bot, turns); },
                int_of(bot.attr("games"), "games")}};
  }
  if (PyCallable_Check(bot.ptr()) == 0)
    return match::entry_for(std::string(text_of(bot, "a bot")), start_process);
  return {nb::str(nb::getattr(bot, "__name__", bot.type().attr("__name__"))).c_str(),
          [bot](const match::Patience&) { return std::make_unique<FunctionBot>(bot); }};
}

void raise_with_report(const std::exception_ptr& thrown, nb::handle report) {
  try {
    // A call through Python turns any C++ exception into Python's.
    nb::cpp_function([&] { std::rethrow_exception(thrown); })();
  } catch (const nb::python_error& error) {
    // Not setattr, which a frozen class would refuse.
    error.value().attr("__dict__")["match_report"] = report;
    throw;
  }
}

nb::object play_match(const nb::tuple& bots, const nb::dict& keywords, nb::handle progress) {
  match::Options options = api::options_of(request_from<api::MatchRequest>(keywords, "match"), {});
  for (const nb::handle bot : bots) {
    options.entries.push_back(entry_of(bot));
    if (PyCallable_Check(bot.ptr()) != 0 && options.threads > 1)
      throw Error(ErrorCode::BadRequest, "a match with a Python function takes one thread");
  }
  const auto go_on = [&, reported = 0](int finished) mutable {
    const Relocked locked;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (progress.is_none() || std::exchange(reported, finished) == finished) return true;
    return !call_back(progress, nb::int_(finished)).is(Py_False);
  };
  const match::Report report = [&] {
    const Unlocked unlocked;
    return match::play_match(options, go_on);
  }();
  nb::object answer = to_plain(report);
  if (report.thrown) raise_with_report(report.thrown, answer);
  return answer;
}

}  // namespace

void add_match(nb::module_& module) {
  const auto any = nb::arg().none();
  module.def("_play_match", play_match, any, any, any);
}

}  // namespace tenpai::python
