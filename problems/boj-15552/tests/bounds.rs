#[test]
fn input_past_the_bounds_gets_its_answer_or_one_line() {
    harness::assert_answers(
        env!("CARGO_BIN_EXE_boj-15552"),
        &[
            ("1/9223372036854775807 1/extra", Ok("9223372036854775808")),
            ("1000000000/1", Err("found the end")),
            ("1/1 b", Err("line 2: expected i64, found \"b\"")),
        ],
    );
}
