#include "api/keeper_requests.hpp"

namespace tenpai::api {

void NeedsRequest::list(Fields& fields) {
  fields.add({{"scores", &scores, Form::ScoreList, "Each seat's points now, from east on", required},
              {"seat", &seat, Form::Wind, "Your seat; east is the dealer (south)"},
              {"round", &round, Form::Wind, "The round wind (that of the last round)"},
              {"deal", &deal, Form::Number, "Which deal of the round wind it is: 4 in South 4 (the last)"},
              {"honba", &honba, Form::Number, "Counters on the table"},
              {"sticks", &sticks, Form::Number, "Riichi sticks on the table, this round's included"},
              {"length", &length, Form::Length, "The length of the game (half)"}});
  RuleChoice::list(fields);
}

void NeedsDrillRequest::list(Fields& fields) {
  fields.add(
      {{"level", &level, Form::Number, "From 1"}, {"seed", &seed, Form::Number, "Picks the question (0)"}});
}

void SettleRequest::list(Fields& fields) {
  RuleChoice::list(fields);
  fields.add({{"length", &length, Form::Length, "The length of the game (half)"},
              {"round", &round, Form::Number, "0-3 for east, 4-7 for south, and so on (0)"},
              {"honba", &honba, Form::Number, "Counters on the table"},
              {"sticks", &sticks, Form::Number, "Riichi sticks left from earlier rounds"},
              {"scores", &scores, Form::ScoreList, "Each seat's points as the round began (as at the start)"},
              {"chombos", &chombos, Form::ScoreList, "How many each seat has made"},
              {"riichi", &riichi, Form::ScoreList, "The seats whose stick is down"},
              {"ending", &ending, Form::Text, "win, exhaustive, chombo, or an abortive draw (none yet)"},
              {"from", &from, Form::Number, "The discarder, the winner of a self-draw, or the offender"},
              {"winners", &winners, Form::ScoreList, "The seats that claimed a win"},
              {"han", &han, Form::ScoreList, "For each winner"},
              {"fu", &fu, Form::ScoreList, "For each winner"},
              {"yakuman", &yakuman, Form::ScoreList, "For each winner (0)"},
              {"liable", &liable, Form::ScoreList, "For each winner, the liable seat or -1 (-1)"},
              {"fed_winds", &fed_winds, Form::Flag, "The liable seat fed daisuushii, not daisangen"},
              {"ready", &ready, Form::ScoreList, "The seats that are ready at an exhaustive draw"},
              {"nagashi", &nagashi, Form::ScoreList, "The seats that make nagashi mangan"}});
}

}  // namespace tenpai::api
