#pragma once

#include "api/hand_calls.hpp"
#include "api/position.hpp"
#include "api/table_schema.hpp"
#include "coach/tally.hpp"

// The answers to review, games, replay, question and sit.

namespace tenpai::api::schema {

struct ShownDecision : coach::Decision {
  bool in_full;
};

struct HabitCount : coach::Count {
  coach::Habit habit;
};

struct GameLuck : coach::Luck {
  double cost;  ///< Of the findings.
};

struct MeanLuck : core::Sample {};

struct DrillChoice : RankedOption {
  const drill::Choice* choice;
};

struct CoachedMove : RankedOption {
  std::optional<coach::OwnWaits> own_waits;
};

struct OwnWait : WaitCheck {};

struct RefusalInWords {
  table::Refusal refusal;
};

inline constexpr std::tuple coach_types{
    Type<ShownDecision>{"Decision"},
    Type<coach::DealIn>{"DealIn"},
    Type<coach::WaitNote>{"WaitNote"},
    Type<coach::Count>{"Count"},
    Type<HabitCount>{"HabitCount"},
    Type<coach::Trend>{"Trend"},
    Type<coach::Stroke>{"Stroke"},
    Type<GameLuck>{"Luck"},
    Type<MeanLuck>{"MeanLuck"},
    Type<coach::Summary>{"Summary"},
    Type<record::Damage>{"Damage"},
    Type<coach::Disagreement>{"Disagreement"},
    Type<GameReport>{"Report"},
    Type<Review>{"Review"},
    Type<ListedGame>{"ListedGame"},
    Type<GameList>{"GameList"},
    Type<coach::Replay>{"Replay"},
    Type<drill::SafetyClue>{"SafetyClue"},
    Type<DrillChoice>{"Choice"},
    Type<drill::TableQuestion>{"BotQuestion"},
    Type<OwnWait>{"OwnWait"},
    Type<CoachedMove>{"CoachedMove"},
    Type<coach::Sitting::Choice>{"LastChoice"},
    Type<coach::Sitting::MissedWin>{"MissedWin"},
    Type<RefusalInWords>{"Refusal"},
    Type<coach::Sitting::MarkedCount>{"MarkedCount"},
    Type<SittingState>{"Sitting"},
};

// review

void describe_place(auto& fields, auto place) {
  fields.field("round", member_of(member_of(place, &coach::Place::start), as_text));
  fields.field("round_index", member_of(place, &coach::Place::round));
  fields.field("events", member_of(place, &coach::Place::events));
  fields.field("turn", member_of(place, &coach::Place::turn));
}

void describe(Type<ShownDecision> /*type*/, auto& fields) {
  using Shown = ShownDecision;
  describe_place(fields, &Shown::place);
  fields.field("topic", &Shown::topic);
  fields.field("chosen", member_of(&Shown::chosen, bot::name_of_move));
  fields.field("best", member_of(&Shown::best, bot::name_of_move));
  fields.field("cost", rounded_to(0, member_of(&Shown::chosen, &bot::Option::cost)));
  fields.field("error", rounded_to(0, member_of(&Shown::chosen, &bot::Option::error)));
  fields.field("grade", &Shown::grade);
  fields.field("suspected", &Shown::is_suspected);
  fields.field("reason", member_of(&Shown::chosen, reason_for));
  fields.optional("habit", only_if(&Shown::is_finding, &Shown::habit));
  fields.optional("options", only_if(&Shown::in_full,
                                     [](const Shown& shown) { return ranked(shown.moves, shown.view); }));
  fields.optional("choice", only_if(&Shown::in_full, &Shown::choice));
  fields.optional("opponents", only_if(&Shown::in_full, member_of(&Shown::view, opponents_in)));
  fields.optional("position", only_if(&Shown::in_full, member_of(&Shown::view, request_for)));
}

void describe(Type<coach::DealIn> /*type*/, auto& fields) {
  using coach::DealIn;
  describe_place(fields, &DealIn::place);
  fields.field("tile", &DealIn::tile);
  fields.field("winners", &DealIn::winners);
  fields.field("points", &DealIn::points);
  fields.field("chance", rounded_to(4, &DealIn::chance));
  fields.field("verdict", &DealIn::blame);
  fields.field("suspected", &DealIn::is_suspected);
  fields.field("safe", &DealIn::safe);
}

void describe(Type<coach::WaitNote> /*type*/, auto& fields) {
  using coach::WaitNote;
  describe_place(fields, &WaitNote::place);
  fields.field("code", &WaitNote::trouble);
  fields.field("foul", &WaitNote::is_foul);
  fields.field("tiles", &WaitNote::tiles);
  fields.field("text", as_text);
  fields.field("check",
               [](const WaitNote& note) { return check_request(note.hand, note.situation, note.passed()); });
}

void describe_count(auto& fields, auto count) {
  fields.field("decisions", member_of(count, &coach::Count::decisions));
  fields.field("agreed", member_of(count, &coach::Count::agreed));
  fields.field("findings", member_of(count, &coach::Count::findings));
  fields.field("cost", rounded_to(0, member_of(count, &coach::Count::cost)));
  fields.field("error", rounded_to(0, member_of(count, &coach::Count::error)));
  fields.field("spread", rounded_to(0, member_of(count, &coach::Count::spread)));
}

void describe(Type<coach::Count> /*type*/, auto& fields) { describe_count(fields, std::identity{}); }

void describe(Type<HabitCount> /*type*/, auto& fields) {
  fields.field("habit", &HabitCount::habit);
  fields.field("findings", &HabitCount::findings);
  fields.field("cost", rounded_to(0, &HabitCount::cost));
  fields.field("error", rounded_to(0, &HabitCount::error));
  fields.field("spread", rounded_to(0, &HabitCount::spread));
}

void describe(Type<coach::Trend> /*type*/, auto& fields) {
  fields.field("earlier", rounded_to(0, &coach::Trend::earlier));
  fields.field("later", rounded_to(0, &coach::Trend::later));
  fields.field("error", rounded_to(0, &coach::Trend::error));
  fields.field("clear", &coach::Trend::is_clear);
}

inline Keyed<coach::Topic, coach::Count> topics_of(const coach::Summary& summary) {
  return {each(std::views::iota(std::size_t{0}, coach::topic_count), [&](std::size_t topic) {
    return std::pair(static_cast<coach::Topic>(topic), summary.topics[topic]);
  })};
}

inline std::vector<HabitCount> habits_of(const coach::Summary& summary) {
  return each(summary.worst_habits(), [&](coach::Habit habit) {
    return HabitCount{summary.habits[static_cast<std::size_t>(habit)], habit};
  });
}

template <typename Value>
Keyed<coach::Part, Value> by_part(const auto& values) {
  return {each(std::views::iota(std::size_t{0}, coach::part_count), [&](std::size_t part) {
    return std::pair(static_cast<coach::Part>(part), Value{values[part]});
  })};
}

void describe(Type<coach::Stroke> /*type*/, auto& fields) {
  describe_place(fields, &coach::Stroke::place);
  fields.field("cause", &coach::Stroke::cause);
  fields.field("tile", &coach::Stroke::tile);
  fields.field("points", rounded_to(0, &coach::Stroke::points));
}

void describe(Type<GameLuck> /*type*/, auto& fields) {
  fields.field("rounds", &GameLuck::rounds);
  fields.field("result", &GameLuck::result);
  fields.field("parts", [](const GameLuck& luck) { return by_part<int>(luck.parts(luck.cost)); });
  fields.field("total", &GameLuck::total);
  fields.field("one_in", &GameLuck::one_in);
  fields.field("luckiest", &GameLuck::luckiest);
  fields.field("unluckiest", &GameLuck::unluckiest);
}

void describe(Type<MeanLuck> /*type*/, auto& fields) {
  const auto error = [](const MeanLuck& luck) { return std::sqrt(luck.variance_of_mean()); };
  fields.field("games", &MeanLuck::count);
  fields.field("mean", rounded_to(0, &MeanLuck::mean));
  fields.field("error", only_if([](const MeanLuck& luck) { return luck.count > 1; }, rounded_to(0, error)));
}

void describe(Type<coach::Summary> /*type*/, auto& fields) {
  fields.field("games", &coach::Summary::games);
  fields.field("rounds", &coach::Summary::rounds);
  describe_count(fields, &coach::Summary::total);
  fields.field("suspected", &coach::Summary::suspected);
  fields.field("topics", topics_of);
  fields.field("habits", habits_of);
  fields.optional("luck",
                  only_if([](const coach::Summary& summary) { return summary.luck[0].count > 0; },
                          [](const coach::Summary& summary) { return by_part<MeanLuck>(summary.luck); }));
  fields.optional("all_luck",
                  only_if([](const coach::Summary& summary) { return summary.all_luck.count > 0; },
                          [](const coach::Summary& summary) { return MeanLuck{summary.all_luck}; }));
  fields.optional("trend", &coach::Summary::trend);
}

void describe(Type<record::Damage> /*type*/, auto& fields) {
  fields.field("code", [](const record::Damage& damage) {
    return damage.too_large ? ErrorCode::TooLarge : ErrorCode::BadLog;
  });
  fields.field("round", &record::Damage::round);
  fields.field("message", &record::Damage::cause);
}

void describe(Type<coach::Disagreement> /*type*/, auto& fields) {
  using coach::Disagreement;
  fields.field("round", &Disagreement::round);
  fields.field("message", &Disagreement::what);
  fields.optional("turn", inside(&Disagreement::move, &Disagreement::Move::turn));
  fields.optional("seat", inside(&Disagreement::move, &Disagreement::Move::seat));
  fields.optional("rule", inside(&Disagreement::move, &Disagreement::Move::rule));
}

inline std::vector<ShownDecision> decisions_of(const GameReport& report) {
  return each(report.decisions, [&](const coach::Decision& decision) {
    return ShownDecision{decision, report.in_full || decision.is_finding()};
  });
}

void describe(Type<GameReport> /*type*/, auto& fields) {
  const auto verified = [](auto member) { return member_of(&GameReport::verification, member); };
  const auto of_a_log = [](auto get) { return only_if(std::not_fn(&GameReport::is_of_a_player), get); };
  const auto of_a_player = [](auto get) { return only_if(&GameReport::is_of_a_player, get); };
  fields.field("names", &GameReport::names);
  fields.field("players", &GameReport::players);
  fields.field("winds", &GameReport::winds);
  fields.field("rounds", &GameReport::rounds);
  fields.optional("error", &GameReport::damage);
  fields.field("unfollowed", &GameReport::unfollowed);
  fields.field("disagreements", verified(&coach::Verification::disagreements));
  fields.optional("wins", of_a_log(verified(&coach::Verification::wins)));
  fields.optional("draws", of_a_log(verified(&coach::Verification::draws)));
  fields.optional("seat", of_a_player(&GameReport::seat));
  fields.optional("decisions", of_a_player(decisions_of));
  fields.optional("deal_ins", of_a_player(&GameReport::deal_ins));
  fields.optional("notes", of_a_player(&GameReport::notes));
  fields.optional("summary", of_a_player(&GameReport::summary));
  fields.optional("luck", only_if(&GameReport::luck, [](const GameReport& report) {
                    return GameLuck{*report.luck, report.summary().total().cost};
                  }));
  fields.optional("tally", only_if(&GameReport::seat, [](const GameReport& report) {
                    return to_string(coach::Tally{report.players, report.statistics, report.summary()});
                  }));
}

void describe(Type<Review> /*type*/, auto& fields) {
  fields.field("games", &Review::games);
  fields.optional("summary", &Review::summary);
  fields.optional("html", &Review::html);
}

// games

void describe(Type<ListedGame> /*type*/, auto& fields) {
  fields.field("fingerprint", &ListedGame::fingerprint);
  fields.field("started", &ListedGame::started);
  fields.field("report", [](const ListedGame& game) { return GameReport{game.report, false}; });
  fields.field("ranks", &ListedGame::ranks);
  fields.field("tallies", &ListedGame::tallies);
  fields.optional("log", &ListedGame::log);
}

void describe(Type<GameList> /*type*/, auto& fields) { fields.field("games", &GameList::games); }

// replay

void describe(Type<coach::Replay> /*type*/, auto& fields) {
  using coach::Replay;
  const auto players = member_of(&Replay::end, &table::Round::players);
  const auto if_known = [=](auto scores) {
    return only_if(scores,
                   of_seats([=](const Replay& replay) -> const auto& { return *(replay.*scores); }, players));
  };
  fields.field("states", &Replay::states);
  fields.field("end", &Replay::end);
  fields.field("result", [](const Replay& replay) { return result_of(replay.result, replay.end.rules()); });
  fields.field("scores", if_known(&Replay::scores));
  fields.optional("final_scores", if_known(&Replay::final_scores));
}

// question

void describe(Type<drill::SafetyClue> /*type*/, auto& fields) {
  using drill::SafetyClue;
  fields.field("wind", &SafetyClue::wind);
  fields.field("in_riichi", &SafetyClue::in_riichi);
  fields.field("is_open", &SafetyClue::is_open);
  fields.field("code", &SafetyClue::clue);
  fields.field("in_sight", &SafetyClue::in_sight);
  fields.field("text", as_text);
}

void describe(Type<DrillChoice> /*type*/, auto& fields) {
  fields.field("name", member_of(&DrillChoice::choice, &drill::Choice::name));
  fields.field("right", member_of(&DrillChoice::choice, &drill::Choice::right));
  fields.field("safety", member_of(&DrillChoice::choice, &drill::Choice::safety));
  fields.field("clues", member_of(&DrillChoice::choice, &drill::Choice::clues));
  describe(Type<RankedOption>{}, fields);
}

void describe(Type<drill::TableQuestion> /*type*/, auto& fields) {
  fields.field("drill", &drill::TableQuestion::drill);
  fields.field("position", member_of(&drill::TableQuestion::view, request_for));
  fields.field("seat", member_of(&drill::TableQuestion::view, &table::View::seat));
  fields.field("state", member_of(&drill::TableQuestion::view, &table::View::round));
  fields.field("choices", [](const drill::TableQuestion& question) {
    return each(question.choices, [&](const drill::Choice& choice) {
      return DrillChoice{ranked(choice.move, question.view), &choice};
    });
  });
}

// sit

void describe(Type<OwnWait> /*type*/, auto& fields) {
  fields.field("tile", &OwnWait::kind);
  fields.field("left", &OwnWait::left);
  fields.field("no_yaku", [](const OwnWait& wait) { return wait.ron.score.outcome != Outcome::Win; });
}

void describe_own_waits(auto& fields, auto own_waits) {
  fields.optional("waits", inside(own_waits, [](const coach::OwnWaits& own) {
                    return each(own.waits, [](const WaitCheck& wait) { return OwnWait{wait}; });
                  }));
  fields.optional("furiten", inside(own_waits, &coach::OwnWaits::furiten));
}

void describe(Type<CoachedMove> /*type*/, auto& fields) {
  describe(Type<RankedOption>{}, fields);
  describe_own_waits(fields, &CoachedMove::own_waits);
}

void describe(Type<coach::Sitting::Choice> /*type*/, auto& fields) {
  fields.field("options",
               [](const coach::Sitting::Choice& choice) { return ranked(choice.moves, choice.view); });
  fields.field("choice", &coach::Sitting::Choice::made);
  fields.field("position", member_of(&coach::Sitting::Choice::view, request_for));
  fields.field("state", member_of(&coach::Sitting::Choice::view, &table::View::round));
}

void describe(Type<coach::Sitting::MissedWin> /*type*/, auto& fields) {
  using Missed = coach::Sitting::MissedWin;
  fields.field("turn", &Missed::turn);
  fields.field("tile", &Missed::tile);
  fields.field("tsumo", &Missed::tsumo);
  fields.field("points", &Missed::points);
}

void describe(Type<RefusalInWords> /*type*/, auto& fields) {
  fields.field("code", &RefusalInWords::refusal);
  fields.field("text", [](RefusalInWords refused) { return reason(refused.refusal); });
}

void describe(Type<coach::Sitting::MarkedCount> /*type*/, auto& fields) {
  fields.field("score", &coach::Sitting::MarkedCount::score);
  fields.field("fu_items", &coach::Sitting::MarkedCount::fu_items);
  fields.field("correct", &Grade::correct);
  fields.field("han_right", &Grade::han_right);
  fields.field("fu_needed", &Grade::fu_needed);
  fields.field("fu_right", &Grade::fu_right);
  fields.field("points_right", &Grade::points_right);
}

inline std::vector<CoachedMove> coached_moves(const coach::Sitting& sitting) {
  const table::View view = sitting.view();
  return each(sitting.moves(), [&](const bot::Option& move) {
    return CoachedMove{ranked(move, view), coach::own_waits_after(move, view)};
  });
}

inline std::optional<table::View> view_to_decide(const coach::Sitting& sitting) {
  if (sitting.table().legal(sitting.seat()).size() < 2) return std::nullopt;
  return sitting.view();
}

void describe(Type<SittingState> /*type*/, auto& fields) {
  using coach::Sitting;
  const auto now = [](auto get) {
    return [=](const SittingState& state) { return std::invoke(get, state.sitting); };
  };
  const auto played = [](auto member) { return member_of(&SittingState::played, member); };
  const auto in_words = [](table::Refusal refusal) { return RefusalInWords{refusal}; };
  const auto result = [](const Sitting& sitting) {
    return result_of(sitting.table().result(), sitting.game().rules());
  };
  fields.field("saved", now(&Sitting::save));
  fields.field("seat", now(&Sitting::seat));
  fields.field("winds", now([](const Sitting& sitting) { return sitting.game().rules().winds; }));
  fields.field("waiting", now(&Sitting::waiting));
  fields.field("state", now(&Sitting::seen_round));
  fields.field("declarations", now(&Sitting::declarations));
  fields.field("moves", now(coached_moves));
  fields.optional("position", now(inside(view_to_decide, request_for)));
  fields.optional("opponents", now(inside(view_to_decide, opponents_in)));
  describe_own_waits(fields, &SittingState::own_waits);
  fields.optional("last", played(&Sitting::Played::choice));
  fields.optional("refused", inside(played(&Sitting::Played::refused), in_words));
  fields.optional("count", &SittingState::count);
  fields.optional("log", &SittingState::log);
  fields.optional("result", now(result));
  fields.optional("missed_wins", now(only_if(result, &Sitting::missed_wins)));
  fields.optional("false_riichi", now(only_if(result, [](const Sitting& sitting) {
                    const table::Round& round = sitting.table().round();
                    return round.player(sitting.seat()).is_in_false_riichi(round.rules());
                  })));
  fields.optional("foul", now(inside(&Sitting::foul, in_words)));
  fields.optional("standings",
                  now(member_of(&Sitting::table, only_if(&table::Table::is_over, standings_of))));
  const auto at_the_end = [=](auto get) {
    return now(member_of(&Sitting::table, only_if(&table::Table::is_over, get)));
  };
  fields.optional("end", at_the_end([](const table::Table& over) {
                    return cause_of_end(over.round().rules(), *over.result());
                  }));
  fields.optional("placings", at_the_end([](const table::Table& over) {
                    return placings(over.round().rules(), *over.result(), over.chombos());
                  }));
  fields.optional("target_missed", now([](const Sitting& sitting) {
                    const table::Round& round = sitting.table().round();
                    const std::optional<table::Result>& ended = sitting.table().result();
                    return ended ? target_missed(round.rules(), round.start(), *ended) : std::nullopt;
                  }));
}

}  // namespace tenpai::api::schema
