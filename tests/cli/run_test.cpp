#include <regex>

#include "support/ask.hpp"
#include "support/expect.hpp"
#include "support/program.hpp"

namespace tenpai::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Cli, AHandAloneIsAnalyzed) {
  EXPECT_EQ(run("123m 456p 1122z [789s]").out, run("analyze 123m456p1122z chi:789s").out);
  EXPECT_EQ(run("--dora 1m 123m 456p 789s 1122z").status, 0);
  EXPECT_THAT(run("[789s] 1z").out, HasSubstr("1z chi:789s"));
}

TEST(Cli, JsonIsTheBatchAnswer) {
  const Json expected = ask(R"({"hand": "123m1239p457s1122z", "dora": "3s6s", "rules": "m-league"})");
  EXPECT_EQ(Json::parse(run("--json 123m1239p457s1122z --dora 3s --dora 6s --rules m-league").out), expected);
  EXPECT_EQ(Json::parse(run("1x --json").out)["error"]["position"], 1);
}

TEST(Cli, ExplainsWaitsAndDiscards) {
  EXPECT_THAT(run("1112223334478m").out, HasSubstr("6m    4     two-sided  111m 222m 333m 44m [6]78m"));
  EXPECT_THAT(run("556m11z").out, HasSubstr("4 fewer, loses 47m, gains 5m1z"));
  EXPECT_THAT(run("46m11z --discards 5m").out, HasSubstr("Furiten"));
}

TEST(Cli, AdviceWarnsOfFuritenAndOfNoYaku) {
  EXPECT_THAT(run("advise 234m456p678s2355s9p --discards 1s").out, HasSubstr("is then furiten"));
  EXPECT_THAT(run("advise 234m456p678s2355s9p").out, Not(HasSubstr("is then furiten")));
  EXPECT_THAT(run("advise 23m456p789s44z9m chi:123p --detours 0").out, HasSubstr("needs a yaku"));
}

TEST(Cli, ANoWinIsARefusalAndNotBadInput) {
  EXPECT_EQ(run("score 123m456p789s1135s4s").status, 1);
  EXPECT_EQ(run("score 123m456p789s1135s6s --json").status, 1);
  EXPECT_EQ(run("score 123m456p789s1135s4s --ippatsu").status, 2);
  EXPECT_EQ(Json::parse(run("rules --json").out)["m-league"]["double_wind_fu"], 2);
}

TEST(Cli, AnErrorPointsAtItsCharacter) {
  const Output result = run("東１23x");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, testing::EndsWith("  東１23x\n        ^\n"));
  EXPECT_THAT(run("1m --seen 8z").err, HasSubstr("in --seen"));
}

TEST(Cli, ColoursOnlyWhenAllowedAndNeverEchoesEscapes) {
  EXPECT_THAT(run("1m", "", true).out, HasSubstr("\x1b["));
  for (const char* command : {"1m", "1m\x1b[2J", "1m --\x1b[2J", "1m --rules \x1b[2J", "batch \x1b[2J"}) {
    const Output result = run(command);
    EXPECT_THAT(result.out + result.err, Not(HasSubstr("\x1b"))) << command;
  }
}

TEST(Cli, BadUsageNamesItsCause) {
  for (const auto& [command, cause] : {std::pair{"analyse 1m", "unknown command"},
                                       {"analyze", "hand is required"},
                                       {"1m --sen 1z", "--sen"},
                                       {"1m --kita two", "whole number"},
                                       {"1234m --dora 1m 2m", "without spaces"},
                                       {"check --discards 9m 1s 234m456p678s2355s", "without spaces"},
                                       {"score 1m --dealer", "tenpai score --help"},
                                       {"practice", "waits, chombo"},
                                       {"batch no/such/file", "cannot read"},
                                       {"batch .", "cannot read"}}) {
    const Output result = run(command);
    EXPECT_EQ(result.status, 2) << command;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

TEST(Cli, AMistypedWordIsAnsweredWithWhatWasMeant) {
  for (const auto& [command, hint] : {std::pair{"scoer 1m", "did you mean score?"},
                                      {"help scoer", "did you mean score?"},
                                      {"1m --sen 1z", "did you mean --seen?"},
                                      {"score 1m -riichi", "did you mean --riichi?"},
                                      {"score 1m tsumo", "did you mean --tsumo?"},
                                      {"score 1m —riichi", "did you mean --riichi?"},
                                      {"score 1m --last_tile", "did you mean --last-tile?"},
                                      {"score 1m --dealer", "--seat east"},
                                      {"score 1m --ron", "unless you say --tsumo"},
                                      {"1m --riichi", "it is for score, check"}}) {
    const Output result = run(command);
    EXPECT_EQ(result.status, 2) << command;
    EXPECT_THAT(result.err, HasSubstr(hint));
  }
}

TEST(Cli, ReadsWhatBeginnersType) {
  EXPECT_EQ(run("east east 23man pon:7z --dora white").out, run("11z23m pon:777z --dora 5z").out);
  EXPECT_EQ(run("Score 123m456p23499s pon:east --seat dealer --round ton").out,
            run("score 123m456p23499s pon:111z --seat east --round east").out);
  EXPECT_EQ(run("version").out, run("--version").out);
}

TEST(Cli, HasHelpAndAVersion) {
  EXPECT_THAT(run("").out, HasSubstr("Examples:"));
  EXPECT_THAT(run("help judge").out, HasSubstr("yukicoder"));
  EXPECT_TRUE(std::regex_match(run("--version").out, std::regex(R"(tenpai \d+\.\d+\.\d+\n)")));
}

TEST(Cli, BatchKeepsOrderAndLineNumbersThroughBadLines) {
  const Output result =
      run("batch", "\uFEFF# hands\r\n1m\r\n\r\n1x\r2m # a note\n" + std::string(70'000, '1') + "\n3m");
  std::istringstream lines(result.out);
  std::vector<std::string> summary;
  for (std::string line; std::getline(lines, line);) {
    const Json answer = Json::parse(line);
    summary.push_back(answer.contains("error") ? answer["line"].dump() + answer["error"]["code"].dump()
                                               : answer["hand"].dump());
  }
  EXPECT_THAT(summary,
              testing::ElementsAre(R"("1m")", R"(4"bad_notation")", R"("2m")", R"(6"too_large")", R"("3m")"));
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(run("batch", "").status, 0);
}

}  // namespace
}  // namespace tenpai::test
