// What both sh and cmd understand, so that these run on Windows too.

#include "cli/process.hpp"

#include "support/expect.hpp"

namespace tenpai::test {
namespace {

constexpr std::chrono::seconds long_enough{30};

std::string all_output(match::Process& process) {
  std::string text;
  while (const std::optional<std::string> more = process.read(long_enough)) {
    if (more->empty()) return "(it stalled)";
    text += *more;
  }
  std::erase(text, '\r');
  return text;
}

TEST(Process, GivesItsOutputAndThenItsStatus) {
  const auto process = cli::start_process("echo one&& echo two&& exit 3", match::Link::Pipes);
  EXPECT_EQ(all_output(*process), "one\ntwo\n");
  EXPECT_EQ(process->finish(long_enough), 3);
}

TEST(Process, MayBeWrittenToAfterItHasEnded) {
  const auto process = cli::start_process("exit 0", match::Link::Pipes);
  EXPECT_EQ(all_output(*process), "");
  process->write(std::string(1'000'000, 'x'));
  EXPECT_EQ(process->finish(long_enough), 0);
}

}  // namespace
}  // namespace tenpai::test
