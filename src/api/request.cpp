#include "api/request.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::api {
namespace {

constexpr std::array<std::string_view, 9> op_names{"analyze", "score", "check",  "advise", "drill",
                                                   "read",    "yaku",  "points", "rank"};

constexpr unsigned only(Op op) { return 1U << static_cast<unsigned>(op); }
constexpr unsigned score = only(Op::Score);
constexpr unsigned check = only(Op::Check);
constexpr unsigned advise = only(Op::Advise);
constexpr unsigned drill = only(Op::Drill);
constexpr unsigned points = only(Op::Points);
constexpr unsigned rank = only(Op::Rank);
constexpr unsigned at_table = only(Op::Analyze) | score | check | advise | rank;

constexpr std::array fields{
    Field{"hand", &Request::hand, at_table | only(Op::Read), "TILES",
          "The hand, such as 123m406p1122z pon:777z"},
    Field{"rules", &Request::rules, at_table | points, "PRESET",
          "The rule preset (tenhou); see tenpai rules"},
    Field{"rule", &Request::rule, at_table | points, "NAME=VALUE", "Overrides one rule of the preset"},
    Field{"seat", &Request::seat, at_table, "WIND", "Your seat; east is the dealer (south)"},
    Field{"round", &Request::round, at_table, "WIND", "The round wind (east)"},
    Field{"dora", &Request::dora, at_table, "TILES", "The dora indicators"},
    Field{"discards", &Request::discards, at_table, "TILES", "Your own discards"},
    Field{"seen", &Request::seen, at_table & ~rank, "TILES", "Other tiles in sight"},
    Field{"kita", &Request::kita, at_table, "N", "Norths you have set aside, with three players"},
    Field{"riichi", &Request::riichi, score | check, "", "You are in riichi"},
    Field{"double_riichi", &Request::double_riichi, score | check, "", "You declared it on your first turn"},
    Field{"honba", &Request::honba, rank | score | check | points, "N", "Counters on the table"},
    Field{"sticks", &Request::sticks, rank | score | check, "N", "Riichi sticks on the table"},
    Field{"passed", &Request::passed, check, "TILES",
          "Tiles let pass since your last discard, or since riichi"},
    Field{"win", &Request::win, score | check, "TILE", "The winning tile (the last one typed)"},
    Field{"tsumo", &Request::tsumo, score, "", "A self-draw, not a ron"},
    Field{"ippatsu", &Request::ippatsu, score, "", "Within a turn of riichi"},
    Field{"rinshan", &Request::rinshan, score, "", "On the replacement for a kan or kita"},
    Field{"chankan", &Request::chankan, score, "", "On a tile added to a pon"},
    Field{"rob_ankan", &Request::rob_ankan, score, "", "On a concealed kan (kokushi only)"},
    Field{"last_tile", &Request::last_tile, score, "", "Haitei or houtei"},
    Field{"first_turn", &Request::first_turn, score, "", "Tenhou, chiihou or renhou"},
    Field{"ura", &Request::ura, score, "TILES", "The ura indicators"},
    Field{"discarder", &Request::discarder, score | rank, "WIND", "The seat whose discard is claimed"},
    Field{"liable", &Request::liable, score, "WIND", "The seat that is liable (pao)"},
    Field{"compare_rules", &Request::compare_rules, score, "", "Score the win under every preset"},
    Field{"draws", &Request::draws, advise, "N", "Your draws left (12)"},
    Field{"goal", &Request::goal, advise, "GOAL", "What to play for: points, win or ready (points)"},
    Field{"detours", &Request::detours, advise, "N",
          "1 allows one change that does not lower shanten, 0 none (1)"},
    Field{"dama", &Request::dama, advise, "", "Stay out of riichi"},
    Field{"budget", &Request::budget, advise, "N", "The most positions to search (1000000)"},
    Field{"threads", &Request::threads, advise, "N", "Cores to use (all)"},
    Field{"simulate", &Request::simulate, advise, "N", "Also play the advice on this many shuffled walls"},
    Field{"seed", &Request::seed, advise | drill, "N", "For shuffling those walls (0)"},
    Field{"opponent", &Request::opponent, rank, "\"WIND: TILES\"",
          "One opponent's discards, melds and riichi; may be repeated"},
    Field{"scores", &Request::scores, rank, "E,S,W,N",
          "Each seat's points now, from east on (as at the start)"},
    Field{"deal", &Request::deal, rank, "N", "Which deal of the round wind it is: 4 in South 4 (1)"},
    Field{"tiles_left", &Request::tiles_left, rank, "N", "Tiles left to draw (as the discards say)"},
    Field{"drill", &Request::drill, drill, "DRILL", "waits, chombo, discard or score"},
    Field{"level", &Request::level, drill, "N", "From 1"},
    Field{"played", &Request::played, drill, "TILES", "The discards made so far in the discard drill"},
    Field{"reply", &Request::reply, drill, "TEXT", "An answer to grade"},
    Field{"name", &Request::name, only(Op::Yaku), "NAME", "A yaku, in Japanese or English (all of them)"},
    Field{"han", &Request::han, points, "N", "The han (all)"},
    Field{"fu", &Request::fu, points, "N", "The fu (all)"},
};

}  // namespace

std::string_view name(Op op) noexcept { return op_names[static_cast<std::size_t>(op)]; }

Op parse_op(std::string_view text) {
  const auto* const found = std::ranges::find(op_names, text);
  if (found != op_names.end()) return static_cast<Op>(found - op_names.begin());
  throw Error(ErrorCode::BadRequest, "unknown op " + detail::quote(text) + "; choose from " +
                                         detail::join(op_names, ", ", std::identity{}));
}

std::span<const Field> all_fields() noexcept { return fields; }

std::string spell_counts(const TileCounts& counts) {
  std::vector<Tile> tiles;
  for (const Kind kind : kinds::all) {
    tiles.insert(tiles.end(), static_cast<std::size_t>(counts[kind]), kind);
  }
  return to_string(tiles);
}

const Field& find_field(std::string_view field_name, Op op) {
  // The first letter rules out most names, without a call to memcmp.
  const auto* const found = std::ranges::find_if(fields, [&](const Field& field) {
    return field_name.starts_with(field.name.front()) && field.name == field_name;
  });
  if (found == fields.end()) throw Error(ErrorCode::BadRequest, "unknown field " + detail::quote(field_name));
  if (!found->is_for(op)) {
    throw Error(ErrorCode::BadRequest, std::string(name(op)) + " has no field " + detail::quote(field_name));
  }
  return *found;
}

}  // namespace tenpai::api
