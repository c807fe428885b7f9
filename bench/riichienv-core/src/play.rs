//! Random play at its best: it writes no mjai log and builds no observation.

use riichienv_core::rule::GameRule;
use riichienv_core::state::{GameState, legal_actions::GameStateLegalActions};
use riichienv_core::state_3p::{GameState3P, legal_actions::GameState3PLegalActions};
use std::collections::HashMap;

#[repr(C)]
#[derive(Default)]
pub struct Played {
    decisions: i64,
    /// The final scores of all games.
    points: i64,
}

/// From 0 to `bound - 1`, by the top bits of a linear congruential generator.
fn below(state: &mut u64, bound: usize) -> usize {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    ((*state >> 32) as usize * bound) >> 32
}

/// The crate's two kinds of game share no trait.
macro_rules! play {
    ($state:ty, $mode:expr, $games:expr) => {{
        let mut played = Played::default();
        let mut random = 1;
        let mut actions = HashMap::new();
        for seed in 0..$games {
            let mut game = <$state>::new($mode, true, Some(seed << 32), 0, GameRule::default_tenhou());
            while !game.is_done {
                actions.clear();
                for &seat in &game.active_players {
                    let mut legal = game._get_legal_actions_internal(seat);
                    actions.insert(seat, legal.swap_remove(below(&mut random, legal.len())));
                    played.decisions += 1;
                }
                game.step(&actions);
            }
            assert!(game.last_error.is_none());
            played.points += game.players.iter().map(|player| i64::from(player.score)).sum::<i64>();
        }
        played
    }};
}

/// Half games under Tenhou's rules, with each action drawn evenly from the legal ones.
#[unsafe(no_mangle)]
pub extern "C" fn riichienv_play(players: i32, games: u64) -> Played {
    if players == 4 { play!(GameState, 2, games) } else { play!(GameState3P, 5, games) }
}
