//! What the shipped solutions cost on their largest inputs.

use crate::race::{race, Rival};
use crate::replica::Replica;
use crate::workloads::between;
use crate::Result;
use harness::Random;

pub fn measure(copy: &Replica) -> Result {
    let empty = copy.build(&copy.add("empty", &[])?)?;
    let dragon_curve = copy.build("boj-15685")?;
    let game_jam = copy.build("goorm-gamejam")?;
    // The last official sample, five times over.
    let curves: String = (0..20).map(|index| format!("50 50 {} 10\n", index % 4)).collect();
    println!("\n| Solution | Input | CPU time | over an empty program | Peak memory |\n|---|--:|--:|--:|--:|");
    for (title, binary, (input, answer), rounds) in [
        (
            "Dragon Curve, 20 curves of generation 10",
            &dragon_curve,
            (format!("20\n{curves}"), "1992\n".into()),
            301,
        ),
        ("GameJam, N = 200, random", &game_jam, random_board(200), 301),
        ("GameJam, N = 200, every cell visited", &game_jam, full_tour(200), 301),
        ("GameJam, N = 2000, random", &game_jam, random_board(2000), 15),
        ("GameJam, N = 2000, every cell visited", &game_jam, full_tour(2000), 15),
    ] {
        let rival =
            |binary, answer| Rival { binary, argument: "", is_piped: false, answer: Some(answer) };
        let scores = race(copy, &[rival(binary, &answer), rival(&empty, "")], &input, rounds)?;
        let seconds = scores[0].seconds;
        let size = input.len() as f64 / 1e3;
        let ratio = seconds / scores[1].seconds;
        let peak = scores[0].mebibytes;
        println!(
            "| {title} | {size:.1} kB | {:.1} ms | {ratio:.1}× | {peak:.1} MiB |",
            seconds * 1e3
        );
    }
    Ok(())
}

/// Both pieces start in the corner.
fn board(side: i64, mut command: impl FnMut(i64, i64) -> String) -> String {
    let mut input = format!("{side}\n1 1\n1 1\n");
    for cell in 0..side * side {
        input += &command(cell / side, cell % side);
        input.push(if (cell + 1) % side == 0 { '\n' } else { ' ' });
    }
    input
}

/// The hardest to read. The corner sends both pieces once around the first row.
fn random_board(side: i64) -> (String, String) {
    let mut random = Random::new(1);
    let input = board(side, |row, column| match (row, column) {
        (0, 0) => format!("{side}R"),
        _ => format!(
            "{}{}",
            between(&mut random, 1, side),
            ["U", "D", "L", "R"][between(&mut random, 0, 3) as usize]
        ),
    });
    (input, format!("player {side}\n"))
}

/// The longest to play: along each row, and then one down.
fn full_tour(side: i64) -> (String, String) {
    let input = board(side, |row, column| match (row + column + 1) % side {
        0 => "1D".into(),
        _ => format!("{}R", side - 1),
    });
    (input, format!("player {}\n", side * side))
}
