#include <memory>

#include "env/vector_env.hpp"
#include "support/expect.hpp"

namespace tenpai::test {
namespace {

constexpr int tables = 70;

struct Arrays {
  std::array<env::Observation, tables> observations{};
  std::array<env::Mask, tables> masks{};
  std::array<std::int8_t, tables> seats{};
  std::array<float, std::size_t{4} * tables> rewards{};
  std::array<bool, tables> done{};
  std::array<bool, tables> round_done{};
  std::array<std::int64_t, tables> actions{};

  env::Step step() {
    rewards = {};
    done = round_done = {};
    return {observations.data(), masks.data(), seats.data(), rewards.data(), done.data(), round_done.data()};
  }
  bool operator==(const Arrays&) const = default;
};

TEST(Threads, NeverChangeAStep) {
  env::Options options{
      .tables = tables, .rules = {.winds = 1}, .opponents = {nullptr, &bot::built_in("random")}};
  env::VectorEnv alone(options);
  options.threads = 3;
  env::VectorEnv shared(options);
  const auto expected = std::make_unique<Arrays>();
  const auto actual = std::make_unique<Arrays>();
  alone.reset(1, expected->step());
  shared.reset(1, actual->step());
  std::ptrdiff_t games = 0;
  for (int step = 0; step < 400; ++step) {
    for (const auto& [env, arrays] : {std::pair(&alone, expected.get()), std::pair(&shared, actual.get())}) {
      env->choose(bot::built_in("simple"), arrays->actions.data());
      env->step(arrays->actions, arrays->step());
    }
    ASSERT_TRUE(*actual == *expected) << step;
    games += std::ranges::count(actual->done, true);
  }
  EXPECT_GT(games, tables / 2);
}

}  // namespace
}  // namespace tenpai::test
