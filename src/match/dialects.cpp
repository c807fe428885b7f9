#include "match/dialects.hpp"

#include <utility>

#include "core/text.hpp"
#include "match/conversation.hpp"
#include "record/mjai.hpp"

namespace tenpai::match {
namespace {

using namespace std::chrono_literals;
using record::LiveGame;
using record::mjai_type_of;

constexpr std::string_view seat_mark = "{seat}";
constexpr std::string_view url_mark = "{url}";

bool has_mark(std::string_view command, std::string_view mark) {
  return command.find(mark) != std::string_view::npos;
}

void apply_answer(LiveGame& game, int seat, const std::string& answer) try {
  game.apply_mjai(seat, answer);
} catch (const Error& error) {
  throw bad_answer(error, answer);
}

/// The event that a seat must answer. An indicator may be turned after it.
std::size_t decisive_among(const std::vector<std::string>& events) {
  return events.size() - (events.size() > 1 && mjai_type_of(events.back()) == "dora" ? 2 : 1);
}

/// What the dialects share: a command that starts when it is first needed, and the events not yet sent.
class CommandBot : public Contestant {
 public:
  CommandBot(std::string command, StartProcess start, Patience patience)
      : command_(std::move(command)), start_(start), patience_(std::move(patience)) {}

  void end_match() override { hang_up(); }

 protected:
  const std::string& command() const { return command_; }
  bool is_running() const { return conversation_.has_value(); }

  Conversation& bot(int seat, Link link = Link::Pipes) {
    if (conversation_) return *conversation_;
    return conversation_.emplace(start_(core::replaced(command_, seat_mark, std::to_string(seat)), link),
                                 patience_);
  }
  std::vector<std::string> news(const LiveGame& game, int seat) {
    if (!writer_) writer_.emplace(seat);
    std::vector<std::string> events = writer_->news(game.record());
    if (game.table().is_over()) writer_.reset();
    return events;
  }
  void hang_up() {
    if (conversation_) conversation_->finish();
    conversation_.reset();
  }

 private:
  std::string command_;
  StartProcess start_;
  Patience patience_;
  std::optional<Conversation> conversation_;
  std::optional<record::MjaiWriter> writer_;
};

class ArrayBot : public CommandBot {
 public:
  using CommandBot::CommandBot;

  void act(LiveGame& game, int seat) override try {
    tell(game, seat);
    const std::string answer = bot(seat).answer();
    require_silence(answer + '\n', bot(seat).unread());
    apply_answer(game, seat, answer);
    has_understood_ = true;
  } catch (Misconduct& fault) {
    if (!has_understood_ && (fault.is_silence || balked(fault) || mjai_type_of(fault.sent) == "none"))
      fault.add_advice("If it takes one event a line, put events: before it.");
    throw;
  }
  /// A bot may leave when the game ends, and is then started again for the next.
  void end_game(const LiveGame& game, int seat) override {
    tell(game, seat);
    if (!bot(seat).next_line() || has_mark(command(), seat_mark)) hang_up();
  }

  /// Whether a fault was that it ended, or reported an error, at its very first line.
  bool balked(const Misconduct& fault) const {
    return !has_understood_ &&
           (fault.cause.ends_with("without an answer") || mjai_type_of(fault.sent) == "error");
  }

 private:
  static void require_silence(const std::string& before, const std::string& unasked) {
    if (unasked.empty()) return;
    throw Misconduct{"sent more than one line, or before it was asked", before + unasked,
                     std::string(advice_on_notes)};
  }
  void tell(const LiveGame& game, int seat) {
    if (bot(seat).says_more(0ms)) require_silence("", bot(seat).unread());
    bot(seat).say('[' + core::join(news(game, seat), ",", std::identity{}) + ']');
  }

  bool has_understood_ = false;
};

class EventBot : public CommandBot {
 public:
  using CommandBot::CommandBot;

  void act(LiveGame& game, int seat) override try {
    const std::vector<std::string> events = news(game, seat);
    const std::size_t decisive = decisive_among(events);
    const std::size_t answer_due = said_ + decisive + 1;
    for (std::size_t index = 0; index < events.size(); ++index, ++said_) {
      bot(seat).say(index == decisive ? events[index]
                                      : record::with_field(events[index], "can_act", "false"));
    }
    std::string answer = listen(seat);
    if (!answers_all_) find_out_from(answer, game, seat);
    if (answers_all_ != true) return apply_first_legal(answer, events[0], game, seat);
    while (heard_ < answer_due) {
      answer = listen(seat);
    }
    apply_answer(game, seat, answer);
  } catch (Misconduct& fault) {
    if (fault.is_silence && game.legal(seat).contains(table::ActionType::Pass))
      fault.add_advice(R"(It could claim a tile, and passes with {"type": "none"}.)");
    throw;
  }
  /// A silent bot cannot show whether it stays for another game, so each game has its own.
  void end_game(const LiveGame& game, int seat) override {
    for (const std::string& event : news(game, seat)) {
      bot(seat).say(record::with_field(event, "can_act", "false"));
    }
    hang_up();
    said_ = heard_ = 0;
  }

 private:
  std::string listen(int seat) {
    ++heard_;
    return bot(seat).answer();
  }

