#include "api/hand_requests.hpp"

namespace tenpai::api {
namespace {

Field hand_field(std::string& hand) {
  return {"hand", &hand, Form::TileList, "The hand, such as 123m406p1122z pon:777z", required};
}
Field honba_field(int& honba) { return {"honba", &honba, Form::Number, "Counters on the table"}; }
Field sticks_field(int& sticks) { return {"sticks", &sticks, Form::Number, "Riichi sticks on the table"}; }
Field passed_field(Tiles& passed) {
  return {"passed", &passed, Form::TileList, "Tiles let pass since your last discard, or since riichi"};
}
Field offering_field(std::string& discarder) {
  return {"discarder", &discarder, Form::Wind, "The seat whose last discard is on offer"};
}
Field opponent_field(std::vector<std::string>& opponent) {
  return {"opponent", &opponent, Form::Opponents,
          "One opponent's discards, melds and riichi; may be repeated"};
}

}  // namespace

void HandRequest::list(Fields& fields) {
  fields.add({hand_field(hand)});
  RuleChoice::list(fields);
  fields.add({{"seat", &seat, Form::Wind, "Your seat; east is the dealer (south)"},
              {"round", &round, Form::Wind, "The round wind (east)"},
              {"dora", &dora, Form::TileList, "The dora indicators"},
              {"discards", &discards, Form::TileList, "Your own discards"},
              {"kita", &kita, Form::Number, "Norths you have set aside, with three players"}});
}

void AnalyzeRequest::list(Fields& fields) {
  HandRequest::list(fields);
  fields.add({{"seen", &seen, Form::TilesOrCounts, "Other tiles in sight"}});
}

void WinRequest::list(Fields& fields) {
  AnalyzeRequest::list(fields);
  fields.add({{"riichi", &riichi, Form::Flag, "You are in riichi"},
              {"double_riichi", &double_riichi, Form::Flag, "You declared it on your first turn"},
              honba_field(honba),
              sticks_field(sticks),
              {"win", &win, Form::Tile, "The winning tile (the last one typed)"}});
}

void CheckRequest::list(Fields& fields) {
  WinRequest::list(fields);
  fields.add(
      {passed_field(passed), {"ura", &ura, Form::TileList, "The ura indicators, which count in riichi"}});
}

void WinningRequest::list(Fields& fields) {
  WinRequest::list(fields);
  fields.add({{"tsumo", &tsumo, Form::Flag, "A self-draw, not a ron"},
              {"ippatsu", &ippatsu, Form::Flag, "Within a turn of riichi"},
              {"rinshan", &rinshan, Form::Flag, "On the replacement for a kan or kita"},
              {"chankan", &chankan, Form::Flag, "On a tile added to a pon"},
              {"rob_ankan", &rob_ankan, Form::Flag, "On a concealed kan (kokushi only)"},
              {"last_tile", &last_tile, Form::Flag, "Haitei or houtei"},
              {"first_turn", &first_turn, Form::Flag, "Tenhou, chiihou or renhou"},
              {"ura", &ura, Form::TileList, "The ura indicators"},
              {"discarder", &discarder, Form::Wind, "The seat whose discard is claimed"},
              {"liable", &liable, Form::Wind, "The seat that is liable (pao)"}});
}

void ClaimRequest::list(Fields& fields) {
  WinningRequest::list(fields);
  fields.add({passed_field(passed)});
}

void ScoreRequest::list(Fields& fields) {
  WinningRequest::list(fields);
  fields.add({{"compare_rules", &compare_rules, Form::Flag, "Score the win under every preset"}});
}

void AdviseRequest::list(Fields& fields) {
  AnalyzeRequest::list(fields);
  fields.add(
      {{"draws", &draws, Form::Number, "Your draws left (12)"},
       {"goal", &goal, Form::Goal, "What to play for: points, win or ready (points)"},
       {"detours", &detours, Form::Number, "1 allows one change that does not lower shanten, 0 none (1)"},
       {"dama", &dama, Form::Flag, "Stay out of riichi"},
       {"budget", &budget, Form::Number, "The most positions to search (1000000)"},
       {"threads", &threads, Form::Number, "Cores to use (all)"},
       {"simulate", &simulate, Form::Number, "Also play the advice on this many shuffled walls"},
       {"seed", &seed, Form::Number, "For shuffling those walls (0)"}});
}

void PositionRequest::list(Fields& fields) {
  HandRequest::list(fields);
  fields.add({honba_field(honba),
              sticks_field(sticks),
              offering_field(discarder),
              opponent_field(opponent),
              {"scores", &scores, Form::ScoreList, "Each seat's points now, from east on (as at the start)"},
              {"deal", &deal, Form::Number, "Which deal of the round wind it is: 4 in South 4 (1)"},
              {"tiles_left", &tiles_left, Form::Number, "Tiles left to draw (as the discards say)"},
              {"seen", &seen, Form::TileList, "Other tiles in sight"},
              passed_field(passed)});
  LadderChoice::list(fields);
}

void StudyRequest::list(Fields& fields) {
  AnalyzeRequest::list(fields);
  fields.add({{"riichi", &riichi, Form::Flag, "You are in riichi"},
              passed_field(passed),
              {"ura", &ura, Form::TileList, "The ura indicators, which count in riichi"},
              offering_field(discarder),
              opponent_field(opponent)});
}

void DrillRequest::list(Fields& fields) {
  fields.add({{"drill", &drill, Form::Drill, "waits, chombo, discard or score", required},
              {"level", &level, Form::Number, "From 1"},
              {"seed", &seed, Form::Number, "Picks the question (0)"},
              {"played", &played, Form::TileList, "The discards made so far in the discard drill"},
              {"reply", &reply, Form::Text, "An answer to grade, as a person would type it"}});
}

void ReadRequest::list(Fields& fields) { fields.add({hand_field(hand)}); }

void ReadSeatRequest::list(Fields& fields) {
  fields.add(
      {{"discards", &discards, Form::Text, "One seat's discards and melds, as rank takes them", required}});
}

void YakuRequest::list(Fields& fields) {
  fields.add({{"name", &name, Form::Text, "A yaku, in Japanese or English (all of them)"}});
}

void PointsRequest::list(Fields& fields) {
  RuleChoice::list(fields);
  fields.add({honba_field(honba),
              {"han", &han, Form::Number, "The han (1 to 4, and then each limit at its least han)"},
              {"fu", &fu, Form::Number, "The fu (each from 20 to 110)"}});
}

}  // namespace tenpai::api
