// The functions that take the request's fields as keywords.

#include <thread>

#include "api/ranking.hpp"
#include "lock.hpp"
#include "table_input.hpp"

namespace tenpai::python {
namespace {

using namespace nb::literals;

void read(nb::handle value, const api::Field& field, std::string& text) {
  if (field.name == "seen") {
    text = seen_spelling_of(value);
  } else if (field.name == "scores" && nb::isinstance<nb::sequence>(value) &&
             !nb::isinstance<nb::str>(value)) {
    for (const nb::handle score : value) {
      text += std::to_string(int_of(score, "a score")) + ' ';
    }
  } else {
    text = field.value_name.starts_with("TILE") ? spelling_of(value, field.name) : text_of(value, field.name);
  }
}

void read(nb::handle value, const api::Field& field, std::vector<std::string>& settings) {
  if (nb::isinstance<nb::list>(value)) {
    for (const nb::handle setting : value) {
      settings.emplace_back(text_of(setting, field.name));
    }
    return;
  }
  if (!nb::hasattr(value, "items"))
    throw Error(ErrorCode::BadRequest, std::string(field.name) + " takes a dict, or a list of texts");
  for (const nb::handle item : value.attr("items")()) {
    settings.push_back(std::string(text_of(item[0], field.name)) + '=' +
                       (field.name == "rule" ? rule_text_of(item[1]) : spelling_of(item[1], field.name)));
  }
}

void read(nb::handle value, const api::Field& field, bool& flag) {
  flag = value.ptr() == Py_True;
  if (flag || value.ptr() == Py_False) return;
  // NumPy's booleans, 0 and 1 are fine, but "no" must not count as true.
  flag = value.equal(nb::int_(1));
  if (!flag && !value.equal(nb::int_(0)))
    throw Error(ErrorCode::BadRequest, std::string(field.name) + " takes True or False");
}

void read(nb::handle value, const api::Field& field, int& number) { number = int_of(value, field.name); }

/// Whether the answer depends on which of the hand's tiles came last.
bool needs_last_tile(const Hand& hand, const api::Request& request) {
  if (!hand.drawn() || !request.win.empty()) return false;
  if (request.op == api::Op::Score) return true;
  return request.op == api::Op::Check && (shanten(hand) < 0 || request.riichi || request.double_riichi);
}

/// A request, with the hand that it may point to.
class Call {
 public:
  Call(api::Op op, nb::handle hand, const nb::kwargs& fields) {
    request_.op = op;
    if (nb::isinstance<nb::str>(hand)) {
      request_.hand = text_of(hand, "hand");
    } else {
      request_.given_hand = &hand_.emplace(hand_of(hand, std::nullopt));
      if (hand_->players() == Players::Three) request_.rules = "tenhou-3p";
    }
    for (const auto [key, value] : fields) {
      const api::Field& field = api::find_field(text_of(key, "a keyword"), op);
      if (field.name == "rules" && nb::isinstance<Rules>(value)) {
        request_.given_rules = &nb::cast<const Rules&>(value);
      } else if (!value.is_none()) {
        std::visit([&, given = value](auto member) { read(given, field, request_.*member); }, field.member);
      }
    }
    if (hand_ && needs_last_tile(*hand_, request_) && counts_of(hand)) {
      throw Error(ErrorCode::BadRequest, "counts do not say which tile came last; name it with win=");
    }
  }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  api::Request& request() { return request_; }

 private:
  std::optional<Hand> hand_;
  api::Request request_;
};

nb::object to_result(api::Answer&& answer) {
  return std::visit(
      []<typename Result>(Result& result) {
        if constexpr (api::AboutAHand<Result>) return to_record(std::move(result));
        return nb::object(nb::none());
      },
      answer);
}

template <api::Op Op, bool Compare = false>
nb::object ask(nb::handle hand, const nb::kwargs& fields) {
  Call call(Op, hand, fields);
  call.request().compare_rules |= Compare;
  return to_result(api::answer(call.request(), {}));
}

nb::object ask_advice(nb::handle hand, nb::handle progress, const nb::kwargs& fields) {
  Call call(api::Op::Advise, hand, fields);
  std::int64_t next_report = 0;
  const auto report = [&](std::int64_t done) {
    // Taking the lock can mean waiting for another thread, so it is not done at every step.
    if (done < next_report) return true;
    next_report = done + 50'000;
    const Relocked locked;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    return progress.is_none() || !call_back(progress, nb::int_(done)).is(Py_False);
  };
  const api::Host host{std::max(1, static_cast<int>(std::thread::hardware_concurrency())), report};
  return to_result([&] {
    const Unlocked unlocked;
    return api::answer(call.request(), host);
  }());
}

nb::object ask_ranking(nb::handle hand, const nb::kwargs& fields) {
  return from_json(api::to_json(api::rank(Call(api::Op::Rank, hand, fields).request())))["options"];
}

}  // namespace

void add_request_functions(nb::module_& module) {
  module.def("analyze", ask<api::Op::Analyze>, "hand"_a, "fields"_a,
             "Shanten, waits or accepted tiles, and every discard.");
  module.def("score", ask<api::Op::Score>, "hand"_a, "fields"_a,
             "Yaku, fu, points and who pays. Raises Error if the hand is no win.");
  module.def("compare_rules", ask<api::Op::Score, true>, "hand"_a, "fields"_a, "One win under every preset.");
  module.def("check", ask<api::Op::Check>, "hand"_a, "fields"_a,
             "May I ron, tsumo, riichi or kan, and if not, why?");
  module.def("rank", ask_ranking, "hand"_a, "fields"_a,
             "The bot's options in a typed position, as `Table.rank` gives them.");
  module.def("advise", ask_advice, "hand"_a, nb::kw_only(), "progress"_a.none() = nb::none(), "fields"_a,
             "The best discard. `progress` gets the steps done so far, and may return False to cancel.");
}

}  // namespace tenpai::python