  /// One that answers every event begins with `none`. So may the other kind, if it passes a claim.
  void find_out_from(const std::string& answer, const LiveGame& game, int seat) {
    if (mjai_type_of(answer) != "none") {
      answers_all_ = false;
    } else if (!game.legal(seat).contains(table::ActionType::Pass) || bot(seat).says_more(1s)) {
      answers_all_ = true;
    }
  }

  /// Such a bot may think that it can act where the table did not ask, and may repeat its pass when a riichi
  /// is accepted.
  void apply_first_legal(std::string answer, const std::string& first_event, LiveGame& game, int seat) {
    if (mjai_type_of(first_event) == "reach_accepted" && mjai_type_of(answer) == "none" &&
        bot(seat).says_more(200ms))
      answer = listen(seat);
    for (int skipped = 0;; ++skipped) {
      try {
        return game.apply_mjai(seat, answer);
      } catch (const Error& error) {
        if (skipped == most_skipped || mjai_type_of(answer).empty()) throw bad_answer(error, answer);
        answer = listen_past(bad_answer(error, answer), seat);
      }
    }
  }
  std::string listen_past(const Misconduct& refused, int seat) try {
    return listen(seat);
  } catch (const Misconduct&) {
    throw Misconduct(refused);
  }

  static constexpr int most_skipped = 8;

  std::optional<bool> answers_all_;
  std::size_t said_ = 0;
  std::size_t heard_ = 0;
};

class TcpBot : public CommandBot {
 public:
  TcpBot(std::string command, StartProcess start, Patience patience)
      : CommandBot(with_url(std::move(command)), start, std::move(patience)) {}

  void act(LiveGame& game, int seat) override {
    const std::vector<std::string> events = news(game, seat);
    const std::size_t decisive = decisive_among(events);
    std::string answer;
    for (std::size_t index = 0; index < events.size(); ++index) {
      joined(seat).say(index == decisive ? record::with_choices(events[index], game.table().round(), seat)
                                         : record::with_field(events[index], "possible_actions", "[]"));
      std::string reply = joined(seat).answer();
      if (index == decisive) answer = std::move(reply);
    }
    apply_answer(game, seat, answer);
  }
  void end_game(const LiveGame& game, int seat) override {
    for (const std::string& event : news(game, seat)) {
      joined(seat).say(event);
      if (!joined(seat).next_line()) break;
    }
    hang_up();
  }

 private:
  static std::string with_url(std::string command) {
    if (!has_mark(command, url_mark) && !has_mark(command, port_mark)) (command += ' ') += url_mark;
    return core::replaced(command, url_mark, "mjsonp://127.0.0.1:" + std::string(port_mark) + "/default");
  }

  Conversation& joined(int seat) {
    if (is_running()) return bot(seat);
    Conversation& started = bot(seat, Link::Tcp);
    started.say(R"({"type":"hello","protocol":"mjsonp","protocol_version":3})");
    try {
      if (const std::string answer = started.answer(); mjai_type_of(answer) != "join")
        throw Misconduct{"sent something else first", answer};
    } catch (Misconduct& fault) {
      fault.advice = "It must connect to the address in its command, and answer hello with join.";
      throw;
    }
    return started;
  }
};

/// Nothing has happened in a game before its first answer, so a bot that balks there can begin again.
class UnknownBot : public Contestant {
 public:
  UnknownBot(const std::string& command, StartProcess start, const Patience& patience)
      : arrays_(std::in_place, command, start, patience), events_(command, start, patience) {}

  void act(LiveGame& game, int seat) override {
    if (!arrays_) return events_.act(game, seat);
    std::string first_cause;
    try {
      return arrays_->act(game, seat);
    } catch (Misconduct& fault) {
      if (!arrays_->balked(fault)) throw;
      first_cause = std::move(fault.cause);
    }
    arrays_.reset();
    try {
      events_.act(game, seat);
    } catch (Misconduct& fault) {
      if (fault.cause == first_cause) {
        fault.advice = "If it runs by itself and speaks TCP, put tcp: before it.";
      } else {
        fault.cause = first_cause + " when it got an array of events, and with single ones it " + fault.cause;
      }
      throw;
    }
  }
  void end_game(const LiveGame& game, int seat) override { known().end_game(game, seat); }
  void end_match() override { known().end_match(); }

 private:
  Contestant& known() { return arrays_ ? static_cast<Contestant&>(*arrays_) : events_; }

  std::optional<ArrayBot> arrays_;
  EventBot events_;
};

}  // namespace

Command parse_command(std::string_view text) {
  for (const auto& [prefix, dialect] : {std::pair<std::string_view, Dialect>{"array:", Dialect::Array},
                                        {"events:", Dialect::Events},
                                        {"tcp:", Dialect::Tcp}}) {
    if (text.starts_with(prefix)) return {std::string(text.substr(prefix.size())), dialect};
  }
  const bool has_address = has_mark(text, url_mark) || has_mark(text, port_mark);
  return {std::string(text), has_address ? std::optional(Dialect::Tcp) : std::nullopt};
}

std::unique_ptr<Contestant> contestant_for(const Command& command, StartProcess start,
                                           const Patience& patience) {
  if (!command.dialect) return std::make_unique<UnknownBot>(command.text, start, patience);
  if (command.dialect == Dialect::Array) return std::make_unique<ArrayBot>(command.text, start, patience);
  if (command.dialect == Dialect::Events) return std::make_unique<EventBot>(command.text, start, patience);
  return std::make_unique<TcpBot>(command.text, start, patience);
}

}  // namespace tenpai::match
