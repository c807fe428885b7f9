#include "review/old_game.hpp"

#include <zlib.h>

#include <charconv>
#include <memory>

#include "core/json_outline.hpp"
#include "core/text.hpp"
#include "review/old_readers.hpp"

namespace tenpai::old {
namespace {

constexpr std::string_view blanks = " \t\r\n\uFEFF";

[[noreturn]] void too_large() {
  throw Error(ErrorCode::TooLarge, "a log may be at most 16 MB, packed or unpacked");
}

/// Returns whether the stream was whole. If not, `bytes` is as much as could be unpacked.
bool gunzip(std::string& bytes) {
  z_stream stream{};
  if (inflateInit2(&stream, 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::string text;
  int status = Z_OK;
  while (status == Z_OK) {
    std::array<char, 32768> block;
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    text.append(block.data(), block.size() - stream.avail_out);
    if (text.size() > max_log_bytes) too_large();
    // A gzip file may be several streams in a row.
    if (status == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in != 0) status = inflateReset(&stream);
  }
  bytes = std::move(text);
  return status == Z_STREAM_END;
}

Round& current_round(Game& game) {
  if (game.rounds.empty()) damaged("there is play before the first deal");
  return game.rounds.back();
}

/// Where a JSON key first stands. A player's name may be the same word, but has no colon after it.
std::size_t find_key(std::string_view json, std::string_view quoted_key) {
  std::size_t at = json.find(quoted_key);
  for (; at != std::string_view::npos; at = json.find(quoted_key, at + 1)) {
    const std::size_t next = json.find_first_not_of(blanks, at + quoted_key.size());
    if (next != std::string_view::npos && json[next] == ':') break;
  }
  return at;
}

void read_any_format(std::string& text, Game& game) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string::npos) damaged("the file is empty");
  if (text[first] == '<') return read_tenhou_xml(text, game);
  // A link to Tenhou's viewer holds the whole log.
  constexpr std::string_view link_mark = "#json=";
  if (const std::size_t mark = text.find(link_mark);
      text.compare(first, 4, "http") == 0 && mark != std::string::npos) {
    text = percent_decoded(std::string_view(text).substr(mark + link_mark.size()));
    text.erase(text.rfind('}') + 1);
  }
  const std::size_t type = find_key(text, "\"type\"");
  const std::size_t log = find_key(text, "\"log\"");
  if (type == log) damaged("this is not a Tenhou XML, Tenhou JSON or mjai log in UTF-8");
  if (detail::JsonOutline(text).depth > 32) damaged("its JSON nests too deeply");
  type < log ? read_mjai(text, game) : read_tenhou_json(text, game);
}

}  // namespace

std::string label(const Round& round) {
  constexpr std::array winds{"East ", "South ", "West ", "North "};
  return winds[round.number / 4] + std::to_string(round.number % 4 + 1) +
         (round.honba == 0 ? "" : ", " + std::to_string(round.honba) + " honba");
}

std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = text[at];
    if (byte == '%' && at + 2 < text.size() &&
        std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ec == std::errc{})
      at += 2;
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

Round& begin_round(Game& game, long long number, long long honba, long long sticks) {
  if (!game.rounds.empty() && !game.rounds.back().has_ended()) damaged("the round has no result");
  checked(std::ssize(game.rounds), 0, 999, "plausible number of rounds");
  Round round{.number = checked(number, 0, 15, "round"),
              .honba = checked(honba, 0, 999, "number of counters"),
              .sticks = checked(sticks, 0, 990, "number of sticks")};
  round.events.reserve(160);
  return game.rounds.emplace_back(std::move(round));
}

void add_event(Game& game, const Event& event) {
  Round& round = current_round(game);
  if (round.has_ended()) damaged("there is play after the round's result");
  round.events.push_back(event);
}

void add_win(Game& game, RecordedWin win) {
  Round& round = current_round(game);
  if (round.draw || std::ranges::count(round.wins, win.seat, &RecordedWin::seat) > 0)
    damaged("the round has a second result");
  round.wins.push_back(std::move(win));
}

void add_draw(Game& game, const RecordedDraw& draw) {
  Round& round = current_round(game);
  if (round.has_ended()) damaged("the round has a second result");
  round.draw = draw;
}

Game read_game(std::string bytes) {
  Game game;
  try {
    if (bytes.size() > max_log_bytes) too_large();
    const bool whole = !bytes.starts_with("\x1F\x8B") || gunzip(bytes);
    read_any_format(bytes, game);
    if (!whole) damaged("the gzip data is cut off or corrupt");
    if (game.rounds.empty()) damaged("the log has no round");
    if (!game.rounds.back().has_ended()) damaged("the log ends in the middle of the round");
  } catch (const Error& error) {
    game.damage = {"", error.what(), error.code() == ErrorCode::TooLarge};
    if (!game.rounds.empty())
      game.damage->round = (game.rounds.back().has_ended() ? "after " : "") + label(game.rounds.back());
    if (!game.rounds.empty() && !game.rounds.back().has_ended()) game.rounds.pop_back();
  }
  for (std::string& name : game.names) {
    name = detail::printable(name.substr(0, 200));
  }
  return game;
}

}  // namespace tenpai::old
