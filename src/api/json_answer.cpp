#include "api/json_answer.hpp"

#include "api/coach_schema.hpp"
#include "api/keeper_schema.hpp"
#include "api/match_schema.hpp"
#include "api/practice_schema.hpp"
#include "api/stats_schema.hpp"
#include "api/writing.hpp"

namespace tenpai::api {

using core::JsonWriter;

template <typename Answer>
void write_fields(JsonWriter& json, const Answer& answer) {
  schema::write_members(json, answer);
}

template void write_fields(JsonWriter&, const Analysis&);
template void write_fields(JsonWriter&, const Scored&);
template void write_fields(JsonWriter&, const Check&);
template void write_fields(JsonWriter&, const Advice&);
template void write_fields(JsonWriter&, const drill::Practice&);
template void write_fields(JsonWriter&, const YakuGlossary&);
template void write_fields(JsonWriter&, const scoring::PointsTable&);
template void write_fields(JsonWriter&, const Failure&);
template void write_fields(JsonWriter&, const bot::Option&);
template void write_fields(JsonWriter&, const Ranking&);
template void write_fields(JsonWriter&, const SeatView&);
template void write_fields(JsonWriter&, const drill::TableQuestion&);
template void write_fields(JsonWriter&, const GameReport&);
template void write_fields(JsonWriter&, const coach::Summary&);
template void write_fields(JsonWriter&, const Stats&);
template void write_fields(JsonWriter&, const table::Needs&);
template void write_fields(JsonWriter&, const match::Report&);

}  // namespace tenpai::api
