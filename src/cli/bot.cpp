#include "cli/bot.hpp"

#include "cli/host_connection.hpp"
#include "cli/line_reader.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

/// With `is_one_game`, it stops at the game's end, and at an error of the host's.
ExitStatus answer_lines(api::MjaiBot& bot, const Console& console, bool is_one_game) {
  constexpr std::size_t max_line_bytes = std::size_t{1} << 20;
  LineReader reader(console.in, console.out.stream(), max_line_bytes);
  ExitStatus status = Done;
  std::string line;
  for (std::size_t number = 1; console.out.stream() && reader.next(line); ++number) {
    if (number == 1 && line.starts_with("\uFEFF")) line.erase(0, 3);
    try {
      if (line.size() > max_line_bytes) throw Error(ErrorCode::TooLarge, "a line may be at most 1 MiB long");
      if (line.find_first_not_of(" \t") != std::string::npos) console.out.line(bot.answer(line));
    } catch (const Error& error) {
      const std::string message = "line " + std::to_string(number) + ": " + core::printable(error.what());
      console.out.line(api::mjai_error(message));
      // Hosts seldom show an answer that they do not know.
      console.err.line("tenpai bot: " + message);
      status = BadInput;
    }
    if (is_one_game && (bot.stream().last_type() == "end_game" || bot.stream().host_error())) break;
  }
  return status;
}

}  // namespace

ExitStatus run_bot(api::MjaiBot& bot, const Console& console) { return answer_lines(bot, console, false); }

ExitStatus run_bot_at(const std::string& url, api::MjaiBot& bot, const Console& console) {
  const HostAddress address = parse_host_address(url);
  bot.join(address.room);
  const std::unique_ptr<std::streambuf> connection = connect_to(address);
  std::iostream host(connection.get());
  const ExitStatus status = answer_lines(bot, {host, {host, false}, console.err}, true);
  host.flush();
  if (bot.stream().last_type() == "end_game") return status;
  const std::optional<std::string>& error = bot.stream().host_error();
  console.err.line(error ? "tenpai bot: the host says " + core::printable(*error)
                         : "tenpai bot: the host hung up before the game's end");
  return Refused;
}

}  // namespace tenpai::cli
