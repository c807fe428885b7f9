//! The xiangting crate behind a C interface for the shape benchmark.
//! The loops are on this side, so that the crate is inlined into them and pays for no foreign call.

use std::slice::{from_raw_parts, from_raw_parts_mut};
use xiangting::{PlayerCount, TileCounts, calculate_necessary_tiles, calculate_replacement_number};

#[repr(C)]
pub struct Acceptance {
    shanten: i32,
    kinds: u64,
}

fn acceptance(hand: &TileCounts) -> Acceptance {
    let (missing, kinds) = calculate_necessary_tiles(hand, PlayerCount::Four).expect("a valid hand");
    Acceptance { shanten: i32::from(missing) - 1, kinds }
}

/// # Safety
/// `hands` and `answers` each point to `count` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xiangting_shanten(hands: *const TileCounts, count: usize, answers: *mut i8) {
    let (hands, answers) = unsafe { (from_raw_parts(hands, count), from_raw_parts_mut(answers, count)) };
    for (hand, answer) in hands.iter().zip(answers) {
        *answer = calculate_replacement_number(hand, PlayerCount::Four).expect("a valid hand") as i8 - 1;
    }
}

/// # Safety
/// `hands` and `answers` each point to `count` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xiangting_acceptance(
    hands: *const TileCounts,
    count: usize,
    answers: *mut Acceptance,
) {
    let (hands, answers) = unsafe { (from_raw_parts(hands, count), from_raw_parts_mut(answers, count)) };
    for (hand, answer) in hands.iter().zip(answers) {
        *answer = acceptance(hand);
    }
}

/// The acceptance after discarding each kind held, in ascending order.
///
/// # Safety
/// `hands` and `answers` each point to `count` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xiangting_discards(
    hands: *const TileCounts,
    count: usize,
    answers: *mut [Acceptance; 14],
) {
    let (hands, answers) = unsafe { (from_raw_parts(hands, count), from_raw_parts_mut(answers, count)) };
    for (hand, rows) in hands.iter().zip(answers) {
        let mut rest = *hand;
        for (kind, row) in (0..hand.len()).filter(|&kind| hand[kind] > 0).zip(rows) {
            rest[kind] -= 1;
            *row = acceptance(&rest);
            rest[kind] += 1;
        }
    }
}
