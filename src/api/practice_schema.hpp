#pragma once

#include "api/hand_calls.hpp"
#include "api/hand_schema.hpp"

// The answers to drill, read, yaku, points, claim and study, and an error.

namespace tenpai::api::schema {

using drill::DealSummary;
using drill::Practice;

/// A practice that has its grade.
struct Graded {
  const Practice* practice;
};

/// The check of a hand that has not just drawn.
struct WaitingCheck : Check {};

inline constexpr std::tuple practice_types{
    Type<NearMiss>{"NearMiss"},
    Type<DealSummary>{"DealSummary"},
    Type<Graded>{"Grade"},
    Type<Practice>{"Question"},
    Type<core::Spelling>{"Spelling"},
    Type<table::SeatWord>{"SeatWord"},
    Type<table::SeatSpelling>{"SeatSpelling"},
    Type<GlossaryEntry>{"YakuArticle"},
    Type<scoring::TsumoPay>{"TsumoPay"},
    Type<scoring::Pay>{"Pay"},
    Type<scoring::PointsRow>{"PointsRow"},
    Type<scoring::PointsTable>{"PointsTable"},
    Type<scoring::Claim>{"Claim"},
    Type<Study>{"Study"},
    Type<Error>{"Fault"},
    Type<Failure>{"Failure"},
};

// claim

void describe(Type<scoring::Claim> /*type*/, auto& fields) {
  using scoring::Claim;
  fields.field("ruling", &Claim::ruling);
  fields.field("sheet", &Claim::sheet);
  fields.field("shanten", &Claim::shanten);
  fields.field("waits", &Claim::waits);
  fields.field("notes", &Claim::notes);
  fields.field("penalty", &Claim::penalty);
  fields.field("penalty_points", &Claim::penalty_points);
}

// study

void describe(Type<Study> /*type*/, auto& fields) {
  fields.field("analysis", &Study::analysis);
  fields.field("seen", &Study::seen);
  fields.field("elsewhere", &Study::elsewhere);
  fields.field("gives_up_dora", &Study::gives_up_dora);
  fields.optional("check", &Study::check);
  fields.optional("tsumo", &Study::tsumo);
  fields.optional("ron", &Study::ron);
  fields.field("no_yaku", &Study::no_yaku);
  fields.optional("position", &Study::position);
}

// drill

void describe(Type<NearMiss> /*type*/, auto& fields) {
  fields.field("tile", &NearMiss::kind);
  fields.field("groups", &NearMiss::groups);
  fields.field("rest", &NearMiss::rest);
}

void describe(Type<DealSummary> /*type*/, auto& fields) {
  fields.field("turns", &DealSummary::turns);
  fields.field("right", &DealSummary::right);
}

void describe(Type<Graded> /*type*/, auto& fields) {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access)
  const auto grade = [](Graded graded) -> const Grade& { return *graded.practice->grade; };
  const auto in = [=](Drill drill, auto get) {
    return only_if([=](Graded graded) { return graded.practice->question.drill == drill; },
                   member_of(grade, get));
  };
  const auto waiting_check = [](const Grade& chombo) { return WaitingCheck{chombo.check.value()}; };
  fields.field("correct", member_of(grade, &Grade::correct));
  fields.field("finished", member_of(grade, &Grade::finished));
  fields.optional("analysis", member_of(grade, &Grade::analysis));
  fields.optional("missed", in(Drill::Waits, &Grade::missed));
  fields.optional("wrong", in(Drill::Waits, &Grade::wrong));
  fields.optional("near_misses", in(Drill::Waits, &Grade::near_misses));
  fields.optional("right", in(Drill::Discard, &Grade::right));
  fields.optional("keeps_red", member_of(grade, &Grade::keeps_red));
  fields.optional("summary", member_of(&Graded::practice, &Practice::summary));
  fields.optional("cause", in(Drill::Chombo, &Grade::cause));
  fields.optional("culprits", in(Drill::Chombo, &Grade::culprits));
  fields.optional("check", in(Drill::Chombo, waiting_check));
  fields.optional("han_right", in(Drill::Score, &Grade::han_right));
  fields.optional("fu_right", in(Drill::Score, &Grade::fu_right));
  fields.optional("fu_needed", in(Drill::Score, &Grade::fu_needed));
  fields.optional("points_right", in(Drill::Score, &Grade::points_right));
  fields.optional("score", member_of(grade, &Grade::sheet));
}

