#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "record/game.hpp"

// mjai's words. Of several for one thing, the first is the one written.

namespace tenpai::record::mjai {

template <typename Value>
using Word = std::pair<std::string_view, Value>;

inline constexpr auto moves = std::to_array<Word<EventType>>({{"tsumo", EventType::Draw},
                                                              {"dahai", EventType::Discard},
                                                              {"chi", EventType::Chi},
                                                              {"pon", EventType::Pon},
                                                              {"daiminkan", EventType::OpenKan},
                                                              {"kakan", EventType::AddedKan},
                                                              {"ankan", EventType::Ankan},
                                                              {"kita", EventType::Kita},
                                                              {"nukidora", EventType::Kita},
                                                              {"reach", EventType::Riichi},
                                                              {"reach_accepted", EventType::RiichiAccepted},
                                                              {"dora", EventType::Dora}});

inline constexpr std::string_view nagashi = "nagashimangan";

inline constexpr auto reasons = std::to_array<Word<Ending>>({{"fanpai", Ending::Exhaustive},
                                                             {"exhaustive_draw", Ending::Exhaustive},
                                                             {nagashi, Ending::Exhaustive},
                                                             {"kyushukyuhai", Ending::NineTerminals},
                                                             {"kyushu_kyuhai", Ending::NineTerminals},
                                                             {"sufonrenta", Ending::FourWinds},
                                                             {"suchareach", Ending::FourRiichi},
                                                             {"sukaikan", Ending::FourKans},
                                                             {"sanchaho", Ending::TripleRon},
                                                             {"chombo", Ending::Chombo}});

template <typename Value, std::size_t Size>
constexpr std::optional<Value> meaning(const std::array<Word<Value>, Size>& words, std::string_view text) {
  for (const auto& [word, value] : words) {
    if (word == text) return value;
  }
  return std::nullopt;
}

template <typename Value, std::size_t Size>
constexpr std::string_view word_for(const std::array<Word<Value>, Size>& words, Value wanted) {
  for (const auto& [word, value] : words) {
    if (value == wanted) return word;
  }
  return {};
}

constexpr bool is_call(EventType type) { return type >= EventType::Chi && type <= EventType::OpenKan; }

}  // namespace tenpai::record::mjai
