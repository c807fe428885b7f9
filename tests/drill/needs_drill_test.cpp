#include "drill/needs_drill.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tenpai/core/error.hpp"

namespace tenpai::test {
namespace {

TEST(NeedsDrill, TheRightChoiceIsTheLeastThatClimbs) {
  std::set<std::ptrdiff_t> right_places;
  for (int seed = 0; seed < 3000; ++seed) {
    const int level = 1 + seed % 3;
    const drill::NeedsQuestion question = drill::needs_question(level, seed);
    const auto own = static_cast<std::size_t>(question.seat);
    EXPECT_EQ(question.honba > 0, level == 3);
    EXPECT_TRUE(level == 3 || (question.from == question.seat) == (level == 2));
    ASSERT_EQ(std::ranges::count(question.choices, true, &drill::NeedsChoice::right), 1);
    const auto right = std::ranges::find(question.choices, true, &drill::NeedsChoice::right);
    right_places.insert(right - question.choices.begin());
    for (const drill::NeedsChoice& choice : question.choices) {
      const int score =
          question.scores[own] + choice.win.score.points + 300 * question.honba + 1000 * question.sticks;
      ASSERT_EQ(choice.scores[own], score);
      ASSERT_EQ(choice.rank,
                1 + std::ranges::count_if(choice.scores, [&](int other) { return other > score; }));
      ASSERT_EQ(choice.rank <= question.rank, choice.win.score.points >= right->win.score.points);
    }
  }
  EXPECT_EQ(right_places.size(), 4);
  EXPECT_THROW(drill::needs_question(4, 0), Error);
}

}  // namespace
}  // namespace tenpai::test
