#include "tenpai/table/action.hpp"

namespace tenpai::table {

Action ActionSet::operator[](int index) const noexcept {
  const int in_first = std::popcount(words_[0]);
  int number = index < in_first ? 0 : 64;
  std::uint64_t word = words_[number / 64];
  int skip = index < in_first ? index : index - in_first;
  // Halving takes the same steps for every index, so a random choice costs no mispredicted branch.
  for (int width = 32; width > 0; width /= 2) {
    const int below = std::popcount(word & ((std::uint64_t{1} << width) - 1));
    const int beyond = -static_cast<int>(skip >= below);
    skip -= below & beyond;
    number += width & beyond;
    word >>= width & beyond;
  }
  return Action(number);
}

std::string_view name(ActionType type) noexcept {
  static constexpr std::array<std::string_view, 11> names{
      "discard", "riichi", "chi", "pon", "open_kan", "kita", "tsumo", "ron", "nine_terminals", "pass", "kan"};
  return names[static_cast<std::size_t>(type)];
}

std::string to_string(Action action) {
  static constexpr std::array<std::string_view, 3> places{" low", " middle", " high"};
  static constexpr std::array<std::string_view, 3> reds{"", " red", " red red"};
  std::string text(name(action.type()));
  switch (action.type()) {
    case ActionType::Discard:
    case ActionType::Kan: return text + ' ' + to_string(action.tile());
    case ActionType::Chi: return text.append(places[action.place()]).append(reds[action.reds()]);
    case ActionType::Pon: return text.append(reds[action.reds()]);
    default: return text;
  }
}

}  // namespace tenpai::table
