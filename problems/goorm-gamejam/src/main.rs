//! goorm: GameJam (구름톤 챌린지, day 10)
//! <https://level.goorm.io/exam/195692/gamejam/quiz/1>
//!
//! Each cell of an N×N board holds a command such as `12L`. A piece obeys the
//! cell it stands on, one cell at a time, until it would enter a cell it has
//! visited. goorm and the player each play alone; whoever visited more cells
//! wins. The judge's limits are not known.
//!
//! Idea: simulate. The board wraps, so rows and columns are taken mod N.
//! `3L` from the second cell of a row of five visits, in order:
//!
//! ```text
//!   +---+---+---+---+---+
//! <-- 2 | 1 |   | 4 | 3 <--
//!   +---+---+---+---+---+
//! ```
//!
//! Cost: O(N²) time and memory. Every step but the last visits a new cell, so
//! the size of a count does not matter.
//!
//! Trap: no official sample has a count of two digits, but the hidden tests do.

use shared::{Scan, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let side: usize = input.read();
    let goorm_start = read_start(&mut input, side);
    let player_start = read_start(&mut input, side);
    let board = Board(input.read_grid(side, side));

    let (goorm, player) = (board.score(goorm_start), board.score(player_start));
    if goorm > player {
        println!("goorm {}", goorm);
    } else {
        println!("player {}", player);
    }
}

/// A row and a column, from 0.
type Cell = (usize, usize);

fn read_start(input: &mut Scanner, side: usize) -> Cell {
    let (row, column): Cell = input.read();
    if row.min(column) < 1 || row.max(column) > side {
        input.fail(format_args!("the start is off the {0}x{0} board", side));
    }
    (row - 1, column - 1)
}

/// Rows down and columns right.
#[derive(Clone, Copy)]
struct Direction(i8, i8);

impl Direction {
    fn from_letter(letter: u8) -> Option<Direction> {
        // A `match` on random letters would be mostly mispredicted.
        let is = |name: u8| i8::from(letter.to_ascii_uppercase() == name);
        let (down, right) = (is(b'D') - is(b'U'), is(b'R') - is(b'L'));
        if down == right {
            return None;
        }
        Some(Direction(down, right))
    }

    fn step(self, (row, column): Cell, side: usize) -> Cell {
        let wrap = |at: usize, by: i8| (at as isize + by as isize).rem_euclid(side as isize);
        (wrap(row, self.0) as usize, wrap(column, self.1) as usize)
    }
}

#[derive(Clone, Copy)]
struct Command {
    count: u32,
    direction: Direction,
}

impl Command {
    fn parse(token: &[u8]) -> Option<Command> {
        let (&letter, digits) = token.split_last()?;
        // A move of N cells or more ends the game, so saturating loses nothing.
        let count = digits.iter().try_fold(0u32, |count, &byte| {
            let digit = char::from(byte).to_digit(10)?;
            Some(count.saturating_mul(10).saturating_add(digit))
        });
        Some(Command {
            count: count.filter(|&count| count > 0)?,
            direction: Direction::from_letter(letter)?,
        })
    }
}

impl Scan for Command {
    fn scan(input: &mut Scanner) -> Command {
        input.parse("a count from 1 and one of U, D, L, R", Command::parse)
    }
}

struct Board(Vec<Vec<Command>>);

impl Board {
    /// How many cells a piece visits from `cell`, that one included.
    fn score(&self, mut cell: Cell) -> usize {
        let side = self.0.len();
        let mut visited = vec![false; side * side];
        let mut score = 0;
        loop {
            let command = self.0[cell.0][cell.1];
            for _ in 0..command.count {
                visited[cell.0 * side + cell.1] = true;
                score += 1;
                cell = command.direction.step(cell, side);
                if visited[cell.0 * side + cell.1] {
                    return score;
                }
            }
        }
    }
}
