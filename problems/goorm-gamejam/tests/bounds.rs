#[test]
fn input_past_the_bounds_gets_its_answer_or_one_line() {
    let board = |first: &str| format!("3/1 1/3 3/{first} 2L 1D/2U 3R 1D/2R 2R 1U");
    harness::assert_answers(
        env!("CARGO_BIN_EXE_goorm-gamejam"),
        &[
            (&(board("1l") + " extra"), Ok("goorm 4")),
            (&board("4R"), Ok("goorm 3")),
            (&board("1000000000000000000R"), Ok("goorm 3")),
            (
                &format!("2000/1 1/2 2/{}", "1R ".repeat(4_000_000)),
                Ok("player 2000"),
            ),
            (&board("0R"), Err("line 4: expected a count from 1")),
            (&board("3X"), Err("\"3X\"")),
            (&board("R"), Err("\"R\"")),
            (&board(""), Err("found the end")),
            ("3/1 4/1 1", Err("off the 3x3 board")),
            ("3/1 1/0 1", Err("off the 3x3 board")),
            ("1000000000/1 1/1 1/1R", Err("found the end")),
        ],
    );
}
