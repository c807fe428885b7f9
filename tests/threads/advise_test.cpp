#include "support/expect.hpp"

namespace tenpai::test {
namespace {

TEST(Threads, NeverChangeTheAdvice) {
  const Hand hand = parse_hand("3459m588p12469s67z");
  const Advice alone = advise(hand, {}, {.simulate = 20'000});
  for (const int threads : {2, 5}) {
    EXPECT_EQ(advise(hand, {}, {.simulate = 20'000, .threads = threads}), alone);
  }
}

TEST(Threads, ACancelledSearchStopsAtAnyPoint) {
  const Hand hand = parse_hand("3459m588p12469s67z");
  int calls = 0;
  advise(hand, {}, {.progress = [&](std::int64_t) { return ++calls > 0; }});
  ASSERT_GT(calls, 20);
  for (const int patience : {1, 10, 20}) {
    calls = 0;
    const AdviceOptions options{
        .simulate = 1'000'000, .threads = 3, .progress = [&](std::int64_t) { return ++calls < patience; }};
    EXPECT_EQ(error_of([&] { advise(hand, {}, options); }).code(), ErrorCode::Cancelled);
  }
}

}  // namespace
}  // namespace tenpai::test
