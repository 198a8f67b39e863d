//! Random choices that can be replayed.

use std::fmt::Debug;
use std::ops::RangeInclusive;

/// The source of a generator's choices. It records each as a number, a draw,
/// that is 0 for the simplest choice, so that an input can be replayed and shrunk.
pub struct Random {
    state: u64,
    /// The draws so far, and then those that are left to replay.
    draws: Vec<u64>,
    used: usize,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        let (state, draws, used) = (seed, Vec::new(), 0);
        Random { state, draws, used }
    }

    /// Gives `draws` again, and then fresh ones from `seed`.
    pub(crate) fn replay(seed: u64, draws: Vec<u64>) -> Random {
        Random { draws, ..Random::new(seed) }
    }

    pub(crate) fn draws(&self) -> &[u64] {
        &self.draws[..self.used]
    }

    /// An integer in `range`. Its two ends and values near 0 come more often than
    /// the rest, and it shrinks towards 0.
    ///
    /// # Panics
    /// If the range is empty or holds more than 2^64 values.
    #[track_caller]
    pub fn range<T>(&mut self, range: RangeInclusive<T>) -> T
    where
        T: Copy + Debug + TryInto<i128> + TryFrom<i128>,
    {
        let ends = (*range.start()).try_into().ok().zip((*range.end()).try_into().ok());
        let last =
            ends.and_then(|(low, high): (i128, i128)| u64::try_from(high.checked_sub(low)?).ok());
        let (Some((low, high)), Some(last)) = (ends, last) else {
            panic!("cannot draw from {range:?}");
        };
        // Draws count up from the value nearest 0, and then down from it.
        let origin = 0.clamp(low, high);
        let above = (high - origin) as u64;
        let draw = self.draw(last, |random| match random.up_to(15) {
            0 if low < origin => last,
            0 => 0,
            1 => above,
            2..=9 => {
                let is_below = low < origin && (above == 0 || random.up_to(1) == 0);
                let (first, most) =
                    if is_below { (above + 1, last - above - 1) } else { (0, above) };
                let dropped_bits = random.up_to(most.max(1).ilog2().into());
                first + random.up_to(most >> dropped_bits)
            }
            _ => random.up_to(last),
        });
        let value = if draw <= above { origin + i128::from(draw) } else { high - i128::from(draw) };
        T::try_from(value).unwrap_or(*range.start())
    }

    /// One of `choices`, all equally likely. It shrinks towards the first.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len().checked_sub(1).expect("nothing to pick from"))].clone()
    }

    /// Up to `last`, all equally likely.
    pub(crate) fn index(&mut self, last: usize) -> usize {
        self.draw(last as u64, |random| random.up_to(last as u64)) as usize
    }

    /// True once in `times`, on average. It shrinks to false.
    pub fn one_in(&mut self, times: u64) -> bool {
        self.draw(1, |random| u64::from(random.up_to(times.saturating_sub(1)) == 0)) == 1
    }

    /// A replayed draw is cut down to `last`, so that any draws give a legal input.
    fn draw(&mut self, last: u64, fresh: impl FnOnce(&mut Random) -> u64) -> u64 {
        if self.used == self.draws.len() {
            let draw = fresh(self);
            self.draws.push(draw);
        }
        let draw = &mut self.draws[self.used];
        self.used += 1;
        *draw = last.min(*draw);
        *draw
    }

    /// SplitMix64, scaled to `0..=last`. It is no draw, so a generator that used it would not shrink.
    #[doc(hidden)]
    pub fn up_to(&mut self, last: u64) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(bits ^ (bits >> 31)) * (u128::from(last) + 1)) >> 64) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn a_range_gives_both_its_ends_and_nothing_beyond() {
        for (low, high) in
            [(7, 7), (0, 1), (3, 200), (-9, -2), (-5, 0), (-3, 1000), (i64::MIN, i64::MAX)]
        {
            let mut random = Random::new(1);
            let values: Vec<i64> = (0..1000).map(|_| random.range(low..=high)).collect();
            assert_eq!((values.iter().min(), values.iter().max()), (Some(&low), Some(&high)));
        }
    }

    #[test]
    fn any_draws_give_legal_values_that_replay() {
        let choose =
            |r: &mut Random| (r.range(-3..=4), r.range(5..=9u8), r.pick(&['a', 'b']), r.one_in(9));
        assert_eq!(choose(&mut Random::replay(1, vec![0; 4])), (0, 5, 'a', false));
        assert_eq!(choose(&mut Random::replay(1, vec![u64::MAX; 4])), (-3, 9, 'b', true));
        for seed in 0..100 {
            let mut first = Random::new(seed);
            let values = choose(&mut first);
            assert_eq!(choose(&mut Random::replay(seed + 1, first.draws().to_vec())), values);
        }
    }
}
