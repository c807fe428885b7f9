#include <streambuf>

#include "drill/reply.hpp"
#include "support/expect.hpp"
#include "support/program.hpp"

// What a player is told after a reply.

namespace tenpai::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Question win_on(const char* hand, const char* tile, Action action, Wind seat) {
  return {.drill = Drill::Score,
          .hand = parse_hand(hand),
          .situation = {.seat = seat, .riichi = Riichi::Single},
          .action = action,
          .tile = parse_tile(tile)};
}

bool is_right(const Question& question, const char* text) {
  return drill::answer_question(question, text).grade->correct;
}

TEST(DrillVerdict, PointsAreRightAsPlayersSayThem) {
  // Riichi, tsumo, pinfu, tanyao and two red fives, and then the same less tanyao and the red fives.
  const Question dealer = win_on("234m406p2267s406s", "8s", Action::Tsumo, Wind::East);
  for (const char* text : {"6 haneman", "6 han haneman", "6 6000 all", "6 20 18,000", "6翻 跳満",
                           "6 6000オール", "6 haneman 6000 all", "６　６０００∀"}) {
    EXPECT_TRUE(is_right(dealer, text)) << text;
  }
  for (const char* text :
       {"6 mangan", "6 baiman", "6 4500/9000", "6 6000", "6 mangan 18000", "6 haneman 12000"}) {
    EXPECT_FALSE(is_right(dealer, text)) << text;
  }
  const Question small = win_on("123m456p2267s456s", "8s", Action::Tsumo, Wind::South);
  for (const char* text : {"3 20 700/1300", "3 20 1,300-700", "20符3翻 700・1300", "20 fu 3 han 2700 points",
                           "han 3 fu 20 points 2700", "3 20 700/700/1300"}) {
    EXPECT_TRUE(is_right(small, text)) << text;
  }
  EXPECT_FALSE(is_right(small, "3 20 900 all"));
  EXPECT_FALSE(is_right(small, "3 20 mangan"));

  const Question ron = win_on("234m406p2267s406s", "8s", Action::Ron, Wind::South);
  for (const char* reply : {"5 mangan", "5翻 マンガン", "5 ﾏﾝｶﾞﾝ", "5番 满贯"}) {
    EXPECT_TRUE(is_right(ron, reply)) << reply;
  }
  EXPECT_FALSE(is_right(ron, "5 ハネマン"));
  EXPECT_FALSE(is_right(ron, "5 2000/4000"));
}

TEST(DrillVerdict, PointsThatCouldBeMisreadAreRefused) {
  const Question question = make_question(Drill::Score, 1, 1);
  for (const char* text :
       {"3 30 3.900", "3 30 3.9k", "3 30 2000 al", "6 30 12 000", "3 1000/2000", "4 mangan", "mangan",
        "5 mangan haneman", "3 30 1000/2000 all", "3 30 99999999999", "5", ","}) {
    EXPECT_EQ(error_of([&] { drill::parse_reply(question, text); }).code(), ErrorCode::BadRequest) << text;
  }
}

TEST(DrillVerdict, FuAreNotMarkedFromFiveHan) {
  int seed = 0;
  while (grade(make_question(Drill::Score, 2, seed), {}).sheet->han < 5) {
    ++seed;
  }
  EXPECT_THAT(run("practice score --level 2 --count 1 --seed " + std::to_string(seed), "1 1 1\n").out,
              HasSubstr("Han wrong, fu not needed, points wrong."));
}

TEST(DrillVerdict, ALegalActionIsNeverToldThatItLacksAYaku) {
  int legal = 0;
  for (int seed = 0; seed < 400; ++seed) {
    const Question question = make_question(Drill::Chombo, 3, seed);
    const Grade graded = grade(question, {.allowed = true});
    if (!graded.correct || question.action == Action::Ron) continue;
    ++legal;
    EXPECT_EQ(std::ranges::count(graded.check->notes, NoteCode::NoYaku, &Note::code), 0) << seed;
    if (question.action != Action::Riichi) continue;
    EXPECT_EQ(std::ranges::count(graded.check->waits, Verdict::NoYaku,
                                 [](const WaitCheck& wait) { return wait.ron.verdict; }),
              0);
  }
  EXPECT_GT(legal, 80);
  EXPECT_THAT(run("practice chombo --level 3 --seed 19 --count 1", "y\n").out,
              testing::AllOf(HasSubstr("the hand is closed, and ready"), Not(HasSubstr("no yaku"))));
}

TEST(DrillVerdict, AWrongWaitShowsWhatIsLeftOver) {
  const Question question{.drill = Drill::Waits, .hand = parse_hand("1111235m")};
  const Grade graded = grade(question, {.waits = {kind_of("1m"), kind_of("9m")}});
  ASSERT_EQ(graded.near_misses.size(), 2);
  EXPECT_TRUE(graded.near_misses[0].rest.empty());
  EXPECT_EQ(to_string(graded.near_misses[1].rest), "59m");

  for (int seed = 0; seed < 100; ++seed) {
    const Question dealt = make_question(Drill::Waits, 1 + seed % 5, seed);
    const KindSet suit = kinds::of_suit(dealt.shown[0].kind().suit());
    for (const NearMiss& miss : grade(dealt, {.waits = suit}).near_misses) {
      if (dealt.hand.counts()[miss.kind] == copies_per_kind) continue;
      std::string text = to_string(miss.rest);
      for (const Group group : miss.groups) {
        text += to_string(group);
      }
      EXPECT_FALSE(miss.rest.empty());
      Hand drawn = dealt.hand;
      drawn.draw(miss.kind);
      EXPECT_EQ(to_string(parse_hand(text).tiles()), to_string(drawn.tiles()));
    }
  }
}

