pub fn halves(n: usize) -> (usize, usize) {
    (n / 2, n - n / 2)
}
