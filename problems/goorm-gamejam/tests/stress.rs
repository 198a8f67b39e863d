use harness::Random;

harness::stress!(generate, reference);

fn generate(random: &mut Random) -> String {
    let mut n = random.size(3..=200);
    // Only a larger board has many counts of two digits, and any of three.
    if random.one_in(5) {
        n = random.range(n..=200);
    }
    let mut input = format!("{}\n", n);
    for _ in 0..2 {
        input += &format!("{} {}\n", random.range(1..=n), random.range(1..=n));
    }
    for _ in 0..n {
        let command = |_| {
            format!(
                "{}{}",
                random.range(1..=n),
                random.pick(&["U", "D", "L", "R"])
            )
        };
        input += &(0..n).map(command).collect::<Vec<String>>().join(" ");
        input += "\n";
    }
    input
}

fn reference(input: &str) -> String {
    let lines: Vec<Vec<&str>> = input
        .lines()
        .map(|line| line.split(' ').collect())
        .collect();
    let score = |start: &[&str]| {
        play(
            &lines[3..],
            start[0].parse().unwrap(),
            start[1].parse().unwrap(),
        )
    };
    let (goorm, player) = (score(&lines[1]), score(&lines[2]));
    let winner = if goorm > player { "goorm" } else { "player" };
    format!("{} {}\n", winner, goorm.max(player))
}

/// Rows and columns count from 1, as in the statement.
fn play(board: &[Vec<&str>], mut row: usize, mut column: usize) -> usize {
    let n = board.len();
    let mut visited = vec![(row, column)];
    loop {
        let command = board[row - 1][column - 1];
        let (count, direction) = command.split_at(command.len() - 1);
        for _ in 0..count.parse::<usize>().unwrap() {
            match direction {
                "U" => row = if row == 1 { n } else { row - 1 },
                "D" => row = if row == n { 1 } else { row + 1 },
                "L" => column = if column == 1 { n } else { column - 1 },
                _ => column = if column == n { 1 } else { column + 1 },
            }
            if visited.contains(&(row, column)) {
                return visited.len();
            }
            visited.push((row, column));
        }
    }
}
