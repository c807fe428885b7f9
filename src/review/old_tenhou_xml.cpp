#include <algorithm>
#include <charconv>
#include <pugixml.hpp>

#include "core/text.hpp"
#include "review/old_readers.hpp"

namespace tenpai::old {
namespace {

/// By Tenhou's number.
constexpr std::array<std::string_view, 55> yaku_ids{
    "menzen_tsumo", "riichi",          "ippatsu",    "chankan",    "rinshan",
    "haitei",       "houtei",          "pinfu",      "tanyao",     "iipeikou",
    "seat_wind",    "seat_wind",       "seat_wind",  "seat_wind",  "round_wind",
    "round_wind",   "round_wind",      "round_wind", "haku",       "hatsu",
    "chun",         "double_riichi",   "chiitoitsu", "chanta",     "ittsu",
    "sanshoku",     "sanshoku_doukou", "sankantsu",  "toitoi",     "sanankou",
    "shousangen",   "honroutou",       "ryanpeikou", "junchan",    "honitsu",
    "chinitsu",     "renhou",          "tenhou",     "chiihou",    "daisangen",
    "suuankou",     "suuankou_tanki",  "tsuuiisou",  "ryuuiisou",  "chinroutou",
    "chuuren",      "junsei_chuuren",  "kokushi",    "kokushi_13", "daisuushii",
    "shousuushii",  "suukantsu",       "dora",       "ura",        "aka"};

/// Numbers between commas.
std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  for (const char* at = text.data(); at != text.data() + text.size();) {
    const auto [end, failure] = std::from_chars(at, text.data() + text.size(), numbers.emplace_back());
    const bool last = end == text.data() + text.size();
    if (failure != std::errc{} || (!last && *end != ','))
      damaged(detail::quote(text) + " is not a list of numbers");
    at = last ? end : end + 1;
  }
  return numbers;
}

std::vector<int> numbers(pugi::xml_node tag, const char* attribute, std::size_t at_least = 0) {
  std::vector<int> found = numbers_in(tag.attribute(attribute).value());
  if (found.size() < at_least) damaged(std::string("a ") + tag.name() + " tag lacks its " + attribute);
  return found;
}

int seat_in(pugi::xml_node tag, const char* attribute) { return checked_seat(numbers(tag, attribute, 1)[0]); }

PerSeat<int> changes_in(pugi::xml_node tag) {
  const std::vector<int> scores = numbers(tag, "sc", 2 * std::size_t{max_seats});
  PerSeat<int> changes{};
  for (std::size_t seat = 0; seat < changes.size(); ++seat) {
    changes[seat] = checked_points(100LL * scores[2 * seat + 1]);
  }
  return changes;
}

class Reader {
 public:
  explicit Reader(Game& game) : game_(game) {}

  void read(pugi::xml_node tag) {
    const std::string_view name = tag.name();
    if (name.size() > 1 && name[1] >= '0' && name[1] <= '9') return read_draw_or_discard(name);
    if (name == "N")
      return add_event(game_,
                       call_of(seat_in(tag, "who"), checked(numbers(tag, "m", 1)[0], 0, 0xFFFF, "meld")));
    if (name == "REACH" && numbers(tag, "step", 1)[0] == 1)
      return add_event(game_, {EventType::DeclareRiichi, seat_in(tag, "who")});
    if (name == "DORA") return add_event(game_, {EventType::Dora, 0, tile(numbers(tag, "hai", 1)[0])});
    if (name == "INIT") return read_deal(tag);
    if (name == "AGARI") return read_win(tag);
    if (name == "RYUUKYOKU") return read_drawn_round(tag);
    if (name == "GO" && game_.rounds.empty()) return read_rules(numbers(tag, "type", 1)[0]);
    // A tag with one name alone is a player who reconnects.
    if (name == "UN" && !tag.attribute("n0").empty() && !tag.attribute("n1").empty()) read_names(tag);
  }

 private:
  Tile tile(int id) const { return tile_from_id(id, game_.rules.red_fives); }

  std::vector<Tile> tiles(pugi::xml_node tag, const char* attribute) const {
    std::vector<Tile> found;
    std::ranges::transform(numbers(tag, attribute), std::back_inserter(found),
                           [&](int id) { return tile(id); });
    return found;
  }

  void read_rules(int type) {
    game_.rules = (type & 0x10) != 0 ? presets::tenhou_3p : presets::tenhou;
    game_.rules.red_fives = (type & 0x02) == 0;
    game_.rules.open_tanyao = (type & 0x04) == 0;
  }

  void read_names(pugi::xml_node tag) {
    for (int seat = 0; seat < max_seats; ++seat) {
      game_.names[seat] = percent_decoded(tag.attribute(('n' + std::to_string(seat)).c_str()).value());
    }
  }

