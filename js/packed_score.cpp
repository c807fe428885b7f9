#include "packed_score.hpp"

#include <algorithm>
#include <charconv>

#include "api/answer.hpp"

namespace tenpai::js {
namespace {

std::string_view take_part(std::string_view& text) {
  const std::string_view part = text.substr(0, text.find('\0'));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

bool read(std::string_view given, std::string& text) {
  text = given.substr(1);
  return given.front() == 's';
}

bool read(std::string_view given, bool& flag) {
  flag = given == "btrue";
  return given.front() == 'b';
}

bool read(std::string_view given, int& number) {
  const char* const end = given.data() + given.size();
  const auto [stop, failure] = std::from_chars(given.data() + 1, end, number);
  return given.front() == 'n' && failure == std::errc{} && stop == end;
}

bool read(std::string_view /*given*/, std::vector<std::string>& /*settings*/) { return false; }

/// Numbers in the order that `ScoreReader` reads them.
class Packer {
 public:
  const std::int32_t* pack(const ScoreSheet& sheet) {
    numbers_.clear();
    spellings_ = to_string(sheet.hand) + ',' + to_string(sheet.completion.group);
    for (const Group group : sheet.completion.reading.groups) {
      (spellings_ += ',') += to_string(group);
    }
    add(std::string_view(spellings_));
    const Tile win = sheet.hand.drawn().value_or(Tile());
    add(2 * win.kind().index() + int{win.is_red()}, sheet.han, sheet.fu, sheet.yakuman, name(sheet.limit));
    add_each(sheet.yaku, [&](YakuScore earned) { add(names(earned.yaku).id, int{earned.han}); });
    add(sheet.points, sheet.total);
    add_each(sheet.payments, [&](const Payment& payment) {
      add(name(payment.payer), payment.seat ? name(*payment.seat) : "", payment.points);
    });
    add_each(sheet.fu_items, [&](const FuItem& item) {
      add(name(item.reason), item.kind ? item.kind->index() : -1, item.fu);
    });
    add(name(sheet.completion.reading.form), name(sheet.completion.shape));
    return numbers_.data();
  }

 private:
  void add(int number) { numbers_.push_back(number); }
  void add(std::string_view text) {
    add(static_cast<int>(reinterpret_cast<std::uintptr_t>(text.data())), static_cast<int>(text.size()));
  }
  void add(auto value, auto next, auto... rest) {
    add(value);
    add(next);
    (add(rest), ...);
  }
  void add_each(const auto& items, auto add_item) {
    add(static_cast<int>(items.size()));
    std::ranges::for_each(items, add_item);
  }

  std::vector<std::int32_t> numbers_;
  std::string spellings_;
};

}  // namespace

const std::int32_t* packed_score(std::string_view request, int fields) try {
  // One instance of the module serves one thread.
  static Packer packer;
  api::Request asked;
  asked.op = api::Op::Score;
  if (std::ranges::count(request, '\0') != 2 * fields) return nullptr;
  asked.hand = take_part(request);
  for (; fields > 0; --fields) {
    const api::Field& field = api::find_field(take_part(request), asked.op);
    const std::string_view given = take_part(request);
    if (given.empty() || !std::visit([&](auto member) { return read(given, asked.*member); }, field.member))
      return nullptr;
  }
  if (asked.compare_rules) return nullptr;
  return packer.pack(std::get<ScoreSheet>(api::answer(asked, {})));
} catch (const Error&) {
  return nullptr;
}

}  // namespace tenpai::js
