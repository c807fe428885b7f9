#include "match/contestant.hpp"

#include <algorithm>
#include <sstream>

#include "core/suggest.hpp"
#include "core/text.hpp"
#include "match/process.hpp"
#include "record/mjai.hpp"

namespace tenpai::match {
namespace {

class BuiltInBot : public Contestant {
 public:
  explicit BuiltInBot(const bot::BuiltIn& bot) : bot_(bot) {}

  void act(play::LoggedTable& game, int seat) override { game.apply(seat, game.choose(bot_, seat)); }

 private:
  const bot::BuiltIn& bot_;
};

/// Gets an array of the new events whenever its seat must act, and once more at the end of a game.
class MjaiCommand : public Contestant {
 public:
  MjaiCommand(std::string command, Patience patience)
      : command_(std::move(command)), patience_(std::move(patience)) {}

  void act(play::LoggedTable& game, int seat) override {
    const std::string answer = ask(game, seat);
    try {
      game.apply_mjai(seat, answer);
    } catch (const Error& error) {
      throw Misconduct{std::string("gave a bad answer: ") + error.what(), answer};
    }
  }

  /// A bot may leave when the game ends, and is then started again for the next.
  void end_game(const play::LoggedTable& game, int seat) override {
    const Process::Reply reply = send_news(game, seat);
    if (reply.status != Process::Status::Ended) require_answer(reply);
    if (reply.status == Process::Status::Ended || command_.find(seat_mark) != std::string::npos) end_match();
    writer_.reset();
  }

  void end_match() override {
    if (process_) process_->finish();
    process_.reset();
  }

 private:
  static constexpr std::string_view seat_mark = "{seat}";

  std::string ask(const play::LoggedTable& game, int seat) {
    Process::Reply reply = send_news(game, seat);
    require_answer(reply);
    return std::move(reply.text);
  }

  Process::Reply send_news(const play::LoggedTable& game, int seat) {
    if (!process_) {
      std::string command = command_;
      for (std::size_t at = 0; (at = command.find(seat_mark)) != std::string::npos;) {
        command.replace(at, seat_mark.size(), std::to_string(seat));
      }
      process_.emplace(command);
    }
    if (!writer_) writer_.emplace(seat);
    return process_->ask('[' + detail::join(writer_->news(game.record()), ",", std::identity{}) + "]\n",
                         std::chrono::duration<double>(patience_.timeout), patience_.stopped);
  }

  void require_answer(const Process::Reply& reply) {
    using enum Process::Status;
    std::ostringstream cause;
    switch (reply.status) {
      case Answered: return;
      case Stopped: throw match::Stopped{};
      case Ended: cause << process_->finish() << " without an answer" << hint(); break;
      case TimedOut:
        cause << "gave no answer within " << patience_.timeout << " s; each must end its line and be flushed";
        break;
      case TooLong: cause << "sent a line of more than 1 MiB"; break;
      case ExtraOutput:
        cause << "sent more than one line, or before it was asked; print notes to standard error";
        break;
    }
    throw Misconduct{cause.str(), reply.text};
  }

  std::string hint() const {
    std::vector<std::string_view> names;
    std::ranges::transform(bot::all_built_ins(), std::back_inserter(names), &bot::BuiltIn::name);
    return detail::did_you_mean(command_, names);
  }

  std::string command_;
  Patience patience_;
  std::optional<Process> process_;
  std::optional<record::MjaiWriter> writer_;
};

}  // namespace

Entry entry_for(const std::string& bot) {
  const std::size_t first = bot.find_first_not_of(" \t");
  if (first == std::string::npos) throw Error(ErrorCode::BadRequest, "a bot's name or command is empty");
  const std::string name = bot.substr(first, bot.find_last_not_of(" \t") + 1 - first);
  if (const bot::BuiltIn* const found = bot::find_built_in(name))
    return {name, [found](const Patience&) { return std::make_unique<BuiltInBot>(*found); }, true};
  return {name, [name](const Patience& patience) { return std::make_unique<MjaiCommand>(name, patience); }};
}

}  // namespace tenpai::match