void describe(Type<Practice> /*type*/, auto& fields) {
  const auto asked = [](auto get) { return member_of(&Practice::question, get); };
  const auto situation = [=](auto get) { return asked(member_of(&Question::situation, get)); };
  const auto has_tile = [](const Question& question) { return question.tile.has_value(); };
  fields.field("drill", asked(&Question::drill));
  fields.field("level", asked(&Question::level));
  fields.field("seed", asked(&Question::seed));
  fields.field("hand", asked(&Question::hand));
  fields.optional("drawn", asked(drawn_tile));
  fields.field("shown", asked(&Question::shown));
  fields.field("melds", asked([](const Question& question) { return question.hand.melds(); }));
  fields.field("seat", situation(&Situation::seat));
  fields.field("round", situation(&Situation::round));
  fields.field("riichi", situation([](const Situation& now) { return now.riichi != Riichi::None; }));
  fields.field("dora", situation(&Situation::dora));
  fields.field("ura", asked(&Question::ura));
  fields.field("discards", situation(&Situation::discards));
  fields.field("passed", asked(&Question::passed));
  fields.optional("action", asked(only_if(has_tile, &Question::action)));
  fields.optional("tile", asked(&Question::tile));
  fields.optional("grade", [](const Practice& practice) {
    return practice.grade ? std::optional(Graded{&practice}) : std::nullopt;
  });
}

void describe(Type<WaitingCheck> /*type*/, auto& fields) { describe(Type<Check>{}, fields); }

// read

void describe(Type<core::Spelling> /*type*/, auto& fields) {
  using core::Spelling;
  const auto each = [](auto list, auto member) {
    return [=](const Spelling& spelling) {
      std::vector<std::remove_cvref_t<decltype((spelling.*list)[0].*member)>> items;
      std::ranges::transform(spelling.*list, std::back_inserter(items), member);
      return items;
    };
  };
  fields.field("tiles", each(&Spelling::tiles, &Spelling::PlacedTile::tile));
  fields.field("melds", each(&Spelling::melds, &Spelling::PlacedMeld::meld));
}

void describe(Type<table::SeatWord> /*type*/, auto& fields) {
  fields.field("text", &table::SeatWord::text);
  fields.field("tiles", &table::SeatWord::tiles);
  fields.field("riichi", &table::SeatWord::riichi);
}

void describe(Type<table::SeatSpelling> /*type*/, auto& fields) {
  fields.field("words", &table::SeatSpelling::words);
  fields.field("riichi", &table::SeatSpelling::riichi);
  fields.field("riichi_toggled", &table::SeatSpelling::riichi_toggled);
}

// yaku

void describe(Type<GlossaryEntry> /*type*/, auto& fields) {
  const auto called = [](GlossaryEntry entry) { return names(entry.yaku); };
  const auto worth = [](GlossaryEntry entry) { return scoring::worth_of(entry.yaku); };
  const auto may_be_open = [](scoring::YakuWorth of_yaku) { return of_yaku.open_han > 0; };
  fields.field("japanese", member_of(called, &YakuNames::japanese));
  fields.field("english", member_of(called, &YakuNames::english));
  fields.field("class", member_of(worth, &scoring::YakuWorth::yaku_class));
  fields.field("han", member_of(worth, &scoring::YakuWorth::han));
  fields.field("open_han", member_of(worth, only_if(may_be_open, &scoring::YakuWorth::open_han)));
  fields.field("condition", [](GlossaryEntry entry) { return scoring::article_on(entry.yaku).condition; });
  fields.field("example", [](GlossaryEntry entry) { return example_request(entry.yaku); });
}

// points

void describe(Type<scoring::TsumoPay> /*type*/, auto& fields) {
  fields.field("non_dealer", &scoring::TsumoPay::non_dealer);
  fields.field("dealer", &scoring::TsumoPay::dealer);
  fields.field("total", &scoring::TsumoPay::total);
}

void describe(Type<scoring::Pay> /*type*/, auto& fields) {
  fields.field("ron", &scoring::Pay::ron);
  fields.field("tsumo", &scoring::Pay::tsumo);
}

void describe(Type<scoring::PointsRow> /*type*/, auto& fields) {
  fields.field("han", &scoring::PointsRow::han);
  fields.field("fu", &scoring::PointsRow::fu);
  fields.field("limit", &scoring::PointsRow::limit);
  fields.field("non_dealer", &scoring::PointsRow::non_dealer);
  fields.field("dealer", &scoring::PointsRow::dealer);
}

void describe(Type<scoring::PointsTable> /*type*/, auto& fields) {
  fields.field("rows", &scoring::PointsTable::rows);
}

// an error

void describe(Type<Failure> /*type*/, auto& fields) {
  fields.field("error", [](const Failure& failure) -> const Error& { return *failure.error; });
}

}  // namespace tenpai::api::schema
