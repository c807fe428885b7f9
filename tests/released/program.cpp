// Written against commit 5e673ea. It must go on compiling and passing as it is.

#include <array>
#include <iostream>
#include <source_location>
#include <tenpai/tenpai.hpp>

using namespace tenpai;

namespace {

void expect(bool holds, std::source_location where = std::source_location::current()) {
  if (!holds) throw std::logic_error("failed at line " + std::to_string(where.line()));
}

void hands() {
  const std::vector<Tile> pon = parse_tiles("777z");
  const std::array melds{Meld(MeldType::Pon, pon)};
  Hand hand(parse_tiles("40m11z"), melds, Players::Four);
  expect(to_string(hand) == "40m11z pon:777z" && !hand.is_closed() && hand.holds(tile_from_id(16)));
  hand.draw(Kind(Suit::Pin, 6));
  expect(hand.drawn() == parse_tile("6p") && hand.size() == 5 && hand.counts().total() == 5);
  hand.discard(parse_tile("6p"));
  expect(parse_hand(exact_spelling(hand)) == hand);
  expect(dora_of(Kind(Wind::North), Players::Four) == Kind(Wind::East) && kinds::orphans.size() == 13);
  try {
    parse_hand("123m45x");
    expect(false);
  } catch (const Error& error) {
    expect(error.code() == ErrorCode::BadNotation && name(error.code()) == "bad_notation");
    expect(error.position() == 6);
  }
}

void shapes() {
  const Hand hand = parse_hand("3345789m456789p");
  expect(shanten(hand) == 0 && form_shanten(hand).seven_pairs == 5 && is_ready(hand, presets::tenhou));
  expect(acceptance(hand) == Acceptance{0, waits(hand)} && to_string(waits(hand)) == "36m");
  expect(discard_options(parse_hand("556m11z"))[0].discard == Kind(Suit::Man, 5));
  expect(completions(hand, Kind(Suit::Man, 6)).at(0).shape == WaitShape::TwoSided);
  expect(readings(parse_hand("111222333m11z")).size() == 2);
  expect(meld_distance(parse_hand("135m9p").counts(), 1, false).draws == 1);
  expect(analyze(hand, {.seen = parse_tiles("6m")}).outlook->left == 5);

  const std::array batch{hand.counts(), parse_hand("147m258p369s1234z").counts()};
  std::array<std::int8_t, 2> answers{};
  shanten(batch, answers);
  expect(answers[0] == 0 && answers[1] == 6);
}

void scores() {
  const Hand hand = parse_hand("234m406p2367888s");
  const Win win{.tile = parse_tile("4s"), .tsumo = false, .discarder = Wind::West};
  const Situation situation{
      .rules = preset("m-league"), .seat = Wind::South, .riichi = Riichi::Single, .honba = 1};
  const Score paid = score(hand, win, situation);
  expect(paid.outcome == Outcome::Win && paid.limit == Limit::Mangan && paid.total == 8300);
  expect(paid.payments[0] == Payment{Payer::Discarder, Wind::West, 8300});
  expect(paid.yaku[0].yaku == Yaku::Riichi && names(paid.yaku[1].yaku).id == "pinfu");
  expect(score_sheet(hand, win, situation).fu_items.at(1).reason == FuReason::ClosedRon);
  expect(compare_rules(hand, win, situation).presets.at(0).score.points == 7700);

  const Check checked = check(hand, {.discards = parse_tiles("1s")});
  expect(checked.furiten == Furiten::Discard && checked.waits.at(0).ron.verdict == Verdict::Furiten);
  expect(checked.notes.at(0).code == NoteCode::DiscardFuriten && !to_string(checked.notes[0]).empty());
}

void rules() {
  Rules own{.players = Players::Four, .red_fives = false, .double_wind_fu = 2, .honba_points = 1500};
  set_rule(own, "open_tanyao", "false");
  expect(!own.open_tanyao && rule_value(own, "honba_points") == "1500");
  expect(all_presets()[0].name == "tenhou" && all_rules()[0].name == "players");
  expect(preset("majsoul-3p") == presets::majsoul_3p);
}

void advice_and_drills() {
  const Advice advice =
      advise(parse_hand("44678m1134678s67z"), {}, {.draws = 10, .goal = Goal::Win, .threads = 2});
  expect(advice.searched && advice.discards.at(0).left == 12 && advice.discards[0].figures->win_chance > 0.1);

  const Question question = make_question(Drill::Waits, level_count(Drill::Waits), 7);
  expect(question.action == Action::Ron && grade(question, {.waits = waits(question.hand)}).correct);
  const std::array<std::uint8_t, 2> deal{1, secret_card};
  expect(draw_down(deal).at(0).colour == 2);
}

}  // namespace

int main() try {
  hands();
  shapes();
  scores();
  rules();
  advice_and_drills();
  std::cout << "passed\n";
} catch (const std::exception& error) {
  std::cout << error.what() << '\n';
}
