#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "tenpai/advise/advise.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::api {

enum class Op : std::uint8_t { Analyze, Score, Check, Advise, Drill, Read, Yaku, Points, Rank };

std::string_view name(Op op) noexcept;
/// Throws Error for an unknown name.
Op parse_op(std::string_view text);

/// A question as any front end receives it: typed, but not yet read or checked.
struct Request {
  static constexpr int not_given = std::numeric_limits<int>::min();

  Op op = Op::Analyze;
  std::string hand;
  std::string rules = "tenhou";
  std::vector<std::string> rule;  ///< Overrides, each as NAME=VALUE.
  std::string seat = "south";
  std::string round = "east";
  std::string dora;
  std::string discards;
  std::string seen;
  int kita = 0;

  bool riichi = false;
  bool double_riichi = false;
  int honba = 0;
  int sticks = 0;
  std::string passed;

  std::string win;
  bool tsumo = false;
  bool ippatsu = false;
  bool rinshan = false;
  bool chankan = false;
  bool rob_ankan = false;
  bool last_tile = false;
  bool first_turn = false;
  std::string ura;
  std::string discarder;
  std::string liable;
  bool compare_rules = false;

  int draws = AdviceOptions().draws;
  int detours = AdviceOptions().detours;
  std::string goal = "points";
  bool dama = false;
  int budget = AdviceOptions().budget;
  int simulate = 0;
  int seed = 0;
  int threads = 0;  ///< 0 leaves it to the host.

  std::vector<std::string> opponent;
  std::string scores;
  int deal = 1;
  int tiles_left = not_given;

  std::string drill;
  int level = 1;
  std::string played;
  std::string reply;

  std::string name;
  int han = 0;  ///< 0 asks for every han, and likewise for `fu`.
  int fu = 0;

  /// A front end that holds these already passes them in place of the texts `hand` and `rules`.
  const Hand* given_hand = nullptr;
  const Rules* given_rules = nullptr;
};

/// One field of `Request`. This one table makes the JSON fields and the command-line flags.
struct Field {
  std::string_view name;
  std::variant<std::string Request::*, std::vector<std::string> Request::*, bool Request::*, int Request::*>
      member;
  unsigned ops;
  /// What the value is, for help texts. Fields of TILES may be given in several pieces.
  std::string_view value_name;
  std::string_view help;

  bool is_for(Op op) const noexcept { return (ops >> static_cast<unsigned>(op) & 1) != 0; }
  bool takes_tiles() const noexcept { return value_name == "TILES"; }
};

std::span<const Field> all_fields() noexcept;
/// Throws Error unless `op` has a field of this name.
const Field& find_field(std::string_view field_name, Op op);

/// Calls `visit(name, value)` for each field that is not at its default.
template <typename Visit>
void for_each_given(const Request& request, Visit visit) {
  const Request usual;
  for (const Field& field : all_fields()) {
    std::visit(
        [&](auto member) {
          if (request.*member != usual.*member) visit(field.name, request.*member);
        },
        field.member);
  }
}

/// Plain tiles in these numbers, as the text of a field.
std::string spell_counts(const TileCounts& counts);

/// An Error in the text of one field, so that a front end can point into that text.
class FieldError : public Error {
 public:
  FieldError(const Error& cause, std::string_view field, std::string_view text)
      : Error(cause), field_(field), text_(text) {}

  std::string_view field() const noexcept { return field_; }
  const std::string& text() const noexcept { return text_; }

 private:
  std::string_view field_;
  std::string text_;
};

}  // namespace tenpai::api
