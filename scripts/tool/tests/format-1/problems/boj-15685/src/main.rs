//! BOJ 15685: Dragon Curve (드래곤 커브)
//! <https://acmicpc.net/problem/15685>
//!
//! Time limit: 1 s
//! Memory limit: 512 MB
//!
//! Draw dragon curves on a 101×101 lattice, then count the unit squares whose
//! four corners are all on some curve.
//!
//! Idea: a generation adds a copy of the curve, turned about its end point.
//! Walking on into that copy replays the steps so far backwards, each turned by
//! one direction (0 right, 1 up, 2 left, 3 down). From S, heading right:
//!
//! ```text
//!                      o--o
//!                         |
//!            o            o--o
//!            |               |
//! S--o    S--o            S--o
//!  0       0 1           0 1 2 1
//! ```
//!
//! Mirroring a list and adding one to the copy is also how the Gray code gains
//! a bit. So step i heads in direction `d + popcount(i ^ (i >> 1))` mod 4.
//!
//! Cost: O(2^g) per curve, and a `u128` per lattice row.
//!
//! Trap: coordinates include 100, y grows downwards, and a square counts by its
//! corners even if no curve runs along its edges.

use shared::{Scan, Scanner};

/// Points along each side of the lattice.
const SIDE: usize = 101;

fn main() {
    let mut input = Scanner::stdin();
    let mut lattice = Lattice([0; SIDE]);
    for _ in 0..input.read::<usize>() {
        if lattice.draw(&input.read()).is_none() {
            input.fail("the curve leaves the lattice of 0..=100");
        }
    }
    println!("{}", lattice.squares());
}

#[derive(Clone, Copy)]
struct Direction(u32);

impl Direction {
    fn turned(self, times: u32) -> Direction {
        Direction((self.0 + times) % 4)
    }

    fn offset(self) -> (i64, i64) {
        [(1, 0), (0, -1), (-1, 0), (0, 1)][self.0 as usize]
    }
}

struct Curve {
    start: (i64, i64),
    heading: Direction,
    generation: u32,
}

impl Curve {
    fn steps(&self) -> impl Iterator<Item = Direction> {
        let heading = self.heading;
        // A curve too long to count leaves the lattice long before it ends.
        let count = 2u64.saturating_pow(self.generation);
        (0..count).map(move |i| heading.turned((i ^ (i >> 1)).count_ones()))
    }
}

impl Scan for Curve {
    fn scan(input: &mut Scanner) -> Curve {
        let (start, d, generation) = input.read();
        if d > 3 {
            input.fail(format_args!("expected a direction in 0..=3, found {}", d));
        }
        Curve {
            start,
            heading: Direction(d),
            generation,
        }
    }
}

/// Bit x of row y is set if the point (x, y) is on a curve.
struct Lattice([u128; SIDE]);

impl Lattice {
    /// Gives `None` at the first point off the lattice.
    fn draw(&mut self, curve: &Curve) -> Option<()> {
        let (mut x, mut y) = curve.start;
        self.mark(x, y)?;
        for (dx, dy) in curve.steps().map(Direction::offset) {
            x += dx;
            y += dy;
            self.mark(x, y)?;
        }
        Some(())
    }

    fn mark(&mut self, x: i64, y: i64) -> Option<()> {
        let inside = 0..SIDE as i64;
        if !inside.contains(&x) || !inside.contains(&y) {
            return None;
        }
        self.0[y as usize] |= 1 << x;
        Some(())
    }

    /// A square is two neighbouring bits that two neighbouring rows both have.
    fn squares(&self) -> u32 {
        let in_both = self.0.windows(2).map(|rows| rows[0] & rows[1]);
        in_both.map(|bits| (bits & (bits >> 1)).count_ones()).sum()
    }
}
