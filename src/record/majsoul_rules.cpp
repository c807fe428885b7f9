#include "record/majsoul_rules.hpp"

namespace tenpai::record {
namespace {

struct Switch {
  const char* name;
  bool Rules::* rule;
  bool on_means = true;
};

constexpr auto switches =
    std::to_array<Switch>({{"shiduan", &Rules::open_tanyao},
                           {"can_jifei", &Rules::ends_below_zero},
                           {"have_liujumanguan", &Rules::nagashi_mangan},
                           {"have_qieshangmanguan", &Rules::round_up_mangan},
                           {"have_gang_biao_dora", &Rules::kan_dora},
                           {"ming_dora_immediately_open", &Rules::kan_dora_at_once},
                           {"have_li_dora", &Rules::ura_dora},
                           {"have_gang_li_dora", &Rules::kan_ura},
                           {"have_sifenglianda", &Rules::abort_four_winds},
                           {"have_sigangsanle", &Rules::abort_four_kans},
                           {"have_sijializhi", &Rules::abort_four_riichi},
                           {"have_jiuzhongjiupai", &Rules::abort_nine_terminals},
                           {"have_sanjiahele", &Rules::abort_triple_ron},
                           {"have_toutiao", &Rules::multiple_ron, false},
                           {"have_tingpailianzhuang", &Rules::ready_dealer_repeats},
                           {"have_yifa", &Rules::ippatsu},
                           {"have_zimosun", &Rules::tsumo_loss},
                           {"disable_leijiyiman", &Rules::counted_yakuman, false},
                           {"disable_double_yakuman", &Rules::double_yakuman, false},
                           {"disable_composite_yakuman", &Rules::yakuman_add_up, false},
                           {"disable_angang_guoshi", &Rules::kokushi_robs_ankan, false}});

constexpr std::array event_modes{"xuezhandaodi",       "chuanma",         "huansanzhang",
                                 "dora3_mode",         "muyu_mode",       "reveal_discard",
                                 "field_spell_mode",   "zhanxing",        "tianming_mode",
                                 "yongchang_mode",     "hunzhiyiji_mode", "wanxiangxiuluo_mode",
                                 "beishuizhizhan_mode"};

bool is_on(const Json& value) { return !value.is_null() && value != false && value != 0; }

}  // namespace

Rules majsoul_rules(const Json& config, Players players, bool& knows_its_end) {
  const Json& mode = field(field(config, "mode"), "mode");
  const Json& stated = field(field(config, "mode"), "detail_rule");
  for (const char* name : event_modes) {
    if (is_on(field(stated, name)))
      damaged("this is a game of an event mode (" + std::string(name) +
              "), whose rules tenpai does not know");
  }
  Rules rules = players == Players::Three ? presets::majsoul_3p : presets::majsoul;
  // The last digit is the length, and the tens mark three players.
  const long long length = mode.is_number() ? whole_number(mode) % 10 : 0;
  rules.winds = length == 1 ? 1 : 2;
  for (const auto& [name, rule, on_means] : switches) {
    if (stated.contains(name)) rules.*rule = is_on(stated[name]) == on_means;
  }
  if (is_on(field(stated, "disable_double_wind_four_fu"))) rules.double_wind_fu = 2;
  if (const Json& reds = field(stated, "dora_count"); reds.is_number()) {
    rules.red_fives = reds != 0;
    rules.red_pin = reds == 4 ? 2 : 1;
  }
  // Friendly rooms and tournaments, the other categories, choose how a game ends and what a place gets.
  knows_its_end = field(config, "category") == 2 && (length == 1 || length == 2);
  return rules;
}

}  // namespace tenpai::record
