#include "core/tokens.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "core/text.hpp"
#include "tenpai/core/error.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::detail {
namespace {

constexpr std::size_t absent = std::u32string_view::npos;

char32_t lower(char32_t character) {
  return character >= U'A' && character <= U'Z' ? character - U'A' + U'a' : character;
}

bool is_separator(char32_t character) {
  constexpr std::u32string_view others = U" \t\r\n,、､\u00A0\u202F\u205F\u3000\uFEFF";
  return others.find(character) != absent || (character >= U'\u2000' && character <= U'\u200B');
}

/// Removes `word` from the front of `text` if it is there, in either case.
bool skip(std::u32string_view& text, std::string_view word) {
  const auto same = [](char letter, char32_t typed) { return static_cast<char32_t>(letter) == lower(typed); };
  if (!std::ranges::equal(word, text.substr(0, word.size()), same)) return false;
  text.remove_prefix(word.size());
  return true;
}

void skip_link_address(std::u32string_view& text) {
  std::u32string_view rest = text;
  while (!rest.empty() && is_separator(rest.front())) {
    rest.remove_prefix(1);
  }
  if (!skip(rest, "https://")) skip(rest, "http://");
  skip(rest, "www.");
  if (skip(rest, "tenhou.net/2/?q=") || skip(rest, "tenhou.net/2/?p=")) text = rest;
}

std::optional<Kind> unicode_tile(char32_t character) {
  if (character < U'🀀' || character > U'🀡') return std::nullopt;
  const int offset = static_cast<int>(character - U'🀀');
  // Unicode's order is the winds, red, green, white, man, sou, pin.
  if (offset < 4) return Kind(Suit::Honour, offset + 1);
  if (offset < 7) return Kind(Suit::Honour, 11 - offset);
  if (offset < 16) return Kind(Suit::Man, offset - 6);
  return offset < 25 ? Kind(Suit::Sou, offset - 15) : Kind(Suit::Pin, offset - 24);
}

std::optional<Token> single_character(char32_t character) {
  using enum TokenType;
  if (character >= U'0' && character <= U'9') {
    return Token{.type = Digit, .digit = static_cast<std::uint8_t>(character - U'0')};
  }
  if (character == U'P') return Token{.type = SuitOrHonour, .suit = Suit::Pin, .kind = Kind(Suit::Honour, 5)};
  if (character == U'S') return Token{.type = SuitOrHonour, .suit = Suit::Sou, .kind = Kind(Wind::South)};
  for (const std::u32string_view suits : {U"mpsz", U"萬筒索h", U"万"}) {
    if (const std::size_t suit = suits.find(lower(character)); suit != absent) {
      return Token{.type = SuitLetter, .suit = static_cast<Suit>(suit)};
    }
  }
  if (is_separator(character)) return Token{.type = Separator};
  for (const std::u32string_view honours :
       {U"ESWNPFC", U"東南西北白發中", U"东南西北白発中", U"东南西北白发中"}) {
    if (const std::size_t index = honours.find(character); index != absent) {
      return Token{.type = WholeTile, .kind = Kind(Suit::Honour, static_cast<int>(index) + 1)};
    }
  }
  if (const std::size_t index = std::u32string_view(U"一二三四五六七八九").find(character); index != absent) {
    return Token{.type = Digit, .digit = static_cast<std::uint8_t>(index + 1)};
  }
  if (const std::optional<Kind> kind = unicode_tile(character))
    return Token{.type = WholeTile, .kind = *kind};
  if (lower(character) == U'r' || character == U'赤') return Token{.type = Red};
  if (character == U'[') return Token{.type = OpenBracket};
  if (character == U']') return Token{.type = CloseBracket};
  return std::nullopt;
}

constexpr std::array<std::pair<std::string_view, MeldType>, 6> meld_words{{{"chii", MeldType::Chi},
                                                                           {"chi", MeldType::Chi},
                                                                           {"pon", MeldType::Pon},
                                                                           {"kan", MeldType::Kan},
                                                                           {"minkan", MeldType::Kan},
                                                                           {"ankan", MeldType::Ankan}}};

/// Removes one token from the front of a text that is not empty.
std::optional<Token> take_token(std::u32string_view& text) {
  if (lower(text.front()) >= U'a') {
    for (const auto& [word, type] : meld_words) {
      if (!skip(text, word)) continue;
      if (!skip(text, ":")) skip(text, " :");
      return Token{.type = TokenType::MeldName, .meld = type};
    }
  }
  const std::optional<Token> token = single_character(text.front());
  text.remove_prefix(1);
  const bool styled = text.starts_with(U'\uFE0E') || text.starts_with(U'\uFE0F');
  if (styled && token && token->type == TokenType::WholeTile) text.remove_prefix(1);
  return token;
}

std::string why_unknown(char32_t character) {
  if (character == replacement_character) return "this is not UTF-8 text";
  const std::string shown = quote(encode_utf8({&character, 1}));
  if (std::u32string_view(U"ewnfc").find(character) != absent) {
    return shown + " is not a suit; honours are capitals (E S W N P F C) or 1z to 7z";
  }
  if (character > U'🀡' && character <= U'🀫') return shown + " is not a tile of riichi mahjong";
  return shown + " is not a tile or a suit; write digits and then m, p, s or z, as in 123m";
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) {
  if (text.size() > max_notation_bytes) {
    throw Error(ErrorCode::TooLarge,
                "tiles take at most " + std::to_string(max_notation_bytes) + " bytes to write");
  }
  std::u32string characters = decode_utf8(text);
  std::ranges::transform(characters, characters.begin(), half_width);
  std::u32string_view rest = characters;
  skip_link_address(rest);

  std::vector<Token> tokens;
  tokens.reserve(rest.size() + 1);
  while (true) {
    const std::size_t position = characters.size() - rest.size();
    const std::optional<Token> token = rest.empty() ? Token{} : take_token(rest);
    if (!token) throw Error(ErrorCode::BadNotation, why_unknown(characters[position]), position);
    tokens.emplace_back(*token).position = static_cast<std::uint16_t>(position);
    if (token->type == TokenType::End) return tokens;
  }
}

}  // namespace tenpai::detail
