#include "cli/judge.hpp"

#include "support/deal.hpp"
#include "support/expect.hpp"
#include "support/holdings.hpp"
#include "support/oracle.hpp"
#include "support/program.hpp"

namespace tenpai::test {
namespace {

std::vector<int> solve(const char* problem, const std::string& input) {
  std::istringstream in(input);
  return cli::solve_judge_problem(problem, in);
}

void expect_outputs(const std::string& problem,
                    std::initializer_list<std::pair<const char*, const char*>> samples) {
  for (const auto& [input, output] : samples) {
    const Output result = run("judge " + problem, input);
    EXPECT_EQ(result.out, output) << input;
    EXPECT_EQ(result.status, 0) << input;
  }
}

TEST(Judge, WaitsSamples) {
  expect_outputs("waits", {{"1112223334478\n", "6\n9\n"},
                           {"1122334455779", "9\n"},
                           {"1112223333444\r\n", "1\n2\n4\n5\n"},
                           {"1113344778899", "3\n4\n"},
                           {"1112345678999", "1\n2\n3\n4\n5\n6\n7\n8\n9\n"},
                           {"4232724138131", "6\n9\n"},
                           {"1111444477779", ""}});
}

TEST(Judge, MeldSamples) {
  expect_outputs("meld", {{"1s 2s 3s\n", "0\n"},
                          {"9m 9m 9m", "0\n"},
                          {"3p 9m 2p", "1\n"},
                          {"1m 1m 2m", "1\n"},
                          {"1m 2m 4m", "1\n"},
                          {"1m 3m 5m", "1\n"},
                          {"1m 4m 7m", "2\n"}});
}

TEST(Judge, DrawDownSamples) {
  expect_outputs("drawdown", {{"3\n1~2\n", "1\n2\n3\n"},
                              {"14\n2222~~1~~~12~3", "1\n"},
                              {"2\r\n1~\r\n", "2\n3\n"},
                              {"\uFEFF4\n1 1 ~ 2", "2\n3\n"}});
}

TEST(Judge, WaitsMatchBruteForceForEveryHand) {
  std::array<int, 10> hands_by_waits{};
  for_each_holding(kinds::of_suit(Suit::Man), 13, [&](const TileCounts& counts) {
    std::vector<int> expected;
    for (const Kind kind : kinds::of_suit(Suit::Man)) {
      TileCounts drawn = counts;
      ++drawn[kind];
      if (oracle::is_complete(drawn)) expected.push_back(kind.rank());
    }
    const std::string digits = to_string(Hand(counts)).substr(0, 13);
    ASSERT_EQ(solve("waits", digits), expected) << digits;
    ++hands_by_waits[expected.size()];
  });
  EXPECT_THAT(hands_by_waits,
              testing::ElementsAre(93'600 - 40'196, 14'193, 14'493, 6'739, 2'948, 1'335, 392, 79, 16, 1));
}

TEST(Judge, MeldMatchesBruteForceForEveryInput) {
  std::array<int, 3> inputs_by_draws{};
  for (int code = 0; code < 27 * 27 * 27; ++code) {
    const std::string input = to_string(Kind(code % 27)) + ' ' + to_string(Kind(code / 27 % 27)) + ' ' +
                              to_string(Kind(code / 729));
    const int expected = oracle::regular_distance(counts_of(input), 1, false, Players::Four);
    ASSERT_EQ(solve("meld", input), std::vector{expected}) << input;
    ++inputs_by_draws.at(expected);
  }
  EXPECT_THAT(inputs_by_draws, testing::ElementsAre(153, 8'172, 11'358));
}

TEST(Judge, RefusesInputOutsideTheLimits) {
  for (const auto& [problem, input, cause] :
       std::initializer_list<std::array<std::string, 3>>{{"waits", "1112", "13 digits"},
                                                         {"waits", "1111123456789", "fifth"},
                                                         {"waits", "0112223334478", "1 to 9"},
                                                         {"meld", "1m 2m", "3 tiles"},
                                                         {"meld", "1m 2m 3z", "3z"},
                                                         {"drawdown", "", "number of cards"},
                                                         {"drawdown", "100001 1", "100,000"},
                                                         {"drawdown", "3 1~", "has 2"},
                                                         {"drawdown", "2 14", "card 2"},
                                                         {"drawdown", std::string(600'000, '1'), "longer"},
                                                         {"sudoku", "", "choose from"}}) {
    const Output result = run("judge " + problem, input);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace tenpai::test