  void read_deal(pugi::xml_node tag) {
    const std::vector<int> seed = numbers(tag, "seed", 6);
    Round& round = begin_round(game_, seed[0], seed[1], seed[2]);
    for (int seat = 0; seat < game_.players(); ++seat) {
      round.deals[seat] = tiles(tag, ("hai" + std::to_string(seat)).c_str());
    }
    add_event(game_, {EventType::Dora, 0, tile(seed[5])});
  }

  void read_draw_or_discard(std::string_view name) {
    const std::size_t letter = std::string_view("TUVWDEFG").find(name[0]);
    int id = 0;
    const char* const end = name.data() + name.size();
    if (letter == std::string_view::npos || std::from_chars(&name[1], end, id).ptr != end || name.size() > 4)
      damaged("unknown tag " + detail::quote(name));
    add_event(game_, {letter < max_seats ? EventType::Draw : EventType::Discard,
                      static_cast<int>(letter % max_seats), tile(id)});
  }

  /// The low bits of a meld say where it came from and what it is. The high bits say which tiles.
  Event call_of(int seat, int meld) const {
    std::vector<int> ids;
    int called = 0;
    EventType type = (meld & 3) == 0 ? EventType::Ankan : EventType::OpenKan;
    if ((meld & 0x04) != 0) {
      const int run = (meld >> 10) / 3;
      for (int step = 0; step < 3; ++step) {
        ids.push_back(4 * (run / 7 * 9 + run % 7 + step) + (meld >> (3 + 2 * step) & 3));
      }
      type = EventType::Chi;
      called = ids[(meld >> 10) % 3];
    } else if ((meld & 0x18) != 0) {
      const int first = 4 * ((meld >> 9) / 3);
      const int fourth = first + (meld >> 5 & 3);
      if ((meld & 0x08) == 0) return {EventType::AddedKan, seat, tile(fourth)};
      ids = {first, first + 1, first + 2, first + 3};
      std::erase(ids, fourth);
      type = EventType::Pon;
      called = ids[(meld >> 9) % 3];
    } else {
      called = meld >> 8;
      if ((meld & 0x20) != 0) return {EventType::Kita, seat, tile(called)};
      ids = {called & ~3, (called & ~3) + 1, (called & ~3) + 2, (called & ~3) + 3};
    }
    Event event{.type = type, .seat = seat, .from = (seat + (meld & 3)) % max_seats};
    if (type != EventType::Ankan) event.tile = tile(called);
    for (const int id : ids) {
      if (id != called || type == EventType::Ankan) event.taken.push_back(tile(id));
    }
    return event;
  }

  void read_win(pugi::xml_node tag) {
    RecordedWin win{.seat = seat_in(tag, "who"),
                    .from = seat_in(tag, "fromWho"),
                    .ura = tiles(tag, "doraHaiUra"),
                    .changes = changes_in(tag)};
    const auto id_of = [](int number) { return yaku_ids[checked(number, 0, yaku_ids.size() - 1, "yaku")]; };
    auto& yaku = win.yaku.emplace();
    const std::vector<int> pairs = numbers(tag, "yaku");
    for (std::size_t at = 0; at + 1 < pairs.size(); at += 2) {
      if (pairs[at + 1] != 0) yaku.emplace_back(id_of(pairs[at]), pairs[at + 1]);
    }
    for (const int number : numbers(tag, "yakuman")) {
      yaku.emplace_back(id_of(number), 13);
    }
    std::ranges::sort(yaku);
    if (!pairs.empty()) win.fu = numbers(tag, "ten", 1)[0];
    add_win(game_, std::move(win));
  }

  void read_drawn_round(pugi::xml_node tag) {
    const std::string_view type = tag.attribute("type").value();
    RecordedDraw draw{.exhaustive = type.empty() || type == "nm", .changes = changes_in(tag)};
    if (type.empty()) {
      const auto shows = [&](const char* hand) { return !tag.attribute(hand).empty(); };
      draw.ready = {shows("hai0"), shows("hai1"), shows("hai2"), shows("hai3")};
    }
    add_draw(game_, draw);
  }

  Game& game_;
};

}  // namespace

void read_tenhou_xml(std::string& text, Game& game) {
  pugi::xml_document document;
  // After a fault the document still holds the tags before it, though the last may lack attributes.
  const pugi::xml_parse_result parsed =
      document.load_buffer_inplace(text.data(), text.size(), pugi::parse_minimal, pugi::encoding_utf8);
  const pugi::xml_node log = document.child("mjloggm");
  if (log.empty()) damaged("this XML is not a Tenhou log");
  Reader reader(game);
  for (const pugi::xml_node tag : log.children()) {
    if (!parsed && parsed.status != pugi::status_end_element_mismatch && tag == log.last_child()) break;
    reader.read(tag);
  }
  if (!log.next_sibling("mjloggm").empty()) second_game();
  if (!parsed) damaged("the XML is cut off or broken at byte " + std::to_string(parsed.offset));
}

}  // namespace tenpai::old
