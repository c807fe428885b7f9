#pragma once

#include <cmath>
#include <ranges>

#include "api/practice_schema.hpp"
#include "match/match.hpp"

// The report of a match.

namespace tenpai::api::schema {

/// One bot's part of a report.
struct BotRecord : match::Tally {
  std::string name;
  const match::Report* report;
};

inline constexpr std::tuple match_types{
    Type<BotRecord>{"BotRecord"},
    Type<match::Fault>{"MatchFault"},
    Type<match::GameRow>{"GameRow"},
    Type<match::Report>{"MatchReport"},
};

void describe(Type<BotRecord> /*type*/, auto& fields) {
  const auto a_game = [](auto total) {
    return [=](const BotRecord& bot) {
      return std::llround(static_cast<double>(bot.*total) / bot.report->games);
    };
  };
  const auto a_round = [](auto rounds) {
    return rounded_to(4, [=](const BotRecord& bot) {
      return static_cast<double>(bot.*rounds) / static_cast<double>(bot.report->rounds);
    });
  };
  const auto rank_error = [](const BotRecord& bot) {
    return bot.rank_error(static_cast<int>(bot.report->names.size()));
  };
  fields.field("name", &BotRecord::name);
  fields.field("rank", rounded_to(4, &BotRecord::mean_rank));
  fields.field("rank_error", inside(rank_error, rounded_to(4, std::identity{})));
  fields.field("places",
               [](const BotRecord& bot) { return std::span(bot.places).first(bot.report->names.size()); });
  fields.field("score", a_game(&BotRecord::score));
  fields.field("points", a_game(&BotRecord::points));
  const auto has_ladder = [](const BotRecord& bot) { return bot.report->has_ladder; };
  const auto pay_error = [](const BotRecord& bot) {
    return bot.report->has_ladder ? bot.pay_by_seed.error(static_cast<int>(bot.report->names.size()))
                                  : std::nullopt;
  };
  fields.optional(
      "pay",
      only_if(has_ladder, rounded_to(2, [](const BotRecord& bot) { return bot.pay / bot.report->games; })));
  fields.optional("pay_error", inside(pay_error, rounded_to(2, std::identity{})));
  fields.field("win", a_round(&BotRecord::wins));
  fields.field("deal_in", a_round(&BotRecord::deal_ins));
  fields.field("call", a_round(&BotRecord::calls));
  fields.field("riichi", a_round(&BotRecord::riichis));
}

void describe(Type<match::Fault> /*type*/, auto& fields) {
  fields.field("bot", &match::Fault::bot);
  fields.field("game", &match::Fault::game);
  fields.field("seed", &match::Fault::seed);
  fields.field("seat", &match::Fault::seat);
  fields.field("cause", &match::Fault::cause);
  fields.field("sent", &match::Fault::sent);
  fields.field("position", &match::Fault::position);
  fields.field("legal", &match::Fault::legal);
}

void describe(Type<match::GameRow> /*type*/, auto& fields) {
  fields.field("game", &match::GameRow::game);
  fields.field("seed", &match::GameRow::seed);
  fields.field("seats", &match::GameRow::seats);
  fields.field("ranks", &match::GameRow::ranks);
  fields.field("scores", &match::GameRow::scores);
}

inline std::vector<BotRecord> bots_of(const match::Report& report) {
  return each(std::views::iota(std::size_t{0}, report.games > 0 ? report.names.size() : 0),
              [&](std::size_t bot) { return BotRecord{report.tallies[bot], report.names[bot], &report}; });
}

void describe(Type<match::Report> /*type*/, auto& fields) {
  fields.field("games", &match::Report::games);
  fields.field("rounds", &match::Report::rounds);
  fields.field("stopped", &match::Report::stopped);
  fields.field("clear", &match::Report::is_clear);
  fields.field("bots", bots_of);
  fields.optional("rows", &match::Report::rows);
  fields.field("fault", &match::Report::fault);
  fields.optional("error", &match::Report::error);
}

}  // namespace tenpai::api::schema
