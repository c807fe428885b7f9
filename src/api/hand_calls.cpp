#include "api/hand_calls.hpp"

#include "api/field_text.hpp"
#include "core/text.hpp"
#include "score/last_tile.hpp"

namespace tenpai::api {
namespace {

Situation situation_of(const AnalyzeRequest& request) {
  return {.rules = rules_of(request),
          .seat = read_field("seat", request.seat, parse_wind),
          .round = read_field("round", request.round, parse_wind),
          .dora = read_tiles(request, "dora", request.dora),
          .discards = read_tiles(request, "discards", request.discards),
          .seen = read_tiles(request, "seen", request.seen),
          .kita = request.kita};
}

Situation situation_with_stakes(const WinRequest& request) {
  Situation situation = situation_of(request);
  situation.riichi = request.double_riichi ? Riichi::Double : request.riichi ? Riichi::Single : Riichi::None;
  situation.honba = request.honba;
  situation.sticks = request.sticks;
  return situation;
}

std::optional<Tile> winning_tile_of(const WinRequest& request) {
  if (request.win.empty()) return std::nullopt;
  return read_suited(request, "win", request.win, parse_tile);
}

Win win_of(const WinningRequest& request) {
  return {.tile = winning_tile_of(request),
          .tsumo = request.tsumo,
          .ippatsu = request.ippatsu,
          .rinshan = request.rinshan,
          .chankan = request.chankan,
          .rob_ankan = request.rob_ankan,
          .last_tile = request.last_tile,
          .first_turn = request.first_turn,
          .ura = read_tiles(request, "ura", request.ura),
          .discarder = read_optional("discarder", request.discarder, parse_wind),
          .liable = read_optional("liable", request.liable, parse_wind)};
}

Goal parse_goal(std::string_view text) {
  for (const Goal goal : {Goal::Points, Goal::Win, Goal::Ready}) {
    if (core::ascii_lower(text) == name(goal)) return goal;
  }
  throw Error(ErrorCode::BadRequest, core::quote(text) + " is not points, win or ready");
}

AdviceOptions options_of(const AdviseRequest& request, const Host& host) {
  return {.draws = request.draws,
          .detours = request.detours,
          .goal = read_field("goal", request.goal, parse_goal),
          .dama = request.dama,
          .budget = request.budget,
          .simulate = request.simulate,
          .seed = request.seed,
          .threads = host.threads(request.threads),
          .progress = host.progress};
}

std::string sorted_spelling(std::vector<Tile> tiles) {
  std::ranges::sort(tiles);
  return to_string(tiles);
}

}  // namespace

Analysis answer(const AnalyzeRequest& request, const Host& /*host*/) {
  const Situation situation = situation_of(request);
  return analyze(hand_of(request, situation.rules.players), situation);
}

Scored answer(const ScoreRequest& request, const Host& /*host*/) {
  const Situation situation = situation_with_stakes(request);
  const Hand hand = hand_of(request, situation.rules.players);
  if (request.compare_rules) return compare_rules(hand, win_of(request), situation);
  return score_sheet(hand, win_of(request), situation);
}

Check answer(const CheckRequest& request, const Host& /*host*/) {
  const Situation situation = situation_with_stakes(request);
  const Hand hand = hand_of(request, situation.rules.players);
  const std::optional<Tile> last = winning_tile_of(request);
  return check(last ? scoring::ending_on(hand, *last) : hand, situation,
               read_tiles(request, "passed", request.passed), read_tiles(request, "ura", request.ura));
}

scoring::Claim answer(const ClaimRequest& request, const Host& /*host*/) {
  const Situation situation = situation_with_stakes(request);
  return scoring::judge_claim(hand_of(request, situation.rules.players), win_of(request), situation,
                              read_tiles(request, "passed", request.passed));
}

Advice answer(const AdviseRequest& request, const Host& host) {
  const Situation situation = situation_of(request);
  try {
    return advise(hand_of(request, situation.rules.players), situation, options_of(request, host));
  } catch (const std::bad_alloc&) {
    // A raised budget is the one way in which a request can ask for more memory than there is.
    throw Error(ErrorCode::TooLarge, "there is not enough memory for this search; lower the budget");
  }
}

drill::Practice answer(const DrillRequest& request, const Host& /*host*/) {
  const Question question = make_question(drill::parse_drill(request.drill), request.level, request.seed,
                                          read_tiles("played", request.played));
  if (request.reply.empty()) return {question};
  return read_field("reply", request.reply,
                    [&](std::string_view text) { return drill::answer_question(question, text); });
}

core::Spelling answer(const ReadRequest& request, const Host& /*host*/) {
  return read_field("hand", request.hand, core::read_spelling);
}

table::SeatSpelling answer(const ReadSeatRequest& request, const Host& /*host*/) {
  return read_field("discards", request.discards, table::read_seat_spelling);
}

YakuGlossary answer(const YakuRequest& request, const Host& /*host*/) {
  return {schema::each(read_field("name", request.name, scoring::find_yaku),
                       [](Yaku yaku) { return std::pair(names(yaku).id, GlossaryEntry{yaku}); })};
}

scoring::PointsTable answer(const PointsRequest& request, const Host& /*host*/) {
  return scoring::points_table(request.han, request.fu, rules_of(request), request.honba);
}

ScoreRequest example_request(Yaku yaku) {
  const scoring::YakuExample& example = scoring::article_on(yaku).example;
  auto request = request_under<ScoreRequest>(preset(example.rules));
  request.hand = example.hand;
  request.seat = name(example.seat);
  request.dora = std::string(example.dora);
  request.ura = std::string(example.ura);
  request.kita = example.kita;
  request.riichi = example.riichi == Riichi::Single;
  request.double_riichi = example.riichi == Riichi::Double;
  request.tsumo = example.tsumo;
  request.ippatsu = example.ippatsu;
  request.rinshan = example.rinshan;
  request.chankan = example.chankan;
  request.last_tile = example.last_tile;
  request.first_turn = example.first_turn;
  return request;
}

CheckRequest check_request(const Hand& hand, const Situation& situation, KindSet passed) {
  Rules rules = situation.rules;
  // The game's length is nothing to a hand.
  rules.winds = Rules{}.winds;
  auto request = request_under<CheckRequest>(rules);
  request.hand = exact_spelling(hand);
  request.seat = name(situation.seat);
  request.round = name(situation.round);
  request.dora = sorted_spelling(situation.dora);
  request.discards = sorted_spelling(situation.discards);
  request.seen = sorted_spelling(situation.seen);
  request.passed = to_string(passed);
  request.kita = situation.kita;
  request.riichi = situation.riichi == Riichi::Single;
  request.double_riichi = situation.riichi == Riichi::Double;
  return request;
}

}  // namespace tenpai::api