TEST(DrillVerdict, ARedFiveIsNotRecommendedWhereAPlainTileIsAsWide) {
  const Question question = make_question(Drill::Discard, 3, 67);
  const Grade red = grade(question, {.discard = parse_tile("0m")});
  EXPECT_TRUE(red.correct);
  EXPECT_FALSE(red.right.front().is_red());
  EXPECT_FALSE(red.keeps_red.value().is_red());
  EXPECT_THAT(run("practice discard --level 3 --seed 67", "9p\n").out, Not(HasSubstr("0m leaves")));

  const Grade both = grade({.drill = Drill::Discard, .hand = parse_hand("4056m123789p1178s")},
                           {.discard = parse_tile("0m")});
  EXPECT_THAT(both.right, ElementsAre(parse_tile("5m"), parse_tile("0m")));
  EXPECT_EQ(both.keeps_red, parse_tile("5m"));
}

TEST(DrillVerdict, ALoneHonourIsRightWhereAFarOffFormRulesTheCount) {
  // 10m1699p489s25567z: only far-off seven pairs and thirteen orphans make the honours look useful.
  const Question question = make_question(Drill::Discard, 3, 67);
  for (const char* honour : {"2z", "6z", "7z"}) {
    EXPECT_TRUE(is_right(question, honour)) << honour;
  }
  EXPECT_TRUE(grade(question, {.discard = parse_tile("2z")}).right.front().kind().is_honour());
  EXPECT_FALSE(is_right(question, "5z"));
}

TEST(DrillVerdict, AFuritenDiscardIsMarkedAndNotTheOnlyRightOne) {
  // 5s waits on 3s, 6s and 9s, but 9s was the first discard. 8s waits on 3s and 6s.
  const Question question = make_question(Drill::Discard, 1, 183, parse_tiles("9s1p3p1m2m7s7p"));
  EXPECT_THAT(grade(question, {.discard = parse_tile("8s")}).right,
              ElementsAre(parse_tile("8s"), parse_tile("5s")));
  EXPECT_FALSE(is_right(question, "4s"));
  EXPECT_THAT(run("practice discard --seed 183 --count 1", "9s\n1p\n3p\n1m\n2m\n7s\n7p\n5s\n").out,
              HasSubstr("5s leaves the hand ready and accepts 10 tiles, but in furiten"));
}

TEST(DrillVerdict, EveryDealEndsWithASummary) {
  int ran_out = 0;
  for (int seed = 0; seed < 20; ++seed) {
    std::vector<Tile> played;
    drill::Practice turn{make_question(Drill::Discard, 3, seed)};
    int right = 0;
    while (!turn.summary) {
      const Question question = make_question(Drill::Discard, 3, seed, played);
      const Tile drawn = question.shown.back();
      played.push_back(played.size() % 4 == 0 ? drawn : grade(question, {.discard = drawn}).right.front());
      turn = drill::answer_question(question, to_string(played.back()));
      right += turn.grade->correct ? 1 : 0;
      ASSERT_EQ(turn.summary.has_value(), turn.grade->finished);
    }
    EXPECT_EQ(std::pair(turn.summary->turns, turn.summary->right),
              std::pair(static_cast<int>(played.size()), right));
    ran_out += played.size() == 18 ? 1 : 0;
  }
  EXPECT_GT(ran_out, 0);
}

TEST(DrillVerdict, HelpHelpsAndAsksAgain) {
  for (const auto& [drill, advice] : {std::pair{"waits", "answer none"},
                                      {"chombo", "Answer y or n"},
                                      {"discard", "Name one tile"},
                                      {"score", "1000/2000"}}) {
    const Output result = run(std::string("practice ") + drill, " Help\n");
    EXPECT_THAT(result.out, HasSubstr(advice));
    EXPECT_THAT(result.out, Not(HasSubstr("error")));
    EXPECT_THAT(result.out, testing::EndsWith("> \nNo questions answered.\n"));
  }
}

class EndlessLine : public std::streambuf {
  int_type underflow() override {
    setg(&byte_, &byte_, &byte_ + 1);
    return byte_;
  }
  char byte_ = '1';
};

TEST(DrillVerdict, AnEndlessLineIsRefused) {
  EndlessLine endless;
  std::istream in(&endless);
  std::ostringstream out;
  EXPECT_EQ(cli::run({"practice", "waits"}, {in, {out, false}, {out, false}}), 2);
  EXPECT_THAT(out.str(), HasSubstr("at most 1,000 bytes"));
}

TEST(DrillVerdict, OneMissIsNeverAHundredPerCent) {
  std::string replies;
  for (int seed = 0; seed < 200; ++seed) {
    replies += grade(make_question(Drill::Chombo, 1, seed), {}).correct == (seed > 0) ? "n\n" : "y\n";
  }
  EXPECT_THAT(run("practice chombo --seed 0 --count 200", replies).out,
              testing::EndsWith("199 of 200 right (99%).\n"));
}

}  // namespace
}  // namespace tenpai::test
