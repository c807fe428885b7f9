// The functions that ask about a hand, with the request's fields as keywords.

#include "api/hand_calls.hpp"
#include "api/keeper_schema.hpp"
#include "direct_call.hpp"
#include "host.hpp"
#include "input.hpp"
#include "keywords.hpp"
#include "output.hpp"
#include "plain_data.hpp"

namespace tenpai::python {
namespace {

using namespace nb::literals;

// Whether the answer depends on which of the hand's tiles came last.
bool needs_last_tile(const Hand& /*hand*/, const api::HandRequest& /*request*/) { return false; }
bool needs_last_tile(const Hand& /*hand*/, const api::ScoreRequest& request) { return request.win.empty(); }
bool needs_last_tile(const Hand& hand, const api::CheckRequest& request) {
  return request.win.empty() && (shanten(hand) < 0 || request.riichi || request.double_riichi);
}

/// A request, with the hand that it may point to.
template <typename Request>
class Call {
 public:
  Call(std::string_view name, nb::handle hand, const nb::kwargs& fields)
      : request_(request_from<Request>(fields, name)) {
    take(hand);
  }
  Call(std::string_view name, const HandArguments& arguments) { take(arguments.read(request_, name)); }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  Request& request() { return request_; }

 private:
  void take(nb::handle hand) {
    if (nb::isinstance<nb::str>(hand)) {
      request_.hand = text_of(hand, "hand");
      return;
    }
    static const nb::handle hand_type = nb::type<Hand>();
    const bool is_made = hand.type().is(hand_type) && nb::inst_ready(hand);
    const Hand& given = is_made ? *nb::inst_ptr<Hand>(hand) : hand_.emplace(hand_of(hand, std::nullopt));
    request_.given_hand = &given;
    if (given.players() == Players::Three && std::holds_alternative<std::monostate>(request_.rules))
      request_.rules = &presets::tenhou_3p;
    if (!is_made && given.drawn() && needs_last_tile(given, request_) && counts_of(hand))
      throw Error(ErrorCode::BadRequest, "counts do not say which tile came last; name it with win=");
  }

  std::optional<Hand> hand_;
  Request request_;
};

nb::object ask_analysis(const HandArguments& arguments) {
  return to_record(api::answer(Call<api::AnalyzeRequest>("analyze", arguments).request()));
}

nb::object ask_check(const HandArguments& arguments) {
  return to_record(api::answer(Call<api::CheckRequest>("check", arguments).request()));
}

template <bool Compare>
nb::object ask_score(const HandArguments& arguments) {
  Call<api::ScoreRequest> call("score", arguments);
  call.request().compare_rules |= Compare;
  api::Scored scored = api::answer(call.request());
  return std::visit([](auto& held) { return to_record(std::move(held)); }, scored);
}

nb::object ask_advice(nb::handle hand, nb::handle progress, const nb::kwargs& fields) {
  Call<api::AdviseRequest> call("advise", hand, fields);
  return to_record(
      hosted(progress, 50'000, [&](const api::Host& host) { return api::answer(call.request(), host); }));
}

nb::object ask_ranking(nb::handle hand, nb::handle progress, const nb::kwargs& fields) {
  Call<api::RankRequest> call("rank", hand, fields);
  const auto rank = [&](const api::Host& host) { return api::ranking_of(call.request(), host); };
  return to_plain(hosted(progress, rounds_between_reports, rank).options);
}

nb::object ask_needs(nb::handle scores, const nb::kwargs& fields) {
  auto request = request_from<api::NeedsRequest>(fields, "needs");
  const KeywordTable& table = KeywordTable::of<api::NeedsRequest>();
  table.fill(&request, table.find(nb::str("scores"), "needs"), scores);
  return to_plain(api::needs_of(request));
}

}  // namespace

void add_request_functions(nb::module_& module) {
  // Python takes a function's signature from the start of its help.
  def_direct<ask_analysis>(
      module, "analyze",
      "analyze(hand, **fields)\n--\n\nShanten, waits or accepted tiles, and every discard.");
  def_direct<ask_score<false>>(
      module, "score",
      "score(hand, **fields)\n--\n\nYaku, fu, points and who pays. Raises Error if the hand is no win.");
  def_direct<ask_score<true>>(module, "compare_rules",
                              "compare_rules(hand, **fields)\n--\n\nOne win under every preset.");
  def_direct<ask_check>(module, "check",
                        "check(hand, **fields)\n--\n\nMay I ron, tsumo, riichi or kan, and if not, why?");
  module.def("rank", ask_ranking, "hand"_a, nb::kw_only(), "progress"_a.none() = nb::none(), "fields"_a,
             "The bot's options in a typed position, as `Table.rank` gives them.");
  module.def("needs", ask_needs, "scores"_a, "fields"_a, "What a seat must win to reach each place.");
  module.def("advise", ask_advice, "hand"_a, nb::kw_only(), "progress"_a.none() = nb::none(), "fields"_a,
             "The best discard. `progress` gets the steps done so far, and may return False to cancel.");
}

}  // namespace tenpai::python
