#include "drill/score_reply.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <optional>

namespace tenpai::drill {
namespace {

constexpr const char* digits = "0123456789";
constexpr int least_payment = 100;

enum class Role : std::uint8_t { Filler, Han, Fu, All, Limit };

struct Word {
  std::string_view text;
  Role role = Role::Filler;
  Limit limit = Limit::None;
};

/// A word comes before any shorter one that it starts with.
constexpr auto words = std::to_array<Word>({
    {"mangan", Role::Limit, Limit::Mangan},
    {"満貫", Role::Limit, Limit::Mangan},
    {"マンガン", Role::Limit, Limit::Mangan},
    {"まんがん", Role::Limit, Limit::Mangan},
    {"ﾏﾝｶﾞﾝ", Role::Limit, Limit::Mangan},
    {"满贯", Role::Limit, Limit::Mangan},
    {"haneman", Role::Limit, Limit::Haneman},
    {"跳満", Role::Limit, Limit::Haneman},
    {"跳ね満", Role::Limit, Limit::Haneman},
    {"ハネ満", Role::Limit, Limit::Haneman},
    {"ハネマン", Role::Limit, Limit::Haneman},
    {"はねまん", Role::Limit, Limit::Haneman},
    {"ﾊﾈﾏﾝ", Role::Limit, Limit::Haneman},
    {"跳满", Role::Limit, Limit::Haneman},
    {"baiman", Role::Limit, Limit::Baiman},
    {"倍満", Role::Limit, Limit::Baiman},
    {"バイマン", Role::Limit, Limit::Baiman},
    {"ばいまん", Role::Limit, Limit::Baiman},
    {"ﾊﾞｲﾏﾝ", Role::Limit, Limit::Baiman},
    {"倍满", Role::Limit, Limit::Baiman},
    {"sanbaiman", Role::Limit, Limit::Sanbaiman},
    {"三倍満", Role::Limit, Limit::Sanbaiman},
    {"サンバイマン", Role::Limit, Limit::Sanbaiman},
    {"さんばいまん", Role::Limit, Limit::Sanbaiman},
    {"ｻﾝﾊﾞｲﾏﾝ", Role::Limit, Limit::Sanbaiman},
    {"三倍满", Role::Limit, Limit::Sanbaiman},
    {"yakuman", Role::Limit, Limit::Yakuman},
    {"役満", Role::Limit, Limit::Yakuman},
    {"ヤクマン", Role::Limit, Limit::Yakuman},
    {"やくまん", Role::Limit, Limit::Yakuman},
    {"ﾔｸﾏﾝ", Role::Limit, Limit::Yakuman},
    {"役满", Role::Limit, Limit::Yakuman},
    {"han", Role::Han},
    {"翻", Role::Han},
    {"飜", Role::Han},
    {"番", Role::Han},
    {"fu", Role::Fu},
    {"符", Role::Fu},
    {"all", Role::All},
    {"each", Role::All},
    {"オール", Role::All},
    {"∀", Role::All},
    {"in all"},
    {"in total"},
    {"total"},
    {"points"},
    {"point"},
    {"pts"},
    {"and"},
    {"for"},
    {"ron"},
    {"tsumo"},
    {"dealer"},
    {"kazoe"},
    {"数え"},
    {"点"},
    {"　"},
    {"、"},
    {"・"},
    {"ー"},
    {"–"},
});

[[noreturn]] void refuse() {
  throw Error(ErrorCode::BadRequest,
              "answer with han, fu and points, as in 3 30 3900, 3 30 1000/2000 or 3 30 2000 all; from 5 han, "
              "as in 5 mangan");
}

/// In "3 30 3,900" the comma is inside a number. In "3,30,3900" and "300,500" none is.
std::string without_thousands_commas(std::string text) {
  for (std::size_t comma = 1; (comma = text.find(',', comma)) != std::string::npos; ++comma) {
    const std::size_t before = comma - (text.find_last_not_of(digits, comma - 1) + 1);
    const std::size_t end = std::min(text.size(), text.find_first_not_of(digits, comma + 1));
    if (before <= 2 && end == comma + 4 && text.compare(comma + 2, 2, "00") == 0) text.erase(comma, 1);
  }
  return text;
}

struct Said {
  std::optional<int> han;
  std::optional<int> fu;
  std::vector<int> numbers;  ///< Those with no "han" or "fu" after them.
  bool all = false;
  Limit limit = Limit::None;
  bool names_lead = false;

  void add(const Word& word) {
    all = all || word.role == Role::All;
    if (word.role == Role::Limit) {
      if (limit != Limit::None) refuse();
      limit = word.limit;
    }
    if (word.role != Role::Han && word.role != Role::Fu) return;
    // "3 han" names the number before it, and "han 3" leaves it to the order.
    std::optional<int>& named = word.role == Role::Han ? han : fu;
    if (numbers.empty() || named || names_lead) {
      names_lead = true;
      return;
    }
    named = numbers.back();
    numbers.pop_back();
  }

  int take_first() {
    if (numbers.empty()) refuse();
    const int first = numbers.front();
    numbers.erase(numbers.begin());
    return first;
  }
};

Said listen(std::string_view text) {
  Said said;
  while (!text.empty()) {
    const auto* const word =
        std::ranges::find_if(words, [&](const Word& each) { return text.starts_with(each.text); });
    std::size_t length = 1;
    if (word != words.end()) {
      said.add(*word);
      length = word->text.size();
    } else if (text.find_first_of(digits) == 0) {
      int& number = said.numbers.emplace_back(-1);
      length = std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data();
      if (number < 0 || number >= 1'000'000) refuse();
    } else if (text.find_first_of(" \t,./-:;=()") != 0) {
      refuse();
    }
    text.remove_prefix(length);
  }
  return said;
}

/// What each other player pays: "1000/2000" is a non-dealer's share and the dealer's, and "2000 all"
/// everyone's.
std::vector<int> payments_of(std::vector<int> shares, bool all, std::size_t payers) {
  if (shares.size() == 1 && !all) return {};
  std::ranges::sort(shares);
  if (shares.size() > (all ? 1 : payers) || shares.front() < least_payment) refuse();
  const int least = shares.front();
  shares.insert(shares.begin(), payers - shares.size(), least);
  return shares;
}

}  // namespace

Reply parse_score_reply(std::string_view text, Players players) {
  if (text.starts_with('-')) refuse();
  Said said = listen(without_thousands_commas(std::string(text)));
  Reply reply{.han = said.han ? *said.han : said.take_first(), .limit = said.limit};
  const bool skips_fu = reply.han >= 5 && (said.numbers.empty() || said.numbers.front() >= 300);
  if (said.fu || !skips_fu) reply.fu = said.fu ? *said.fu : said.take_first();
  // Else "3 1000/2000" would be read as 1000 fu.
  if (reply.fu >= 300) refuse();
  if (said.numbers.empty()) {
    if (reply.limit == Limit::None) refuse();
    return reply;
  }
  reply.payments = payments_of(said.numbers, said.all, static_cast<std::size_t>(players) - 1);
  reply.points = reply.payments.empty() ? said.numbers.front()
                                        : std::accumulate(reply.payments.begin(), reply.payments.end(), 0);
  return reply;
}

}  // namespace tenpai::drill
