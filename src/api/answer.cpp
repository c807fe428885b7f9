#include "api/answer.hpp"

#include "api/reading.hpp"
#include "core/text.hpp"
#include "score/last_tile.hpp"

namespace tenpai::api {
namespace {

Situation situation_of(const Request& request) {
  return {.rules = rules_of(request),
          .seat = read_field("seat", request.seat, parse_wind),
          .round = read_field("round", request.round, parse_wind),
          .dora = read_tiles(request, "dora", request.dora, parse_tiles),
          .discards = read_tiles(request, "discards", request.discards, parse_tiles),
          .seen = read_tiles(request, "seen", request.seen, parse_tiles),
          .riichi = request.double_riichi ? Riichi::Double
                    : request.riichi      ? Riichi::Single
                                          : Riichi::None,
          .kita = request.kita,
          .honba = request.honba,
          .sticks = request.sticks};
}

Win win_of(const Request& request) {
  return {.tile = request.win.empty() ? std::nullopt
                                      : std::optional(read_tiles(request, "win", request.win, parse_tile)),
          .tsumo = request.tsumo,
          .ippatsu = request.ippatsu,
          .rinshan = request.rinshan,
          .chankan = request.chankan,
          .rob_ankan = request.rob_ankan,
          .last_tile = request.last_tile,
          .first_turn = request.first_turn,
          .ura = read_tiles(request, "ura", request.ura, parse_tiles),
          .discarder = read_optional("discarder", request.discarder, parse_wind),
          .liable = read_optional("liable", request.liable, parse_wind)};
}

Goal parse_goal(std::string_view text) {
  for (const Goal goal : {Goal::Points, Goal::Win, Goal::Ready}) {
    if (detail::ascii_lower(text) == name(goal)) return goal;
  }
  throw Error(ErrorCode::BadRequest, detail::quote(text) + " is not points, win or ready");
}

AdviceOptions options_of(const Request& request, const Host& host) {
  return {.draws = request.draws,
          .detours = request.detours,
          .goal = read_field("goal", request.goal, parse_goal),
          .dama = request.dama,
          .budget = request.budget,
          .simulate = request.simulate,
          .seed = request.seed,
          .threads = request.threads == 0 ? host.cores : std::min(request.threads, host.cores),
          .progress = host.progress};
}

/// A raised budget is the one way in which a request can ask for more memory than there is.
Advice advice_for(const Hand& hand, const Situation& situation, const AdviceOptions& options) {
  try {
    return advise(hand, situation, options);
  } catch (const std::bad_alloc&) {
    throw Error(ErrorCode::TooLarge, "there is not enough memory for this search; lower the budget");
  }
}

Practice practice_of(const Request& request) {
  const Question question = make_question(parse_drill(request.drill), request.level, request.seed,
                                          read_field("played", request.played, parse_tiles));
  if (request.reply.empty()) return {question};
  return read_field("reply", request.reply,
                    [&](std::string_view text) { return answer_question(question, text); });
}

Check check_for(const Request& request, const Hand& hand, const Situation& situation) {
  const std::optional<Tile> last = win_of(request).tile;
  return check(last ? detail::ending_on(hand, *last) : hand, situation,
               read_tiles(request, "passed", request.passed, parse_tiles));
}

}  // namespace

Rules rules_of(const Request& request) {
  Rules rules = request.given_rules != nullptr ? *request.given_rules : preset(request.rules);
  for (const std::string_view setting : request.rule) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
      throw Error(ErrorCode::BadRequest, "write a rule as NAME=VALUE, not " + detail::quote(setting));
    }
    set_rule(rules, setting.substr(0, equals), setting.substr(equals + 1));
  }
  return rules;
}

Answer answer(const Request& request, const Host& host) {
  if (request.op == Op::Rank) throw Error(ErrorCode::BadRequest, "rank is a command and a call of its own");
  if (request.op == Op::Drill) return practice_of(request);
  if (request.op == Op::Read) return read_field("hand", request.hand, detail::read_spelling);
  if (request.op == Op::Yaku) return YakuGlossary{read_field("name", request.name, detail::find_yaku)};
  if (request.op == Op::Points)
    return detail::points_table(request.han, request.fu, rules_of(request), request.honba);

  const Situation situation = situation_of(request);
  const Hand hand = hand_of(request, situation.rules.players);
  switch (request.op) {
    case Op::Score:
      if (request.compare_rules) return compare_rules(hand, win_of(request), situation);
      return score_sheet(hand, win_of(request), situation);
    case Op::Check: return check_for(request, hand, situation);
    case Op::Advise: return advice_for(hand, situation, options_of(request, host));
    default: return analyze(hand, situation);
  }
}

}  // namespace tenpai::api
