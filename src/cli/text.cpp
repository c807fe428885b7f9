#include "cli/text.hpp"

#include <fmt/format.h>

#include <array>

#include "core/text.hpp"

namespace tenpai::cli {

void print(const Printer& err, const Error& error) {
  const auto* const in_field = dynamic_cast<const api::FieldError*>(&error);
  const bool in_flag = in_field != nullptr && in_field->field() != "hand";
  err.line(fmt::format("{} {}{}", err.paint(is_refusal(error) ? "No win:" : "error:", Ink::Bad),
                       in_flag ? fmt::format("in {}: ", flag_of(in_field->field())) : "", error.what()));
  if (error.code() == ErrorCode::NoYaku) err.line(yaku_hint);
  const std::optional<std::size_t> position = error.position();
  if (in_field == nullptr || !position) return;

  const std::string shown = core::printable(in_field->text());
  const std::string before = core::encode_utf8(core::decode_utf8(shown).substr(0, *position));
  err.line("  " + shown);
  err.line("  " + std::string(display_width(before), ' ') + err.paint("^", Ink::Bad));
}

std::string as_command(std::string_view call, const std::vector<api::GivenField>& fields) {
  std::string command = fmt::format("tenpai {}", call);
  const auto add = [&](std::string_view field, const std::string& text) {
    if (field != "hand") command += ' ' + flag_of(field);
    const bool is_one_word = field == "hand" || text.find_first_of(" *") == std::string::npos;
    if (!text.empty()) command += is_one_word ? ' ' + text : fmt::format(" \"{}\"", text);
  };
  for (const api::GivenField& field : fields) {
    const auto add_value = [&]<typename Value>(const Value& value) {
      if constexpr (std::same_as<Value, std::vector<std::string>>) {
        std::ranges::for_each(value, [&](const std::string& item) { add(field.name, item); });
      } else {
        add(field.name, std::same_as<Value, bool> ? "" : fmt::to_string(value));
      }
    };
    std::visit(add_value, field.value);
  }
  return command;
}

void print_hand(const Printer& out, const Hand& hand) {
  std::string notes;
  if (const std::optional<Tile> drawn = hand.drawn())
    notes += fmt::format("  (just drew {})", to_string(*drawn));
  if (!hand.is_full()) notes += "  (a short hand: its other melds count as complete)";
  out.line("Hand: " + out.paint(exact_spelling(hand), Ink::Bold) + notes);
}

std::string describe(const Completion& completion, Kind wait, const Hand& hand) {
  bool marked = false;
  std::string text = core::join(completion.reading.groups, " ", [&](Group group) {
    std::string tiles = to_string(group);
    if (group == completion.group && !marked) {
      marked = true;
      tiles.replace(tiles.rfind(to_string(wait).front()), 1, fmt::format("[{}]", wait.rank()));
    }
    return tiles;
  });
  for (const Meld& meld : hand.melds()) {
    text += ' ' + to_string(meld);
  }
  return text;
}

std::string describe(const Recommendation& recommended) {
  const std::string tile = to_string(recommended.tile);
  if (!recommended.far_form) return fmt::format("Discard {} to keep the most useful draws.", tile);
  return fmt::format(
      "Discard {}{} The table counts {} too, but with {} that is too far off to aim for.", tile,
      recommended.reason == DiscardReason::LoneHonour
          ? ": a lone honour makes no run, so it does least for four melds and a pair."
          : " to keep the most useful draws for four melds and a pair.",
      spaced(name(*recommended.far_form)),
      recommended.far_form == Form::SevenPairs ? "fewer than four pairs" : "fewer than nine of them");
}

std::string describe(WaitShape shape) {
  constexpr std::array words{"two-sided", "closed", "edge", "pair", "dual pair", "missing orphan"};
  return words[static_cast<std::size_t>(shape)];
}

std::string describe(const Score& score) {
  if (score.yakuman > 1) return fmt::format("{} yakuman", score.yakuman);
  if (score.yakuman == 1) return "yakuman";
  const std::string count =
      score.han < 5 ? fmt::format("{} han {} fu", score.han, score.fu) : fmt::format("{} han", score.han);
  return score.limit == Limit::None ? count : fmt::format("{}, {}", count, name(score.limit));
}

std::string flag_of(std::string_view field) {
  std::string flag = "--" + std::string(field);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

std::string percent(double chance) { return fmt::format("{:.1f}%", 100 * chance); }

std::string describe_shanten(int shanten) {
  return shanten == 0 ? "ready" : fmt::format("{} shanten", shanten);
}

}  // namespace tenpai::cli
