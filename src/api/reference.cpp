#include "api/reference.hpp"

namespace tenpai::api {

Request example_request(Yaku yaku) {
  const detail::YakuExample& example = detail::article_on(yaku).example;
  Request request;
  request.op = Op::Score;
  request.hand = example.hand;
  request.rules = example.rules;
  request.seat = name(example.seat);
  request.dora = example.dora;
  request.ura = example.ura;
  request.kita = example.kita;
  request.riichi = example.riichi == Riichi::Single;
  request.double_riichi = example.riichi == Riichi::Double;
  request.tsumo = example.tsumo;
  request.ippatsu = example.ippatsu;
  request.rinshan = example.rinshan;
  request.chankan = example.chankan;
  request.last_tile = example.last_tile;
  request.first_turn = example.first_turn;
  return request;
}

}  // namespace tenpai::api
