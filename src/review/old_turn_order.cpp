#include "review/old_turn_order.hpp"

#include <utility>

#include "review/old_readers.hpp"

namespace tenpai::old {
namespace {

/// A seat's next take may call a tile that is discarded more than once, so a wrong guess has to be undone.
class Merger {
 public:
  Merger(const PerSeat<SeatMoves>& moves, int players) : moves_(moves), players_(players) {}

  std::vector<Event> merge(int dealer) && {
    if (!continue_from({}, dealer, false)) damaged("the players' moves fit no order of play");
    return std::move(events_);
  }

 private:
  struct Cursor {
    PerSeat<std::size_t> takes{};
    PerSeat<std::size_t> gives{};
  };

  bool is_finished(const Cursor& at) const {
    for (int seat = 0; seat < max_seats; ++seat) {
      if (at.takes[seat] < moves_[seat].takes.size() || at.gives[seat] < moves_[seat].gives.size())
        return false;
    }
    return true;
  }

  bool try_calls(const Cursor& at, const Event& discard) {
    const std::size_t events_before = events_.size();
    // Pon and kan outrank chi, and only the next seat may chi, so it is asked last.
    for (int step = players_ - 1; step > 0; --step) {
      const int seat = (discard.seat + step) % players_;
      if (at.takes[seat] == moves_[seat].takes.size()) continue;
      const Event& take = moves_[seat].takes[at.takes[seat]];
      if (take.type == EventType::Draw || take.from != discard.seat || take.tile != discard.tile) continue;
      if (continue_from(at, seat, true)) return true;
      events_.resize(events_before);
    }
    return false;
  }

  bool continue_from(Cursor at, int seat, bool calls) {
    while (at.takes[seat] < moves_[seat].takes.size()) {
      if (++steps_ > 20'000) return false;
      const auto& [takes, gives] = moves_[seat];
      const Event& take = takes[at.takes[seat]++];
      if (std::exchange(calls, false) == (take.type == EventType::Draw)) return false;
      events_.push_back(take);
      if (take.type == EventType::OpenKan) continue;
      if (at.gives[seat] == gives.size()) break;
      if (gives[at.gives[seat]].type == EventType::DeclareRiichi) events_.push_back(gives[at.gives[seat]++]);
      const Event& give = gives[at.gives[seat]++];
      events_.push_back(give);
      if (give.type != EventType::Discard) continue;
      if (try_calls(at, give)) return true;
      seat = (seat + 1) % players_;
    }
    return is_finished(at);
  }

  const PerSeat<SeatMoves>& moves_;
  int players_;
  int steps_ = 0;
  std::vector<Event> events_;
};

}  // namespace

std::vector<Event> in_turn_order(const PerSeat<SeatMoves>& moves, int dealer, int players) {
  return Merger(moves, players).merge(dealer);
}

}  // namespace tenpai::old
