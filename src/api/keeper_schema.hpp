#pragma once

#include "api/keeper_answers.hpp"
#include "api/table_schema.hpp"

// The answers to needs, its drill and settle.

namespace tenpai::api::schema {

/// One winner's gain, in its parts.
struct Gain : table::Winner {
  int players;
};

struct RuleSetting : RuleInfo {
  std::string value;
};

inline constexpr std::tuple needs_types{Type<table::EnoughWin>{"EnoughWin"}, Type<table::Need>{"Need"},
                                        Type<table::Needs>{"Needs"}};
inline constexpr auto keeper_types =
    std::tuple_cat(needs_types, std::tuple{Type<GameState>{"GameState"}, Type<Gain>{"Gain"},
                                           Type<RuleSetting>{"RuleSetting"}, Type<Settlement>{"Settlement"},
                                           Type<drill::NeedsChoice>{"NeedsChoice"},
                                           Type<drill::NeedsQuestion>{"NeedsQuestion"}});

void describe(Type<table::EnoughWin> /*type*/, auto& fields) {
  using table::EnoughWin;
  const auto has_fu = [](const EnoughWin& win) { return win.value.han < 5; };
  fields.field("han", member_of(&EnoughWin::value, &scoring::Value::han));
  fields.field("fu", only_if(has_fu, member_of(&EnoughWin::value, &scoring::Value::fu)));
  fields.field("yakuman", member_of(&EnoughWin::value, &scoring::Value::yakuman));
  fields.field("points", member_of(&EnoughWin::score, &Score::points));
  fields.field("payments", member_of(&EnoughWin::score, &Score::payments));
  fields.field("ends_game", &EnoughWin::ends_game);
}

void describe(Type<table::Need> /*type*/, auto& fields) {
  fields.field("rank", &table::Need::rank);
  fields.field("from_seat", &table::Need::from);
  fields.field("least", &table::Need::least);
  fields.field("usual", &table::Need::usual);
  fields.field("any_win", &table::Need::any_win);
}

void describe(Type<table::Needs> /*type*/, auto& fields) {
  fields.field("seat", &table::Needs::seat);
  fields.field("rank", &table::Needs::rank);
  fields.field("last_round", &table::Needs::is_last_round);
  fields.field("target", &table::Needs::target);
  fields.field("ways", &table::Needs::ways);
}

void describe(Type<GameState> /*type*/, auto& fields) {
  fields.field("round", &GameState::number);
  fields.field("wind", &GameState::wind);
  fields.field("dealer", &GameState::dealer);
  fields.field("honba", &GameState::honba);
  fields.field("sticks", &GameState::sticks);
  fields.field("scores", of_seats(&GameState::scores, &GameState::players));
  fields.field("chombos", of_seats(&GameState::chombos, &GameState::players));
}

void describe(Type<Gain> /*type*/, auto& fields) {
  fields.field("seat", &Gain::seat);
  describe_gain(fields);
  fields.field("changes", of_seats(&Gain::changes, &Gain::players));
}

void describe(Type<RuleSetting> /*type*/, auto& fields) {
  fields.field("name", &RuleSetting::name);
  fields.field("meaning", &RuleSetting::meaning);
  fields.field("value", &RuleSetting::value);
}

inline std::vector<RuleSetting> settings_of(const Settlement& settled) {
  return each(all_rules(),
              [&](RuleInfo rule) { return RuleSetting{rule, rule_value(settled.rules, rule.name)}; });
}

void describe(Type<Settlement> /*type*/, auto& fields) {
  const auto seats = [](const Settlement& settled) { return std::views::iota(0, settled.now.players); };
  const auto of_result = [](auto get) { return only_if(&Settlement::result, get); };
  fields.field("now", &Settlement::now);
  fields.optional("rules", only_if(std::not_fn(&Settlement::result), settings_of));
  fields.optional("ending", inside(&Settlement::result, &table::Result::ending));
  fields.optional("gains", of_result([](const Settlement& settled) {
                    return each(settled.result->winners, [&](const table::Winner& winner) {
                      return Gain{winner, settled.now.players};
                    });
                  }));
  fields.optional("changes", of_result([=](const Settlement& settled) {
                    return each(seats(settled), [&](int seat) { return settled.result->changes[seat]; });
                  }));
  fields.optional("net", of_result([=](const Settlement& settled) {
                    return each(seats(settled), [&](int seat) {
                      return settled.result->scores[seat] - settled.before[seat];
                    });
                  }));
  fields.optional("next", &Settlement::next);
  fields.optional("target_missed", &Settlement::target_missed);
  fields.optional("end", &Settlement::end);
  fields.optional("placings", &Settlement::placings);
}

void describe(Type<drill::NeedsChoice> /*type*/, auto& fields) {
  fields.field("win", &drill::NeedsChoice::win);
  fields.field("scores", &drill::NeedsChoice::scores);
  fields.field("rank", &drill::NeedsChoice::rank);
  fields.field("right", &drill::NeedsChoice::right);
}

void describe(Type<drill::NeedsQuestion> /*type*/, auto& fields) {
  using drill::NeedsQuestion;
  fields.field("scores", &NeedsQuestion::scores);
  fields.field("honba", &NeedsQuestion::honba);
  fields.field("sticks", &NeedsQuestion::sticks);
  fields.field("seat", &NeedsQuestion::seat);
  fields.field("from_seat", &NeedsQuestion::from);
  fields.field("rank", &NeedsQuestion::rank);
  fields.field("choices", &NeedsQuestion::choices);
}

}  // namespace tenpai::api::schema
