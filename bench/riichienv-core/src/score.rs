//! Scoring at its best: each hand's evaluator is made beforehand.

use riichienv_core::hand_evaluator::HandEvaluator;
use riichienv_core::types::{Conditions, Meld, MeldType};
use std::sync::OnceLock;

struct Win {
    hand: HandEvaluator,
    tile: u8,
    dora: Vec<u8>,
    ura: Vec<u8>,
    conditions: Conditions,
}

static WINS: OnceLock<Vec<Win>> = OnceLock::new();

/// Its length comes first.
fn take_list(bytes: &mut &[u8]) -> Vec<u8> {
    let (list, rest) = bytes[1..].split_at(bytes[0].into());
    *bytes = rest;
    list.to_vec()
}

/// What `append_win` in score.cpp writes.
fn take_win(bytes: &mut &[u8]) -> Win {
    let [tile, tsumo, riichi, seat, round, honba] = take_list(bytes)[..] else { panic!("no such facts") };
    let conditions = Conditions {
        tsumo: tsumo == 1,
        riichi: riichi == 1,
        player_wind: seat.into(),
        round_wind: round.into(),
        honba: honba.into(),
        ..Conditions::default()
    };
    let (tiles, dora, ura) = (take_list(bytes), take_list(bytes), take_list(bytes));
    let types = [MeldType::Chi, MeldType::Pon, MeldType::Daiminkan, MeldType::Ankan];
    let melds = take_list(bytes)
        .into_iter()
        .map(|index| Meld::new(types[usize::from(index)], take_list(bytes), index != 3, -1, None))
        .collect();
    Win { hand: HandEvaluator::new(tiles, melds), tile, dora, ura, conditions }
}

/// # Safety
/// `start` points to `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn riichienv_prepare(start: *const u8, size: usize) {
    let mut bytes = unsafe { std::slice::from_raw_parts(start, size) };
    WINS.get_or_init(|| std::iter::from_fn(|| (!bytes.is_empty()).then(|| take_win(&mut bytes))).collect());
}

/// # Safety
/// `totals` has room for each prepared win.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn riichienv_score(totals: *mut u32) {
    for (index, win) in WINS.get().expect("no wins were prepared").iter().enumerate() {
        let paid = win.hand.calc(win.tile, win.dora.clone(), win.ura.clone(), Some(win.conditions.clone()));
        let third_share =
            if win.conditions.player_wind as u8 == 0 { paid.tsumo_agari_ko } else { paid.tsumo_agari_oya };
        let total = paid.ron_agari + 2 * paid.tsumo_agari_ko + third_share;
        unsafe { totals.add(index).write(total) };
    }
}
