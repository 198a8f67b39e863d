#[test]
fn input_past_the_bounds_gets_its_answer_or_one_line() {
    let fifty: String = (0..50)
        .map(|n| format!("/{} {} 0 0", n % 2, n / 2))
        .collect();
    harness::assert_answers(
        env!("CARGO_BIN_EXE_boj-15685"),
        &[
            (&format!("50{fifty}"), Ok("48")),
            ("0", Ok("0")),
            ("3/3 3 0 1/4 2 1 3/4 2 2 1/extra", Ok("4")),
            ("", Err("line 1: expected usize, found the end")),
            ("2/3 3 0 1", Err("found the end")),
            ("1000000000/3 3 0 1", Err("found the end")),
            ("1/3 x 0 1", Err("line 2: expected i64, found \"x\"")),
            ("1/3 3 4 1", Err("direction")),
            ("1/100 3 0 0", Err("leaves the lattice")),
            ("1/-1 3 0 0", Err("leaves the lattice")),
            ("1/50 50 0 60", Err("leaves the lattice")),
            ("1/50 50 0 4000000000", Err("leaves the lattice")),
        ],
    );
}
