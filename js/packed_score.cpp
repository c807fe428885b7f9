#include "packed_score.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "api/answer.hpp"

namespace tenpai::js {
namespace {

struct Part {
  char type;
  std::string_view text;
};

Part take_part(std::string_view& request) {
  const Part part{request[0], request.substr(2, static_cast<unsigned char>(request[1]))};
  request.remove_prefix(2 + part.text.size());
  return part;
}

bool read(const Part& given, std::string& text) {
  text = given.text;
  return given.type == 's';
}

bool read(const Part& given, bool& flag) {
  flag = given.type == 't';
  return flag || given.type == 'f';
}

bool read(const Part& given, int& number) {
  const char* const start = given.text.data();
  const char* const end = start + given.text.size();
  const auto [stop, failure] = std::from_chars(start, end, number);
  return given.type == 'n' && failure == std::errc{} && stop == end;
}

bool read(const Part& /*given*/, std::vector<std::string>& /*settings*/) { return false; }

/// Numbers in the order that `ScoreReader` reads them.
class Packer {
 public:
  const std::int32_t* pack(const ScoreSheet& sheet) {
    numbers_.clear();
    hand_ = to_string(sheet.hand);
    add(std::string_view(hand_));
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
    add(name(sheet.completion.reading.form));
    add_each(sheet.completion.reading.groups, [&](Group group) { add(spelling(group)); });
    add(spelling(sheet.completion.group), name(sheet.completion.shape));
    return numbers_.data();
  }

 private:
  /// Stays at one address, as the names do, so that the reader decodes it once.
  std::string_view spelling(Group group) {
    std::string& text = groups_[static_cast<std::size_t>(group.type)][group.first.index()];
    if (text.empty()) text = to_string(group);
    return text;
  }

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

  FixedVector<std::int32_t, 255> numbers_;  ///< Every list of a sheet at its longest would take under 200.
  std::string hand_;
  std::array<std::array<std::string, kind_count>, 4> groups_;
};

}  // namespace

const std::int32_t* packed_score(std::string_view request) try {
  // One instance of the module serves one thread.
  static Packer packer;
  api::Request asked;
  asked.op = api::Op::Score;
  asked.hand = take_part(request).text;
  while (!request.empty()) {
    const api::Field& field = api::find_field(take_part(request).text, asked.op);
    const Part given = take_part(request);
    if (!std::visit([&](auto member) { return read(given, asked.*member); }, field.member)) return nullptr;
  }
  if (asked.compare_rules) return nullptr;
  return packer.pack(std::get<ScoreSheet>(api::answer(asked, {})));
} catch (const Error&) {
  return nullptr;
}

}  // namespace tenpai::js
