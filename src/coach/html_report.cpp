#include "coach/html_report.hpp"

#include "coach/words.hpp"
#include "core/text.hpp"

namespace tenpai::coach {
namespace {

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif }
body { max-width: 44rem; margin: auto; padding: 0 .75rem 2rem; overflow-wrap: break-word } bdi { overflow-wrap: anywhere }
h1 { font-size: 1.5rem } h2 { font-size: 1.2rem; margin-top: 2rem } h3 { font-size: 1rem; margin: 0 }
article { border: 1px solid #8888; border-radius: .5rem; padding: .75rem; margin: 1rem 0; break-inside: avoid }
article p { margin: .5rem 0 }
table { border-collapse: collapse; font-size: min(.9rem, 3.8vw); font-variant-numeric: tabular-nums }
th, td { padding: .2rem .3rem; text-align: right; border-bottom: 1px solid #8884 }
:is(th, td):first-child { text-align: left }
.tiles { display: flex; flex-wrap: wrap; gap: 2px 1px; align-items: end; margin-bottom: .5rem }
.tiles span { display: flex; gap: 1px; margin-left: .4rem } .tiles small { align-self: center }
i { display: grid; place-content: center; box-sizing: border-box; width: 19px; height: 29px; border: 1px solid #777;
    border-radius: 3px; background: #fffdf5; color: #111; letter-spacing: -1px; font: 700 12px/1 system-ui, sans-serif; text-align: center }
i small { font-size: 10px } .m { color: #7a2e0e } .p { color: #14449c } .s { color: #146b2c }
.red { background: #c4161c; color: #fff } .riichi { outline: 2px solid #e69500; outline-offset: -2px }
</style>
)";

/// All text goes through this, users' or not.
std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    html += letter == '&'   ? "&amp;"
            : letter == '<' ? "&lt;"
            : letter == '>' ? "&gt;"
                            : std::string(1, letter);
  }
  return html;
}

std::string around(const std::string& tag, const std::string& html) {
  return '<' + tag + '>' + html + "</" + tag.substr(0, tag.find(' ')) + '>';
}

std::string element(const std::string& tag, std::string_view text) { return around(tag, escaped(text)); }

std::string html_of(Tile tile, bool declares = false) {
  static constexpr std::array honours{"E", "S", "W", "N", "Wh", "G", "R"};
  const std::string spelt = to_string(tile.kind());
  const std::string style = (tile.is_red() ? "red" : spelt.substr(1)) + (declares ? " riichi" : "");
  // An honour also has the spelling that the sentences use.
  const std::string face = tile.kind().is_honour() ? honours[tile.kind().rank() - 1] + element("small", spelt)
                                                   : spelt[0] + element("small", spelt.substr(1));
  return around("i class=\"" + style + '"', face);
}

std::string html_of(std::span<const Tile> tiles) {
  return core::join(tiles, "", [](Tile tile) { return html_of(tile); });
}

std::string melds_of(const table::Player& player) {
  const std::string melds = core::join(
      player.melds, "", [](const table::LaidMeld& meld) { return around("span", html_of(meld.tiles)); });
  return player.kita == 0
             ? melds
             : melds + around("span", html_of(std::vector<Tile>(player.kita, Kind(Wind::North))));
}

std::string row_of_tiles(const std::string& label, const std::string& html) {
  return element("small", label) + around("div class=\"tiles\"", html);
}

std::string html_of(const table::View& view) {
  const table::Round& round = view.round();
  std::string html = row_of_tiles(core::counted(round.tiles_left(), "tile") + " left. Dora indicator:",
                                  html_of(round.indicators()));
  for (int turns = 1; turns <= round.players(); ++turns) {
    const int seat = round.after(view.seat(), turns);
    const table::Player& player = round.player(seat);
    const bool is_own = seat == view.seat();
    html += row_of_tiles(
        title_of(round.wind_of(seat)) + (is_own ? " (the player), " : ", ") +
            core::with_commas(round.scores()[seat]) + (player.riichi == Riichi::None ? "" : ", in riichi") +
            (player.discards.empty() ? "" : ", discarded:"),
        core::join(player.discards, "",
                   [](const table::Discard& each) { return html_of(each.tile, each.riichi); }) +
            (is_own || melds_of(player).empty()
                 ? ""
                 : around("span", element("small", "Melds:")) + melds_of(player)));
  }
  const table::Concealed& hand = *view.own().concealed;
  const auto tiles = hand.list();
  const std::string drawn = hand.drawn ? around("span", html_of(*hand.drawn)) : "";
  html += row_of_tiles("The hand:", html_of(std::span(tiles).first(tiles.size() - (hand.drawn ? 1 : 0))) +
                                        drawn + melds_of(view.own()));
  if (round.phase() == table::Phase::Claims)
    html += row_of_tiles(title_of(round.wind_of(round.turn())) + " offers:", html_of(round.offered()));
  return html;
}

std::string html_of(const Decision& finding) {
  const auto paragraph_on = [&](const std::string& label, const bot::Option& move) {
    return around("p", element("b", label + describe(move, finding.view)) + "<br>" +
                           escaped(to_string(move.reason, move.action)) + "<br>" +
                           element("small", chances_in_words(move)));
  };
  return around("article",
                element("h3", to_string(finding.place) + ": " + finding_in_words(finding.chosen())) +
                    html_of(finding.view) + paragraph_on("Played: ", finding.chosen()) +
                    paragraph_on("Better: ", better_move(finding))) +
         '\n';
}

std::string html_of(const WordTable& table) {
  return around("table", core::join(table, "\n", [&](const std::vector<std::string>& row) {
                  const char* const tag = &row == table.data() ? "th" : "td";
                  return around(
                      "tr", core::join(row, "", [&](const std::string& cell) { return element(tag, cell); }));
                }));
}

/// Nothing, without an item.
template <typename Items, typename Words>
std::string section(const char* title, const Items& items, Words words) {
  if (items.empty()) return "";
  return element("h2", title) +
         core::join(items, "\n", [&](const auto& item) { return element("p", words(item)); });
}

std::string name_at(const Report& report, int seat) {
  return report.names[seat].empty() ? "Player " + std::to_string(seat + 1) : report.names[seat];
}

std::string opening_of(const Report& report) {
  std::string others;
  for (int seat = 0; seat < report.players; ++seat) {
    if (seat != report.seat) others += (others.empty() ? "" : ", ") + element("bdi", name_at(report, seat));
  }
  const std::optional<double> rank = report.statistics.mean(Figure::Rank);
  static constexpr std::array places{" Finished first.", " Finished second.", " Finished third.",
                                     " Finished fourth."};
  std::string html =
      around("h1", "Review: " + element("bdi", name_at(report, *report.seat))) +
      around("p", "Against " + others + '.' + (rank ? places[static_cast<int>(*rank) - 1] : ""));
  if (report.damage) html += element("p", "The log breaks off: " + report.damage->cause + '.');
  for (const Disagreement& illegal : report.verification.disagreements) {
    html += element("p", "Left out: " + illegal.round + ", " + illegal.what + '.');
  }
  return html;
}

}  // namespace

void HtmlReport::add(const Report& report) {
  if (!report.seat || report.rounds == 0) return;
  title_ = "Review: " + name_at(report, *report.seat);
  const Summary summary = report.summary();
  games_ += opening_of(report) +
            element("p", totals_in_words(summary, &Count::error) + ' ' + suspicion_in_words(summary)) +
            html_of(table_of_topics(summary, &Count::error));
  if (report.luck)
    games_ += section("Luck", luck_in_words(*report.luck), std::identity{}) + html_of(table_of_luck(report));
  const std::vector<const Decision*> findings = findings_in(report);
  if (!findings.empty()) games_ += element("h2", "Findings, the costliest first");
  games_ += core::join(findings, "", [](const Decision* finding) { return html_of(*finding); });
  games_ += section("Deal-ins", report.deal_ins, [](const DealIn& deal_in) { return to_string(deal_in); });
  for (const bool fouls : {true, false}) {
    games_ += section(heading_of_notes(fouls), notes_among(report.notes, fouls), [](const WaitNote& note) {
      return to_string(note.place) + ": " + to_string(note) + '.';
    });
  }
}

std::string HtmlReport::page() const {
  return std::string(page_head) + element("title", title_) + around("main", games_) +
         around("footer",
                "<hr>" +
                    element(
                        "small",
                        "Made by tenpai. A finding is a move that proved worse than the bot's when both were "
                        "played out, unless it is called suspected. ± is the standard error. In a tile, m is "
                        "characters, p is circles, s is bamboo, z is an honour, and 0 is a red five.")) +
         "\n</html>\n";
}

}  // namespace tenpai::coach
