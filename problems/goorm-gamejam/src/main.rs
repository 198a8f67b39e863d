//! goorm: GameJam (구름톤 챌린지, day 10)
//! <https://level.goorm.io/exam/195692/gamejam/quiz/1>
//!
//! Each cell of an N×N board holds a command such as `12L`. A piece obeys the
//! cell it stands on, one cell at a time, until it would enter a cell it has
//! visited. goorm and the player each play alone; whoever visited more cells
//! wins. The judge's limits are not known, so none are stated here.
//!
//! Idea: simulate. The board wraps, so a step back is N - 1 steps forward mod N.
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

use shared::{OneBased, Scan, Scanner};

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
    let (OneBased(row), OneBased(column)) = input.read();
    if row >= side || column >= side {
        input.fail(format_args!("the start is off the {0}x{0} board", side));
    }
    (row, column)
}

#[derive(Clone, Copy)]
enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    fn from_letter(letter: u8) -> Option<Direction> {
        // A table, since a `match` on random letters is mostly mispredicted.
        const ALL: [(u8, Direction); 4] = [
            (b'U', Direction::Up),
            (b'D', Direction::Down),
            (b'L', Direction::Left),
            (b'R', Direction::Right),
        ];
        let letter = letter.to_ascii_uppercase();
        ALL.iter()
            .find(|entry| entry.0 == letter)
            .map(|entry| entry.1)
    }

    fn step(self, (row, column): Cell, side: usize) -> Cell {
        match self {
            Direction::Up => ((row + side - 1) % side, column),
            Direction::Down => ((row + 1) % side, column),
            Direction::Left => (row, (column + side - 1) % side),
            Direction::Right => (row, (column + 1) % side),
        }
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
