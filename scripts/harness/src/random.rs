//! Random choices that can be replayed.

use std::fmt::Debug;
use std::ops::RangeInclusive;

/// How many values a `size` takes in an ordinary run. A brute force may try every order of them.
const SMALL_SIZES: i128 = 10;
/// A generator that draws again until two values differ would never end at an extreme. So
/// after more draws than any input has, they are random.
const MOST_EXTREMES: usize = 50_000_000;

/// What is drawn. But for `Small`, every `size` is at its upper bound.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Small,
    Top,
    Bottom,
    Uniform,
}

/// The source of a generator's choices. It records each as a number, a draw,
/// that is 0 for the simplest choice, so that an input can be replayed and shrunk.
pub struct Random {
    state: u64,
    /// The draws so far, and then those that are left to replay.
    draws: Vec<u64>,
    used: usize,
    pub(crate) mode: Mode,
    pub(crate) has_size: bool,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        Random { state: seed, draws: Vec::new(), used: 0, mode: Mode::Small, has_size: false }
    }

    /// Gives `draws` again, and then fresh ones from `seed`.
    pub(crate) fn replay(seed: u64, draws: Vec<u64>) -> Random {
        Random { draws, ..Random::new(seed) }
    }

    pub(crate) fn draws(&self) -> &[u64] {
        &self.draws[..self.used]
    }

    /// A size, such as the length of a list, with the statement's real bounds. With `--largest`
    /// it is the upper bound. Otherwise it is one of the ten lowest values, and shrinks.
    ///
    /// # Panics
    /// As [`range`](Random::range) does.
    #[track_caller]
    pub fn size<T>(&mut self, range: RangeInclusive<T>) -> T
    where
        T: Copy + Debug + TryInto<i128> + TryFrom<i128>,
    {
        let (low, high) = ends(&range);
        self.has_size = true;
        if self.mode != Mode::Small {
            return *range.end();
        }
        T::try_from(self.between(low, high.min(low + SMALL_SIZES - 1))).unwrap_or(*range.start())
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
        let (low, high) = ends(&range);
        T::try_from(self.between(low, high)).unwrap_or(*range.start())
    }

    fn between(&mut self, low: i128, high: i128) -> i128 {
        let last = (high - low) as u64;
        if self.mode != Mode::Small {
            return low + i128::from(self.large(last));
        }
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
        if draw <= above {
            origin + i128::from(draw)
        } else {
            high - i128::from(draw)
        }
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
        match self.mode {
            Mode::Small => self.draw(last as u64, |random| random.up_to(last as u64)) as usize,
            _ => self.large(last as u64) as usize,
        }
    }

    /// True once in `times`, on average. It shrinks to false.
    pub fn one_in(&mut self, times: u64) -> bool {
        let fresh = |random: &mut Random| u64::from(random.up_to(times.saturating_sub(1)) == 0);
        match self.mode {
            Mode::Small => self.draw(1, fresh) == 1,
            _ => fresh(self) == 1,
        }
    }

    /// Up to `last`, for a largest input. That is never shrunk, so nothing is recorded.
    fn large(&mut self, last: u64) -> u64 {
        self.used += 1;
        match self.mode {
            Mode::Top if self.used < MOST_EXTREMES => last,
            Mode::Bottom if self.used < MOST_EXTREMES => 0,
            _ => self.up_to(last),
        }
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

    /// SplitMix64, scaled to `0..=last`. It is no draw: a generator that used it would not shrink.
    #[doc(hidden)]
    pub fn up_to(&mut self, last: u64) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(bits ^ (bits >> 31)) * (u128::from(last) + 1)) >> 64) as u64
    }
}

#[track_caller]
fn ends<T: Copy + Debug + TryInto<i128>>(range: &RangeInclusive<T>) -> (i128, i128) {
    let fits =
        |low: i128, high: i128| high.checked_sub(low).is_some_and(|it| u64::try_from(it).is_ok());
    match ((*range.start()).try_into(), (*range.end()).try_into()) {
        (Ok(low), Ok(high)) if fits(low, high) => (low, high),
        _ => panic!("cannot draw from {range:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::{Mode, Random};

    #[test]
    fn a_size_is_small_but_in_a_largest_input() {
        let mut random = Random::new(1);
        let sizes: Vec<u32> = (0..1000).map(|_| random.size(3..=200_000)).collect();
        assert_eq!((sizes.iter().min(), sizes.iter().max()), (Some(&3), Some(&12)));
        assert_eq!(Random::replay(1, vec![0]).size(3..=200_000), 3);
        for (mode, values) in
            [(Mode::Top, (9, 'b', [3, 2, 1])), (Mode::Bottom, (-5, 'a', [1, 2, 3]))]
        {
            let mut random = Random { mode, ..Random::new(1) };
            assert_eq!(random.size(3..=200_000), 200_000);
            assert_eq!((random.range(-5..=9), random.pick(&['a', 'b'])), (values.0, values.1));
            assert_eq!(random.permutation(3), values.2);
        }
    }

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
