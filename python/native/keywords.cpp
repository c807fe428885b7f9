#include "keywords.hpp"

#include "input.hpp"

namespace tenpai::python {
namespace {

void read(nb::handle value, const api::Field& field, bool& flag) {
  flag = value.ptr() == Py_True;
  if (flag || value.ptr() == Py_False) return;
  // NumPy's booleans, 0 and 1 are fine, but "no" must not count as true.
  flag = value.equal(nb::int_(1));
  if (!flag && !value.equal(nb::int_(0)))
    throw Error(ErrorCode::BadRequest, std::string(field.name) + " takes True or False");
}

void read(nb::handle value, const api::Field& field, int& number) { number = int_of(value, field.name); }

void read(nb::handle value, const api::Field& field, double& number) {
  if (!nb::try_cast(value, number))
    throw Error(ErrorCode::BadRequest, std::string(field.name) + " takes a number");
}

void read(nb::handle value, const api::Field& /*field*/, std::uint64_t& seed) { seed = seed_of(value); }

void read(nb::handle value, const api::Field& field, std::string& text) {
  if (field.form == api::Form::Tile) {
    text = spelling_of(value, field.name);
  } else if (field.form == api::Form::Folder) {
    text = text_of(nb::module_::import_("os").attr("fspath")(value), field.name);
  } else {
    text = text_of(value, field.name);
  }
}

void read(nb::handle value, const api::Field& field, api::Tiles& tiles) {
  tiles = field.form == api::Form::TilesOrCounts ? tiles_or_counts_of(value, field.name)
                                                 : tiles_of(value, field.name);
}

void read(nb::handle value, const api::Field& field, api::Scores& scores) {
  if (!is_sequence(value)) return read(value, field, scores.emplace<std::string>());
  for (auto& listed = scores.emplace<std::vector<int>>(); const nb::handle score : value) {
    listed.push_back(int_of(score, field.form == api::Form::Places ? "the pay of a place" : "a score"));
  }
}

void read(nb::handle value, const api::Field& field, api::RulesOrName& rules) {
  if (!nb::isinstance<Rules>(value)) return read(value, field, rules.emplace<std::string>());
  rules = &nb::cast<const Rules&>(value);
}

void read(nb::handle value, const api::Field& field, api::Mixed& mixed) {
  nb::isinstance<nb::str>(value) ? read(value, field, mixed.emplace<std::string>())
                                 : read(value, field, mixed.emplace<int>());
}

void read(nb::handle value, const api::Field& field, std::vector<std::string>& settings) {
  if (nb::isinstance<nb::list>(value)) {
    for (const nb::handle setting : value) {
      settings.emplace_back(text_of(setting, field.name));
    }
    return;
  }
  if (!nb::hasattr(value, "items"))
    throw Error(ErrorCode::BadRequest, std::string(field.name) + " takes a dict, or a list of texts");
  for (const nb::handle item : value.attr("items")()) {
    settings.push_back(
        std::string(text_of(item[0], field.name)) + '=' +
        (field.form == api::Form::RuleChanges ? rule_text_of(item[1]) : spelling_of(item[1], field.name)));
  }
}

template <typename Value>
void read(nb::handle value, const api::Field& field, std::optional<Value>& slot) {
  read(value, field, slot.emplace());
}

}  // namespace

KeywordTable::KeywordTable(const api::Fields& fields, const void* model) : fields_(fields), model_(model) {
  for (const api::Field& field : fields) {
    hashes_.push_back(nb::hash(nb::str(field.name.data(), field.name.size())));
  }
}

const api::Field& KeywordTable::find(nb::handle keyword, std::string_view call) const {
  // Only a misspelt keyword with the very hash of a true one could be mistaken.
  const auto known = std::ranges::find(hashes_, PyObject_Hash(keyword.ptr()));
  if (known != hashes_.end()) return fields_[known - hashes_.begin()];
  return fields_.find(text_of(keyword, "a keyword"), call);
}

void KeywordTable::fill(void* request, const api::Field& field, nb::handle value) const {
  if (value.is_none()) return;
  const auto read_beside = [&]<typename Value>(Value* slot) {
    const std::ptrdiff_t offset = reinterpret_cast<const char*>(slot) - static_cast<const char*>(model_);
    read(value, field, *reinterpret_cast<Value*>(static_cast<char*>(request) + offset));
  };
  std::visit(read_beside, field.slot);
}

void KeywordTable::fill(void* request, const nb::dict& keywords, std::string_view call) const {
  for (const auto [key, value] : keywords) {
    const api::Field& field = find(key, call);
    if (field.is_required)
      throw Error(ErrorCode::BadRequest,
                  std::string(call) + " takes the " + std::string(field.name) + " first");
    fill(request, field, value);
  }
}

}  // namespace tenpai::python
